// `data-opens` opens the <dialog> that it names, and `data-closes` closes the one around it.

// Safari has dialogs from 15.4. Fetched now, as the connection may be gone when one is opened.
const polyfill =
  "HTMLDialogElement" in window ? null : import("../vendor/dialog-polyfill/dialog-polyfill.esm.js");

export async function openDialog(dialog) {
  if (polyfill) (await polyfill).default.registerDialog(dialog);
  // eslint-disable-next-line no-restricted-properties -- the polyfill provides it
  if (!dialog.open) dialog.showModal();
}

export function closeDialogs() {
  for (const dialog of document.querySelectorAll("dialog[open]")) dialog.close();
}

document.addEventListener("click", ({ target }) => {
  const opener = target.closest("[data-opens]");
  if (opener) openDialog(document.getElementById(opener.dataset.opens));
  target.closest("[data-closes]")?.closest("dialog[open]")?.close();
});
