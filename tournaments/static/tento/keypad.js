// Types cards with a thumb: a rank, then its suit. A keyboard works as well: 4p 10c Ae.

let field;

document.addEventListener("focusin", ({ target }) => {
  const keys = target.closest("[data-keypad]")?.querySelector("[data-keys]");
  if (!keys || !target.matches("[data-cards]")) return;
  field = target;
  target.after(keys);
  keys.hidden = false;
  keys.querySelector("[data-for-melds]").disabled = target.dataset.cards !== "melds";
});

// Or the field would lose the focus at each key.
document.addEventListener("pointerdown", (event) => event.target.closest("[data-keys]") && event.preventDefault());

document.addEventListener("click", ({ target }) => {
  const key = target.closest("[data-keys] button")?.dataset;
  if (!key) return;
  const [, whole, rank] = field.value.match(/^(.*?)((?:\b(?:10|[2-9AJQK]))?)$/s);
  const spaced = whole.replace(/(?<=\S)$/, " ");
  if (key.rankKey) field.value = spaced + key.rankKey;
  else if (key.suitKey && rank) field.value += `${key.suitKey} `;
  else if (key.types) field.value = spaced + key.types;
  else if ("erases" in key) field.value = field.value.replace(/\S*\s*$/, "");
  field.scrollTop = field.scrollHeight;
});
