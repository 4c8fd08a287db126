// Draws the board as a floor plan. To a screen reader it is a list of places, each with its ways out.

import { byId, list, make, show } from "./dom.js";
import { hasPicture, picturesOf } from "./look.js";

// Degrees of hue between one seat's pawn and the next. The name is always on it too.
const HUE_STEP = 137;
const NARROW_REM = 15;
const SCALES = [1, 0.9, 0.8, 0.7, 0.6];
let fitted = null;
let fittedRem = null;

const remOf = () => parseFloat(getComputedStyle(document.documentElement).fontSize);

export function drawBoard(board, players) {
  show("board", board?.places.length);
  list(byId("board"), board?.places.length ? [board] : [], () => plan(board, players));
  if (byId("board").firstChild !== fitted || remOf() !== fittedRem) fit();
}

// Only a script can size the plan by its box in older browsers.
new ResizeObserver(() => requestAnimationFrame(fit)).observe(byId("board"));

function fit() {
  const box = byId("board");
  fitted = box.firstChild;
  fittedRem = remOf();
  if (!fitted) return;
  box.className = box.clientWidth < NARROW_REM * fittedRem ? "listed" : "drawn";
  box.style.setProperty("--width", `${box.clientWidth}px`);
  box.style.setProperty("--height", `${box.clientHeight}px`);
  // Long names get smaller letters, and break inside a word only if the smallest will not do.
  const fits = SCALES.some((scale) => {
    box.style.setProperty("--scale", scale);
    return ![...fitted.children].some(spills);
  });
  box.classList.toggle("crowded", !fits);
}

function spills(place) {
  const outer = place.getBoundingClientRect();
  return [...place.querySelectorAll("b, small:not(.unseen), div")].some((part) => {
    const { width, top, right, bottom, left } = part.getBoundingClientRect();
    return width > 1 && (top < outer.top || right > outer.right || bottom > outer.bottom || left < outer.left);
  });
}

export function drawHands(hands, board, players) {
  const card = ({ id, kind, label }) => make("li", {}, ...picturesOf(hasPicture(id) ? id : kind), label);
  const hand = ({ player, cards }) => {
    const held = cards.length ? make("ul", {}, ...cards.map(card)) : make("span", { className: "quiet" }, "No cards");
    return make("li", {}, pawn(player, players.indexOf(player), board), " ", held);
  };
  list(byId("hands"), hands.some(({ cards }) => cards.length) ? hands : [], hand);
}

export function pawn(name, seat, board) {
  const pictures = picturesOf(new Map(Object.entries(board?.pawn_pictures ?? {})).get(name));
  const className = pictures.length ? "pawn pictured" : "pawn";
  const element = make("span", { className }, ...pictures, make("span", {}, name));
  element.style.setProperty("--pawn-hue", 40 + HUE_STEP * seat);
  return element;
}

function plan(board, players) {
  const { places, links } = board;
  const joined = (a, b) => links.some((ends) => ends.includes(a.id) && ends.includes(b.id));
  const rooms = places.map((place) => {
    const exits = places.filter((other) => other !== place && joined(place, other));
    return room(place, exits, place.pawns.map((name) => pawn(name, players.indexOf(name), board)));
  });
  const grid = make("ul", { className: "plan", ariaLabel: "Places" }, ...rooms);
  grid.style.setProperty("--columns", Math.max(...places.map((place) => place.column)) + 1);
  grid.style.setProperty("--rows", Math.max(...places.map((place) => place.row)) + 1);
  return grid;
}

function room({ id, label, column, row, things, emptied, locked, picture, in_reach: inReach }, exits, pawns) {
  const aside = (words) => make("span", { className: "unseen" }, words);
  const thing = (name) => (emptied.includes(name) ? make("s", {}, name, aside(" (emptied)")) : name);
  const contents = [...(locked ? ["Locked"] : []), ...things.map(thing)].flatMap((each) => [", ", each]).slice(1);
  const parts = [make("b", {}, label), " ", make("small", {}, ...contents), " ", make("div", {}, ...pawns)];
  if (inReach && label) parts.push(aside(" In reach. "));
  const element = make("li", { className: "place" }, ...picturesOf(picture || id), ...parts);
  element.dataset.place = picture || id;
  element.style.setProperty("--area", `${row + 1} / ${column + 1}`);
  element.classList.toggle("pictured", hasPicture(picture || id));
  element.classList.toggle("bare", !contents.length);
  element.classList.toggle("in-reach", inReach);
  element.classList.toggle("locked", locked);
  element.classList.toggle("occupied", pawns.length > 0);
  element.classList.toggle("door-right", exits.some((exit) => exit.row === row && exit.column === column + 1));
  element.classList.toggle("door-below", exits.some((exit) => exit.column === column && exit.row === row + 1));
  // A bare stretch of path tells a listener nothing.
  if (!label && !contents.length && !pawns.length) element.setAttribute("aria-hidden", "true");
  const named = exits.filter((exit) => exit.label && exit.label !== label);
  if (named.length) {
    // A way to a place that is not next door cannot be drawn, so it is written.
    const drawn = exits.every((exit) => Math.abs(exit.row - row) + Math.abs(exit.column - column) === 1);
    const ways = `Leads to ${named.map((exit) => exit.label).join(", ")}.`;
    element.append(make("small", { className: drawn ? "ways unseen" : "ways" }, ways));
  }
  return element;
}
