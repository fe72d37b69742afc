// Whether the server answers, what time it is there, and which release it runs.

import { giveUpAfter } from "./timeouts.js";

// The cheapest thing to ask for: it needs no database. Every release has it at this address, and
// the service worker never answers for it.
const PROBE = "/static/tento/logo.svg";
const PROBE_TIMEOUT_MS = 2500;
// The Date header has no fractions, and the server renews it once a second.
const HEADER_LAG_MS = 1000;
const CLOCK = "tento:server-clock";
/** A proxy's answer lacks it, and so does a Wi-Fi's sign-in page. */
export const RELEASE_HEADER = "Tento-Release";

const page = document.documentElement.dataset;
export const pageRelease = page.release;
/** This page came from the phone's store, and not from the server. */
export const isACopy = "copy" in page;
/** Reloading the answer to a form would send the form again. */
export const mayReload = !("answersAForm" in page);

let serverRelease = pageRelease;
let lastSeen = isACopy ? lastSeenByAnotherPage() : null;

export const isOutdated = () => serverRelease !== pageRelease;

function lastSeenByAnotherPage() {
  const seen = JSON.parse(localStorage.getItem(CLOCK));
  const since = Date.now() - seen?.wall;
  // If the phone's clock has been set back since, the time is not known.
  return since >= 0 ? { ...seen, steady: performance.now() - since } : null;
}

function keepForACopy({ server, wall }) {
  try {
    localStorage.setItem(CLOCK, JSON.stringify({ server, wall }));
  } catch {
    // A public page must work where storage is refused.
  }
}

/** In milliseconds, whatever hour the phone thinks it is. Null until the server has answered. */
export function serverNow() {
  if (!lastSeen) return null;
  // The steady clock stops while a phone sleeps, and the wall clock can be set back.
  const since = Math.max(performance.now() - lastSeen.steady, Date.now() - lastSeen.wall);
  return Math.round(lastSeen.server + since);
}

/**
 * Every answer of Tento's tells the time, so a jump of the server's clock comes with the page it
 * changed. It also tells the release.
 */
export function takeTimeFrom({ headers }) {
  if (!headers.has(RELEASE_HEADER)) return;
  serverRelease = headers.get(RELEASE_HEADER);
  if (!headers.has("Date")) return;
  const server = Date.parse(headers.get("Date")) + HEADER_LAG_MS;
  lastSeen = { server, wall: Date.now(), steady: performance.now() };
  keepForACopy(lastSeen);
}

export async function isReachable() {
  const options = { method: "HEAD", cache: "no-store", signal: giveUpAfter(PROBE_TIMEOUT_MS) };
  try {
    const response = await fetch(PROBE, options);
    takeTimeFrom(response);
    return response.ok && response.headers.has(RELEASE_HEADER);
  } catch {
    return false;
  }
}
