// Reloads a page whose files are not the host's, and hands the device's key to the page that follows.
// The history entry carries it, since that works with storage blocked. `link.js` wipes it at once.

const EDITION = document.querySelector("meta[name=edition]").content;

export const carried = history.state ?? {};

// Once for each edition, lest a cache that serves old files keep the page reloading.
export const isOutdated = (hosts) => hosts !== EDITION && hosts !== carried.reloadedFor;

export function reloadFor(hosts, device) {
  history.replaceState({ device, reloadedFor: hosts }, "");
  location.reload();
}
