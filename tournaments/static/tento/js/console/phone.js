// What this phone keeps in its browser's storage: its queue of taps, and the matches last seen.

import { TapQueue } from "./queue.js";
import { sendTap } from "./sending.js";
import { convertMatches, convertTaps } from "./taps-from-1.0.0.js";

/** The address of the referees' hall or of a player's page. Each has a queue of its own. */
export const home = document.querySelector("meta[name=taps-home]").content;

function stored(name) {
  const key = `tento:${home}:${name}`;
  return {
    key,
    read: () => JSON.parse(localStorage.getItem(key)),
    write: (value) => localStorage.setItem(key, JSON.stringify(value)),
    remove: () => localStorage.removeItem(key),
  };
}

// `crypto.randomUUID` needs a secure context.
export const newKey = () => crypto.getRandomValues(new Uint32Array(4)).join("-");

const storedTaps = stored("queue");
const storedMatches = stored("seated");

export const queue = new TapQueue({ storage: storedTaps, send: sendTap, newKey });

/** By the address of their taps. Each is a `SeatedMatch` of web/matches/pad.py. */
export const knownMatches = () => storedMatches.read() ?? {};

/** The match that the page at this path is about, if the phone knows it. */
export const matchAt = (path) =>
  Object.values(knownMatches()).find((match) => path.startsWith(match.console));

/** The one tap that waits, if all it needs is the answer to a question that a reload closed. */
export function tapAskedAboutHere() {
  const [tap, ...others] = queue.waiting();
  if (!tap || others.length || tap.isLate) return null;
  const isHere = knownMatches()[tap.address]?.console === location.pathname;
  return isHere && ["question", "stale"].includes(tap.problem?.kind) ? tap : null;
}

export function remember(match) {
  storedMatches.write({ ...knownMatches(), [match.address]: match });
}

/** A match with taps waiting stays as its referee saw it, even if it has left its table. */
export function rememberOnly(seated) {
  const matches = Object.fromEntries(seated.map((match) => [match.address, match]));
  for (const [address, match] of Object.entries(knownMatches())) {
    if (!queue.waiting(address).length) continue;
    matches[address] = { ...match, table: matches[address]?.table ?? null };
  }
  storedMatches.write(matches);
}

function takeOverFromVersionOne() {
  const [oldTaps, oldMatches] = [stored("taps"), stored("matches")];
  if (oldTaps.read()?.length) {
    convertMatches(oldMatches.read() ?? {}).forEach(remember);
    storedTaps.write([...convertTaps(oldTaps.read()), ...queue.waiting()]);
  }
  oldTaps.remove();
  oldMatches.remove();
}

takeOverFromVersionOne();
queue.listen(({ answer }) => {
  if (answer?.match) remember(answer.match);
});
// Another tab shares the queue.
addEventListener("storage", ({ key }) => {
  if (key === storedTaps.key) queue.announce();
});
