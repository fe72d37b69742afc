// Leaving a page with no connection would lose it: a referee's pad, or a dupla's ring. So its links
// and forms first check that the server answers.

import { showOffline } from "../live/screen.js";
import { isReachable } from "../server.js";
import { submitForm, submitterOf } from "../submitting.js";
import { hasPad, openPad } from "./pad.js";
import { matchAt, queue } from "./phone.js";

let checkedForm = null;

document.addEventListener("click", async (event) => {
  const link = event.target.closest("#screen a[href]");
  if (!link || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  const match = matchAt(link.pathname);
  const hasTapsWaiting = match && queue.waiting(match.address).length;
  if (!hasTapsWaiting && (await isReachable())) location.assign(link.href);
  else if (hasPad) openPad(match?.address, new URL(link.href).searchParams.get("points"));
  else showOffline(true);
});

async function checkThenSubmit(event) {
  const form = event.target;
  if (form === checkedForm || "tap" in form.dataset || form.closest("#pad")) return;
  event.preventDefault();
  event.stopPropagation();
  const submitter = submitterOf(form);
  if (!(await isReachable())) {
    // It stays on screen as typed.
    return alert(document.getElementById("unsaved").textContent.trim());
  }
  checkedForm = form;
  submitForm(form, submitter);
  checkedForm = null;
}

document.addEventListener("submit", checkThenSubmit, { capture: true });
