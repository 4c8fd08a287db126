// Wires the page: the host's state comes in, is drawn, and the player's taps go back.

import { crossOutTiles, drawChoices } from "./controls.js";
import { Cover, unread } from "./cover.js";
import { bringIntoView, clearMoves, drawDock, focusOn, hasWords, keepingFocus, offerDock, showMoves } from "./dock.js";
import { byId, isShown, place } from "./dom.js";
import { Earphones } from "./earphones.js";
import { drawEnding } from "./ending.js";
import { drawHolding, inRequest } from "./holding.js";
import { drawJoining } from "./joining.js";
import { inWords, Latest } from "./latest.js";
import { Link } from "./link.js";
import { mend, wear } from "./look.js";
import { Marks } from "./marks.js";
import { drawNaming, offerNames } from "./naming.js";
import {
  announce, buzz, dismissNotices, notify, pointTo, reviewNews, showDelay, showOnline, untilNextAct, watchForActs,
} from "./news.js";
import { drawPlay, printable } from "./play.js";
import { offerPreferences, prefer, preferences } from "./preferences.js";
import { drawEarphones, drawSeat } from "./seat.js";
import { drawTable } from "./table.js";
import { drawTalk } from "./talk.js";
import { ignoreDoubleTaps } from "./taps.js";
import { handBoxTo, offerWriting } from "./writing.js";

// What was heard comes back by another road than the state, and may overtake it.
const STATE_LAG_MS = 400;
// As in table.css.
const LARGE = matchMedia("(min-width: 600px) and (min-height: 500px)");

const cover = new Cover(preferences.seat);
const latest = new Latest(putAway);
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
// The player has just asked a question, so the secrets after this number need not wait for another tap.
let askedAfter = null;
// How many of the seat's taps and lines the host has yet to take.
let acts = 0;
// The revision at which the player spoke into the phone, until the host has answered.
let spokenAt = null;

const offersEarphones = () => state.earphones && !state.table?.together;
const byEar = () => offersEarphones() && preferences.secrets === "by-ear";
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
  // This is the answer that a latecomer was waiting for.
  if (!cover.page) latest.forget();
  const [then, isFresh] = [seating(), untilNextAct()];
  notify(text, () => isFresh() && seating() === then);
  draw();
}

function receive(next) {
  const before = state;
  state = next;
  const news = cover.update(state.mine ?? [], state.sitting);
  const { page } = cover;
  const answers = latest.update(page, state, acts > 0 || spokenAt !== null);
  const movedOn = state.table?.revision !== before?.table?.revision;
  const hasSecret = news.includes(page?.player);
  const answered = askedAfter !== null && !movedOn && hasSecret;
  if (marks.dropStale(state)) notify("Your last marks did not reach the host. Check your notebook.");
  marks.sendNext();
  listen(answers);
  const listener = earphones.mode === "on" ? page.player : null;
  const opens = (answered || (hasSecret && page.alone && !document.hidden)) && !listener && !byEar();
  if (opens) cover.openAfter(page.alone ? 0 : askedAfter);
  if (answered || answers.length || movedOn || state.table?.together) askedAfter = null;
  mend();
  draw();

  if (state.table?.ending && before?.table && !before.table.ending) showEnding();
  else if (opens && answered) focusOn(byId("latest-secrets").firstChild);
  // After an act the focus goes to the reply, and a screen reader would say it twice.
  if (answers.length && !listener && !acts) announce(printable(inWords(answers), privacy()), stillReplied());
  for (const player of news.filter((player) => player !== listener && !(opens && answered && player === page.player))) {
    const text = `There is a new secret for ${player}.`;
    const isUnread = () => cover.pages.some((each) => each.player === player && unread(each));
    if (player !== page.player || byEar()) pointTo("seat", text, isUnread);
    else announce(text, opens ? untilNextAct() : isUnread);
    buzz();
  }
  for (const player of (state.requests ?? []).filter((player) => !before?.requests?.includes(player))) {
    pointTo("wanted", inRequest(player), () => state.requests?.includes(player));
    buzz();
  }
  const seatsCame = before?.joined && !before.seats.length && state.seats?.length;
  if (seatsCame && !page) announce("Choose your seat.", () => !cover.page);
}

// A reply may quote a guess, so it leaves the document when the phone is passed on or told to print nothing.
function stillReplied() {
  const [{ replies }, wasByEar] = [latest, byEar()];
  return () => latest.replies === replies && byEar() === wasByEar;
}

