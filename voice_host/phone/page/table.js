// Draws what is public: the title, whose turn it is, and what the host said.

import { drawBoard, drawHands, pawn } from "./board.js";
import { byId, list, make, show, write } from "./dom.js";

const RECENT = 4;

export function drawTable(table, forTable, asked) {
  const { title, status = "", players = [], captions = [], whereabouts = [], hands = [], board, turn } = table ?? {};
  write(byId("title"), title || "Voice host");
  if (document.title !== byId("title").textContent) document.title = byId("title").textContent;
  document.documentElement.classList.toggle("for-table", Boolean(forTable));
  document.documentElement.classList.toggle("with-board", Boolean(board || whereabouts.length));

  show("now", !table?.ending && (status || players.length));
  write(byId("status"), status);
  // A question is drawn over its answers instead.
  show("status", forTable || (table?.game && !asked?.startsWith(status)));
  const seats = players.map((player, seat) => ({ player, seat, toPlay: player === turn }));
  list(byId("players"), seats, (seat) => chip(seat, board), { key: (seat) => JSON.stringify([seat, title]) });

  // Not a live region: the host is saying the same words aloud.
  const line = (caption) => make("li", {}, caption.text);
  show("said", captions.length);
  show("history", captions.length > RECENT);
  list(byId("captions"), captions.slice(-RECENT), line);
  list(byId("earlier-captions"), captions.slice(0, -RECENT).reverse(), line);

  show("map", board || whereabouts.length);
  drawBoard(board, players);
  drawHands(hands, board, players);
  byId("map").classList.toggle("with-hands", byId("hands").children.length > 0);
  list(byId("whereabouts"), whereabouts, (sentence) => make("li", {}, sentence));
}

function chip({ player, seat, toPlay }, board) {
  const ending = toPlay ? [make("span", { className: "unseen" }, ", to play")] : [];
  return make("li", { className: toPlay ? "to-play" : "" }, pawn(player, seat, board), ...ending);
}
