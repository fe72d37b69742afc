// The referee's screen with no connection: the tables last seen, and buttons that queue taps.

import { closeDialogs } from "../dialogs.js";
import { editsIn } from "../live/edits.js";
import { refreshScreen, screen } from "../live/screen.js";
import { forgetCopy } from "../offline/copies.js";
import { canBeLoaded } from "../reloading.js";
import { isACopy, isReachable, serverNow, takeTimeFrom } from "../server.js";
import { giveUpAfter } from "../timeouts.js";
import { drawPad } from "./pad-drawing.js";
import { tapsFromPadForm } from "./pad-forms.js";
import { chooseStake } from "./pad-stakes.js";
import { home, knownMatches, matchAt, queue, rememberOnly, tapAskedAboutHere } from "./phone.js";
import { labelOf } from "./tap-forms.js";

const DOUBLE_TAP_MS = 400;
const LOOK_FOR_THE_SERVER_MS = 1500;
const LEARN_THE_HALL_MS = 10_000;
const TIME_TO_LEAVE_MS = 10_000;
const TIMEOUT_MS = 4000;

const pad = document.getElementById("pad");
/** The address of the match on the pad, or null while it shows the hall. */
let shownAddress = null;
let isLeaving = false;
/** Nobody has touched it since it came up, so it gives way to the page that is under it. */
let isUnasked = false;

export const hasPad = Boolean(pad);

/** `stake` is the value that the referee had already marked on the console. */
export function openPad(address, stake) {
  shownAddress = knownMatches()[address] ? address : null;
  isUnasked = false;
  closeDialogs();
  screen().hidden = true;
  pad.hidden = false;
  drawPad(pad, shownAddress);
  if (stake) chooseStake(pad, stake);
}

/** For taps that were made elsewhere on this phone. */
export function openPadUnasked(address) {
  openPad(address);
  isUnasked = true;
}

export function startPad() {
  pad.addEventListener("click", ({ target }) => {
    isUnasked = false;
    const button = target.closest("button");
    if (button) press(button);
  });
  pad.addEventListener("submit", submit);
  pad.addEventListener("change", ({ target }) => {
    if (target.name === "pad-stake") chooseStake(pad, target.value);
  });
  queue.listen(() => {
    if (!pad.hidden) drawPad(pad, shownAddress);
  });
  setInterval(leaveWhenIdle, LOOK_FOR_THE_SERVER_MS);
  setInterval(learnTheHall, LEARN_THE_HALL_MS);
  learnTheHall();
  const here = matchAt(location.pathname)?.address;
  if (isACopy) return openPad(here);
  if (!queue.waiting().length || tapAskedAboutHere()) return;
  if (here && queue.waiting(here).length) openPad(here);
  else openPadUnasked(null);
}

const SETTLEMENTS = {
  send: (address) => queue.sendAnyway(address),
  correct: (address) => queue.startCorrecting(address),
  keep: (address) => queue.stopCorrecting(address),
  discard: (address) => queue.discard(address),
};

function press(button) {
  const { queues, settles, opensMatch } = button.dataset;
  if ("showsHall" in button.dataset) openPad(null);
  else if (opensMatch) openPad(opensMatch);
  else if (settles) once(() => SETTLEMENTS[settles](shownAddress));
  else if (queues) {
    const request = { events: [JSON.parse(queues)], is_play: "isPlay" in button.dataset };
    once(() => add([{ label: labelOf(button), request }]));
  }
}

function submit(event) {
  const form = event.target;
  event.preventDefault();
  event.stopPropagation();
  const taps = tapsFromPadForm(form);
  const save = () => {
    form.reset();
    form.closest("details")?.removeAttribute("open");
    add(taps);
  };
  // A form that needs no typing would take the second half of a double tap as another hand.
  if ("isOneTap" in form.dataset) return once(save);
  save();
  queue.flush();
}

function add(taps) {
  const timed = taps.map((tap) => ({ ...tap, tappedAt: serverNow(), isLate: true }));
  queue.addAll(knownMatches()[shownAddress], timed);
}

/** The second half of a double tap does nothing. */
function once(action) {
  if (pad.classList.contains("is-resting")) return;
  pad.classList.add("is-resting");
  setTimeout(() => pad.classList.remove("is-resting"), DOUBLE_TAP_MS);
  action();
  queue.flush();
}

function isIdle() {
  const isBeingFilledIn = pad.querySelector("details[open]") || editsIn(pad).length;
  return !pad.hidden && !queue.waiting().length && !isBeingFilledIn;
}

async function leaveWhenIdle() {
  if (isLeaving) return;
  isLeaving = true;
  const canLeave = isIdle() && (await (isACopy ? canBeLoaded() : isReachable())) && isIdle();
  isLeaving = false;
  if (!canLeave) return;
  const ofThePad = knownMatches()[shownAddress]?.console ?? home;
  const destination = isUnasked ? location.pathname : ofThePad;
  if (isACopy || destination !== location.pathname) return leaveFor(destination);
  // The page under the pad is brought up to date, so that what was typed there stays.
  screen().hidden = false;
  try {
    await refreshScreen("awaited");
    pad.hidden = isIdle();
  } catch {
    // The pad stays, and tries again.
  }
  screen().hidden = !pad.hidden;
  queue.announce();
}

/** Asking again while a slow page is on its way would start it over. */
function leaveFor(destination) {
  isLeaving = true;
  setTimeout(() => {
    isLeaving = false;
  }, TIME_TO_LEAVE_MS);
  if (destination === location.pathname) location.reload();
  else location.assign(destination);
}

async function learnTheHall() {
  if (isACopy || document.hidden || !pad.hidden) return; // the pad's score must not move under a thumb
  try {
    const options = { headers: { "X-Refresh": "background" }, signal: giveUpAfter(TIMEOUT_MS) };
    const response = await fetch(pad.dataset.seated, options);
    takeTimeFrom(response);
    if (response.status === 403) return await forgetCopy(home); // the link was revoked
    const { matches } = await response.json();
    if (pad.hidden) rememberOnly(matches);
  } catch {
    // What was known before still serves.
  }
}
