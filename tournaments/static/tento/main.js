import "./cards.js";
import "./clock.js";
import "./keypad.js";
import "./live.js";
import "./search.js";
import "./stakes.js";
import "./summons.js";
import "./taps.js";

document.addEventListener("focusin", ({ target }) => {
  if (target.matches("[data-select]")) target.select();
});

document.addEventListener("change", ({ target }) => {
  if (target.matches("[data-resubmit]") && target.form.checkValidity()) target.form.requestSubmit();
});

document.addEventListener("keydown", ({ key }) => {
  if (key === "Escape") document.querySelector("[data-escape]")?.click();
});

document.addEventListener("click", ({ target }) => {
  const opener = target.closest("[data-opens]");
  if (opener) document.getElementById(opener.dataset.opens).showModal();
});

// The clipboard API needs a secure context, which a hall's address is not.
document.addEventListener("click", ({ target }) => {
  const button = target.closest("[data-copies]");
  if (!button) return;
  document.getElementById(button.dataset.copies).select();
  if (document.execCommand("copy")) button.textContent = button.dataset.copied;
});

// A double click on "create" would otherwise create two.
document.addEventListener("submit", (event) => {
  const form = event.target;
  if (form.method !== "post" || event.submitter?.formMethod === "dialog" || "tap" in form.dataset) return;
  if (Date.now() - (form.dataset.sentAt ?? 0) < 2000) event.preventDefault();
  else form.dataset.sentAt = Date.now();
});

document.querySelector("[data-select][autofocus]")?.select();
