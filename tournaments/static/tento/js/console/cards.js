// The card-by-card console: a rank's four suits, and the 30 seconds of a raise or a deal.

import { serverNow } from "../server.js";

const TICK_MS = 250;
/** The server knows when a raise was made, but a deal is timed from the referee's tap. */
let dealBeganAt = null;

function showSuits() {
  const rank = document.querySelector("[data-picker] [name=rank]:checked");
  for (const suits of rank?.form.querySelectorAll("[data-rank]") ?? []) {
    suits.hidden = suits.dataset.rank !== rank.value;
    suits.removeAttribute("inert");
  }
}

function tick() {
  const now = serverNow() / 1000;
  for (const timer of now ? document.querySelectorAll("[data-seconds]") : []) {
    const { seconds, since = dealBeganAt } = timer.dataset;
    if (since === null) continue;
    const left = Math.max(0, Math.min(seconds, Math.ceil(seconds - (now - since))));
    const action = timer.querySelector("[data-when-over]");
    const isNewlyOver = !left && action.hidden;
    timer.querySelector("[role=timer]").textContent = `${left} s`;
    action.hidden = left > 0;
    if (isNewlyOver && "byItself" in action.dataset) action.click();
  }
}

showSuits(); // drafts.js may have restored a rank
document.addEventListener("change", showSuits);
document.addEventListener("tento:morphed", showSuits);
document.addEventListener("click", ({ target }) => {
  if (target.closest("[data-starts]")) dealBeganAt = serverNow() / 1000;
});
document.addEventListener("tento:tapped", () => {
  dealBeganAt = null;
});
setInterval(tick, TICK_MS);
