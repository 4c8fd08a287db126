// Tells the player what they did not ask for. A screen reader may say it to the whole table: never a secret.
//
// No news outlives its truth: each comes with `holds`, and is taken down once that says no.

import { fitDock, isInSight } from "./dock.js";
import { byId, make, show, write } from "./dom.js";

const KEPT = 5;
// Each is { text, holds, spoken, shown }, oldest first.
let standing = [];
let acts = 0;

// For news whose truth the page cannot see. Whoever goes on has taken it in.
export function untilNextAct() {
  const then = acts;
  return () => acts === then;
}

// A fresh node each time, or a screen reader skips a repeat.
export function announce(text, holds = untilNextAct(), shown = () => false) {
  const spoken = make("p", {}, text);
  byId("announcements").append(spoken);
  standing.push({ text, holds, spoken, shown });
  reviewNews();
}

export function notify(text, holds = untilNextAct()) {
  announce(text, holds, () => true);
}

// News of a part of the page needs a notice only until that part has been in sight.
export function pointTo(id, text, holds) {
  let seen = false;
  announce(text, holds, () => !(seen ||= isInSight(byId(id))));
}

export function reviewNews() {
  const kept = standing.filter(({ holds }) => holds()).slice(-KEPT);
  standing.filter((news) => !kept.includes(news)).forEach(({ spoken }) => spoken.remove());
  standing = kept;
  write(byId("notice"), standing.filter(({ shown }) => shown()).pop()?.text ?? "");
  fitDock();
}

export function dismissNotices() {
  standing = standing.map((news) => ({ ...news, shown: () => false }));
}

export function watchForActs() {
  const act = ({ target }) => {
    if (!target.closest("button, summary, select") || target.closest("#jump")) return;
    acts += 1;
    reviewNews();
  };
  document.addEventListener("click", act, true);
  addEventListener("scroll", reviewNews);
}

export function showOnline(online) {
  if (online === byId("offline").hidden) return;
  show("offline", !online);
  const text = online ? "Back in touch with the host." : byId("offline").textContent;
  announce(text, () => online === byId("offline").hidden);
}

export function showDelay(late) {
  if (late !== byId("late").hidden) return;
  show("late", late);
  if (late) announce(byId("late").textContent, () => !byId("late").hidden);
  else reviewNews();
}

// Browsers allow it only after a tap, and iPhones never.
export function buzz() {
  if (navigator.userActivation?.hasBeenActive) navigator.vibrate?.([80, 60, 80]);
}
