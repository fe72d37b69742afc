// Fetching a page, and putting parts of it in place of the ones on screen.

export async function fetchPage(address, options = {}) {
  const response = await fetch(address, { signal: AbortSignal.timeout?.(8000), ...options });
  if (response.status >= 500) throw new Error(`HTTP ${response.status}`);
  return new DOMParser().parseFromString(await response.text(), "text/html");
}

export function replace(shown, fresh) {
  const scrolled = [...shown.querySelectorAll("[data-keep-scroll]")].map((box) => box.scrollLeft);
  const opened = [...shown.querySelectorAll("details")].map((details) => details.open);
  const focused = shown.querySelector("a:focus, button:focus-visible");
  const unfolded = location.hash.slice(1); // a new element is no :target
  fresh.hidden = shown.hidden;
  shown.replaceWith(fresh);
  if (unfolded) document.getElementById(unfolded)?.classList.remove("round--folded");
  fresh.querySelectorAll("[data-keep-scroll]").forEach((box, i) => (box.scrollLeft = scrolled[i] ?? 0));
  fresh.querySelectorAll("details").forEach((details, i) => (details.open ||= opened[i]));
  document.dispatchEvent(new Event("tento:replaced"));
  if (focused) [...fresh.querySelectorAll("a, button")].find((each) => isTwin(each, focused))?.focus({ preventScroll: true });
}

function isTwin(one, other) {
  return ["href", "name", "value", "data-opens"].every((name) => one.getAttribute(name) === other.getAttribute(name));
}
