// Draws the board as a floor plan. To a screen reader it is a list of places, each with its ways out.

import { byId, list, make, show } from "./dom.js";

export function drawBoard(board) {
  show("board", board?.places.length);
  list(byId("board"), board?.places.length ? [board] : [], plan);
}

function plan({ places, links }) {
  const joined = (a, b) => links.some((ends) => ends.includes(a.id) && ends.includes(b.id));
  const exits = (place) => places.filter((other) => other !== place && joined(place, other));
  const grid = make("ul", { className: "plan" }, ...places.map((place) => room(place, exits(place))));
  grid.style.setProperty("--columns", Math.max(...places.map((place) => place.column)) + 1);
  return grid;
}

function room({ label, column, row, pawns, things, locked }, exits) {
  const element = make(
    "li",
    { className: "place" },
    make("b", {}, label),
    ...(locked ? ["Locked", ...things] : things).map((thing) => make("small", {}, thing)),
    ...pawns.map((pawn) => make("span", { className: "pawn" }, pawn)),
  );
  element.style.gridArea = `${row + 1} / ${column + 1}`;
  element.classList.toggle("locked", locked);
  element.classList.toggle("door-right", exits.some((exit) => exit.row === row && exit.column === column + 1));
  element.classList.toggle("door-below", exits.some((exit) => exit.column === column && exit.row === row + 1));
  if (exits.length) {
    // A way to a place that is not next door cannot be drawn, so it is written.
    const drawn = exits.every((exit) => Math.abs(exit.row - row) + Math.abs(exit.column - column) === 1);
    const ways = `Leads to ${exits.map((exit) => exit.label).join(", ")}.`;
    element.append(make("small", { className: drawn ? "unseen" : "" }, ways));
  }
  return element;
}
