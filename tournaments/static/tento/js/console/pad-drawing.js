// Fills in templates/matches/pad/pad.html from what the phone knows.

import { expectedScore } from "./expected-score.js";
import { chooseStake, usualStake } from "./pad-stakes.js";
import { sumAt } from "./pad-sums.js";
import { knownMatches, queue } from "./phone.js";

let handOnThePad = null;

const partOf = (container, name) => container.querySelector(`[data-${name}]`);

/** `address` is that of the match to show, or null for the hall. */
export function drawPad(pad, address) {
  const match = knownMatches()[address];
  const title = partOf(pad, "title");
  const isStuckElsewhere = queue.waiting().some((tap) => tap.problem && tap.address !== address);
  title.textContent = match ? `${pad.dataset.table} ${match.table ?? ""}` : title.dataset.hallTitle;
  partOf(pad, "count").textContent = queue.waiting().length;
  partOf(pad, "elsewhere").hidden = !(match && isStuckElsewhere);
  partOf(pad, "tables").hidden = Boolean(match);
  partOf(pad, "one-match").hidden = !match;
  drawClock(partOf(pad, "clock"), match?.clock ?? {});
  if (match) drawMatch(pad, match);
  else drawTables(pad);
}

function drawTables(pad) {
  const rows = Object.values(knownMatches()).map(({ address, table, sides }) => {
    const row = partOf(pad, "table-row").content.cloneNode(true);
    const button = row.querySelector("button");
    const [plate, names, state] = button.children;
    const taps = queue.waiting(address);
    button.dataset.opensMatch = address;
    plate.textContent = table ?? "–";
    names.textContent = sides.join(" × ");
    if (taps.length) state.textContent = `${taps[0].problem ? "⚠" : "↑"} ${taps.length}`;
    return row;
  });
  partOf(pad, "tables").replaceChildren(...rows);
}

function drawMatch(pad, match) {
  const taps = queue.waiting(match.address);
  for (const element of pad.querySelectorAll("[data-of-side]")) {
    setAvailable(element, element.dataset.ofSide < match.sides.length);
  }
  for (const label of pad.querySelectorAll("[data-side]")) {
    label.textContent = match.sides[label.dataset.side] ?? "";
  }
  drawScore(pad, match);
  partOf(pad, "taps").replaceChildren(...taps.map((tap) => tapRow(pad, tap)).reverse());
  drawProblem(partOf(pad, "problem"), taps[0], match);
}

function setAvailable(element, isAvailable) {
  element.hidden = !isAvailable;
  element.disabled = !isAvailable;
}

function drawScore(pad, match) {
  // A correction is tapped at the score on record, before the taps that wait behind it.
  const isCorrecting = queue.waiting(match.address)[0]?.problem?.kind === "correcting";
  const taps = isCorrecting ? [] : queue.standing(match.address);
  const expected = expectedScore(
    match,
    taps.map((tap) => tap.request),
  );
  const { score, isCertain } = expected;
  if (partOf(pad, "paper")) setAvailable(partOf(pad, "paper"), !score);
  for (const side of match.sides.keys()) {
    partOf(pad, `points="${side}"`).textContent = score
      ? `${score[side]}${isCertain ? "" : "?"}`
      : "–";
  }
  partOf(pad, "unconfirmed").hidden = !taps.length;
  // Each hand starts at its usual value, and keeps what the referee chose until it is tapped.
  const hand = [match.address, taps[taps.length - 1]?.id, isCorrecting].join();
  if (hand !== handOnThePad) chooseStake(pad, usualStake(pad, score, match.target));
  handOnThePad = hand;
  const buttons = showButtonsFor(pad, match);
  if (buttons) sumAt(buttons, match, expected);
}

/** Gives those of the match's own house rules, if the page came with them. */
function showButtonsFor(pad, { rules = "" }) {
  const sets = [...pad.querySelectorAll("[data-rules]")];
  const own = sets.find((each) => each.dataset.rules === rules);
  for (const each of sets) each.hidden = each !== own;
  if (partOf(pad, "other-rules")) partOf(pad, "other-rules").hidden = Boolean(own);
  return own;
}

/** countdowns.js runs it. */
function drawClock(clock, attributes) {
  for (const name of ["data-limit", "data-deadline", "data-elapsed"]) {
    if (name in attributes) clock.setAttribute(name, attributes[name]);
    else clock.removeAttribute(name);
  }
  clock.hidden = !("data-limit" in attributes);
}

function tapRow(pad, { label }) {
  const row = partOf(pad, "tap-row").content.cloneNode(true);
  row.querySelector(".grow").textContent = label;
  return row;
}

function drawProblem(notice, tap, match) {
  notice.hidden = !tap?.problem;
  if (notice.hidden) return;
  const { kind, message, article, question, entered = [] } = tap.problem;
  const reason = [question?.text ?? message, article && `Art. ${article}`];
  partOf(notice, "label").textContent = tap.label;
  partOf(notice, "reason").textContent = reason.filter(Boolean).join(" ");
  partOf(notice, "entered").textContent = entered.join("; ");
  partOf(notice, "now").textContent = match.score.join(" × ");
  for (const element of notice.querySelectorAll("[data-when]")) {
    element.hidden = !element.dataset.when.split(" ").includes(kind);
  }
}
