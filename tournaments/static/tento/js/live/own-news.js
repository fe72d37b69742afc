// The stream of one private page. A message has the parts of the page that changed, ready to show,
// and a fingerprint of all the rest. The page is fetched again only when that differs.

import { morph } from "./morph.js";
import { screen, versionOf } from "./screen.js";

let latest = null;
let latestParts = {};

function apply(message) {
  latest = message;
  latestParts = { ...latestParts, ...message.parts };
  if (message.version >= versionOf(screen())) show(message.parts);
}

function isBehind() {
  const shown = screen();
  const isNewer = latest !== null && latest.version > versionOf(shown);
  return isNewer && latest.fingerprint !== shown.dataset.fingerprint;
}

function show(parts) {
  for (const [id, html] of Object.entries(parts)) {
    const part = document.getElementById(id);
    // A tap must not claim to have seen a state whose buttons are not on screen yet.
    const mustWait = "goesWithForms" in part.dataset && isBehind();
    if (!mustWait) morph(part, html.trim());
  }
}

// A page that was fetched may be older than parts that came while it was on its way.
document.addEventListener("tento:changed", () => {
  if (latest && latest.version > versionOf(screen())) show(latestParts);
});

export const ownNews = { apply, isBehind };
