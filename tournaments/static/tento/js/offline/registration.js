// Starts the service worker. A hall on plain http has none.

import { pageRelease } from "../server.js";
import { forgetCopiesIfSignedOut } from "./copies.js";

/** worker/pages.js makes this cache as it is installed. */
const WORKERS_FILES = `tento-worker-${pageRelease}`;

async function startTheWorker() {
  const registration = await navigator.serviceWorker.register("/service-worker.js", { scope: "/" });
  // Chromium looks for a new worker only once a page falls quiet, which a live one may never do.
  if (registration.active && !(await caches.has(WORKERS_FILES))) await registration.update();
}

// A browser that refuses it, as in a private window, works as on plain http.
if (navigator.serviceWorker) startTheWorker().catch(() => {});
forgetCopiesIfSignedOut().catch(() => {});
