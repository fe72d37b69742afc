// The element #screen holds all of a page that can change. Its `data-version` is the version of the
// tournament that it shows.

import { reloadIfDue } from "../reloading.js";
import { isACopy, isReachable, takeTimeFrom } from "../server.js";
import { giveUpAfter } from "../timeouts.js";
import { morph } from "./morph.js";

const TIMEOUT_MS = 8000;
let latestRefresh;
let shownTag = null;
let formSentAt = 0;

addEventListener("submit", ({ defaultPrevented }) => {
  if (!defaultPrevented) formSentAt = Date.now();
});

export const screen = () => document.getElementById("screen");
export const versionOf = (element) => Number(element.dataset.version);

export function showOffline(isOffline) {
  const notice = document.getElementById("offline");
  if (!notice.hidden && !isOffline) isReachable(); // the server may have come back upgraded
  notice.hidden = !isOffline || isACopy; // a copy says so already
}

/** Throws when the server does not answer, or fails. */
export async function fetchPage(address, headers = {}) {
  return pageIn(await answerTo(address, headers));
}

async function answerTo(address, headers) {
  const response = await fetch(address, { headers, signal: giveUpAfter(TIMEOUT_MS) });
  if (response.status >= 500) throw new Error(`HTTP ${response.status}`);
  takeTimeFrom(response);
  return response;
}

async function pageIn(response) {
  return new DOMParser().parseFromString(await response.text(), "text/html");
}

/**
 * Fetches this page again, and morphs it. Throws as `fetchPage` does.
 * `urgency` is "background", which the server puts behind writes, or "awaited".
 */
export function refreshScreen(urgency = "background") {
  latestRefresh = fetchAndMorph({ "X-Refresh": urgency });
  return latestRefresh;
}

export function refreshScreenIfChanged() {
  const unlessSame = shownTag && { "If-None-Match": shownTag };
  latestRefresh = fetchAndMorph({ "X-Refresh": "background", ...unlessSame });
  return latestRefresh;
}

/** A refresh that is on its way, as after a tap, may already bring what the stream announces. */
export const refreshesToEnd = () => latestRefresh?.catch(() => {});

async function fetchAndMorph(headers) {
  const address = location.href;
  const response = await answerTo(address, headers);
  await reloadIfDue();
  if (response.status === 304) return;
  const fresh = (await pageIn(response)).getElementById("screen");
  const shown = screen();
  if (shown.hidden || address !== location.href) return; // the pad is up, or a search went on
  if (fresh?.dataset.template !== shown.dataset.template) {
    // The change may be this page's own form, whose answer would be cancelled.
    return Date.now() - formSentAt < TIMEOUT_MS ? undefined : loadAfresh();
  }
  if (versionOf(fresh) < versionOf(shown)) return; // a later answer came first
  morph(shown, fresh);
  shownTag = response.headers.get("ETag");
  document.dispatchEvent(new Event("tento:changed"));
}

/** Unlike a reload, it never sends a form again. The promise ends with the page. */
export function loadAfresh() {
  location.replace(location.pathname + location.search);
  return new Promise(() => {});
}
