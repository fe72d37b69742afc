// Types cards with a thumb: a rank, then its suit. A keyboard works as well: 4p 10c Ae.

const UNFINISHED_RANK = /\b(?:10|[2-9AJQK])$/;
let field;

function placeKeysUnder(element) {
  const keys = element.closest("[data-keypad]")?.querySelector("[data-keys]");
  if (!keys || !element.matches("[data-cards]")) return;
  field = element;
  field.after(keys);
  keys.hidden = false;
  keys.querySelector("[data-for-melds]").disabled = field.dataset.cards !== "melds";
}

function afterPressing(key, text) {
  const finished = text.replace(UNFINISHED_RANK, "").replace(/\S$/, "$& ");
  if (key.rankKey) return finished + key.rankKey;
  if (key.suitKey) return UNFINISHED_RANK.test(text) ? `${text}${key.suitKey} ` : text;
  if (key.types) return `${finished}${key.types} `;
  return text.replace(/\S*\s*$/, "");
}

document.addEventListener("focusin", ({ target }) => placeKeysUnder(target));
document.addEventListener("tento:morphed", () => placeKeysUnder(document.activeElement));

// Or the field would lose the focus at each key.
document.addEventListener("pointerdown", (event) => {
  if (event.target.closest("[data-keys]")) event.preventDefault();
});

document.addEventListener("click", ({ target }) => {
  const key = target.closest("[data-keys] button");
  if (!key) return;
  field.value = afterPressing(key.dataset, field.value);
  field.scrollTop = field.scrollHeight;
  field.dispatchEvent(new Event("input", { bubbles: true })); // for drafts.js
});
