// Reads a tap from a form marked `data-tap`.
// Its events are in `data-events`, or else in the button or the fields named "event".

import { serverNow } from "../server.js";

/** What a button says, on one line and without the number of an entry. */
export function labelOf(button) {
  // biome-ignore lint/performance/useDomNodeTextContent: the lines as shown tell the number apart
  const said = button.getAttribute("aria-label") ?? button.innerText;
  return said
    .replace(/\n\d+ /, " ")
    .replace(/\s+/g, " ")
    .trim();
}

export function typedIn(form) {
  const fields = new FormData(form);
  const names = [...fields.keys()].filter((name) => name !== "event");
  return Object.fromEntries(names.map((name) => [name, fields.getAll(name)]));
}

export function tapFrom(form, button) {
  const typed = typedIn(form);
  if (button.name && button.name !== "event") typed[button.name] = [button.value];
  if (button.dataset.adds) typed.adds = button.dataset.adds.split(" "); // for expected-score.js
  const events = button.name === "event" ? [button.value] : new FormData(form).getAll("event");
  const request = {
    events: JSON.parse(form.dataset.events ?? `[${events.join()}]`),
    typed,
    is_play: "isPlay" in form.dataset,
    confirmed: JSON.parse(form.dataset.confirmed ?? "[]"),
  };
  const label = form.dataset.label ?? typed.score?.join(" × ") ?? withTyping(labelOf(button), form);
  return { label, request, tappedAt: serverNow() };
}

/** So that a count which waits on the pad can be recognised. */
function withTyping(label, form) {
  const boxes = form.querySelectorAll("input[type=number], input[type=text], textarea, select");
  const typed = [...boxes].filter(({ name, value }) => name !== "event" && value);
  const said = typed.map(
    (box) => `${box.labels[0]?.textContent.trim() ?? box.getAttribute("aria-label")} ${box.value}`,
  );
  const sums = [...form.querySelectorAll("output > *")].map((line) => line.textContent);
  return [...sums, label, ...said].join(sums.length ? "; " : " · ");
}
