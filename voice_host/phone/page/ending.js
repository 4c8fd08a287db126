// Draws the last screen: who won, and what the answer was, in pictures as well as words.

import { byId, list, make, show, write } from "./dom.js";
import { picturesOf, told } from "./look.js";

export function drawEnding(table) {
  const { ending, board } = table ?? {};
  show("ending", ending);
  write(byId("ending-heading"), ending?.result ?? "");
  const pawn = new Map(Object.entries(board?.pawn_pictures ?? {})).get(ending?.winner);
  const rosette = () => make("img", { src: "art/rosette.svg", alt: "", className: "picture" });
  const honours = ({ winner }) => make("div", {}, ...(winner ? [rosette(), ...picturesOf(pawn)] : picturesOf("no")));
  list(byId("honours"), ending ? [ending] : [], honours);
  list(byId("solution"), ending?.solution ? [ending.solution] : [], told);
}
