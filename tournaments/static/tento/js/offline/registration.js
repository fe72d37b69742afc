// Starts the service worker. A hall on plain http has none.

import { forgetCopiesIfSignedOut } from "./copies.js";

// A browser that refuses it, as in a private window, works as on plain http.
navigator.serviceWorker?.register("/service-worker.js", { scope: "/" }).catch(() => {});
forgetCopiesIfSignedOut().catch(() => {});
