// The taps that wait on this phone. Each match's go in order, once each, and stop at the first
// that the server does not take, until the referee settles it.

import { serverNow } from "./clock.js";

const pad = document.getElementById("pad");
const STORED = `tento:${pad?.dataset.floor}`;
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
  store("matches", Object.fromEntries([...seated, ...inUse].map((match) => [match.address, match])));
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
  store("taps", [...waiting(), { id: newKey(), address, label, body: `${body}` }]);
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

function retire(tap, expected) {
  const next = waiting(tap.address)[1];
  remember(tap.address, { expected });
  if (next) rewrite(next.id, (same) => withFields(same, { expected }));
  rewrite(tap.id, () => []);
}

export function insist(tap) {
  const { now, answer } = tap.problem;
  rewrite(tap.id, (same) => withFields(same, answer ?? (now ? { key: newKey(), expected: now.expected } : {})));
  flush();
}

export function discard(tap) {
  retire(tap, tap.problem.now?.expected ?? new URLSearchParams(tap.body).get("expected"));
  flush();
}

function problemIn({ refused, asks, now }) {
  if (!asks) return { reason: refused, now };
  const question = new DOMParser().parseFromString(asks, "text/html").querySelector("main");
  const answer = Object.fromEntries(new FormData(question.querySelector("form")));
  const said = [...question.querySelectorAll("main > h2, main > p, .match")].map((part) => part.textContent);
  delete answer.typed;
  return { reason: said.join(" · "), now, answer };
}

async function send(tap) {
  const response = await fetch(tap.address, {
    method: "POST",
    headers: { "X-Queued": "1", "X-CSRFToken": pad.dataset.csrf },
    body: new URLSearchParams(tap.body),
    signal: AbortSignal.timeout?.(8000),
  });
  if (response.status >= 500) throw new Error(`HTTP ${response.status}`);
  const answer = response.headers.get("Content-Type") === "application/json" ? await response.json() : {};
  if ("expected" in answer) retire(tap, answer.expected);
  else rewrite(tap.id, (same) => [{ ...same, problem: problemIn(answer) }]);
}

export async function flush() {
  if (sending) return;
  sending = true;
  try {
    const isNext = (tap) => !tap.problem && waiting(tap.address)[0].id === tap.id;
    for (let tap; (tap = waiting().find(isNext)); ) await send(tap);
  } catch {
    // No connection: they stay, and the next flush sends the same key again.
  } finally {
    sending = false;
  }
}
