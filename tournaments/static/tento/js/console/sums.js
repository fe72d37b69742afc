// A hand that is entered as it was said, in a form marked `data-sums`. The server has worked out
// what each way of saying a part is worth. This picks those that the answers name, and adds up.
//
// - An input with `data-says="PART"` adds its value to that part's key, and the element with
//   `data-part="PART"` and that `data-outcome` has its `data-points` and its words.
// - A part is won by its checked `data-wins="PART"`, or else by the button that saves the hand.
//   Each has the side that gets the points in `data-taker`.
// - `data-after="NAME"` is shown once that field is answered, with one of its `data-is` if it has
//   any. `data-unless="NAME"` is disabled then.
// - Once pad-sums.js has set a later phase, `data-in-later-phases-is` stands for `data-is`.

import { markValueForInfractions } from "./stakes.js";

const all = (form, selector) => [...form.querySelectorAll(selector)];
/** Radios that were checked only because the usual one was not on offer. */
const standIns = new WeakSet();
const checkedIn = (form, selector) => all(form, `${selector}:checked:enabled`);

function isAnswered(form, name, among) {
  const values = checkedIn(form, `[name="${name}"]`).map((input) => input.value);
  return values.some((value) => (among !== undefined ? among.split(" ").includes(value) : value));
}

/** In the form's order, since a field may depend on one above it. */
function showWhatApplies(form) {
  for (const element of all(form, "[data-after], input")) {
    const { after, is, inLaterPhasesIs = is, unless } = element.dataset;
    const among = Number(form.dataset.inPhase) ? inLaterPhasesIs : is;
    if (after) element.hidden = !isAnswered(form, after, among);
    else {
      const isCancelled = Boolean(unless) && isAnswered(form, unless);
      element.disabled = isCancelled || Boolean(element.closest("[data-after][hidden]"));
    }
  }
  for (const radio of all(form, "[type=radio]:checked")) {
    const [offered] = all(form, `[name="${radio.name}"]:enabled`);
    if (!offered || !(radio.disabled || standIns.has(radio))) continue;
    standIns.delete(radio);
    offered.checked = true;
    if (!offered.defaultChecked) standIns.add(offered);
  }
}

function outcomeOf(form, part) {
  const said = checkedIn(form, `[data-says="${part}"]`).map((input) => input.value);
  const key = said.filter(Boolean).join(" ");
  const found = all(form, `[data-part="${part}"]`).find((each) => each.dataset.outcome === key);
  if (!found) return null;
  const falta = "hasTheFalta" in found.dataset ? form.dataset.falta : "0";
  const points = Number(found.dataset.points) + Number(falta || Number.NaN);
  const words = found.textContent.trim().replace("{falta}", falta || "?");
  const [winner] = checkedIn(form, `[data-wins="${part}"]`);
  const isInDoubt = Boolean(winner && form.dataset.takerInDoubt);
  return {
    key,
    points,
    words: words.replace("{total}", spelt(points)),
    isLast: !form.querySelector(`[data-wins="${part}"]`),
    taker: winner && !isInDoubt ? Number(winner.dataset.taker) : undefined,
    isInDoubt,
  };
}

const spelt = (points) => (Number.isNaN(points) ? "?" : points);

function lineFor(form, { words, taker }) {
  const name = form.querySelector(`[data-name-of="${taker}"]`)?.textContent.trim();
  const line = document.createElement("span");
  line.textContent = name ? `${words} · ${name}` : words;
  return line;
}

export function drawSums(form) {
  showWhatApplies(form);
  const parts = new Set(all(form, "[data-part]").map((each) => each.dataset.part));
  const outcomes = [...parts].map((part) => outcomeOf(form, part)).filter(Boolean);
  const score = JSON.parse(form.dataset.score || "[]");
  const gains = (side, parts) =>
    parts.some(({ isInDoubt }) => isInDoubt)
      ? Number.NaN
      : parts.filter(({ taker }) => taker === side).reduce((sum, { points }) => sum + points, 0);
  const isOverEarly = score.some(
    (points, side) => points + gains(side, outcomes) >= (form.dataset.target || Number.NaN),
  );
  const counted = outcomes.filter(({ isLast }) => !(isLast && isOverEarly));
  const said = counted.some(({ key }) => key) ? counted : [];
  form.querySelector("output").replaceChildren(...said.map((each) => lineFor(form, each)));
  for (const element of all(form, "[data-if-over]")) {
    element.hidden = (element.dataset.ifOver === "yes") !== isOverEarly;
  }
  if (form.closest("#screen"))
    markValueForInfractions(outcomes.find(({ isLast }) => isLast)?.points);
  for (const button of all(form, "button[name=event]")) {
    const side = Number(button.dataset.taker);
    const parts = counted.map((each) => (each.isLast ? { ...each, taker: side } : each));
    button.dataset.adds = [0, 1].map((each) => gains(each, parts)).join(" ");
    button.querySelector("[data-gain]")?.replaceChildren(`+${spelt(gains(side, parts))}`);
  }
}

const drawEveryForm = () => all(document, "[data-sums]").forEach(drawSums);

document.addEventListener("change", ({ target }) => {
  standIns.delete(target);
  if (target.form?.matches("[data-sums]")) drawSums(target.form);
});
document.addEventListener("tento:tapped", drawEveryForm);
document.addEventListener("tento:morphed", drawEveryForm);
drawEveryForm(); // drafts.js may have restored some answers
