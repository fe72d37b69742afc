// A request on a weak Wi-Fi may neither answer nor fail.

/** A signal for `fetch`. Safari has `AbortSignal.timeout` only from 16. */
export function giveUpAfter(milliseconds) {
  const controller = new AbortController();
  setTimeout(() => controller.abort(), milliseconds);
  return controller.signal;
}
