// A tap on the page itself. It goes through the queue like any other, and what the server answers
// is shown here for as long as the pad is down.

import { closeDialogs } from "../dialogs.js";
import { editsIn } from "../live/edits.js";
import { refreshScreen, screen, showOffline } from "../live/screen.js";
import { isReachable } from "../server.js";
import { submitterOf } from "../submitting.js";
import { clearTheHand, isAHandMarked } from "./hand-forms.js";
import { hasPad, openPad, openPadUnasked } from "./pad.js";
import { knownMatches, newKey, queue, remember, tapAskedAboutHere } from "./phone.js";
import { askAbout, clearMessages, showRefusal, showWaiting } from "./tap-answers.js";
import { tapFrom } from "./tap-forms.js";

// On a fast network the second half of a double tap would land on the next hand's buttons.
const DOUBLE_TAP_MS = 750;
// Someone else's entry changes the buttons under a thumb that may already be coming down.
const MOVED_MS = 1000;

const matchOnScreen = () => JSON.parse(document.getElementById("taps")?.dataset.match ?? "null");
let eventsOnScreen = matchOnScreen()?.events;
let scoreOnScreen = String(matchOnScreen()?.score);
/** The length of the record when a hand's form was filled in, if the score has moved since. */
let filledInAt = null;
let ownTapId = tapAskedAboutHere()?.id ?? null;
let tappedForm = null;
let isShowingOwnTap = false;
let rests = 0;

function isBusy() {
  return isShowingOwnTap || queue.waiting().length > 0;
}

function showWhetherBusy() {
  document.body.classList.toggle("is-busy", isBusy());
  document.body.classList.toggle("is-resting", rests > 0);
}

function restFor(milliseconds) {
  rests += 1;
  showWhetherBusy();
  setTimeout(() => {
    rests -= 1;
    showWhetherBusy();
  }, milliseconds);
}

document.addEventListener("submit", (event) => {
  const form = event.target;
  if (!("tap" in form.dataset)) return;
  event.preventDefault();
  if (isBusy() || rests) return;
  const tap = tapFrom(form, submitterOf(form));
  tappedForm = form;
  closeDialogs();
  clearMessages();
  restFor(DOUBLE_TAP_MS);
  remember(matchOnScreen());
  ownTapId = newKey();
  // It may be the very hand that someone else entered meanwhile, so the server is to ask.
  const isOvertaken = filledInAt !== null && tap.request.is_play && editsIn(form).length > 0;
  const seen = isOvertaken ? { ...matchOnScreen(), events: filledInAt } : matchOnScreen();
  queue.add(seen, { ...tap, id: ownTapId });
  queue.flush();
});

/** A page with no pad has one match, so every tap is its own. */
const isOthers = (tap) => hasPad && tap.id !== ownTapId;

queue.listen(({ tap, answer }) => {
  if (screen().hidden) return forgetWhatWasSaved(tap, answer);
  if (!tappedForm && tap?.id === ownTapId) forgetWhatWasSaved(tap, answer); // before a reload
  // Taps from another tab, or from before this page, go by unseen unless they are held up.
  const heldUp = queue.waiting().find((each) => isOthers(each) && (each.isLate || each.problem));
  if (heldUp) openPadUnasked(heldUp.address);
  else if (tap && isOthers(tap)) return showWhetherBusy();
  else if (answer?.outcome === "saved") showSaved(tap.address);
  else if (answer === null) goOnOffline(tap.address);
  else showFirstProblem();
  if (answer !== null) showWaiting(false);
  showWhetherBusy();
});

/** Under the pad, a form keeps what was typed in it until its hand is on the record. */
function forgetWhatWasSaved(tap, answer) {
  if (answer?.outcome !== "saved" || !(tap.id === ownTapId || tap.request.is_play)) return;
  for (const form of screen().querySelectorAll("[data-tap]")) {
    form.reset();
    if (tap.id !== ownTapId) delete form.dataset.handGoesOn; // or drafts.js would keep its marks
  }
  document.dispatchEvent(new Event("tento:tapped"));
}

async function showSaved(address) {
  const form = tappedForm;
  tappedForm = null;
  isShowingOwnTap = true;
  try {
    form?.reset();
    if (form?.matches("[data-is-play]")) clearTheHand();
    else document.dispatchEvent(new Event("tento:tapped"));
    await refreshOrLeave(form?.dataset.then);
  } catch {
    if (hasPad) openPad(address);
    else showOffline(true);
  } finally {
    isShowingOwnTap = false;
    showWhetherBusy();
  }
}

/** Leaving with no connection would lose the pad. */
async function refreshOrLeave(nextPage) {
  if (!nextPage) return refreshScreen("awaited");
  if (!(await isReachable())) throw new Error("no connection");
  location.assign(nextPage);
  return new Promise(() => {});
}

function goOnOffline(address) {
  if (hasPad) openPad(address);
  else showWaiting(true);
}

function showFirstProblem() {
  const tap = queue.waiting().find(({ problem }) => problem);
  if (!tap) return;
  const { kind } = tap.problem;
  if (kind === "stale") filledInAt = null; // it is asked once
  if (kind === "question" || kind === "stale") askAbout(tap);
  else {
    // What was typed is still in its form, to be put right there.
    showRefusal(tap);
    queue.discard(tap.address);
  }
  if (kind === "stale" || kind === "other_sides") {
    refreshScreen("awaited").catch(() => showOffline(true));
  }
}

document.addEventListener("tento:morphed", () => {
  const events = matchOnScreen()?.events;
  if (events !== eventsOnScreen && !isShowingOwnTap) {
    clearMessages(".notice--success");
    restFor(MOVED_MS);
  }
  const score = String(matchOnScreen()?.score);
  if (!isAHandMarked()) filledInAt = null;
  else if (score !== scoreOnScreen && !isShowingOwnTap) filledInAt ??= eventsOnScreen;
  scoreOnScreen = score;
  eventsOnScreen = events;
  rememberTheScreen();
});

document.addEventListener("tento:tapped", () => {
  if (!isAHandMarked()) filledInAt = null;
});

/** So that a reload with no signal finds the score that was on screen. */
function rememberTheScreen() {
  const match = matchOnScreen();
  if (!hasPad || !match?.table || screen().hidden || queue.waiting(match.address).length) return;
  if (!(knownMatches()[match.address]?.events > match.events)) remember(match);
}

rememberTheScreen();
