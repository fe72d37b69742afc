// What the page says when a tap did not simply go in, in the elements of
// matches/taps/tap_answers.html.

import { openDialog } from "../dialogs.js";
import { clearTheHand } from "./hand-forms.js";
import { queue } from "./phone.js";

const byId = (id) => document.getElementById(id);
let askedAbout = null;

/** Inside the drawer that covers the page, if there is one. */
const messages = () => document.querySelector("[data-refusals]") ?? byId("messages");

export function clearMessages(kind = ".notice") {
  for (const notice of messages().querySelectorAll(kind)) notice.remove();
}

export function showWaiting(isWaiting) {
  byId("tap-waits").hidden = !isWaiting;
}

export function showRefusal({ problem: { message, article } }) {
  const notice = byId("refusal").content.firstElementChild.cloneNode(true);
  if (message) notice.querySelector("[data-text]").textContent = message;
  notice.querySelector("[data-article]").textContent = article ? `Art. ${article}` : "";
  messages().replaceChildren(notice);
  notice.scrollIntoView({ block: "nearest" });
}

/** For a question of the server's, or a tap that someone else's entry came before. */
export function askAbout(tap) {
  if (askedAbout?.request.key === tap.request.key) return;
  askedAbout = tap;
  const { kind, question, entered, match } = tap.problem;
  const dialog = byId(kind);
  if (kind === "question") {
    dialog.innerHTML = question.html;
  } else {
    dialog.querySelector("[data-label]").textContent = tap.label;
    dialog.querySelector("[data-entered]").textContent = entered.join("; ");
    dialog.querySelector("[data-now]").textContent = match.score.join(" × ");
  }
  openDialog(dialog);
}

function settle(dialog, how) {
  const tap = askedAbout;
  askedAbout = null;
  if (dialog.open) dialog.close();
  if (tap && queue.waiting(tap.address)[0]?.id === tap.id) how(tap.address);
  queue.flush();
}

function discard(address) {
  const [{ problem, request }] = queue.waiting(address);
  // Calls that were left ticked would count again in the next one-tap hand.
  const hasCalls = request.typed?.adds;
  if (hasCalls && (problem.kind === "stale" || problem.question.key === "echo")) clearTheHand();
  queue.discard(address);
}

for (const dialog of [byId("question"), byId("stale")]) {
  dialog.addEventListener("cancel", () => settle(dialog, discard));
  dialog.addEventListener("click", (event) => {
    const chosen = event.target.closest("a, button");
    if (!chosen) return;
    if (chosen.getAttribute("href") === "#") event.preventDefault();
    const send = (address) => queue.sendAnyway(address, chosen.value);
    settle(dialog, chosen.name === "confirmed" ? send : discard);
  });
}
