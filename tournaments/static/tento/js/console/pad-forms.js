// The taps that the pad's forms stand for. `data-builds` names the kind of form.

import { submitterOf } from "../submitting.js";
import { tapFrom, typedIn } from "./tap-forms.js";

function written({ score }) {
  return { label: score.join(" × "), request: { events: [{ type: "written" }], typed: { score } } };
}

/** The form requires every box, so none is blank. A dot marks thousands, as on the console. */
function hand({ points }) {
  const figures = points.map((typed) => Number(typed.replace(/\.(?=\d{3}(\.|$))/g, "")));
  const event = { type: "hand", points: figures };
  return { label: event.points.join(" × "), request: { events: [event], is_play: true } };
}

function infraction(form) {
  const { side, code, points, note } = form.elements;
  const event = { type: "infraction", side: Number(side.value), code: code.value };
  if (points?.selectedIndex > 0) event.points = Number(points.value);
  const label = `${side.selectedOptions[0].text}: ${code.selectedOptions[0].text}`;
  return { label, request: { events: [event], typed: { note: [note.value] } } };
}

export function tapsFromPadForm(form) {
  if (form.dataset.builds === "sums") return [tapFrom(form, submitterOf(form))];
  const typed = typedIn(form);
  if (form.dataset.builds === "written") return [written(typed)];
  if (form.dataset.builds === "hand") return [hand(typed)];
  // A penalty at a table that keeps its score on paper needs that score first.
  return typed.score ? [written(typed), infraction(form)] : [infraction(form)];
}
