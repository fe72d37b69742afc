// Leaves the page "no connection" once the page that it stands in for can be had.
// It imports nothing, since the service worker keeps only the files that the page names.

const RETRY_MS = 4000;

async function retry() {
  if (document.hidden || location.pathname === "/offline/") return;
  const answer = await fetch(location.href, { method: "HEAD", cache: "no-store" }).catch(() => {});
  if (answer?.status < 500) leave();
}

function leave() {
  clearInterval(retries);
  location.reload();
}

const retries = setInterval(retry, RETRY_MS);
document.getElementById("retry").addEventListener("click", leave);
