// The service worker's answer to a page that cannot be reached: the copy that offline/copies.js
// kept, or else the page "no connection". Only navigations and static files pass through here, so
// whatever a script fetches comes from the server or fails.
// The worker's scripts share one scope, and the block keeps these names out of it.
{
  const COPIES = "tento-copies";
  const OWN_PREFIX = "tento-worker-";
  const OWN_FILES = OWN_PREFIX + self.tento.release;
  const VERSIONED = /\/static\/tento\/[0-9a-f]{12}\/[\w./-]+/g;
  const PROBE = "/static/tento/logo.svg";
  // With no copy to show, giving up gains little, and a weak signal gets longer.
  const PATIENCE_MS = { withACopy: 2500, withNone: 8000 };

  const pause = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));
  const isTentos = (response) => response.headers.has("Tento-Release");
  const stored = (address) => caches.match(address, { ignoreVary: true }).catch(() => null);

  const install = async () => {
    const page = await fetch(self.tento.noConnection);
    if (!page.ok) throw new Error(`HTTP ${page.status}`);
    const cache = await caches.open(OWN_FILES);
    await cache.addAll([...new Set((await page.clone().text()).match(VERSIONED))]);
    await cache.put(self.tento.noConnection, page);
    await self.skipWaiting();
  };

  const activate = async () => {
    for (const name of await caches.keys()) {
      if (name.startsWith(OWN_PREFIX) && name !== OWN_FILES) await caches.delete(name);
    }
    await self.clients.claim();
  };

  /** The address of the copy that stands in for every page under it, if there is one. */
  const homeOf = async (address) => {
    const homes = await (await caches.open(COPIES)).keys();
    return homes.find((home) => address.startsWith(home.url))?.url;
  };

  /** A slow page is waited for as long as the server answers a probe. Null means no signal. */
  const fromTheServer = async (request, patience) => {
    const answer = fetch(request).catch(() => null);
    const orAfterAWhile = (...others) => Promise.race([answer, pause(patience), ...others]);
    for (;;) {
      const early = await orAfterAWhile();
      if (early !== undefined) return early;
      const probe = fetch(PROBE, { method: "HEAD", cache: "no-store" }).then(isTentos, () => false);
      const late = await orAfterAWhile(probe);
      if (late !== true) return late || null;
    }
  };

  /** One page may be refused to a referee whose link still works, so the home decides. */
  const forgetIfRevoked = async (home, refused) => {
    const isRefused = refused === home || isARefusal(await fetch(home, { method: "HEAD" }));
    if (isRefused) await (await caches.open(COPIES)).delete(home);
  };

  const isARefusal = (response) => isTentos(response) && [403, 404].includes(response.status);

  const open = async (event) => {
    const { url } = event.request;
    const home = await homeOf(url).catch(() => null);
    const patience = home ? PATIENCE_MS.withACopy : PATIENCE_MS.withNone;
    const answer = await fromTheServer(event.request, patience);
    if (answer && home && isARefusal(answer)) event.waitUntil(forgetIfRevoked(home, url));
    if (answer && answer.status < 502) return answer;
    const copy = home && (await stored(home));
    if (copy) return copy;
    if (answer && isTentos(answer)) return answer; // it says why the server cannot work
    return (await stored(self.tento.noConnection)) ?? answer ?? Response.error();
  };

  self.addEventListener("install", (event) => event.waitUntil(install()));
  self.addEventListener("activate", (event) => event.waitUntil(activate()));
  self.addEventListener("fetch", (event) => {
    const { request } = event;
    const { origin, pathname } = new URL(request.url);
    if (request.method !== "GET" || origin !== self.location.origin) return;
    if (pathname.startsWith("/api/")) return;
    if (request.mode === "navigate") event.respondWith(open(event));
    else if (pathname.match(VERSIONED)) {
      event.respondWith(stored(request.url).then((file) => file ?? fetch(request)));
    }
  });
}
