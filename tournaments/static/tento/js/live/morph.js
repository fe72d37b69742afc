// Turns what is on screen into what the server sent, and keeps what the user was doing: the focus,
// the scroll, anything typed or chosen, and whatever is open. `data-keep` is left as it is, and
// so is `data-keep-open` while it is open.

import { Idiomorph } from "../../vendor/idiomorph/idiomorph.esm.js";
import { editsIn, restoreEdits } from "./edits.js";

// A button keeps the focus after a tap, and its event and its words must not stay as they were.
const FILLED_IN = "textarea, select, input:not([type=radio], [type=checkbox])";

const toggledByHand = new WeakSet();

document.addEventListener("click", ({ target }) => {
  const details = target.closest("summary")?.parentElement;
  if (details) toggledByHand.add(details);
});

function beforeNodeMorphed(shown) {
  if (!(shown instanceof Element)) return true;
  // A fresh page has the form empty, as if it had never been sent.
  const isRefusedForm = shown.matches("form") && shown.querySelector("[data-form-error]");
  return !(isRefusedForm || shown.matches("[data-keep], [data-keep-open][open]"));
}

// Whoever is using it finds out what changed when they send it.
const beforeNodeRemoved = (shown) => !shown.matches?.("dialog[data-keep-open][open]");

function beforeAttributeUpdated(name, element, change) {
  return name !== "open" || (change === "update" && !toggledByHand.has(element));
}

/** `fresh` is an element, or its HTML. */
export function morph(shown, fresh) {
  const edits = editsIn(shown);
  Idiomorph.morph(shown, fresh, {
    ignoreActiveValue: document.activeElement?.matches(FILLED_IN),
    callbacks: { beforeNodeMorphed, beforeNodeRemoved, beforeAttributeUpdated },
  });
  restoreEdits(shown, edits);
  document.dispatchEvent(new Event("tento:morphed"));
}
