// Sends a console's tap without leaving the page. One that gets no answer joins the phone's queue
// with the same idempotency key, so it counts once whether or not it had arrived.

import { serverNow } from "./clock.js";
import { hasPad, labelOf, queueFromPage } from "./pad.js";
import { fetchPage, replace } from "./pages.js";

// On a fast network the second half of a double tap would land on the next, fresh form.
const DOUBLE_TAP_MS = 750;
let busy = false;

document.addEventListener("submit", async (event) => {
  const { target: form, submitter } = event;
  if (!("tap" in form.dataset) || submitter.formMethod === "dialog") return;
  event.preventDefault();
  if (busy) return;
  const [label, at] = [labelOf(submitter), serverNow()];
  const body = new URLSearchParams(new FormData(form));
  if (submitter.name) body.set(submitter.name, submitter.value);
  submitter.closest("dialog")?.close();
  setBusy(true);
  const settled = new Promise((resolve) => setTimeout(resolve, DOUBLE_TAP_MS));
  try {
    show((await fetchPage(location.href, { method: "POST", body })).getElementById("screen"));
    document.dispatchEvent(new Event("tento:tapped"));
  } catch {
    if (hasPad) queueFromPage(label, body, at);
    else document.getElementById("offline").hidden = false;
  }
  await settled;
  setBusy(false);
});

// Someone else's entry has changed the buttons under a thumb that may already be coming down.
document.addEventListener("tento:moved", () => {
  const screen = document.getElementById("screen");
  screen?.classList.add("is-busy");
  setTimeout(() => screen?.classList.remove("is-busy"), 1000);
});

function show(fresh) {
  const shown = document.getElementById("screen");
  if (!fresh) return location.reload();
  const isOlder = Number(fresh.dataset.stamp) < Number(shown.dataset.stamp);
  // A refused count stays on screen as typed.
  const isRefused = fresh.dataset.stamp === shown.dataset.stamp && fresh.querySelector("#messages .notice--error");
  if (!isOlder && !isRefused) return replace(shown, fresh);
  replace(shown.querySelector("#messages"), fresh.querySelector("#messages"));
  shown.querySelector("#messages").scrollIntoView({ block: "nearest" });
}

function setBusy(isBusy) {
  busy = isBusy;
  document.body.classList.toggle("is-busy", busy);
}
