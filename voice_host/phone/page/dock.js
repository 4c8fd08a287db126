// The strip that stays at the foot of the screen, with what just happened.

import { byId, isShown, list, show, write } from "./dom.js";
import { told } from "./look.js";

const MARGIN = 8;
const STOPS = ".column h2:not(.unseen), .column button:enabled, .column summary";
const footer = document.querySelector("footer");
// The player's own move or question, which the strip points to while it is out of sight.
let awaited = null;
// The words that say that the player's turn has come.
let turnCall = "";

export function drawDock({ outcome, reply, call }, waitingAt) {
  list(byId("outcome"), outcome ? [outcome] : [], told);
  byId("outcome").className = { yes: "right", no: "wrong" }[outcome?.about[0]] ?? "";
  write(byId("reply"), reply);
  awaited = waitingAt;
  turnCall = call;
}

export const hasWords = () => Boolean(byId("latest-words").textContent.trim());

// Call this whenever what is in the strip may have changed.
export function fitDock() {
  const mustPoint = awaited && !isInSight(byId(awaited));
  write(byId("jump"), awaited === "wanted" ? "See the request" : "Back to my move");
  show("jump", mustPoint);
  show("latest-told", hasWords());
  write(byId("your-turn"), hasWords() || mustPoint ? turnCall : "");
  show("latest", hasWords() || mustPoint || byId("latest").contains(byId("uncover")));
  // What is being read has first claim on the room.
  if (byId("latest-words").scrollHeight > byId("latest-words").clientHeight) show("jump", false);
  measure();
}

function measure() {
  const { style } = document.documentElement;
  style.setProperty("--footer", `${footer.offsetHeight}px`);
  style.setProperty("--dock", `${footer.offsetHeight + byId("latest").offsetHeight}px`);
}

// The strip's own height is left out, or its button would come and go by changing it.
export function isInSight(element) {
  const { top, bottom } = element.getBoundingClientRect();
  return bottom > 80 && top < innerHeight - footer.offsetHeight - 120;
}

const floor = () => innerHeight - footer.offsetHeight - byId("latest").offsetHeight - MARGIN;

// Scrolls as little as will show `element` clear of the strip. If it is too tall, its top is shown.
export function bringIntoView(element) {
  if (element.closest("#latest, footer")) return;
  const { top, bottom } = element.getBoundingClientRect();
  scrollBy(0, Math.min(top - MARGIN, Math.max(0, bottom - floor())));
  fitDock();
}

export function showMoves() {
  if (!isShown(byId("play"))) return;
  byId("play").scrollTop = 0;
  bringIntoView(byId("play"));
  clearMoves();
}

// Scrolls the moves out from under the strip: all of them if they fit, or else the first.
export function clearMoves() {
  const moves = byId("moves");
  if (!isShown(moves) || byId("latest").hidden || !isOnScreen(byId("answering"))) return;
  const wanted = moves.offsetHeight + MARGIN <= floor() ? moves : moves.firstChild;
  // The focus may be on the question that the moves answer, and has to stay on the screen.
  const kept = [wanted, document.activeElement].filter((each) => byId("play").contains(each));
  const spare = Math.min(...kept.map((each) => each.getBoundingClientRect().top - MARGIN));
  scrollBy(0, Math.max(0, Math.min(spare, wanted.getBoundingClientRect().bottom - floor())));
}

export function focusOn(element) {
  element.focus({ preventScroll: true });
  bringIntoView(element);
  if (!byId("latest-words").contains(element)) return;
  const top = (each) => each.getBoundingClientRect().top;
  const words = byId("latest-words");
  words.scrollTop = element === words ? 0 : words.scrollTop + top(element) - top(words) - MARGIN;
}

// Where a player goes on from, when what had the focus is gone.
function nearestHeading(section) {
  const usual = ["ending", "choose", "play", "lobby", "seat"].map((id) => byId(`${id}-heading`));
  return [section?.querySelector("h2:not(.unseen)"), ...usual, byId("title")].find(isShown);
}

// Run `change`. If it takes the focused element away, the nearest heading takes the focus, not the page top.
export function keepingFocus(change) {
  const focused = document.activeElement;
  const section = focused.closest("section");
  const wasInView = isOnScreen(focused);
  const wasInDock = section === byId("latest");
  change();
  if (focused === document.activeElement && isShown(focused)) return;
  // Putting the strip away must not throw a reader to another part of the page.
  const nearby = wasInDock && [...document.querySelectorAll(STOPS)].filter(isShown).find(isOnScreen);
  const next = isShown(focused) ? focused : nearby || nearestHeading(section);
  // A player who has scrolled away is reading something else.
  if (wasInView) focusOn(next);
  else next.focus({ preventScroll: true });
}

function isOnScreen(element) {
  const { top, bottom } = element.getBoundingClientRect();
  return bottom > 0 && top < innerHeight;
}

export function offerDock() {
  byId("jump").onclick = () => {
    const section = byId(awaited);
    bringIntoView(section);
    focusOn(section.querySelector("h2"));
  };
  // A browser takes what lies behind the strip to be in view.
  addEventListener("keyup", ({ key }) => key === "Tab" && uncoverFocus());
  const sizes = new ResizeObserver(() => requestAnimationFrame(refit));
  [footer, byId("latest"), byId("answering")].forEach((part) => sizes.observe(part));
}

function refit() {
  measure();
  clearMoves();
}

function uncoverFocus() {
  if (document.activeElement !== document.body) bringIntoView(document.activeElement);
}
