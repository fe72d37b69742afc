// The phone's queue of taps, against a made-up server that keeps one record for each match.

import assert from "node:assert/strict";
import test from "node:test";
import { TapQueue } from "../../tournaments/static/tento/js/console/queue.js";
import { convertTaps } from "../../tournaments/static/tento/js/console/taps-from-1.0.0.js";

const MATCH = { address: "/r/copa/1/taps/", events: 0, entries: [1, 8] };
const OTHER = { address: "/r/copa/2/taps/", events: 0, entries: [4, 5] };
const { address } = MATCH;

class Server {
  records = { [MATCH.address]: [], [OTHER.address]: [] };
  requests = [];
  saved = new Map();
  isDown = false;
  answersToLose = 0;

  send = async (to, request) => {
    if (this.isDown) throw new Error("no signal");
    this.requests.push(request);
    const answer = this.answer(this.records[to], request);
    if (this.answersToLose-- > 0) throw new Error("the answer was lost");
    return { ...answer, match: { events: this.records[to].length } };
  };

  answer(record, { key, seen, events: [{ type }], confirmed = [] }) {
    if (this.saved.has(key)) return this.saved.get(key);
    if (seen.events !== record.length)
      return { outcome: "stale", entered: record.slice(seen.events) };
    if (type === "illegal") return { outcome: "refused", message: "Not at mão de 11." };
    if (type === "walkover" && !confirmed.includes("sure")) {
      return { outcome: "question", question: { key: "sure" } };
    }
    this.saved.set(key, { outcome: "saved", events: record.push(type) });
    return this.saved.get(key);
  }
}

/** A phone with no signal, on which those were tapped. */
function phoneWith(...types) {
  const server = new Server();
  let text = "null";
  let keys = 0;
  const storage = {
    read: () => JSON.parse(text),
    write: (taps) => {
      text = JSON.stringify(taps);
    },
  };
  const reopen = () => new TapQueue({ storage, send: server.send, newKey: () => `key-${++keys}` });
  const queue = reopen();
  const tap = (type, match = MATCH) =>
    queue.add(match, { label: type, tappedAt: 1000, request: { events: [{ type }] } });
  for (const type of types) tap(type);
  const problem = () => queue.waiting(address)[0]?.problem?.kind;
  return { server, storage, queue, reopen, tap, problem, record: server.records[address] };
}

test("taps go in order, and outlast the page", async () => {
  const { server, queue, reopen, record } = phoneWith("a", "b", "c");
  server.isDown = true;
  await queue.flush();
  server.isDown = false;
  await reopen().flush();
  assert.deepEqual(record, ["a", "b", "c"]);
  assert.deepEqual(queue.waiting(), []);
});

test("a tap whose answer was lost counts once, and then says when it was made", async () => {
  const { server, queue, record } = phoneWith("a");
  server.answersToLose = 1;
  await queue.flush();
  await queue.flush();
  assert.deepEqual(record, ["a"]);
  assert.deepEqual(
    server.requests.map((request) => request.at),
    [null, 1000],
  );
});

test("two tabs that send at once count each tap once", async () => {
  const { queue, reopen, record } = phoneWith("a", "b", "c");
  await Promise.all([queue.flush(), queue.flush(), reopen().flush()]);
  assert.deepEqual(record, ["a", "b", "c"]);
  assert.deepEqual(queue.waiting(), []);
});

test("a refused tap stops its own match and no other", async () => {
  const { server, queue, tap, problem, record } = phoneWith("a", "illegal", "b");
  tap("z", OTHER);
  await queue.flush();
  assert.deepEqual([record, problem(), server.records[OTHER.address]], [["a"], "refused", ["z"]]);
});

test("after a discard the rest wait until their author has looked", async () => {
  const { queue, problem, record } = phoneWith("illegal", "b", "c");
  await queue.flush();
  queue.discard(address);
  await queue.flush();
  assert.deepEqual([record, problem()], [[], "held"]);
  queue.sendAnyway(address);
  await queue.flush();
  assert.deepEqual(record, ["b", "c"]);
});

test("a refused tap is corrected in its place, and the rest wait", async () => {
  const { queue, tap, problem, record } = phoneWith("a", "illegal", "c");
  await queue.flush();
  queue.startCorrecting(address);
  queue.stopCorrecting(address);
  assert.equal(problem(), "refused");
  queue.startCorrecting(address);
  tap("b");
  await queue.flush();
  assert.deepEqual([record, problem()], [["a", "b"], "held"]);
  queue.sendAnyway(address);
  await queue.flush();
  assert.deepEqual(record, ["a", "b", "c"]);
});

