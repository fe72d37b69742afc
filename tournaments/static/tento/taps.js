// Sends a console's tap without leaving the page. If no answer comes, the same request can be
// sent again, with the same idempotency key, whatever the screen has become meanwhile.

import { fetchPage, replace } from "./pages.js";

// On a fast network the second half of a double tap would land on the next, fresh form.
const DOUBLE_TAP_MS = 750;
const unsent = document.getElementById("unsent");
let busy = false;
let lastTap;

document.addEventListener("submit", (event) => {
  const { target: form, submitter } = event;
  if (!("tap" in form.dataset) || submitter.formMethod === "dialog") return;
  event.preventDefault();
  if (busy) return;
  submitter.closest("dialog")?.close();
  lastTap = new URLSearchParams(new FormData(form));
  lastTap.set(submitter.name, submitter.value);
  send();
});

unsent?.addEventListener("close", () => unsent.returnValue === "again" && send());

// Someone else's entry has changed the buttons under a thumb that may already be coming down.
document.addEventListener("tento:moved", () => {
  const screen = document.getElementById("screen");
  screen?.classList.add("is-busy");
  setTimeout(() => screen?.classList.remove("is-busy"), 1000);
});

async function send() {
  setBusy(true);
  const settled = new Promise((resolve) => setTimeout(resolve, DOUBLE_TAP_MS));
  try {
    show((await fetchPage(location.href, { method: "POST", body: lastTap })).getElementById("screen"));
    await settled;
  } catch {
    await settled;
    unsent.returnValue = "";
    unsent.showModal();
  }
  setBusy(false);
}

function show(fresh) {
  const shown = document.getElementById("screen");
  if (!fresh) return location.reload();
  const isOlder = Number(fresh.dataset.stamp) < Number(shown.dataset.stamp);
  if (isOlder) replace(shown.querySelector("#messages"), fresh.querySelector("#messages"));
  else replace(shown, fresh);
}

function setBusy(isBusy) {
  busy = isBusy;
  document.body.classList.toggle("is-busy", busy);
}
