// The taps that wait on this phone. Each match's go in order, once each, and stop at the first
// that the server does not take, until the referee settles it.

import { serverNow } from "./clock.js";

const pad = document.getElementById("pad");
const STORED = `tento:${pad?.dataset.floor}`;
const SERVER_ERRORS_BORNE = 5;
const serverErrors = new Map();
let sending = false;

function stored(name, empty) {
  return JSON.parse(localStorage.getItem(`${STORED}:${name}`)) ?? empty;
}

function store(name, value) {
  localStorage.setItem(`${STORED}:${name}`, JSON.stringify(value));
  document.dispatchEvent(new Event("tento:queue"));
}

export const waiting = (address) => stored("taps", []).filter((tap) => !address || tap.address === address);
export const knownMatches = () => stored("matches", {});

export function remember(address, facts) {
  const matches = knownMatches();
  store("matches", { ...matches, [address]: { ...matches[address], address, ...facts } });
}

export async function learnTheHall() {
  const response = await fetch(pad.dataset.snapshot, { signal: AbortSignal.timeout?.(4000) });
  if (!response.ok) return;
  const seated = (await response.json()).matches;
  const inUse = Object.values(knownMatches()).filter(({ address }) => waiting(address).length);
  const gone = inUse.filter(({ address }) => !seated.some((match) => match.address === address));
  for (const match of gone) match.table = null;
  store("matches", Object.fromEntries([...seated, ...inUse].map((match) => [match.address, match])));
}

export const eventOf = (tap) => JSON.parse(new URLSearchParams(tap.body).get("event"));

/** The taps that no later one undoes. */
export function standing(taps) {
  return taps.filter(({ id, undoes }) => !undoes && !taps.some((other) => other.undoes === id));
}

function newKey() {
  return crypto.getRandomValues(new Uint32Array(4)).join("-"); // randomUUID needs a secure context
}

/** `fields` may bring their own guards: those of a tap that was sent and got no answer. */
export function enqueue(address, label, fields, at = serverNow()) {
  const { expected, entries } = knownMatches()[address];
  const body = new URLSearchParams(fields);
  const guards = { key: newKey(), entries: JSON.stringify(entries), at: at ?? "" };
  if (!waiting(address).length) guards.expected = expected; // a later tap learns it from the one before
  for (const [name, value] of Object.entries(guards)) if (!body.has(name)) body.set(name, value);
  body.delete("csrfmiddlewaretoken");
  const tap = { id: newKey(), address, label, body: `${body}` };
  if (eventOf(tap).type === "undo") tap.undoes = standing(waiting(address)).at(-1)?.id ?? "a saved entry";
  store("taps", [...waiting(), tap]);
  flush();
}

function rewrite(id, change) {
  store("taps", waiting().flatMap((tap) => (tap.id === id ? change(tap) : [tap])));
}

function withFields({ problem, ...tap }, fields) {
  const body = new URLSearchParams(tap.body);
  for (const [name, value] of Object.entries(fields)) body.set(name, value);
  return [{ ...tap, body: `${body}` }];
}

function retire(tap, facts) {
  const next = waiting(tap.address)[1];
  remember(tap.address, facts);
  if (next) rewrite(next.id, (same) => withFields(same, { expected: facts.expected }));
  rewrite(tap.id, () => []);
}

// "Undo" means the last entry. Once someone else has written, that may no longer be the one meant.
function holdBlindUndos({ address, problem }) {
  const taps = waiting(address);
  for (const { id, undoes } of problem.isStale ? taps : []) {
    const isBlind = undoes && !taps.some((other) => other.id === undoes);
    if (isBlind) rewrite(id, (same) => [{ ...same, isBlind }]);
  }
}

export function insist(tap) {
  const { now, answer } = tap.problem;
  holdBlindUndos(tap);
  rewrite(tap.id, (same) => withFields(same, answer ?? (now ? { key: newKey(), expected: now.expected } : {})));
  flush();
}

export function discard(tap) {
  for (const { id, undoes } of waiting(tap.address)) if (undoes === tap.id) rewrite(id, () => []);
  holdBlindUndos(tap);
  const { expected = new URLSearchParams(tap.body).get("expected"), score } = tap.problem.now ?? {};
  retire(tap, { expected, ...(score && { score }) });
  flush();
}

function problemIn({ refused, code, asks, now }, tap) {
  const isStale = code === "stale";
  const sidesChanged = now && `${now.entries}` !== `${JSON.parse(new URLSearchParams(tap.body).get("entries"))}`;
  if (!asks) return { reason: refused, now, isStale, isFinal: Boolean(sidesChanged || (isStale ? tap.undoes : code)) };
  const question = new DOMParser().parseFromString(asks, "text/html").querySelector("main");
  const answer = Object.fromEntries(new FormData(question.querySelector("form")));
  const said = [...question.querySelectorAll("main > h2, main > p, .match")].map((part) => part.textContent);
  for (const repeated of ["typed", "points", "folded"]) delete answer[repeated];
  return { reason: said.join(" · "), now, answer };
}

async function send(tap) {
  const stop = (problem) => rewrite(tap.id, (same) => [{ ...same, problem }]);
  if (tap.isBlind) return stop({ reason: pad.dataset.blindUndo, isFinal: true });
  const response = await fetch(tap.address, {
    method: "POST",
    headers: { "X-Queued": "1", "X-CSRFToken": pad.dataset.csrf },
    body: new URLSearchParams(tap.body),
    signal: AbortSignal.timeout?.(8000),
  });
  if (response.status === 503 || response.status === 429) throw new Error("try again later");
  serverErrors.set(tap.id, response.status >= 500 ? (serverErrors.get(tap.id) ?? 0) + 1 : 0);
  if (response.status >= 500 && serverErrors.get(tap.id) < SERVER_ERRORS_BORNE) throw new Error("server error");
  const answer = response.headers.get("Content-Type") === "application/json" ? await response.json() : {};
  if ("expected" in answer) retire(tap, answer);
  else stop(problemIn(answer, tap));
  if (answer.now) remember(tap.address, { score: answer.now.score });
}

export async function flush() {
  if (sending) return;
  sending = true;
  for (const address of new Set(waiting().map((tap) => tap.address))) {
    try {
      for (let tap; (tap = waiting(address)[0]) && !tap.problem; ) await send(tap);
    } catch {
      // No answer: it stays, and the next flush sends the same key again.
    }
  }
  sending = false;
}
