// On the pad, tells a form of sums.js the score and the kind of hand that the waiting taps lead to.
// A `data-phase` for each kind of hand has the falta and the kind that comes next, by the leader's score.

import { drawSums } from "./sums.js";

/** The phase that the waiting taps lead to, or undefined where the phone cannot tell. */
function phaseAfter(phases, first, leads) {
  if (phases.length === 1) return phases[0];
  const next = (phase, lead) => phase && phases[JSON.parse(phase.dataset.nextPhases)[lead]];
  return leads.reduce(next, phases[first]);
}

/** What the phone cannot be sure of is left open. */
export function sumAt(buttons, match, { score, isCertain, leads }) {
  const form = buttons.querySelector("[data-sums]");
  if (!form) return;
  const lead = isCertain && score ? Math.max(...score) : null;
  const phases = [...buttons.querySelectorAll("[data-phase]")];
  const phase = isCertain ? phaseAfter(phases, match.phase, leads) : undefined;
  for (const each of phases) each.hidden = each !== phase || !each.textContent.trim();
  form.hidden = lead !== null && lead >= (match.target ?? Number.NaN);
  buttons.querySelector("[data-is-over]").hidden = !form.hidden;
  Object.assign(form.dataset, {
    score: JSON.stringify(lead === null ? [] : score),
    target: match.target ?? "",
    inPhase: phase?.dataset.phase ?? "",
    falta: (phase && JSON.parse(phase.dataset.faltas)[lead]) ?? "",
    takerInDoubt: !isCertain || (match.is_under_a_ruling && !leads.length) ? "yes" : "",
  });
  drawSums(form);
}
