// Sends a console's tap without leaving the page. If no answer comes, the form keeps its
// idempotency key, so tapping again counts once.

import { fetchPage, replace } from "./pages.js";

// On a fast network the second half of a double tap would land on the next, fresh form.
const DOUBLE_TAP_MS = 600;
let busy = false;

document.addEventListener("submit", async (event) => {
  const { target: form, submitter } = event;
  if (!("tap" in form.dataset) || submitter?.formMethod === "dialog") return;
  event.preventDefault();
  if (busy) return;
  setBusy(true);
  const settled = new Promise((resolve) => setTimeout(resolve, DOUBLE_TAP_MS));
  const body = new URLSearchParams(new FormData(form));
  body.set(submitter.name, submitter.value);
  try {
    const screen = (await fetchPage(form.action, { method: "POST", body })).getElementById("screen");
    if (screen) replace(document.getElementById("screen"), screen);
    else location.reload();
  } catch {
    submitter.closest("dialog")?.close();
    document.getElementById("unsent").hidden = false;
  }
  await settled;
  setBusy(false);
});

function setBusy(isBusy) {
  busy = isBusy;
  document.body.classList.toggle("is-busy", busy);
}
