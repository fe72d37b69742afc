// Hands a document or a picture to the phone's share sheet, as a file and not as an address.
/* eslint-disable no-restricted-properties -- a browser with no `canShare` follows the link */

let fetched = new Map();

async function filesOf({ shares, name }) {
  const response = await fetch(shares);
  if (!response.ok) return null;
  const content = await response.blob();
  const files = [new File([content], name, { type: content.type })];
  return navigator.canShare({ files }) ? files : null;
}

// Each is fetched ahead, because Safari shares only in direct answer to a tap. A live update hides
// the buttons again, and may give them newer pictures.
function offerToShare() {
  const before = fetched;
  fetched = new Map();
  for (const button of document.querySelectorAll("[data-shares]")) {
    const address = button.dataset.shares;
    const coming = before.get(address) ?? filesOf(button.dataset).catch(() => null);
    fetched.set(address, coming);
    coming.then((files) => {
      if (!files || button.dataset.shares !== address) return;
      // Closing the sheet rejects the promise.
      button.onclick = () => navigator.share({ files }).catch(() => {});
      button.hidden = false;
    });
  }
}

// Without it, as over plain http, the page's link downloads the file.
if ("canShare" in navigator) {
  offerToShare();
  document.addEventListener("tento:changed", offerToShare);
}
