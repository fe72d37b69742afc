// Keeps a page current. #screen names its stream in `data-stream`, and `Live` in web/frame.py says
// what its other attributes mean.

import { ownNews } from "./own-news.js";
import { startPolling, stopPolling } from "./polling.js";
import { publicNews } from "./public-news.js";
import { loadAfresh, refreshesToEnd, refreshScreen, screen, showOffline } from "./screen.js";

const RETRY_MS = 3000;
const BETWEEN_REFRESHES_MS = 300;
// A stream dies in silence when the Wi-Fi drops, and a proxy may hold back all that it carries.
// The server sends one heartbeat at once, and then one every 15 seconds.
const FIRST_SILENCE_MS = 5000;
const SILENCE_MS = 38_000;

const settings = () => screen()?.dataset ?? {};
const news = settings().fingerprint ? ownNews : publicNews;
let stream;
let nextConnection;
let isCatchingUp = false;

const pause = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));

function connect() {
  disconnect();
  if (!settings().stream || document.hidden) return; // browsers allow six connections a host
  const address = new URL(settings().stream, location.href);
  address.searchParams.set("since", settings().version);
  address.searchParams.set("audible", "1");
  stream = new EventSource(address);
  expectWithin(FIRST_SILENCE_MS);
  stream.addEventListener("message", ({ data }) => receive(JSON.parse(data)));
  stream.addEventListener("heartbeat", () => hear({ isLive: true }));
  stream.addEventListener("stalled", () => hear({ isLive: false })); // its database is away
  stream.addEventListener("reset", loadAfresh); // the server went back to a backup
  stream.addEventListener("error", () => reconnectSoon(!("unpublished" in settings())));
}

function disconnect() {
  stream?.close();
  clearTimeout(nextConnection);
}

function schedule(step, milliseconds) {
  clearTimeout(nextConnection);
  nextConnection = setTimeout(step, milliseconds);
}

function hear({ isLive }) {
  stopPolling();
  showOffline(!isLive);
  expectWithin(SILENCE_MS);
}

function expectWithin(milliseconds) {
  schedule(reconnectSoon, milliseconds);
}

/** A page with no draw yet is refused a stream, and has nothing to poll for. */
function reconnectSoon(pollsMeanwhile = true) {
  disconnect();
  if (pollsMeanwhile) startPolling();
  schedule(connect, RETRY_MS * (1 + Math.random()));
}

async function receive(message) {
  news.apply(message);
  if (isCatchingUp) return;
  isCatchingUp = true;
  try {
    if (message.ask_after_ms) await pause(message.ask_after_ms);
    await refreshesToEnd();
    // Another change may come meanwhile, and another process may serve a page a moment old.
    while (news.isBehind() && !screen().hidden) {
      await refreshScreen();
      await pause(BETWEEN_REFRESHES_MS);
    }
  } catch {
    reconnectSoon();
  } finally {
    isCatchingUp = false;
  }
}

/** For what no write announces, such as the time. */
async function poll() {
  if (document.hidden || isCatchingUp) return;
  const before = settings().version;
  try {
    await refreshScreen();
    if (settings().version !== before) connect(); // the stream should have told
  } catch {
    reconnectSoon();
  }
}

document.addEventListener("visibilitychange", connect);
addEventListener("pageshow", connect);
addEventListener("pagehide", disconnect);
addEventListener("online", connect);
if (settings().poll) setInterval(poll, settings().poll * 1000);
