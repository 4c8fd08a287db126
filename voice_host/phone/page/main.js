// Wires the page: the host's state comes in, is drawn, and the player's taps go back.

import { crossOutTiles, drawChoices } from "./controls.js";
import { Cover, unread } from "./cover.js";
import { byId, keepingFocus } from "./dom.js";
import { Earphones } from "./earphones.js";
import { drawEnding } from "./ending.js";
import { drawHolding, inRequest } from "./holding.js";
import { drawJoining } from "./joining.js";
import { Link } from "./link.js";
import { mend, wear } from "./look.js";
import { Marks } from "./marks.js";
import { drawNaming, offerNames } from "./naming.js";
import { announce, buzz, notify, offerDismissal, pointTo, reviewNews, showDelay, showOnline, untilNextAct } from "./news.js";
import { drawPlay, printable, replyBeside } from "./play.js";
import { offerPreferences, prefer, preferences } from "./preferences.js";
import { inWords, Replies } from "./replies.js";
import { drawEarphones, drawSeat } from "./seat.js";
import { drawTable } from "./table.js";
import { drawTalk } from "./talk.js";
import { ignoreDoubleTaps } from "./taps.js";
import { handBoxTo, offerWriting } from "./writing.js";

const cover = new Cover(preferences.seat);
const replies = new Replies();
const earphones = new Earphones({
  ask: (player, number) => link.send({ type: "listen", player, number }),
  heard(number) {
    if (cover.page.secrets.some((secret) => secret.number === number)) cover.heard(number);
    draw();
  },
  changed(news) {
    if (news) notify(news, earphonesAreOff);
    draw();
  },
});
const marks = new Marks({
  send: ({ player, card, mark }, done) =>
    link.send({ type: "tap", player, ...quoting({ name: "mark", slots: { card, mark } }) }, done),
  changed: draw,
});
const sound = (message) => earphones.receive(message);
const link = new Link({ state: receive, notice, online, late: showDelay, sound });
let state;
let lastReceipt;
// The player has just asked a question, so its answer need not wait for another tap.
let awaitingAnswer = false;

const byEar = () => state.earphones && preferences.secrets === "by-ear";
const earphonesAreOff = () => earphones.mode === "off";
const privacy = () => ({ byEar: byEar(), listening: earphones.mode === "on", open: cover.visible && !cover.sealed });
const seating = () => JSON.stringify([state.sitting, state.mine?.map(({ player }) => player)]);

function online(isOnline) {
  // A receipt or a request may have been lost with the socket.
  lastReceipt = null;
  earphones.forgetRequest();
  showOnline(isOnline);
}

function notice(text) {
  earphones.forgetRequest();
  const [then, isFresh] = [seating(), untilNextAct()];
  notify(text, () => isFresh() && seating() === then);
}

function receive(latest) {
  const before = state;
  state = latest;
  const news = cover.update(state.mine ?? [], state.sitting);
  const answers = replies.update(cover.page, state);
  const movedOn = state.table?.revision !== before?.table?.revision;
  const answered = awaitingAnswer && !movedOn && news.includes(cover.page?.player);
  if (answered || answers.length || movedOn) awaitingAnswer = false;
  if (marks.dropStale(state)) notify("Your last marks did not reach the host. Check your notebook.");
  marks.sendNext();
  listen(answers);
  mend();
  draw();

  const listener = earphones.mode === "on" ? cover.page.player : null;
  if (answers.length) {
    if (!listener) announce(printable(inWords(answers), privacy()), stillReplied());
    byId(cover.page.question ? "answering" : "reply").scrollIntoView({ block: "nearest" });
  }
  if (answered && !listener && !byEar()) return uncover();
  for (const player of news.filter((player) => player !== listener)) {
    const isUnread = () => cover.pages.some((page) => page.player === player && unread(page));
    pointTo("seat", `There is a new secret for ${player}.`, isUnread);
    buzz();
  }
  for (const player of (state.requests ?? []).filter((player) => !before?.requests?.includes(player))) {
    pointTo("wanted", inRequest(player), () => state.requests?.includes(player));
    buzz();
  }
  const seatsCame = before?.joined && !before.seats.length && state.seats?.length;
  if (seatsCame && !cover.page) announce("Choose your seat.", () => !cover.page);
}

