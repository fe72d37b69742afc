// Keeps a copy of this page as it is on screen, so that it opens with no signal and costs the server
// nothing. One copy serves all of a referee's pages, since it shows nothing but the pad.

import { screen } from "../live/screen.js";
import { keepCopy, renewCopy } from "../offline/copies.js";
import { isACopy } from "../server.js";
import { hasPad } from "./pad.js";
import { home } from "./phone.js";

const RETRY_MS = 10_000;

/** From before the pad or a dialog is opened. */
const page = document.documentElement.cloneNode(true);
let renewals = Promise.resolve();

function asACopy() {
  const shown = screen().cloneNode(true);
  // With these go its stream and the token for it.
  for (const name of Object.keys(shown.dataset)) delete shown.dataset[name];
  for (const dialog of shown.querySelectorAll("dialog")) dialog.removeAttribute("open");
  shown.querySelector("#messages").replaceChildren();
  shown.querySelector("#offline").hidden = true;
  shown.hidden = hasPad;
  page.querySelector("#screen").replaceWith(shown);
  page.querySelector("#not-live").hidden = false;
  page.dataset.copy = "";
  delete page.dataset.answersAForm;
  return `<!DOCTYPE html>${page.outerHTML}`;
}

function renew() {
  renewals = renewals.then(() => renewCopy(home, asACopy())).catch(() => {});
}

async function keep() {
  try {
    await keepCopy(home, asACopy());
  } catch {
    return setTimeout(keep, RETRY_MS);
  }
  if (hasPad) return;
  document.addEventListener("tento:morphed", renew);
  renew();
}

if (!isACopy && (hasPad || location.pathname === home)) navigator.serviceWorker?.ready.then(keep);
