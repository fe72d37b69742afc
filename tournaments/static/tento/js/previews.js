// A form with `data-preview` is sent there as it changes, and its #outline shows what it comes to.

import { editsIn } from "./live/edits.js";

const PAUSE_MS = 250;
let timer = null;
let latest = 0;

async function outlineFor(form) {
  try {
    const body = new URLSearchParams(new FormData(form));
    const response = await fetch(form.dataset.preview, { method: "POST", body });
    const page = new DOMParser().parseFromString(await response.text(), "text/html");
    return page.getElementById("outline");
  } catch {
    return null;
  }
}

async function refresh(form, asked) {
  const fresh = await outlineFor(form);
  if (asked !== latest) return;
  const shown = document.getElementById("outline");
  // With no answer it is put away, since it would show another plan than the one chosen.
  shown.hidden = !fresh;
  if (fresh && fresh.innerHTML !== shown.innerHTML) shown.replaceChildren(...fresh.childNodes);
}

function refreshSoon(form) {
  latest += 1;
  clearTimeout(timer);
  timer = setTimeout(refresh, PAUSE_MS, form, latest);
}

document.addEventListener("input", ({ target }) => {
  if (target.form?.dataset.preview) refreshSoon(target.form);
});

window.addEventListener("pageshow", () => {
  const form = document.querySelector("form[data-preview]");
  if (form && editsIn(form).length > 0) refreshSoon(form);
});