function showEnding() {
  scrollTo(0, 0);
  bringIntoView(byId("ending"));
  focusOn(byId("ending-heading"));
}

// The host has taken what the player did. Their next moves come into view, and the focus goes to the result.
function showResult(wasMove) {
  draw();
  const typing = document.activeElement.matches("input:not([type=radio])") && document.activeElement.value;
  if (typing || document.activeElement.id === "ending-heading") return;
  const isAsked = cover.page?.question && isShown(byId("prompt"));
  if (isAsked) bringIntoView(byId("answering"));
  else if (wasMove) showMoves();
  const words = hasWords() && (byId("latest-secrets").firstChild ?? byId("latest-words"));
  const seal = byId("latest").contains(byId("uncover")) && byId("latest");
  if (isAsked) focusOn(byId("prompt"));
  else if (words || seal) focusOn(words || seal);
  else if (wasMove && isShown(byId("play"))) focusOn(byId("play-heading"));
  else if (document.activeElement !== document.body) bringIntoView(document.activeElement);
  // The focus may have left the moves, which frees them to scroll further.
  if (wasMove) clearMoves();
}

// The focus stays on the talk button, where a player who cannot see will want it again.
function showSpokenResult() {
  if (spokenAt === null) return;
  const moved = state.table?.revision !== spokenAt;
  spokenAt = askedAfter = null;
  if (cover.page?.question && isShown(byId("prompt"))) bringIntoView(byId("answering"));
  else if (moved) showMoves();
}

function listen(answers = []) {
  earphones.update({ page: cover.page, replies: answers, sitting: state.sitting, speaking: state.table?.speaking });
}

function draw() {
  wear(state?.look);
  if (!state) return;
  if (byEar()) cover.close();
  // A shared seat has nothing to hide.
  if (state.table?.together) cover.open();
  const { page } = cover;
  if (page && page.player !== preferences.seat) prefer("seat", page.player);
  const forTable = Boolean(state.is_table_view);
  const pawns = state.table?.board?.pawn_pictures ?? {};
  const { table, sitting, pushToTalk } = state;
  const hasTurn = page?.moves.length && !table.ending && (table.turn === page.player || page.question);
  const pointsToMove = hasTurn && table.game && !(forTable && LARGE.matches);
  const waitingAt = state.requests?.length ? "wanted" : pointsToMove ? "play" : null;
  keepingFocus(() => {
    drawTable(table, forTable, page?.prompt?.text);
    drawEnding(table);
    drawJoining(state, forTable, { take, leave });
    drawNaming(state, leave);
    drawHolding(state, { leave, rule });
    drawChoices(forTable ? [] : (table?.choices ?? []), table?.game ? "" : (table?.status ?? ""), choose);
    const unsaved = marks.of(page?.player);
    drawSeat(cover, { table, pawns, byEar: byEar(), earphones: offersEarphones(), unsaved }, { mark, passTo });
    drawEarphones(earphones, offersEarphones(), page);
    drawPlay(page, { table, sitting, shared: cover.shared, pushToTalk, privacy: privacy() }, { tap, ask, reveal });
    handBoxTo(page?.player);
    crossOutTiles(cover.visible?.notebook ?? []);
    drawDock(forDock(hasTurn), waitingAt);
    // Where the page may use the microphone, its button stays under the thumb.
    if (isSecureContext) place("talk-seat", document.querySelector("footer"));
    drawTalk(state, page?.player ?? null);
    reviewNews();
  });
  const receipt = JSON.stringify([state.sitting, cover.receipt]);
  if (cover.receipt && receipt !== lastReceipt && link.send({ type: "read", ...cover.receipt })) {
    lastReceipt = receipt;
  }
}

function forDock(hasTurn) {
  const whose = cover.shared ? `${cover.page.player}'s` : "your";
  // A secret that is open has the strip to itself, and a large table view has the captions in sight.
  const isLeftOut = (latest.isAnothers && cover.latest.length) || (state.is_table_view && LARGE.matches);
  return {
    outcome: isLeftOut ? null : latest.outcome,
    reply: printable(inWords(latest.replies), privacy()),
    call: hasTurn && latest.turnCame ? `It's ${whose} turn.` : "",
  };
}

