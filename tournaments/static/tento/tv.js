// The hall's TV: its slides in turn, its announcements, and the time.
import { serverNow } from "./clock.js";

const SLIDE_MS = 9000;
let turn = 0;
let timer;
let called = new Set();

const all = (selector) => [...document.querySelectorAll(selector)];

/** Calls, while there are many, come back between the other slides; then the two kinds alternate. */
function slides() {
  const [walls, boards, rest] = ["wall", "board", "other"].map((kind) => all(`[data-slide="${kind}"]`));
  const weave = (a, b) => {
    const longest = Math.max(a.length, b.length);
    return a.length && b.length ? Array.from({ length: longest }, (_, i) => [a[i % a.length], b[i % b.length]]).flat() : [...a, ...b];
  };
  return weave(walls, weave(boards, rest));
}

function show() {
  for (const [group, order] of [["[data-slide]", slides()], ["[data-announcement]", all("[data-announcement]")]]) {
    for (const each of all(group)) each.hidden = each !== order[turn % order.length];
  }
  const clock = document.querySelector("[data-zone]");
  const options = { hour: "2-digit", minute: "2-digit", timeZone: clock.dataset.zone };
  clock.textContent = new Date(serverNow() ?? Date.now()).toLocaleTimeString("pt-BR", options);
}

function showFrom(first) {
  clearInterval(timer);
  turn = first;
  timer = setInterval(() => (turn++, show()), SLIDE_MS);
  show();
}

function follow() {
  const now = new Set(all("[data-call]").map((call) => call.dataset.call));
  const isNews = [...now].some((call) => !called.has(call));
  called = now;
  if (!timer) showFrom(0);
  else if (isNews && document.querySelector('[data-slide="wall"]')) showFrom(turn - (turn % 2));
  else show();
}

document.addEventListener("tento:replaced", follow);
document.addEventListener("click", () => document.documentElement.requestFullscreen?.());
follow();
