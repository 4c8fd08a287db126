// The button for talking into this device: hold it and speak, or tap to start and tap again to send.

import { byId, make, write } from "./dom.js";
import { link } from "./link.js";
import { askHost } from "./post.js";
import { preferences } from "./preferences.js";
import { keepAwake } from "./talk-awake.js";
import { Microphone, MOST_SECONDS, troubleWith } from "./talk-microphone.js";
import { HostVoice } from "./talk-voice.js";

// A shorter press is a tap.
const HOLD_MS = 400;
// People let go during their last syllable.
const TAIL_MS = 250;
// The click that a finger's press brings comes within this time.
const CLICK_MS = 700;

const LABELS = {
  idle: "Hold to talk",
  opening: "Opening the microphone…",
  held: "Listening… Let go to send",
  tapped: "Listening… Tap to send",
  sending: "Sending…",
};
const WARNING =
  "A browser lends its microphone only to a secure page. The host made that page's certificate itself, so your " +
  "browser will warn that the connection is not private. Choose “Advanced” or “Show Details”, and then go on to " +
  "the site. You keep your place at the table.";

const tell = (detail) => document.dispatchEvent(new CustomEvent("notice", { detail }));

let state = {};
// The seat that is shown, or null for the table view. Undefined when this device cannot speak.
let speaker;
let phase = "idle";
// The words being recorded or sent: { player, revision, byTap }.
let turn = null;
let pressedAt = null;
let releasedAt = -Infinity;
let explaining = false;

const microphone = new Microphone({
  opened: () => document.dispatchEvent(new Event("microphone")),
  lost() {
    if (turn) tell("The microphone stopped, so nothing was sent. Try again.");
    shut();
  },
  // Cut short, it could mean something else.
  full() {
    abandon();
    tell(`That was too long, so nothing was sent. Keep to ${MOST_SECONDS} seconds.`);
  },
});
const voice = new HostVoice((text) => {
  tell(text);
  draw();
});

const button = make("button", { className: "talk-button primary", type: "button" });
const offer = make("button", { type: "button", onclick: () => explain(true) });
const warning = make("p", { tabIndex: -1 }, WARNING);
const explanation = make(
  "div",
  { className: "talk-warning aside" },
  warning,
  make("button", { type: "button", className: "primary", onclick: move }, "Go to the secure page"),
  make("button", { type: "button", onclick: () => explain(false) }, "Not now"),
);
const voiceSwitch = make("button", { type: "button", onclick: switchVoice });
const panel = make("div", { className: "talk" }, button, offer, explanation, voiceSwitch);
button.setAttribute("title", "Hold and speak, or tap to start and tap again to send.");

export function drawTalk(latest, player) {
  const before = [speaker, state.sitting];
  state = latest;
  speaker = state.is_table_view ? null : (player ?? undefined);
  // Words that were begun for one seat or game must not count for the next.
  if (before[0] !== speaker || (before[1] !== state.sitting && phase !== "sending")) abandon();
  if (speaker === undefined) microphone.close();
  if (speaker !== null && voice.isOn) voice.switchOff();
  keepAwake(speaker !== undefined);
  draw();
}

function draw() {
  const home = byId(speaker === null ? "talk-table" : "talk-seat");
  const listens = Boolean(state.holdToTalk) && speaker !== undefined;
  const canMove = listens && !isSecureContext && state.securePort;
  button.hidden = !(listens && isSecureContext);
  document.documentElement.classList.toggle("talk-ready", !button.hidden);
  offer.hidden = !canMove || explaining;
  explanation.hidden = !canMove || !explaining;
  voiceSwitch.hidden = !(state.tableVoice && speaker === null);
  write(button, LABELS[phase]);
  button.dataset.phase = phase;
  write(offer, `Use this ${speaker === null ? "screen" : "phone"}'s microphone`);
  write(voiceSwitch, voice.isOn ? "Stop the host's voice here" : "Play the host's voice here");
  if ([...panel.children].every((child) => child.hidden)) panel.remove();
  else if (panel.parentNode !== home) home.append(panel);
}

