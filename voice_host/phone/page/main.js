// Wires the page: the host's state comes in, is drawn, and the player's taps go back.

import { drawControls } from "./controls.js";
import { Cover } from "./cover.js";
import { byId, keepingFocus } from "./dom.js";
import { drawJoining } from "./joining.js";
import { Link } from "./link.js";
import { announce, buzz, notify, showOnline } from "./news.js";
import { drawSeat } from "./seat.js";
import { drawTable } from "./table.js";
import { ignoreDoubleTaps } from "./taps.js";

const cover = new Cover();
const link = new Link({ state: receive, notice: notify, online });
let state;
let lastReceipt;

function online(isOnline) {
  // A receipt may have been lost with the socket.
  lastReceipt = null;
  showOnline(isOnline);
}

function receive(latest) {
  const before = state;
  state = latest;
  const news = cover.update(state.mine ?? [], state.sitting);
  draw();
  for (const player of news) {
    const inSight = byId("seat").getBoundingClientRect().top > -40;
    (inSight ? announce : notify)(`There is a new secret for ${player}.`);
    buzz();
  }
  const seatsCame = before?.joined && !before.seats.length && state.seats?.length;
  if (seatsCame && !cover.page) announce("Choose your seat.");
}

function draw() {
  if (!state) return;
  keepingFocus(() => {
    drawTable(state.table);
    drawJoining(state, (player) => send({ type: "take", player }));
    drawSeat(cover, { tap, passTo });
    // A move can name a card, so on a shared phone the moves are covered too.
    drawControls(cover.shared && !cover.visible ? null : cover.page, tap);
  });
  const receipt = JSON.stringify([state.sitting, cover.receipt]);
  if (cover.receipt && receipt !== lastReceipt && link.send({ type: "read", ...cover.receipt })) {
    lastReceipt = receipt;
  }
}

function send(message) {
  const sent = link.send(message);
  if (!sent) notify("That did not reach the host. Try again in a moment.");
  return sent;
}

function tap({ name, slots }) {
  return send({ type: "tap", player: cover.page.player, intent: name, slots, revision: state.table.revision });
}

function passTo(player) {
  cover.passTo(player);
  draw();
  // The heading, not the envelope: a second key press must not open it.
  byId("seat-heading").focus();
}

byId("join-form").onsubmit = (event) => {
  event.preventDefault();
  send({ type: "join", code: byId("code").value.replace(/\D/g, "") });
};

byId("waiting").onsubmit = (event) => {
  event.preventDefault();
  if (send({ type: "offer", name: byId("name").value.replace(/\p{Cc}/gu, " ") })) event.target.reset();
};

byId("uncover").onclick = () => {
  const hasNews = cover.sealed;
  cover.open();
  draw();
  // The player asked, so now a screen reader may read it out.
  const start = hasNews ? byId("secrets").firstChild : byId("secrets-heading");
  start.focus();
};

byId("cover").onclick = () => {
  cover.close();
  draw();
  byId("uncover").focus();
};

ignoreDoubleTaps();

// Whoever next wakes the phone may not be its owner.
document.addEventListener("visibilitychange", () => {
  cover.close();
  draw();
});
