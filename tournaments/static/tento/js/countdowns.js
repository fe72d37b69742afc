// Counts matches down by the server's clock.
// `data-limit` comes with `data-deadline` while the clock runs, or `data-elapsed` while it stands.

import { isReachable, serverNow } from "./server.js";

const CLOSING_SECONDS = 600;
const TICK_MS = 500;
const SYNCHRONISE_MS = 120_000;
const RETRY_MS = 5000;
let retry;

async function synchronise() {
  clearTimeout(retry);
  if (document.hidden || !document.querySelector("[data-limit], [data-stream], #pad")) return;
  if (await isReachable()) tick();
  else retry = setTimeout(synchronise, RETRY_MS);
}

function secondsLeft({ limit, deadline, elapsed }) {
  if (!deadline) return limit - elapsed;
  if (serverNow() === null) return null;
  return Math.min(limit, Math.ceil(deadline - serverNow() / 1000));
}

function spell(seconds) {
  const twoDigits = (number) => String(Math.floor(number)).padStart(2, "0");
  const whole = Math.abs(seconds);
  return `${seconds < 0 ? "+" : ""}${twoDigits(whole / 60)}:${twoDigits(whole % 60)}`;
}

function tick() {
  for (const timed of document.querySelectorAll("[data-limit]")) {
    const left = secondsLeft(timed.dataset);
    if (left === null) continue;
    timed.classList.toggle("is-late", left <= 0);
    timed.classList.toggle("is-closing", left > 0 && left <= CLOSING_SECONDS);
    for (const display of timed.querySelectorAll("[data-countdown]")) {
      display.textContent = spell(left);
    }
    for (const bar of timed.querySelectorAll("[data-played]")) {
      bar.value = timed.dataset.limit - left;
    }
  }
}

setInterval(tick, TICK_MS);
setInterval(synchronise, SYNCHRONISE_MS);
document.addEventListener("tento:morphed", tick);
document.addEventListener("visibilitychange", synchronise);
addEventListener("pageshow", synchronise);
