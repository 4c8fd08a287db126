// Draws the board as a floor plan. It is for the eye alone: the whereabouts say the same in sentences.

import { byId, list, make, show } from "./dom.js";

export function drawBoard(board) {
  show("board", board?.places.length);
  list(byId("board"), board?.places.length ? [board] : [], plan);
}

function plan({ places, links }) {
  const columns = Math.max(...places.map((place) => place.column)) + 1;
  const rows = Math.max(...places.map((place) => place.row)) + 1;
  const grid = make("div", { className: "plan" }, ways(places, links, columns, rows), ...places.map(room));
  grid.style.setProperty("--columns", columns);
  grid.style.setProperty("--rows", rows);
  return grid;
}

function room({ label, column, row, pawns, things, locked }) {
  const element = make(
    "div",
    { className: locked ? "place locked" : "place" },
    make("b", {}, label),
    ...(locked ? ["Locked"] : things).map((thing) => make("small", {}, thing)),
    ...pawns.map((pawn) => make("span", { className: "pawn" }, pawn)),
  );
  element.style.gridArea = `${row + 1} / ${column + 1}`;
  return element;
}

// Lines from centre to centre, under the rooms, so that only the doorways show.
function ways(places, links, columns, rows) {
  const centres = new Map(places.map(({ id, column, row }) => [id, `${column + 0.5} ${row + 0.5}`]));
  const drawn = links.filter((ends) => ends.every((id) => centres.has(id)));
  const path = shape("path", { d: drawn.map(([from, to]) => `M${centres.get(from)}L${centres.get(to)}`).join("") });
  const picture = shape("svg", { viewBox: `0 0 ${columns} ${rows}`, preserveAspectRatio: "none" });
  picture.append(path);
  return picture;
}

function shape(tag, attributes) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  Object.entries(attributes).forEach(([name, value]) => element.setAttribute(name, value));
  return element;
}
