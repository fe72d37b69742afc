// The taps that wait on this phone. It knows no page and no network, so it is tested under Node.
//
// Every tap is stored before it is sent, and keeps its key, so it counts once however often it is
// sent. A match's taps form a chain: they go in order, and stop at the first that has a problem,
// until its author settles it. docs/hall.md describes the protocol.
//
// A stored tap has an id, its match's address, a label, when it was tapped, and its request. Also:
//   isLate      it has waited, so the server is told when it was made
//   undoes      for an undo, the id of the waiting tap that it undoes, or A_SAVED_ENTRY
//   isBlind     it is an undo of a saved entry, and someone else has written since
//   holdsNext   it is a correction, so the taps after it wait for their author
//   problem     why it cannot go on
//
// A problem's kind is one of the server's outcomes (question, stale, other_sides, refused), or:
//   unreadable  the server failed, or turned the phone away before it looked at the match
//   held        the tap before it was discarded or corrected
//   blind_undo  it undoes "the last entry", and someone else has written since
//   correcting  its author is about to tap what really happened

/** What an undo undoes when no tap waits before it. */
export const A_SAVED_ENTRY = "a saved entry";
/** It answers "did it happen a second time?", and tells the server that the score has moved. */
const IS_ANOTHER = ["echo", "after_another"];

export class TapQueue {
  #storage;
  #send;
  #newKey;
  #listeners = [];
  #sending = new Map();

  /**
   * `storage` has read() and write(taps). `send(address, request)` gives the server's answer, and
   * throws when there is none.
   */
  constructor({ storage, send, newKey }) {
    this.#storage = storage;
    this.#send = send;
    this.#newKey = newKey;
  }

  /** Oldest first: those of one match, or all. */
  waiting(address) {
    const taps = this.#storage.read() ?? [];
    return address ? taps.filter((tap) => tap.address === address) : taps;
  }

  /** Those that no later one undoes, and that are no undo themselves. */
  standing(address) {
    const taps = this.waiting(address);
    return taps.filter(({ id, undoes }) => !undoes && !taps.some((other) => other.undoes === id));
  }

  /** The listener is called after each change, with { tap, answer } when the server answered. */
  listen(listener) {
    this.#listeners.push(listener);
  }

