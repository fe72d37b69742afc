// The referee's screen with no connection: the tables last seen, and buttons that queue taps.

import { discard, enqueue, eventOf, flush, insist, knownMatches, learnTheHall, remember, standing, waiting } from "./queue.js";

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
  remember(here, { entries: JSON.parse(new URLSearchParams(fields).get("entries")) });
  enqueue(here, label, fields, at);
  open(here);
}

export function labelOf(button) {
  return (button.ariaLabel ?? button.innerText).replace(/\n\d+ /, " ").replace(/\s+/g, " ").trim();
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
  part("elsewhere").hidden = !match || !waiting().some(({ address, problem }) => problem && address !== shown);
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

function drawMatch({ sides, score, onPaper }, taps) {
  const events = standing(taps).map(eventOf);
  const written = events.findLastIndex(({ type }) => type === "written");
  const counted = events.slice(written + 1);
  const isUnknown = onPaper && written < 0;
  part("paper").hidden = part("paper").disabled = !isUnknown;
  for (const each of pad.querySelectorAll("[data-of-side]")) each.hidden = each.disabled = each.dataset.ofSide >= sides.length;
  sides.forEach((name, side) => {
    const pending = counted.reduce((sum, { winner, points = 0 }) => sum + (points[side] ?? (winner === side ? points : 0)), 0);
    for (const label of pad.querySelectorAll(`[data-side="${side}"]`)) label.textContent = name;
    pad.querySelector(`[data-points="${side}"]`).textContent = isUnknown ? "–" : (events[written]?.score ?? score)[side];
    pad.querySelector(`[data-pending="${side}"]`).textContent = pending < 0 ? pending : `+${pending}`;
  });
  part("taps").replaceChildren(...taps.map(tapRow).reverse());
  const problem = taps[0]?.problem;
  part("problem").hidden = !problem;
  if (!problem) return;
  part("insists").hidden = Boolean(problem.isFinal);
  part("label").textContent = taps[0].label;
  part("reason").textContent = problem.reason ?? part("problem").dataset.unreadable;
  part("latest").textContent = problem.isStale ? problem.now.latest : "";
  part("now").textContent = (problem.now?.score ?? score).join(" × ");
}

function tapRow({ label }) {
  const row = part("tap-row").content.cloneNode(true);
  row.querySelector(".grow").textContent = label;
  return row;
}

function queue(label, event, isPlay) {
  enqueue(shown, label, { event: JSON.stringify(event), is_play: isPlay ? "1" : "" });
}

function tap(label, event, isPlay) {
  if (performance.now() - lastTapAt < DOUBLE_TAP_MS) return;
  lastTapAt = performance.now();
  pad.classList.add("is-busy");
  setTimeout(() => pad.classList.remove("is-busy"), DOUBLE_TAP_MS + 50);
  queue(label, event, isPlay);
}

function submitOnPad(form) {
  const typed = new FormData(form);
  const score = typed.getAll("score").map(Number);
  if (score.length) queue(score.join(" × "), { type: "written", score });
  if (form.dataset.builds === "hand") {
    const points = typed.getAll("points").map(Number);
    queue(points.join(" × "), { type: "hand", points }, true);
  } else if (form.dataset.builds === "infraction") {
    const { side, code, points, note } = Object.fromEntries(typed);
    const label = `${form.side.selectedOptions[0].text}: ${form.code.selectedOptions[0].text}`;
    queue(label, { type: "infraction", side: +side, code, ...(points && { points: +points }), ...(note && { note }) });
  }
  form.reset();
  form.closest("details")?.removeAttribute("open");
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
  } else if ("setsScore" in form.dataset) {
    const score = [...form.querySelectorAll("[name^=side_]")].map(({ value }) => +value);
    const event = { type: "written", score, ...(fields.dealer && { dealer: +fields.dealer }) };
    queueFromPage(score.join(" × "), { ...fields, event: JSON.stringify(event) });
  } else if (fields.event?.startsWith("{")) queueFromPage(labelOf(submitter), fields);
  else alert(pad.dataset.unsaved); // it needs the server, and stays on screen as typed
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
    if (form.method === "dialog" || "tap" in form.dataset || "reachable" in form.dataset) return;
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
  if (waiting().length) open(waiting(pad.dataset.here || "none").length ? pad.dataset.here : null);
}
