// The console's forms that can each enter the hand in play.

import { editsIn } from "../live/edits.js";

const handForms = () => [...document.querySelectorAll("#screen [data-tap][data-is-play]")];

export const isAHandMarked = () => handForms().some((form) => editsIn(form).length);

/** Once a hand is on the record, nothing that was marked for it may count for the next. */
export function clearTheHand() {
  for (const form of handForms()) form.reset();
  document.dispatchEvent(new Event("tento:tapped"));
}