  announce(news = {}) {
    for (const listener of this.#listeners) listener(news);
  }

  /** `match` is as its author saw it. A late tap tells the server when it was made. */
  add(match, { id = this.#newKey(), label, request, tappedAt = null, isLate = false }) {
    const { address, events, entries } = match;
    const [first] = this.waiting(address);
    if (first?.problem?.kind === "correcting") return this.#replace(first, label, request);
    // Behind another tap, what it has seen is known only once that one is saved.
    const seen = { events: first ? null : events, entries };
    const tap = { id, address, label, tappedAt, request: { ...request, key: id, seen } };
    tap.isLate = isLate || Boolean(first);
    if (request.events[0].type === "undo") {
      tap.undoes = this.standing(address).pop()?.id ?? A_SAVED_ENTRY;
    }
    this.#storage.write([...this.waiting(), tap]);
    this.announce();
  }

  /** Taps that belong together, as a score and the penalty given at it, stay side by side. */
  addAll(match, taps) {
    const [first, ...rest] = this.waiting(match.address);
    const isCorrection = first?.problem?.kind === "correcting";
    for (const tap of taps) this.add(match, tap);
    if (!isCorrection || taps.length < 2) return;
    const isOfTheRest = (tap) => rest.some(({ id }) => id === tap.id);
    const ahead = this.waiting().filter((tap) => !isOfTheRest(tap));
    this.#storage.write([...ahead, ...rest]);
    this.#change(first.id, { holdsNext: false });
    this.#change(ahead[ahead.length - 1].id, { holdsNext: true });
    this.announce();
  }

  /** Sends all that can go. It never fails: what gets no answer stays for the next time. */
  async flush() {
    const addresses = new Set(this.waiting().map((tap) => tap.address));
    await Promise.all([...addresses].map((address) => this.#sendChainOnce(address)));
  }

  // Settling the problem of a match's first tap.

  /** `answer` is the key of the button chosen, when a question has more than one. */
  sendAnyway(address, answer) {
    const [{ id, problem, request }] = this.waiting(address);
    let renewed = request;
    if (problem.kind === "question") {
      const confirmed = [...(request.confirmed ?? []), answer ?? problem.question.key];
      renewed = { ...request, confirmed };
    } else if (problem.kind === "stale" || problem.kind === "held") {
      // What was confirmed at another score counts for nothing.
      const confirmed = problem.kind === "stale" ? IS_ANOTHER : [];
      renewed = { ...this.#asSeenNow(request, problem), confirmed };
    }
    this.#change(id, { request: renewed, problem: undefined });
    this.announce();
  }

  startCorrecting(address) {
    const [{ id, problem }] = this.waiting(address);
    this.#change(id, { problem: { ...problem, kind: "correcting", was: problem.kind } });
    this.announce();
  }

  stopCorrecting(address) {
    const [{ id, problem }] = this.waiting(address);
    this.#change(id, { problem: { ...problem, kind: problem.was } });
    this.announce();
  }

  discard(address) {
    const [{ id, problem, request }] = this.waiting(address);
    this.#storage.write(this.waiting().filter((tap) => tap.id !== id && tap.undoes !== id));
    this.#holdFirst(address, problem.match ?? request.seen, problem.entered);
    this.announce();
  }

  #replace(tap, label, request) {
    if (request.events[0].type === "undo") return this.discard(tap.address);
    const corrected = this.#asSeenNow({ ...request, seen: tap.request.seen }, tap.problem);
    const changes = { label, request: corrected, holdsNext: true };
    this.#change(tap.id, { ...changes, problem: undefined, undoes: undefined });
    this.announce();
  }

  /** It becomes another request, so it needs another key. */
  #asSeenNow(request, { match }) {
    const seen = { ...request.seen, events: match.events };
    return { ...request, key: this.#newKey(), seen };
  }

  #holdFirst(address, match, entered) {
    const [next] = this.waiting(address);
    if (!next) return;
    const kind = next.isBlind ? "blind_undo" : "held";
    this.#change(next.id, { problem: { kind, match, entered } });
  }

  // Sending.

  #sendChainOnce(address) {
    if (!this.#sending.has(address)) {
      const done = this.#sendChain(address).finally(() => this.#sending.delete(address));
      this.#sending.set(address, done);
    }
    return this.#sending.get(address);
  }

  async #sendChain(address) {
    for (;;) {
      const [tap] = this.waiting(address);
      if (!tap || tap.problem) return;
      const request = { ...tap.request, at: tap.isLate ? tap.tappedAt : null };
      const answer = await this.#send(address, request).catch(() => null);
      // Another tab may have dealt with it meanwhile.
      if (this.waiting(address)[0]?.request.key !== request.key) continue;
      if (!answer) this.#change(tap.id, { isLate: true });
      else if (answer.outcome === "saved") this.#retire(tap, answer);
      else this.#stop(tap, answer);
      this.announce({ tap, answer });
      if (!answer) return;
    }
  }

  #retire({ id, address, holdsNext }, { events, match }) {
    this.#storage.write(this.waiting().filter((tap) => tap.id !== id));
    const [next] = this.waiting(address);
    if (!next) return;
    this.#change(next.id, { request: { ...next.request, seen: { ...next.request.seen, events } } });
    if (holdsNext || next.isBlind) this.#holdFirst(address, match);
  }

  #stop(tap, { outcome, ...details }) {
    let kind = details.match ? outcome : "unreadable";
    if (kind === "stale") this.#markBlindUndos(tap.address);
    if (kind === "stale" && tap.undoes) kind = "blind_undo";
    this.#change(tap.id, { problem: { ...details, kind } });
  }

  /** Those whose target is on the server already, where it may no longer be the last entry. */
  #markBlindUndos(address) {
    const taps = this.waiting(address);
    for (const { id, undoes } of taps) {
      if (undoes && !taps.some((other) => other.id === undoes)) this.#change(id, { isBlind: true });
    }
  }

  #change(id, changes) {
    const changed = this.waiting().map((tap) => (tap.id === id ? { ...tap, ...changes } : tap));
    this.#storage.write(changed);
  }
}
