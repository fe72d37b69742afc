// Keeps a page current. The element with `data-live` names the stream and the version on screen.
// With `data-patch`, changed matches are swapped in. Otherwise, or after a gap, the page is fetched
// again and its `data-refresh` parts are replaced; `data-match` limits that to some matches' changes.

// With `data-poll` it is also fetched every so many seconds, for what no stream announces.
import { fetchPage, replace } from "./pages.js";

const RETRY_MS = 3000;
let stream, retry, refreshing;
let announced = 0;

const root = () => document.querySelector("[data-live]");

function connect() {
  disconnect();
  if (!root() || document.hidden) return; // browsers allow six connections a host
  stream = new EventSource(`${root().dataset.live}?since=${root().dataset.version}`);
  stream.onopen = () => showOffline(false);
  stream.onmessage = ({ data }) => receive(JSON.parse(data));
  stream.addEventListener("reset", () => location.reload()); // the server went back to a backup
  stream.onerror = reconnectSoon;
}

function disconnect() {
  stream?.close();
  clearTimeout(retry);
}

function reconnectSoon() {
  disconnect();
  showOffline(root() && !("unpublished" in root().dataset));
  retry = setTimeout(connect, RETRY_MS * (1 + Math.random()));
}

function showOffline(offline) {
  document.getElementById("offline").hidden = !offline;
}

function receive({ version, since, matches }) {
  const shown = root()?.dataset;
  if (!shown || version <= shown.version) return;
  announced = version;
  if (matches === null || since > shown.version) return refresh();
  if ("patch" in shown) matches.forEach(patch);
  else if (concerns(shown, matches)) return refresh();
  shown.version = version;
  document.dispatchEvent(new Event("tento:changed"));
}

function concerns(shown, matches) {
  return !shown.match || matches.some(({ id, version }) => shown.match.split(" ").includes(`${id}`) && version > shown.version);
}

function patch({ id, html }) {
  const card = document.getElementById(`match-${id}`);
  if (card) replace(card, new DOMParser().parseFromString(html, "text/html").body.firstElementChild);
}

async function refresh() {
  if (refreshing) return;
  refreshing = true;
  try {
    // Another change may come meanwhile, and another process may serve a page a moment old.
    while (root() && root().dataset.version < announced) {
      show(await fetchPage(location.href));
      await new Promise((resolve) => setTimeout(resolve, 300));
    }
  } catch {
    reconnectSoon();
  } finally {
    refreshing = false;
  }
}

/** It also finds out a stream that died in silence, as when the Wi-Fi drops. */
async function poll() {
  if (root()?.dataset.poll && !document.hidden && !refreshing) {
    try {
      const [address, was] = [location.href, root().dataset.version];
      const page = await fetchPage(address);
      const isPolled = page.querySelector("[data-poll]");
      const isBeingClicked = document.querySelector("[data-refresh]:active");
      if (!isPolled || isBeingClicked) return;
      if (address === location.href && was === root().dataset.version) show(page, true);
      if (was !== root().dataset.version) connect();
    } catch {
      reconnectSoon();
    }
  }
}

function show(page, isPolled = false) {
  const fresh = page.querySelector("[data-live]");
  if (!root()) return;
  const parts = [...document.querySelectorAll("[data-refresh]")];
  const twins = parts.map((part) => page.getElementById(part.id));
  if (root().hidden) return (announced = 0); // the pad is up, and leaves by itself
  if (!fresh || !parts.length || twins.includes(null)) {
    announced = 0;
    return location.reload();
  }
  const version = Number(fresh.dataset.version);
  if (!isPolled && version <= root().dataset.version) return; // a tap's own answer came first
  parts.forEach((part, i) => renew(part, twins[i]));
  root().dataset.version = version;
  root().toggleAttribute("data-unpublished", "unpublished" in fresh.dataset);
  document.dispatchEvent(new Event("tento:changed"));
}

function renew(part, twin) {
  // Replacing a part whose stamp is unchanged would only lose what is chosen or typed in it.
  if (part.dataset.stamp && part.dataset.stamp === twin.dataset.stamp) return;
  const messages = part.querySelector("#messages");
  // A success is outdated by a new stamp, as "with the committee" is by the verdict.
  if (messages?.querySelector(part.dataset.stamp ? ".notice--error" : ".notice")) twin.querySelector("#messages").replaceWith(messages);
  replace(part, twin);
  if (part.dataset.stamp) document.dispatchEvent(new Event("tento:moved"));
}

document.addEventListener("visibilitychange", connect);
addEventListener("pageshow", connect);
addEventListener("pagehide", disconnect);
addEventListener("online", connect);
if (root()?.dataset.poll) setInterval(poll, root().dataset.poll * 1000);
