// Counts matches down by the server's clock, whatever the phone's says.
// `data-limit` comes with `data-deadline` while the clock runs, or `data-elapsed` while it stands.

const CLOSING_SECONDS = 600;
let offset = null;
let lastSeen = null;

/** The last server time seen plus the time since, whatever hour the phone thinks it is. */
export function serverNow() {
  if (!lastSeen) return null;
  // The steady clock stops while a phone sleeps, and the wall clock can be set back.
  const since = Math.max(performance.now() - lastSeen.steady, Date.now() - lastSeen.wall);
  return Math.round(lastSeen.wall + offset + since);
}

async function synchronise() {
  if (document.hidden || !document.querySelector("[data-limit], [data-live], #pad")) return;
  try {
    const { headers } = await fetch("/static/tento/logo.svg", { method: "HEAD", cache: "no-store" });
    offset = Date.parse(headers.get("Date")) + 1000 - Date.now(); // the header runs about 1 s behind
    lastSeen = { wall: Date.now(), steady: performance.now() };
  } catch {
    setTimeout(synchronise, 5000);
  }
  tick();
}

function secondsLeft({ limit, deadline, elapsed }) {
  if (!deadline) return limit - elapsed;
  return offset === null ? null : Math.min(limit, Math.ceil(deadline - (Date.now() + offset) / 1000));
}

function spell(seconds) {
  const twoDigits = (n) => String(Math.floor(n)).padStart(2, "0");
  const whole = Math.abs(seconds);
  return `${seconds < 0 ? "+" : ""}${twoDigits(whole / 60)}:${twoDigits(whole % 60)}`;
}

function tick() {
  for (const timed of document.querySelectorAll("[data-limit]")) {
    const left = secondsLeft(timed.dataset);
    if (left === null) continue;
    timed.classList.toggle("is-late", left <= 0);
    timed.classList.toggle("is-closing", left > 0 && left <= CLOSING_SECONDS);
    for (const display of timed.querySelectorAll("[data-countdown]")) display.textContent = spell(left);
    for (const bar of timed.querySelectorAll("[data-played]")) bar.value = timed.dataset.limit - left;
  }
}

setInterval(tick, 500);
setInterval(synchronise, 120_000);
document.addEventListener("tento:replaced", tick);
document.addEventListener("visibilitychange", synchronise);
addEventListener("pageshow", synchronise);