test("a correction of two taps goes ahead of the rest, whole", async () => {
  const { queue, problem, record } = phoneWith("illegal", "c");
  await queue.flush();
  queue.startCorrecting(address);
  queue.addAll(
    MATCH,
    ["a", "b"].map((type) => ({ request: { events: [{ type }] } })),
  );
  await queue.flush();
  assert.deepEqual([record, problem()], [["a", "b"], "held"]);
});

test("someone else's entry is shown, and the tap goes only if it is another", async () => {
  const { server, queue, record } = phoneWith("a", "b");
  record.push("theirs");
  await queue.flush();
  assert.deepEqual(queue.waiting()[0].problem.entered, ["theirs"]);
  queue.sendAnyway(address);
  record.push("more of theirs");
  await queue.flush();
  assert.deepEqual(queue.waiting()[0].problem.entered, ["more of theirs"]);
  queue.sendAnyway(address);
  await queue.flush();
  assert.deepEqual(record, ["theirs", "more of theirs", "a", "b"]);
  assert.ok(server.requests[2].confirmed.includes("echo"));
});

test("a question is answered by sending the same tap with its key", async () => {
  const { server, queue, problem, record } = phoneWith("walkover");
  await queue.flush();
  assert.equal(problem(), "question");
  queue.sendAnyway(address);
  await queue.flush();
  assert.deepEqual(record, ["walkover"]);
  assert.equal(server.requests[0].key, server.requests[1].key);
});

test("an answer given at another score is asked for again", async () => {
  const { queue, problem, record } = phoneWith("walkover");
  await queue.flush();
  record.push("theirs");
  for (const expected of ["stale", "question"]) {
    queue.sendAnyway(address);
    await queue.flush();
    assert.equal(problem(), expected);
  }
});

test("a discarded tap takes its undo along", async () => {
  const { queue } = phoneWith("illegal", "undo", "b");
  assert.deepEqual(
    queue.standing(address).map((tap) => tap.label),
    ["b"],
  );
  await queue.flush();
  queue.discard(address);
  assert.deepEqual(
    queue.waiting().map((tap) => tap.label),
    ["b"],
  );
});

for (const types of [["undo"], ["a", "undo", "undo"]]) {
  test(`${types} never undoes what someone else wrote`, async () => {
    const { queue, problem, record } = phoneWith(...types);
    record.push("theirs");
    await queue.flush();
    if (problem() === "stale") queue.sendAnyway(address);
    await queue.flush();
    assert.deepEqual([record, problem()], [["theirs", ...types.slice(0, -1)], "blind_undo"]);
  });
}

test("a refusal that never reached the match can be sent again as it was", async () => {
  const { server, storage, record } = phoneWith("a");
  const answers = [{ outcome: "refused" }];
  const send = async (...request) => answers.pop() ?? server.send(...request);
  const queue = new TapQueue({ storage, send, newKey: () => "another" });
  await queue.flush();
  assert.equal(queue.waiting()[0].problem.kind, "unreadable");
  queue.sendAnyway(address);
  await queue.flush();
  assert.deepEqual([record, server.requests[0].key], [["a"], "key-1"]);
});

test("taps that waited under 1.0.0 arrive with their keys, times and answers", async () => {
  const { server, storage, queue, record } = phoneWith();
  const old = (id, fields) => {
    const body = `${new URLSearchParams({ key: id, entries: "[1,8]", at: "5000", ...fields })}`;
    return { id, address: "/r/copa/1/", label: id, body };
  };
  const first = old("one", { event: '{"type":"hand"}', is_play: "1", expected: "0" });
  const second = old("two", { event: '{"type":"written","score":[7,3]}', is_meant: "1" });
  storage.write(convertTaps([first, second]));
  await queue.flush();
  assert.deepEqual(record, ["hand", "written"]);
  const [hand, written] = server.requests;
  assert.deepEqual([hand.key, hand.at, hand.is_play], ["one", 5000, true]);
  assert.deepEqual(
    [written.seen, written.typed.score],
    [{ events: 1, entries: [1, 8] }, ["7", "3"]],
  );
  assert.ok(written.confirmed.includes("walkover"));
});
