// The hall's TV: its slides in turn, its announcements, and the time.

import "./live/stream.js"; // a browser that cannot read it must stay on the plain page
import { screen } from "./live/screen.js";
import { serverNow } from "./server.js";
import { fitText } from "./tv-fit.js";

const SLIDE_MS = 9000;
let turn = 0;
let timer;
let knownCalls = new Set();

const all = (selector) => [...document.querySelectorAll(selector)];
const slidesOf = (kind) => all(`[data-slide="${kind}"]`);

/** One of each in turn. The shorter list repeats. */
function alternate(first, second) {
  if (!first.length || !second.length) return [...first, ...second];
  const length = Math.max(first.length, second.length);
  const pairAt = (_, index) => [first[index % first.length], second[index % second.length]];
  return Array.from({ length }, pairAt).flat();
}

function showOnly(elements, inOrder) {
  for (const each of elements) each.hidden = each !== inOrder[turn % inOrder.length];
}

function show() {
  // Calls, while there are many, come back between all the other slides.
  const slides = alternate(slidesOf("wall"), alternate(slidesOf("board"), slidesOf("other")));
  showOnly(all("[data-slide]"), slides);
  showOnly(all("[data-announcement]"), all("[data-announcement]"));
  screen().classList.toggle("tv--wall", all(".wall:not([hidden])").length > 0);
  fitText();
  const clock = document.querySelector("[data-zone]");
  if (!clock) return;
  const options = { hour: "2-digit", minute: "2-digit", timeZone: clock.dataset.zone };
  clock.textContent = new Date(serverNow() ?? Date.now()).toLocaleTimeString("pt-BR", options);
}

function showFrom(firstTurn) {
  clearInterval(timer);
  turn = firstTurn;
  timer = setInterval(() => {
    turn += 1;
    show();
  }, SLIDE_MS);
  show();
}

/** A new call goes on screen at once. */
function follow() {
  const calls = new Set(all("[data-call]").map((call) => call.dataset.call));
  const isNews = [...calls].some((call) => !knownCalls.has(call));
  knownCalls = calls;
  if (!timer) showFrom(0);
  else if (isNews && slidesOf("wall").length) showFrom(turn - (turn % 2));
  else show();
}

function replaceThePlainPage() {
  document.documentElement.dataset.slides = "";
  for (const styles of all("link[rel=stylesheet]")) {
    styles.media = styles.id === "plain-styles" ? "not all" : "all";
  }
  document.addEventListener("tento:morphed", follow);
  for (const change of ["load", "resize"]) addEventListener(change, fitText);
  follow();
}

// eslint-disable-next-line no-restricted-properties -- where it is missing, the page keeps its window
document.addEventListener("click", () => document.documentElement.requestFullscreen?.());
// Some TVs run this script and yet cannot lay the slides out.
if (CSS.supports("selector(:is(a))")) replaceThePlainPage();
