// A page loads itself afresh when it is a copy and the signal is back, or when the server has been
// upgraded under it. It waits for a moment at which that loses nothing: drafts.js brings back what
// was typed, and waiting taps are in the phone's storage.

import { editsIn } from "./live/edits.js";
import { isACopy, isOutdated, isReachable, mayReload } from "./server.js";
import { giveUpAfter } from "./timeouts.js";

const LOOK_MS = 1000;
const HANDS_OFF_MS = 2000;
const TIMEOUT_MS = 8000;
// While two releases answer at one address, a reload may bring the old one again.
const BETWEEN_UPGRADES_MS = 30_000;
const UPGRADED_AT = "tento:upgraded-at";

let touchedAt = -Infinity;
let isLooking = false;

const all = (selector) => [...document.querySelectorAll(selector)];

/** What drafts.js would not bring back. */
function holdsSomething() {
  const pad = document.querySelector("#pad:not([hidden])");
  return (
    document.querySelector("dialog[open]") ||
    all("[type=password], [type=file]").some((field) => field.value) ||
    (pad && (pad.querySelector("details[open]") || editsIn(pad).length))
  );
}

function isDue() {
  const sinceAnUpgrade = Math.abs(Date.now() - sessionStorage.getItem(UPGRADED_AT));
  // The pad of a copy works as well as any, and leaves by itself when its taps are sent.
  return isOutdated() ? sinceAnUpgrade > BETWEEN_UPGRADES_MS : !document.getElementById("pad");
}

const isSafe = () => performance.now() - touchedAt > HANDS_OFF_MS && !holdsSomething();

/** On plain http, reloading a page that the server cannot give would lose it. */
export async function canBeLoaded() {
  const options = { method: "HEAD", cache: "no-store" };
  if (!(await isReachable())) return false;
  const answer = fetch(location.href, { ...options, signal: giveUpAfter(TIMEOUT_MS) });
  return answer.then(({ status }) => status < 500 && status !== 429).catch(() => false);
}

/** If it does reload, the promise ends with the page. */
export async function reloadIfDue() {
  if (!mayReload || !(isACopy || isOutdated()) || document.hidden) return;
  if (!(isDue() && isSafe() && (await canBeLoaded()) && isSafe())) return;
  if (isOutdated()) sessionStorage.setItem(UPGRADED_AT, Date.now());
  location.reload();
  await new Promise(() => {});
}

async function look() {
  if (isLooking) return;
  isLooking = true;
  await reloadIfDue();
  isLooking = false;
}

function noteATouch() {
  touchedAt = performance.now();
}

for (const type of ["pointerdown", "keydown", "input"]) {
  document.addEventListener(type, noteATouch, { capture: true });
}
// Any answer would tell of an upgrade, but a page with no stream asks for nothing.
document.addEventListener("visibilitychange", () => document.hidden || isReachable());
setInterval(look, LOOK_MS);