// A reply may quote a guess, so it leaves the document when the phone is passed on or told to print nothing.
function stillReplied() {
  const [{ latest }, wasByEar] = [replies, byEar()];
  return () => replies.latest === latest && byEar() === wasByEar;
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
  const forTable = Boolean(state.is_table_view);
  const pawns = state.table?.board?.pawn_pictures ?? {};
  const { table, sitting, pushToTalk } = state;
  // A question that is put to this seat is drawn over its answers, and not twice.
  const reply = inWords(replies.latest.filter(({ number }) => number !== page?.prompt?.number));
  keepingFocus(() => {
    drawTable(table, forTable, page?.prompt?.text);
    drawEnding(table);
    drawJoining(state, forTable, { take, leave });
    drawNaming(state, leave);
    drawHolding(state, { leave, rule });
    drawChoices(forTable ? [] : (table?.choices ?? []), table?.game ? "" : (table?.status ?? ""), choose);
    drawSeat(cover, { table, pawns, byEar: byEar(), unsaved: marks.of(page?.player) }, { mark, passTo });
    drawEarphones(earphones, state.earphones, page);
    drawPlay(page, { table, sitting, shared: cover.shared, reply, pushToTalk, privacy: privacy() }, { tap, ask, reveal });
    handBoxTo(page?.player);
    crossOutTiles(cover.visible?.notebook ?? []);
    drawTalk(state, page?.player ?? null);
    reviewNews();
  });
  const receipt = JSON.stringify([state.sitting, cover.receipt]);
  if (cover.receipt && receipt !== lastReceipt && link.send({ type: "read", ...cover.receipt })) {
    lastReceipt = receipt;
  }
}

// Whatever the player does is either taken by the host, or known to be in doubt.
function send(message, done) {
  const sent = link.send(message, (taken) => {
    if (!taken) notify("That may not have reached the host. Look, and try again if you need to.");
    done?.(taken);
  });
  if (!sent) notify("That did not reach the host. Try again in a moment.");
  return sent;
}

const take = (player) => send({ type: "take", player });
const leave = (player) => send({ type: "leave", player });
const rule = (player, allowed) => send({ type: "rule", player, allowed });
const quoting = ({ name, slots }) => ({ intent: name, slots, revision: state.table.revision });
const choose = (intent) => send({ type: "choose", ...quoting(intent) });
const mark = (card, mark) => marks.make({ sitting: state.sitting, player: cover.page.player, card, mark });

function tap(intent, done) {
  replies.forget();
  replyBeside("play");
  return send({ type: "tap", player: cover.page.player, ...quoting(intent) }, done);
}

function ask(intent, done) {
  awaitingAnswer = tap(intent, done);
  replyBeside("asking");
  return awaitingAnswer;
}

function say(text, done) {
  replies.forget();
  replyBeside("asking");
  awaitingAnswer = send({ type: "write", player: cover.page.player, text, revision: state.table.revision }, done);
  return awaitingAnswer;
}

function reveal() {
  cover.open();
  draw();
  byId("play-heading").focus();
}

function passTo(player) {
  awaitingAnswer = false;
  cover.passTo(player);
  replies.update(cover.page, state);
  listen();
  draw();
  // The heading, not the envelope: a second key press must not open it.
  byId(byId("play").hidden ? "seat-heading" : "play-heading").focus();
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
  listen(replies.latest);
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
onPress("view", () => send({ type: "view", table: !state.is_table_view }), () => "title");
onPress("talk", () => send({ type: "talk", player: cover.page.player }));
onPress("ear-again", () => earphones.again(cover.page.secrets.at(-1)?.number));
onPress("hear-prompt", () => earphones.again(cover.page.prompt.number));
onPress("ear-yes", confirmEarphones, () => "ear-switch");
onPress("ear-switch", switchEarphones, () => (earphones.mode === "testing" ? "ear-question" : null));

// Whoever next wakes the phone may not be its owner.
document.addEventListener("visibilitychange", () => {
  awaitingAnswer = false;
  cover.close();
  draw();
});

document.addEventListener("notice", ({ detail }) => notify(detail));

// Opening the microphone may send the sound to the phone's loudspeaker.
document.addEventListener("microphone", () => {
  earphones.interrupt("The microphone may have moved the sound, so earphones are off. Test them again to go on.");
});

offerNames((name) => send({ type: "offer", name }));
offerWriting(say);
offerPreferences(draw);
offerDismissal();
ignoreDoubleTaps();
draw();
