// What was typed and not saved comes back after the back button, a reload, a request that got no
// answer, and "Back, without saving" on a question. It is kept for this tab only.

import { editsIn, restoreEdits } from "./live/edits.js";
import { isPosted } from "./submitting.js";

const DRAFTS = "tento:drafts";
/** The path of the page whose form was last sent, until the answer shows what became of it. */
const SENT_FROM = "tento:sent-from";
const RETURNING_TO = "tento:returning-to";

const drafts = () => JSON.parse(sessionStorage.getItem(DRAFTS)) ?? {};
const matchOnScreen = () => document.getElementById("taps")?.dataset.match;
const isQuestion = Boolean(document.querySelector("[data-question]"));

function keep(path, draft) {
  sessionStorage.setItem(DRAFTS, JSON.stringify({ ...drafts(), [path]: draft }));
}

function take(name) {
  const value = sessionStorage.getItem(name);
  sessionStorage.removeItem(name);
  return value;
}

function keepWhatIsTyped() {
  const main = document.querySelector("main");
  if (main && !isQuestion)
    keep(location.pathname, { edits: editsIn(main), match: matchOnScreen() });
}

function restoreWhatWasTyped() {
  const type = performance.getEntriesByType("navigation")[0]?.type ?? "navigate";
  const [sentFrom, returningTo] = [take(SENT_FROM), take(RETURNING_TO)];
  const isBack = type !== "navigate" || returningTo === location.pathname;
  const wasRefused = sentFrom && document.querySelector("#messages .notice--error");
  if (sentFrom && !isBack && !wasRefused) keep(sentFrom, undefined); // it was saved
  const draft = drafts()[location.pathname];
  // A referee who looked something up finds the count again, unless the match has moved on.
  const isTheSameHand =
    draft?.match !== undefined && (draft.goesOn || draft.match === matchOnScreen());
  if (!isBack && !isTheSameHand && !(wasRefused && sentFrom === location.pathname)) {
    return keep(location.pathname, undefined);
  }
  const restored = restoreEdits(document.querySelector("main"), draft?.edits ?? []);
  if (draft?.goesOn) keepWhatIsTyped();
  for (const field of restored) field.closest("details")?.setAttribute("open", "");
}

for (const type of ["input", "change", "tento:restored"]) {
  document.addEventListener(type, keepWhatIsTyped);
}
// A tap on an infraction's page may also end the hand that was marked on the console above it.
document.addEventListener("tento:tapped", () => {
  const goesOn = Boolean(document.querySelector("[data-hand-goes-on]"));
  for (const [path, draft] of Object.entries(drafts())) {
    if (!location.pathname.startsWith(path)) continue;
    keep(path, goesOn && path !== location.pathname ? { ...draft, goesOn } : undefined);
  }
});
document.addEventListener("submit", ({ target }) => {
  const isSent = isPosted(target) && !("tap" in target.dataset);
  if (!isSent || isQuestion) return;
  sessionStorage.setItem(SENT_FROM, location.pathname);
  // Or the browser's back button would put the saved values over whatever is stored by then.
  if (!target.querySelector("[type=password]")) target.setAttribute("autocomplete", "off");
});
document.addEventListener("click", ({ target }) => {
  const link = isQuestion && target.closest("a[href]");
  if (link) sessionStorage.setItem(RETURNING_TO, link.pathname);
});

if (!isQuestion && document.querySelector("main")) restoreWhatWasTyped();
