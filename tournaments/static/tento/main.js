import "./clock.js";
import "./live.js";
import "./search.js";
import "./stakes.js";
import "./taps.js";

document.addEventListener("focusin", ({ target }) => {
  if (target.matches("[data-select]")) target.select();
});

document.addEventListener("keydown", ({ key }) => {
  if (key === "Escape") document.querySelector("[data-escape]")?.click();
});

document.addEventListener("click", ({ target }) => {
  const opener = target.closest("[data-opens]");
  if (opener) document.getElementById(opener.dataset.opens).showModal();
});

// A double click on "create" would otherwise create two.
document.addEventListener("submit", (event) => {
  const form = event.target;
  if (form.method !== "post" || "tap" in form.dataset) return;
  if (Date.now() - (form.dataset.sentAt ?? 0) < 2000) event.preventDefault();
  else form.dataset.sentAt = Date.now();
});

document.querySelector("[data-select][autofocus]")?.select();
