// The stream that all watchers of a tournament share. A message has the matches that changed
// between two versions, or null when anything may have.

import { morph } from "./morph.js";
import { screen, versionOf } from "./screen.js";

let versionToFetch = 0;

function apply({ version, since, matches }) {
  const shown = screen();
  if (version <= versionOf(shown)) return;
  if (matches === null || since > versionOf(shown) || mustBeFetched(shown, matches)) {
    versionToFetch = version;
    return;
  }
  if ("patches" in shown.dataset) matches.forEach(patch);
  shown.dataset.version = version;
  document.dispatchEvent(new Event("tento:changed"));
}

function mustBeFetched(shown, matches) {
  if ("patches" in shown.dataset) return false;
  return !shown.dataset.match || matches.some(({ id }) => id === Number(shown.dataset.match));
}

function patch({ id, html }) {
  const box = document.getElementById(`match-${id}`);
  if (box) morph(box, html.trim());
}

export const publicNews = { apply, isBehind: () => versionOf(screen()) < versionToFetch };
