// Carries one tap to the server, for the queue.

import { isOutdated, mayReload, takeTimeFrom } from "../server.js";
import { giveUpAfter } from "../timeouts.js";

const TIMEOUT_MS = 8000;
const TOO_MANY = 429;
// After so many, the tap itself is taken to be the cause, and its author is asked.
const SERVER_ERRORS_BORNE = 5;
const serverErrorsByKey = new Map();

/** Gives the server's answer, and throws when the tap should simply be sent again. */
export async function sendTap(address, request) {
  const response = await fetch(address, {
    method: "POST",
    headers: {
      "Content-Type": "application/json",
      "X-CSRFToken": document.querySelector("meta[name=csrf-token]").content,
    },
    body: JSON.stringify(request),
    signal: giveUpAfter(TIMEOUT_MS),
  });
  takeTimeFrom(response);
  if (isWorthRepeating(response, request.key)) throw new Error(`HTTP ${response.status}`);
  // A new release may refuse what old scripts send. The tap waits for the new ones.
  if (!response.ok && isOutdated() && mayReload) throw new Error("the server was upgraded");
  const isAnswer = response.headers.get("Content-Type") === "application/json";
  return isAnswer ? response.json() : { outcome: "refused" };
}

function isWorthRepeating({ status }, key) {
  if (status === TOO_MANY || status >= 502) return true; // proxies and tunnels have their own
  if (status < 500) return false;
  serverErrorsByKey.set(key, (serverErrorsByKey.get(key) ?? 0) + 1);
  return serverErrorsByKey.get(key) < SERVER_ERRORS_BORNE;
}
