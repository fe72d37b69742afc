// "Find a dupla", as you type. The server does the finding.

import { fetchPage, showOffline } from "./live/screen.js";

const TYPING_PAUSE_MS = 200;
let pause;

const typedText = () => document.getElementById("search")?.value.trim();
const found = () => document.getElementById("found");
/** Otherwise the results are the page itself, and what is typed belongs in its address. */
const isBesideThePage = () => "onlyWhenSearching" in found().dataset;

async function search() {
  const typed = typedText();
  if (!typed && isBesideThePage()) return found().replaceChildren();
  const form = document.querySelector("[data-search]");
  const query = new URLSearchParams(new FormData(form));
  query.set("q", typed);
  const address = `${form.action}?${query}`;
  const page = await fetchPage(address).catch(() => null);
  showOffline(!page);
  if (!page || typed !== typedText()) return;
  found().replaceChildren(...page.getElementById("found").children);
  if (!isBesideThePage()) history.replaceState(null, "", address);
}

document.addEventListener("input", ({ target }) => {
  if (!target.closest("[data-search]")) return;
  clearTimeout(pause);
  pause = setTimeout(search, TYPING_PAUSE_MS);
});

document.addEventListener("tento:changed", () => {
  if (typedText() && isBesideThePage()) search();
});
