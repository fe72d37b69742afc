// Small helps that a form asks for with an attribute.

import "./conditions.js";
import "./previews.js";
import { isPosted, submitForm } from "./submitting.js";

const DOUBLE_CLICK_MS = 2000;
const lastSentAt = new WeakMap();

document.addEventListener("focusin", ({ target }) => {
  if (target.matches("[data-select]")) target.select();
});
document.querySelector("[data-select][autofocus]")?.select();

for (const field of document.querySelectorAll("[data-own-time-zone]")) {
  field.value = Intl.DateTimeFormat().resolvedOptions().timeZone;
}

document.addEventListener("change", ({ target }) => {
  if (target.matches("[data-resubmit]") && target.form.checkValidity()) submitForm(target.form);
});

// A button's counts are those of the page as it came, so an edit outdates them.
document.addEventListener("input", ({ target }) => {
  const button = target.form?.querySelector("[data-once-edited]");
  if (button) button.textContent = button.dataset.onceEdited;
});

document.addEventListener("keydown", ({ key }) => {
  if (key === "Escape") document.querySelector("[data-escape]")?.click();
});

// Browsers heed `inert` only from Safari 15.5 and Chrome 102.
document.addEventListener("click", (event) => {
  if (event.target.closest("[inert]")) event.preventDefault();
});

// The clipboard API needs a secure context, which a hall's address is not.
document.addEventListener("click", ({ target }) => {
  const button = target.closest("[data-copies]");
  if (!button) return;
  document.getElementById(button.dataset.copies).select();
  if (document.execCommand("copy")) button.textContent = button.dataset.copied;
});

// A double click on "create" would otherwise create two. Taps have their own guard.
document.addEventListener("submit", (event) => {
  const form = event.target;
  if (!isPosted(form) || "tap" in form.dataset) return;
  if (Date.now() - (lastSentAt.get(form) ?? 0) < DOUBLE_CLICK_MS) event.preventDefault();
  else lastSentAt.set(form, Date.now());
});

// Going back to a question would offer to send its request again, so it takes its page's address.
const question = document.querySelector("[data-asked-on]");
if (question) history.replaceState(null, "", question.dataset.askedOn);
