// Wires the page: the host's state comes in, is drawn, and the player's taps go back.

import { crossOutTiles, drawChoices, drawControls } from "./controls.js";
import { Cover } from "./cover.js";
import { byId, keepingFocus } from "./dom.js";
import { Earphones } from "./earphones.js";
import { carried, drafts, restoreDrafts } from "./edition.js";
import { drawHolding, inRequest } from "./holding.js";
import { drawJoining } from "./joining.js";
import { Link } from "./link.js";
import { mend, wear } from "./look.js";
import { drawNaming, offerNames } from "./naming.js";
import { announce, buzz, notify, showOnline } from "./news.js";
import { offerPreferences, prefer, preferences } from "./preferences.js";
import { inWords, Replies } from "./replies.js";
import { drawEarphones, drawSeat } from "./seat.js";
import { drawTable } from "./table.js";
import { ignoreDoubleTaps } from "./taps.js";

const cover = new Cover(preferences.seat);
const replies = new Replies();
const earphones = new Earphones({
  ask: (player, number) => link.send({ type: "listen", player, number }),
  heard(number) {
    if (cover.page.secrets.some((secret) => secret.number === number)) cover.heard(number);
    draw();
  },
  changed(news) {
    if (news) notify(news);
    draw();
  },
});
const link = new Link({ state: receive, notice, online, luggage, sound: (message) => earphones.receive(message) });
let state;
let lastReceipt;
// The player has just asked a question, so its answer need not wait for another tap.
let awaitingAnswer = false;

const byEar = () => state.earphones && preferences.secrets === "by-ear";
const inSight = (id) => byId(id).getBoundingClientRect().top > -40;

function online(isOnline) {
  // A receipt or a request may have been lost with the socket.
  lastReceipt = null;
  earphones.forgetRequest();
  showOnline(isOnline);
}

function notice(text) {
  earphones.forgetRequest();
  notify(text);
}

function luggage() {
  return { preferences, player: cover.page?.player, drafts: drafts(), earphones: earphones.mode !== "off" };
}

function unpack() {
  // A half-made move is a secret of the seat that was showing.
  if (carried.player === cover.page?.player) restoreDrafts(carried.drafts);
  // A browser plays nothing on a fresh page until it is tapped.
  if (carried.earphones) notify("This page has been updated, which switched the earphones off. Test them again.");
}

function receive(latest) {
  const before = state;
  state = latest;
  const news = cover.update(state.mine ?? [], state.sitting);
  const answers = replies.update(cover.page, state);
  const answered = awaitingAnswer && news.includes(cover.page?.player);
  if (answered || answers.length || state.table?.revision !== before?.table?.revision) awaitingAnswer = false;
  listen(answers);
  mend();
  draw();
  if (!before) unpack();

  const listener = earphones.mode === "on" ? cover.page.player : null;
  if (answers.length && !listener) {
    announce(inWords(answers));
    byId("reply").scrollIntoView({ block: "nearest" });
  }
  if (answered && !listener && !byEar()) return uncover();
  for (const player of news.filter((player) => player !== listener)) {
    (inSight("seat") ? announce : notify)(`There is a new secret for ${player}.`);
    buzz();
  }
  for (const player of (state.requests ?? []).filter((player) => !before?.requests?.includes(player))) {
    (inSight("wanted") ? announce : notify)(inRequest(player));
    buzz();
  }
  const seatsCame = before?.joined && !before.seats.length && state.seats?.length;
  if (seatsCame && !cover.page) announce("Choose your seat.");
}

function listen(answers = []) {
  earphones.update({ page: cover.page, replies: answers, sitting: state.sitting, speaking: state.table?.speaking });
}

function draw() {
  wear(state?.look);
  if (!state) return;
  if (byEar()) cover.close();
  const { page } = cover;
  if (page && page.player !== preferences.seat) prefer("seat", page.player);
  const forTable = state.joined && !page && preferences.view === "table";
  const pawns = state.table?.board?.pawn_pictures ?? {};
  // A guess that is read back is the player's own secret.
  const unprinted = byEar() && earphones.mode === "on";
  keepingFocus(() => {
    drawTable(state.table, forTable);
    drawJoining(state, forTable, { take, leave });
    drawNaming(state, leave);
    drawHolding(state, { leave, rule });
    drawChoices(forTable ? [] : (state.table?.choices ?? []), choose);
    drawSeat(cover, { table: state.table, pawns, byEar: byEar() }, { tap, passTo });
    drawEarphones(earphones, state.earphones, page);
    const reply = unprinted ? "" : inWords(replies.latest) || page?.question;
    drawControls(page, { shared: cover.shared, reply, pushToTalk: state.pushToTalk }, { tap, ask });
    crossOutTiles(cover.visible?.notebook ?? []);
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

const take = (player) => send({ type: "take", player });
const leave = (player) => send({ type: "leave", player });
const rule = (player, allowed) => send({ type: "rule", player, allowed });
const quoting = ({ name, slots }) => ({ intent: name, slots, revision: state.table.revision });
const choose = (intent) => send({ type: "choose", ...quoting(intent) });
const tap = (intent) => send({ type: "tap", player: cover.page.player, ...quoting(intent) });
const ask = (intent) => (awaitingAnswer = tap(intent));

function passTo(player) {
  awaitingAnswer = false;
  cover.passTo(player);
  replies.update(cover.page, state);
  listen();
  draw();
  // The heading, not the envelope: a second key press must not open it.
  byId("seat-heading").focus();
}

function uncover() {
  const hasNews = cover.sealed;
  cover.open();
  draw();
  // The player asked, so now a screen reader may read it out.
  (hasNews ? byId("secrets").firstChild : byId("secrets-heading")).focus();
}

function switchEarphones() {
  if (earphones.mode === "off") earphones.test(cover.page.player);
  else earphones.switchOff();
}

function confirmEarphones() {
  earphones.confirm();
  listen();
}

// Makes a button change something, redraw, and leave the focus where the player will go on from.
function onPress(id, change, nextFocus = () => null) {
  byId(id).onclick = () => {
    change();
    draw();
    byId(nextFocus())?.focus();
  };
}

byId("join-form").onsubmit = (event) => {
  event.preventDefault();
  send({ type: "join", code: byId("code").value.replace(/\D/g, "") });
};

byId("uncover").onclick = uncover;
onPress("cover", () => cover.close(), () => "uncover");
onPress("advised", () => prefer("advised", "yes"));
onPress("view", () => prefer("view", preferences.view ? "" : "table"), () => "title");
onPress("talk", () => send({ type: "talk", player: cover.page.player }));
onPress("ear-again", () => earphones.again(cover.page.secrets.at(-1)?.number));
onPress("ear-yes", confirmEarphones, () => "ear-switch");
onPress("ear-switch", switchEarphones, () => (earphones.mode === "testing" ? "ear-question" : null));

// Whoever next wakes the phone may not be its owner.
document.addEventListener("visibilitychange", () => {
  awaitingAnswer = false;
  cover.close();
  draw();
});

offerNames((name) => send({ type: "offer", name }));
offerPreferences(draw);
ignoreDoubleTaps();
draw();
