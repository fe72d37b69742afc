// "Find a dupla", as you type. The server does the finding.

import { fetchPage } from "./pages.js";

const form = document.querySelector("[data-search]");
let pause;

async function search() {
  const typed = form.q.value.trim();
  const onlyWhenSearching = "onlyWhenSearching" in document.getElementById("found").dataset;
  const address = `${form.action}?${new URLSearchParams({ q: typed })}`;
  const page = typed || !onlyWhenSearching ? await fetchPage(address) : null;
  if (typed !== form.q.value.trim()) return;
  document.getElementById("found").replaceChildren(...(page?.getElementById("found").children ?? []));
  if (!onlyWhenSearching) history.replaceState(null, "", address);
}

form?.addEventListener("input", () => {
  clearTimeout(pause);
  pause = setTimeout(search, 200);
});

document.addEventListener("tento:changed", () => {
  if (form?.q.value && document.querySelector("[data-only-when-searching]")) search();
});
