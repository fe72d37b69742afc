// Reads what Tento 1.0.0 left in a phone's storage, so that taps survive an upgrade.
// It kept each tap as an encoded form, under the address of the match's console.

const ANSWERED_BY = {
  is_meant: ["walkover", "disqualification", "uncalled", "echo"],
  time_checked: ["time"],
};
const GUARDS = ["key", "expected", "entries", "at", "event", "then", "is_play", "confirmed"];

const numberIn = (fields, name) => (fields.get(name) ? Number(fields.get(name)) : null);
const tapsAddress = (consoleAddress) => `${consoleAddress}taps/`;

/** A tap that had a problem is simply sent again, and the server says what the problem is now. */
export function convertTaps(oldTaps) {
  return oldTaps.map(({ id, address, label, body, undoes, isBlind }) => {
    const fields = new URLSearchParams(body);
    const tap = { id, address: tapsAddress(address), label, undoes, isBlind, isLate: true };
    return { ...tap, tappedAt: numberIn(fields, "at"), request: requestFrom(fields) };
  });
}

export function convertMatches(oldMatches) {
  return Object.values(oldMatches).map((old) => ({
    address: tapsAddress(old.address),
    console: old.address,
    table: old.table ?? null,
    sides: old.sides,
    score: old.score,
    is_on_paper: Boolean(old.onPaper),
    events: old.expected,
    entries: old.entries,
  }));
}

function requestFrom(fields) {
  const events = [fields.get("event"), fields.get("then")].filter(Boolean).map(JSON.parse);
  const names = [...fields.keys()].filter((name) => !GUARDS.includes(name));
  const typed = Object.fromEntries(names.map((name) => [name, fields.getAll(name)]));
  if (events[0].type === "written") {
    typed.score = events[0].score.map(String);
    typed.dealer = [String(events[0].dealer ?? "")];
  }
  return {
    key: fields.get("key"),
    seen: { events: numberIn(fields, "expected"), entries: JSON.parse(fields.get("entries")) },
    events,
    typed,
    is_play: Boolean(fields.get("is_play")),
    confirmed: Object.keys(ANSWERED_BY).flatMap((name) => (name in typed ? ANSWERED_BY[name] : [])),
  };
}
