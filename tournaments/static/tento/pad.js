// The referee's screen with no connection: the tables last seen, and buttons that queue taps.

import { discard, enqueue, flush, insist, knownMatches, learnTheHall, remember, waiting } from "./queue.js";

const pad = document.getElementById("pad");
const part = (name) => pad.querySelector(`[data-${name}]`);
const DOUBLE_TAP_MS = 400;
let shown = null; // a match's address, or null for the hall
let lastTapAt = -Infinity;

export const hasPad = Boolean(pad);

/** Queue a tap of the page's own match, and go on from the pad. */
export function queueFromPage(label, fields, at) {
  const { here } = pad.dataset;
  if (!knownMatches()[here]) remember(here, { sides: ["●", "■"], score: ["", ""] });
  enqueue(here, label, fields, at);
  open(here);
}

export function labelOf(button) {
  return (button.ariaLabel ?? button.innerText).replace(/\s+/g, " ").trim();
}

function open(address) {
  shown = knownMatches()[address] ? address : null;
  document.querySelector("dialog[open]")?.close();
  document.getElementById("screen").hidden = true;
  pad.hidden = false;
  draw();
}

function draw() {
  const match = knownMatches()[shown];
  part("count").textContent = waiting().length;
  part("title").textContent = match ? `${pad.dataset.table} ${match.table ?? ""}` : part("title").dataset.hall;
  part("tables").hidden = Boolean(match);
  part("match").hidden = !match;
  if (match) drawMatch(match, waiting(shown));
  else part("tables").replaceChildren(...Object.values(knownMatches()).map(tableRow));
}

function tableRow({ address, table, sides }) {
  const row = part("row").content.cloneNode(true);
  const [plate, names, state] = row.querySelector("button").children;
  const taps = waiting(address);
  plate.textContent = table ?? "–";
  names.textContent = sides.join(" × ");
  state.textContent = taps.length ? `${taps[0].problem ? "⚠" : "↑"} ${taps.length}` : "";
  row.querySelector("button").onclick = () => open(address);
  return row;
}

function drawMatch({ sides, score }, taps) {
  const counted = [];
  for (const tap of taps) {
    const event = JSON.parse(new URLSearchParams(tap.body).get("event"));
    if (event.type === "undo") counted.pop();
    else counted.push(event);
  }
  sides.forEach((name, side) => {
    const pending = counted.filter(({ winner }) => winner === side).reduce((sum, { points }) => sum + points, 0);
    for (const label of pad.querySelectorAll(`[data-side="${side}"]`)) label.textContent = name;
    pad.querySelector(`[data-points="${side}"]`).textContent = score[side];
    pad.querySelector(`[data-pending="${side}"]`).textContent = `+${pending}`;
  });
  part("taps").replaceChildren(...taps.map(tapRow).reverse());
  const problem = taps[0]?.problem;
  part("problem").hidden = !problem;
  if (!problem) return;
  part("label").textContent = taps[0].label;
  part("reason").textContent = problem.reason ?? part("problem").dataset.unreadable;
  part("now").textContent = (problem.now?.score ?? score).join(" × ");
}

function tapRow({ label }) {
  const row = part("tap-row").content.cloneNode(true);
  row.querySelector(".grow").textContent = label;
  return row;
}

function tap(label, event, isPlay) {
  if (performance.now() - lastTapAt < DOUBLE_TAP_MS) return;
  lastTapAt = performance.now();
  pad.classList.add("is-busy");
  setTimeout(() => pad.classList.remove("is-busy"), DOUBLE_TAP_MS + 50);
  enqueue(shown, label, { event: JSON.stringify(event), is_play: isPlay ? "1" : "" });
}

function submitOnPad(form) {
  const typed = new FormData(form);
  if (form.dataset.builds === "written") {
    const score = typed.getAll("score").map(Number);
    tap(score.join(" × "), { type: "written", score });
  } else {
    const { side, code, points, note } = Object.fromEntries(typed);
    const label = `${form.side.selectedOptions[0].text}: ${form.code.selectedOptions[0].text}`;
    tap(label, { type: "infraction", side: +side, code, ...(points && { points: +points }), ...(note && { note }) });
  }
  form.reset();
  form.closest("details").open = false;
}

async function isReachable() {
  const probe = { method: "HEAD", cache: "no-store", signal: AbortSignal.timeout?.(2500) };
  return fetch("/static/tento/logo.svg", probe).then(({ ok }) => ok, () => false);
}

// Leaving the page with no connection would lose it, so links and forms look before they leap.
async function follow(link) {
  const table = Object.keys(knownMatches()).find((address) => link.pathname.startsWith(address));
  if (!(table && waiting(table).length) && (await isReachable())) location.assign(link.href);
  else open(table);
}

async function submit(form, submitter) {
  if (await isReachable()) {
    form.dataset.reachable = "";
    form.requestSubmit(submitter);
    return delete form.dataset.reachable;
  }
  const fields = Object.fromEntries(new FormData(form, submitter));
  if (form.dataset.events) {
    const events = JSON.parse(form.dataset.events);
    if (fields.note) events.at(-1).note = fields.note;
    const [event, then] = events.map((each) => JSON.stringify(each));
    queueFromPage(form.dataset.label, { ...fields, event, then: then ?? "", is_meant: "1" });
  } else if (fields.event?.startsWith("{")) queueFromPage(labelOf(submitter), fields);
  else open(pad.dataset.here);
}

async function keepTrying() {
  await flush();
  const isIdle = () => !pad.hidden && !waiting().length && !pad.querySelector("details[open]");
  if (isIdle() && (await isReachable()) && isIdle()) location.assign(shown ?? pad.dataset.floor);
}

function learn() {
  learnTheHall().catch(() => {}); // what was known before still serves
}

if (pad) {
  pad.addEventListener("click", ({ target }) => {
    const button = target.closest("button");
    const { queues, isPlay, showsHall, insists, discards } = button?.dataset ?? {};
    if (queues) tap(labelOf(button), JSON.parse(queues), isPlay !== undefined);
    if (showsHall !== undefined) open(null);
    if (insists !== undefined) insist(waiting(shown)[0]);
    if (discards !== undefined) discard(waiting(shown)[0]);
  });
  document.addEventListener("click", (event) => {
    const link = event.target.closest("#screen a[href]");
    if (!link || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    follow(link);
  });
  document.addEventListener("submit", (event) => {
    const form = event.target;
    if ("tap" in form.dataset || "reachable" in form.dataset) return;
    event.preventDefault();
    event.stopImmediatePropagation();
    if (form.dataset.builds) submitOnPad(form);
    else submit(form, event.submitter);
  });
  document.addEventListener("tento:queue", () => pad.hidden || draw());
  document.addEventListener("tento:tapped", learn);
  setInterval(keepTrying, 1500);
  setInterval(() => document.hidden || learn(), 10_000);
  learn();
  if (waiting().length) open(waiting(pad.dataset.here || "none").length ? pad.dataset.here : waiting()[0].address);
}
