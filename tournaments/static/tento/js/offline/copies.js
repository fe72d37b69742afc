// The copies of private pages that this phone keeps, which worker/pages.js shows with no signal.
// Each is kept under its home's address, and the files of its release are kept for as long as it is.

import { pageRelease, RELEASE_HEADER } from "../server.js";

const COPIES = "tento-copies";
const FILES_PREFIX = "tento-files-";
const FILE_LIST = "/offline/files.json";
const POLICY_HEADERS = ["Content-Security-Policy", "X-Frame-Options"];
/** web/offline/signing_out.py sets it. */
const SIGNED_OUT = "signed-out=1";

const releaseOf = (response) => response?.headers.get(RELEASE_HEADER);

/** Throws if the files cannot be had. An older copy then stays, with its own. */
export async function keepCopy(home, html) {
  const { headers: policies } = await keepFiles();
  const headers = { "Content-Type": "text/html; charset=utf-8", [RELEASE_HEADER]: pageRelease };
  for (const name of POLICY_HEADERS) headers[name] = policies.get(name);
  await (await caches.open(COPIES)).put(home, new Response(html, { headers }));
  await dropUnusedFiles();
}

/** Does nothing once the copy has been forgotten, or replaced by another release's. */
export async function renewCopy(home, html) {
  const copies = await caches.open(COPIES);
  const kept = await copies.match(home);
  if (releaseOf(kept) !== pageRelease) return;
  await copies.put(home, new Response(html, { headers: kept.headers }));
}

export async function forgetCopy(home) {
  if (window.caches) await (await caches.open(COPIES)).delete(home);
}

export async function forgetCopiesIfSignedOut() {
  if (!document.cookie.split("; ").includes(SIGNED_OUT)) return;
  // biome-ignore lint/suspicious/noDocumentCookie: Safari 15 has no Cookie Store
  document.cookie = `${SIGNED_OUT}; max-age=0; path=/`;
  await window.caches?.delete(COPIES);
}

/** Gives the answer that listed them, which is kept last, as the sign that all are there. */
async function keepFiles() {
  const files = await caches.open(FILES_PREFIX + pageRelease);
  const kept = await files.match(FILE_LIST, { ignoreVary: true });
  if (kept) return kept;
  const list = await fetch(FILE_LIST);
  if (releaseOf(list) !== pageRelease) throw new Error("this page is not the server's release");
  await files.addAll((await list.clone().json()).files);
  await files.put(FILE_LIST, list.clone());
  return list;
}

async function dropUnusedFiles() {
  const copies = await (await caches.open(COPIES)).matchAll();
  const used = copies.map((copy) => FILES_PREFIX + releaseOf(copy));
  for (const name of await caches.keys()) {
    if (name.startsWith(FILES_PREFIX) && !used.includes(name)) await caches.delete(name);
  }
}