function enter(next) {
  const isListening = (one) => one === "held" || one === "tapped";
  if (isListening(next) !== isListening(phase)) {
    link.send({ type: "hold", player: turn.player, held: isListening(next) });
  }
  phase = next;
  if (next === "idle") turn = null;
  draw();
}

async function begin(byTap) {
  const mine = (turn = { player: speaker, byTap });
  voice.hush();
  if (!microphone.isOpen) {
    enter("opening");
    try {
      await microphone.open();
    } catch (error) {
      shut();
      return tell(troubleWith(error));
    }
    if (document.hidden || speaker === undefined) return shut();
    if (turn !== mine) {
      enter("idle");
      return tell("The microphone is ready. Hold the button and speak.");
    }
  }
  // The words answer what the player saw when they began.
  mine.revision = state.table.revision;
  microphone.start();
  enter(mine.byTap ? "tapped" : "held");
}

async function finish() {
  const mine = turn;
  enter("sending");
  await new Promise((done) => setTimeout(done, TAIL_MS));
  if (turn !== mine) return;
  const { sound, rate } = microphone.stop();
  const about = { device: link.device, player: mine.player, revision: mine.revision, rate };
  document.dispatchEvent(new Event("spoken"));
  const headers = { "X-Recording": encodeURIComponent(JSON.stringify(about)) };
  const { heard, refusal } = await askHost("talk", { body: sound, headers });
  // The phone has been passed on, and the words may be private.
  if (turn !== mine) return;
  enter("idle");
  if (refusal) tell(refusal);
  else if (!heard) tell("The host heard no words. Hold the button while you speak, close to the microphone.");
  else if (preferences.secrets === "by-ear" && speaker !== null) tell("The host heard you.");
  else tell(`The host heard: “${heard}”`);
}

function abandon() {
  pressedAt = null;
  microphone.stop();
  // The browser may still be asking for permission, and `begin` takes it from there.
  if (phase === "opening") turn = null;
  else if (turn) enter("idle");
}

function shut() {
  microphone.close();
  enter("idle");
}

function press(byTap) {
  if (phase === "idle") begin(byTap);
  else if (phase === "tapped") finish();
}

button.onpointerdown = (event) => {
  if (event.button || !event.isPrimary) return;
  button.setPointerCapture(event.pointerId);
  pressedAt = phase === "idle" ? event.timeStamp : null;
  press(false);
};

button.onpointerup = (event) => {
  releasedAt = event.timeStamp;
  if (pressedAt === null || !turn) return;
  turn.byTap = event.timeStamp - pressedAt < HOLD_MS;
  pressedAt = null;
  if (phase === "opening" && !turn.byTap) abandon();
  else if (phase === "held" && turn.byTap) enter("tapped");
  else if (phase === "held") finish();
};

button.onpointercancel = () => {
  if (pressedAt === null) return;
  if (phase === "held") tell("The press was cut short, so nothing was sent. Try again.");
  abandon();
};

// A keyboard or a screen reader may click with no pointer at all.
button.addEventListener("click", (event) => event.timeStamp - releasedAt > CLICK_MS && press(true));
// A key that is held down would click again and again.
button.addEventListener("keydown", (event) => event.repeat && event.key === "Enter" && event.preventDefault());
button.oncontextmenu = (event) => event.preventDefault();

function explain(isShown) {
  explaining = isShown;
  draw();
  (isShown ? warning : offer).focus();
}

async function move() {
  const refusal = await link.moveToSecurePage();
  if (refusal) tell(refusal);
}

function switchVoice() {
  if (voice.isOn) voice.switchOff();
  else voice.switchOn();
  draw();
}

// A locked phone does not listen. Whoever next wakes it may not be its owner.
document.addEventListener("visibilitychange", () => {
  if (!document.hidden) return;
  abandon();
  microphone.close();
});
