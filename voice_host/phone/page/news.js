// Tells the player what they did not ask for. A screen reader may say it to the whole table: never a secret.

import { byId, make, show, write } from "./dom.js";

const NOTICE_MS = 10000;
const KEPT = 5;
let fading;

// A fresh node each time, or a screen reader skips a repeat.
export function announce(text) {
  const log = byId("announcements");
  log.append(make("p", {}, text));
  if (log.children.length > KEPT) log.firstChild.remove();
}

export function notify(text) {
  write(byId("notice"), text);
  show("notice", true);
  announce(text);
  clearTimeout(fading);
  fading = setTimeout(() => show("notice", false), NOTICE_MS);
}

export function showOnline(online) {
  if (online === byId("offline").hidden) return;
  show("offline", !online);
  announce(online ? "Back in touch with the host." : byId("offline").textContent);
}

// Browsers allow it only after a tap, and iPhones never.
export function buzz() {
  if (navigator.userActivation?.hasBeenActive) navigator.vibrate?.([80, 60, 80]);
}
