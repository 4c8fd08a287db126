// Draws what is public: the title, whose turn it is, and what the host said.

import { drawBoard, drawHands, pawn } from "./board.js";
import { byId, list, make, show, write } from "./dom.js";

const RECENT = 4;
const RECENT_IF_SCROLLED = 12;

export function drawTable(table, forTable, asked) {
  const { title, status = "", players = [], captions = [], whereabouts = [], hands = [], board, turn } = table ?? {};
  write(byId("title"), title || "Voice host");
  if (document.title !== byId("title").textContent) document.title = byId("title").textContent;
  document.documentElement.classList.toggle("for-table", Boolean(forTable));
  document.documentElement.classList.toggle("with-board", Boolean(board || whereabouts.length));
  document.documentElement.classList.toggle("together", Boolean(table?.together));
  document.documentElement.classList.toggle("story", Boolean(table?.is_story));

  show("now", !table?.ending && (status || players.length));
  write(byId("status"), status);
  // A question is drawn over its answers instead.
  show("status", (forTable || table?.game) && !asked?.startsWith(status));
  const seats = (table?.together ? [] : players).map((player, seat) => ({ player, seat, toPlay: player === turn }));
  list(byId("players"), seats, (seat) => chip(seat, board), { key: (seat) => JSON.stringify([seat, title]) });

  drawCaptions(captions, forTable && table.together);

  show("map", board || whereabouts.length);
  drawBoard(board, players);
  drawHands(hands, board, players);
  byId("map").classList.toggle("with-hands", byId("hands").children.length > 0);
  list(byId("whereabouts"), whereabouts, (sentence) => make("li", {}, sentence));
}

// Not a live region: the host is saying the same words aloud.
function drawCaptions(captions, scrolls) {
  const [box, recent] = [byId("captions"), scrolls ? RECENT_IF_SCROLLED : RECENT];
  const [line, newest] = [(caption) => make("li", {}, caption.text), box.lastChild];
  show("said", captions.length);
  show("history", captions.length > recent);
  list(box, captions.slice(-recent), line);
  list(byId("earlier-captions"), captions.slice(0, -recent).reverse(), line);
  if (scrolls) box.tabIndex = 0;
  else box.removeAttribute("tabindex");
  if (box.lastChild !== newest) showNewest();
}

const showNewest = () => (byId("captions").scrollTop = byId("captions").scrollHeight);
new ResizeObserver(showNewest).observe(byId("captions"));

function chip({ player, seat, toPlay }, board) {
  const ending = toPlay ? [make("span", { className: "unseen" }, ", to play")] : [];
  return make("li", { className: toPlay ? "to-play" : "" }, pawn(player, seat, board), ...ending);
}
