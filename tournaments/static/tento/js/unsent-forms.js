// Sending one form loads the page afresh. What was typed in its other forms comes back, with a
// notice, or it would pass for saved.

import { editsIn, restoreEdits } from "./live/edits.js";
import { isPosted } from "./submitting.js";

const UNSENT = "tento:unsent-forms";
const main = () => document.querySelector("main");
let pagePath = location.pathname;

function keepTheOtherForms({ target: sent }) {
  if (!isPosted(sent)) return;
  const edits = editsIn(main(), ({ form }) => form !== sent && isPosted(form));
  sessionStorage.setItem(UNSENT, JSON.stringify({ path: pagePath, edits }));
}

function restoreTheOtherForms() {
  const unsent = JSON.parse(sessionStorage.getItem(UNSENT));
  sessionStorage.removeItem(UNSENT);
  if (!unsent) return;
  // A page whose form was refused comes back at that form's address.
  if (document.querySelector("[data-form-error]")) pagePath = unsent.path;
  if (pagePath !== unsent.path) return;
  const restored = restoreEdits(main(), unsent.edits);
  if (editsIn(main(), (field) => restored.includes(field)).length === 0) return;
  for (const field of restored) field.closest("details")?.setAttribute("open", "");
  sayThatItIsNotSaved();
  document.dispatchEvent(new Event("tento:restored"));
}

function sayThatItIsNotSaved() {
  const messages = document.getElementById("messages");
  const notice = document.createElement("p");
  notice.className = "notice notice--warning";
  notice.textContent = messages.dataset.unsentForms;
  messages.append(notice);
}

// A question stands between a form and its answer. On a console, what was typed belongs to one
// hand, and drafts.js knows whether that goes on.
const isLeftOut = document.querySelector("[data-question], #taps");
if (!isLeftOut && main() && document.getElementById("messages")) {
  restoreTheOtherForms();
  document.addEventListener("submit", keepTheOtherForms);
}