// Whatever the player does is either taken by the host, or known to be in doubt.
function send(message, done, wasMove = () => false) {
  const sent = link.send(message, (taken) => {
    if (!taken) notify("That may not have reached the host. Look, and try again if you need to.");
    done?.(taken);
    if (taken) showResult(wasMove());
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

function putAway() {
  latest.forget();
  cover.latest = [];
}

// Whatever the seat does takes the place of the last thing that happened.
function act(message, done, { isQuestion, isMove }) {
  const revision = state.table.revision;
  const taken = (isTaken) => {
    acts -= 1;
    done?.(isTaken);
  };
  if (!send(message, taken, () => isMove || state.table?.revision !== revision)) return false;
  acts += 1;
  askedAfter = isQuestion ? cover.lastNumber : null;
  putAway();
  return true;
}

const bySeat = (type, fields) => ({ type, player: cover.page.player, revision: state.table.revision, ...fields });
const tap = (intent, done) => act(bySeat("tap", quoting(intent)), done, { isMove: true });
const ask = (intent, done) => act(bySeat("tap", quoting(intent)), done, { isQuestion: true });
const say = (text, done) => act(bySeat("write", { text }), done, { isQuestion: true });
const offer = (name) => (state.table.game ? act({ type: "offer", name }, null, {}) : send({ type: "offer", name }));

function reveal() {
  cover.open();
  draw();
  bringIntoView(byId("play"));
  focusOn(byId("play-heading"));
}

function passTo(player) {
  spokenAt = askedAfter = null;
  cover.passTo(player);
  latest.update(cover.page, state, false);
  listen();
  draw();
  // The heading, not the envelope: a second key press must not open it.
  focusOn(byId(byId("play").hidden ? "seat-heading" : "play-heading"));
}

function uncover() {
  // What a secret follows from has been read, and the secret needs the room.
  if (cover.sealed) latest.replies = [];
  cover.open();
  draw();
  // The player asked, so now a screen reader may read it out.
  focusOn(byId("latest-secrets").firstChild ?? byId("secrets-heading"));
}

function hearAgain() {
  const { secrets, last_secret_lines: lines } = cover.page;
  earphones.again(secrets.slice(-lines).map(({ number }) => number));
}

function switchEarphones() {
  if (earphones.mode === "off") earphones.test(cover.page.player);
  else earphones.switchOff();
}

function confirmEarphones() {
  earphones.confirm();
  listen(latest.replies);
}

// Makes a button change something, redraw, and leave the focus where the player will go on from.
function onPress(id, change, nextFocus = () => null) {
  byId(id).onclick = () => {
    change();
    draw();
    if (isShown(byId(nextFocus()))) focusOn(byId(nextFocus()));
  };
}

byId("join-form").onsubmit = (event) => {
  event.preventDefault();
  send({ type: "join", code: byId("code").value.replace(/\D/g, "") });
};

byId("uncover").onclick = uncover;
onPress("cover", () => cover.close(), () => "uncover");
onPress("dismiss", () => {
  dismissNotices();
  putAway();
});
onPress("advised", () => prefer("advised", "yes"));
onPress("view", () => send({ type: "view", table: !state.is_table_view }), () => "title");
onPress("talk", () => send({ type: "talk", player: cover.page.player }));
onPress("ear-again", hearAgain);
onPress("hear-prompt", () => earphones.again([cover.page.prompt.number]));
onPress("ear-yes", confirmEarphones, () => "ear-switch");
onPress("ear-switch", switchEarphones, () => (earphones.mode === "testing" ? "ear-question" : null));

// Whoever next wakes the phone may not be its owner.
document.addEventListener("visibilitychange", () => {
  spokenAt = askedAfter = null;
  cover.close();
  draw();
});

document.addEventListener("spoken", () => {
  if (!cover.page) return;
  spokenAt = state.table.revision;
  askedAfter = cover.lastNumber;
  putAway();
  draw();
});

document.addEventListener("notice", ({ detail }) => {
  const [then, isFresh] = [latest.overtaken, untilNextAct()];
  notify(detail, () => isFresh() && latest.overtaken === then);
  if (spokenAt !== null) setTimeout(showSpokenResult, STATE_LAG_MS);
});

// Opening the microphone may send the sound to the phone's loudspeaker.
document.addEventListener("microphone", () => {
  earphones.interrupt("The microphone may have moved the sound, so earphones are off. Test them again to go on.");
});

offerNames(offer);
offerWriting(say);
offerPreferences(draw);
watchForActs();
offerDock();
ignoreDoubleTaps();
draw();
