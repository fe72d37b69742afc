// Asks the browser for a push subscription, and gives it to the server for one dupla.
/* eslint-disable compat/compat, no-restricted-properties -- `canPush` is checked first */

import { giveUpAfter } from "./timeouts.js";

const TIMEOUT_MS = 15_000;
const panel = document.getElementById("notifying");
const { key: keyAddress, subscriptions, removal, token } = panel.dataset;
// One subscription serves the whole site, so the phone remembers which duplas it was given for.
const MEMORY = `tento:notified:${subscriptions}:${token ? "own" : "followed"}`;
const canPush = "serviceWorker" in navigator && "PushManager" in window;

function show(state) {
  for (const part of panel.querySelectorAll("[data-when]")) {
    part.hidden = !part.dataset.when.split(" ").includes(state);
  }
}

async function ask(address, body) {
  const headers = {
    "Accept-Language": document.documentElement.lang,
    "Content-Type": "application/json",
    ...(token && { Authorization: `Token ${token}` }),
  };
  const sending = body && { method: "POST", body: JSON.stringify(body) };
  const response = await fetch(address, { headers, signal: giveUpAfter(TIMEOUT_MS), ...sending });
  if (!response.ok) throw new Error(`HTTP ${response.status}`);
  return response;
}

async function subscription() {
  const { pushManager } = await navigator.serviceWorker.ready;
  const { key } = await (await ask(keyAddress)).json();
  return pushManager.subscribe({ userVisibleOnly: true, applicationServerKey: key });
}

async function turnOn() {
  // Safari asks only in answer to a tap, so this comes before any request.
  const permission = await Notification.requestPermission();
  if (permission !== "granted") return permission === "denied" ? "blocked" : "off";
  const made = await subscription();
  await ask(subscriptions, made);
  localStorage.setItem(MEMORY, made.endpoint);
  return "on";
}

async function turnOff() {
  await ask(removal, { endpoint: localStorage.getItem(MEMORY) });
  localStorage.removeItem(MEMORY);
  return "off";
}

async function stateAtFirst() {
  if (!window.isSecureContext) return "absent";
  // Only an iPhone or an iPad has `standalone`, which is false outside the home screen.
  if (!canPush) return navigator.standalone === false ? "needs-the-app" : "unable";
  if (Notification.permission === "denied") return "blocked";
  if (Notification.permission !== "granted" || !localStorage.getItem(MEMORY)) return "off";
  const { pushManager } = await navigator.serviceWorker.ready;
  const current = await pushManager.getSubscription();
  // The browser may have renewed its subscription, or the server lost it with a renewed link.
  const wasGiven = current?.endpoint === localStorage.getItem(MEMORY);
  return turnOn().catch(() => (wasGiven ? "on" : "failed"));
}

panel.addEventListener("click", async ({ target }) => {
  const button = target.closest("[data-turns]");
  if (!button) return;
  button.disabled = true;
  const isTurningOn = button.dataset.turns === "on";
  show(await (isTurningOn ? turnOn().catch(() => "failed") : turnOff().catch(() => "on")));
  button.disabled = false;
});

stateAtFirst().then(show, () => show("failed"));
