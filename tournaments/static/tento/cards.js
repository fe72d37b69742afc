// The card-by-card console: a rank's four suits, and the 30 seconds of a raise or a deal.

import { serverNow } from "./clock.js";

document.addEventListener("change", ({ target }) => {
  if (!target.matches("[data-picker] [name=rank]")) return;
  for (const suits of target.form.querySelectorAll("[data-rank]")) {
    suits.hidden = suits.dataset.rank !== target.value;
    suits.inert = false;
  }
});

document.addEventListener("click", ({ target }) => {
  const timer = target.closest("[data-starts]")?.closest("[data-seconds]");
  if (timer) timer.dataset.since = serverNow() / 1000;
});

setInterval(() => {
  for (const timer of serverNow() ? document.querySelectorAll("[data-seconds][data-since]") : []) {
    const { seconds, since } = timer.dataset;
    const left = Math.max(0, Math.min(seconds, Math.ceil(seconds - (serverNow() / 1000 - since))));
    const action = timer.querySelector("[data-when-over]");
    const isNewlyOver = !left && action.hidden;
    timer.querySelector("[role=timer]").textContent = `${left} s`;
    action.hidden = left > 0;
    if (isNewlyOver && "byItself" in action.dataset) action.click();
  }
}, 250);
