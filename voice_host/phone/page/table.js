// Draws what is public: the title and mood, whose turn it is, and what the host said.

import { drawBoard } from "./board.js";
import { byId, list, make, show, write } from "./dom.js";

const RECENT = 3;

export function drawTable(table) {
  drawMood(table?.game ?? "", table?.title || "Voice host");

  show("now", table?.status || table?.players.length);
  write(byId("status"), table?.status ?? "");
  const players = (table?.players ?? []).map((player) => ({ player, toPlay: player === table.turn }));
  list(byId("players"), players, ({ player, toPlay }) =>
    toPlay
      ? make("li", { className: "to-play" }, player, make("span", { className: "unseen" }, ", to play"))
      : make("li", {}, player),
  );

  // Not a live region: the host is saying the same words aloud.
  const captions = table?.captions ?? [];
  const line = (caption) => make("li", {}, caption.text);
  show("said", captions.length);
  show("history", captions.length > RECENT);
  list(byId("captions"), captions.slice(-RECENT), line);
  list(byId("earlier-captions"), captions.slice(0, -RECENT).reverse(), line);

  show("map", table?.board || table?.whereabouts.length);
  drawBoard(table?.board);
  list(byId("whereabouts"), table?.whereabouts ?? [], (sentence) => make("li", {}, sentence));
}

function drawMood(game, title) {
  write(byId("title"), title);
  if (document.title !== title) document.title = title;
  const root = document.documentElement;
  if (root.dataset.game === game) return;
  root.dataset.game = game;
  document.querySelector("meta[name=theme-color]").content = getComputedStyle(root).backgroundColor;
}
