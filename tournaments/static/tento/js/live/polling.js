// Keeps a page current while its stream says nothing. It asks with the page's ETag, so an answer
// costs almost nothing until something changes.

import { refreshScreenIfChanged, screen, showOffline } from "./screen.js";

const FIRST_MS = 500;
const PUBLIC_MS = 3000;
// The server builds each private page anew.
const PRIVATE_MS = 6000;

let polling = null;

export function startPolling() {
  if (polling) return;
  polling = {};
  pollIn(FIRST_MS, polling);
}

export function stopPolling() {
  polling = null;
}

/** Spread in time, since every phone in the hall loses its stream at once. */
function pollIn(milliseconds, thisPolling) {
  setTimeout(() => poll(thisPolling), milliseconds * (1 + Math.random()));
}

async function poll(thisPolling) {
  if (polling !== thisPolling) return;
  if (!document.hidden) {
    const hasFailed = await refreshScreenIfChanged().then(
      () => false,
      () => true,
    );
    if (polling === thisPolling) showOffline(hasFailed);
  }
  pollIn(screen().dataset.fingerprint ? PRIVATE_MS : PUBLIC_MS, thisPolling);
}
