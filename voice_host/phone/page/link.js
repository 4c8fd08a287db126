// The socket to the host. A phone that slept may show it open when it is dead, so silence counts as a loss.
// When a WebSocket fails or hangs, plain requests take its place.

import { carried, isOutdated, reloadFor } from "./edition.js";
import { askHost, plainSocket } from "./post.js";
import { prefer, preferences } from "./preferences.js";

const PING_MS = 4000;
const SILENCE_MS = 10000;
const HANGING_MS = 3000;
const LATE_MS = 1500;
const LONGEST_WAIT_MS = 4000;
// Some browsers' WebSockets hang only now and then. Those stay on plain requests in the end.
const MOST_RETURNS = 3;

const webSocket = () => new WebSocket(`${location.origin.replace("http", "ws")}/socket`);

// The host knows this browser by its key alone. A key that is given replaces the one that was kept.
function deviceKey(given) {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  const fresh = given ?? Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
  try {
    if (given || !/^[0-9a-f]{32}$/.test(localStorage.getItem("device"))) localStorage.setItem("device", fresh);
    return localStorage.getItem("device");
  } catch {
    // With storage blocked, the seat lasts until the player reloads the page.
    return given ?? carried.device ?? fresh;
  }
}

// What follows the # is wiped from the address bar, where others could read it.
function takeFields() {
  const fields = new URLSearchParams(location.hash.slice(1));
  history.replaceState(null, "", location.pathname);
  return fields;
}

// What a QR code or a seat's link asks for.
function invitationIn(fields) {
  const clean = (name) => fields.get(name).replace(/[^\w-]/g, "").slice(0, 64);
  if (fields.has("seat")) return { type: "pair", token: clean("seat") };
  return fields.has("join") ? { type: "join", code: clean("join") } : null;
}

// The page's one link, once main.js has made it.
export let link;

export class Link {
  // `listener` has state(state), notice(text), sound(message), online(boolean) and late(boolean).
  constructor(listener) {
    link = this;
    this.device = deviceKey();
    this._listener = listener;
    this._timers = {};
    this._failures = this._returns = 0;
    this._needsPlain = this._arriving = false;
    // How many requests this socket has carried, and those whose fate is awaited: { count, done }.
    this._sent = 0;
    this._awaited = [];
    addEventListener("hashchange", () => this._start());
    addEventListener("pageshow", (event) => event.persisted && this._connect());
    addEventListener("pagehide", () => this._hangUp());
    addEventListener("online", () => this._connect());
    document.addEventListener("visibilitychange", () => document.hidden || this._connect());
    setInterval(() => this.send({ type: "ping" }), PING_MS);
    this._start();
  }

  // Nothing is queued: by the time the host is back, the move may be a different one.
  // `done` is told whether the host took it, or the socket was lost first.
  send(message, done) {
    if (this._socket?.readyState !== WebSocket.OPEN) return false;
    this._socket.send(JSON.stringify(message));
    if (!["hello", "ping"].includes(message.type)) this._sent += 1;
    if (done) {
      this._awaited.push({ count: this._sent, done });
      this._timers.late ??= setTimeout(() => this._listener.late(true), LATE_MS);
    }
    return true;
  }

  // Goes to the secure page, whose storage is its own. Gives a sentence if it cannot.
  async moveToSecurePage() {
    const { port, ticket, refusal } = await askHost("ticket", { body: this.device });
    if (refusal) return refusal;
    location.assign(`https://${location.hostname}:${port}/#${new URLSearchParams({ ...preferences, ticket })}`);
  }

  _start() {
    const fields = takeFields();
    this._invitation = invitationIn(fields);
    if (fields.has("ticket")) this._arrive(fields);
    else this._connect();
  }

  async _arrive(fields) {
    this._arriving = true;
    const { device, refusal } = await askHost("arrive", { body: fields.get("ticket") });
    if (device) {
      this.device = deviceKey(device);
      for (const name of Object.keys(preferences)) prefer(name, fields.get(name) ?? "");
      // The form was filled in before these came.
      for (const field of document.getElementById("preferences").elements) field.value = preferences[field.name];
    }
    this._early = refusal;
    this._arriving = false;
    this._connect();
  }

  _settle(upTo, taken) {
    const settled = this._awaited.filter(({ count }) => count <= upTo);
    this._awaited = this._awaited.slice(settled.length);
    if (!this._awaited.length) {
      clearTimeout(this._timers.late);
      this._timers.late = null;
      this._listener.late(false);
    }
    settled.forEach(({ done }) => done(taken));
  }

  _connect(plain = this._needsPlain) {
    if (this._arriving) return;
    this._hangUp();
    this._socket = plain ? plainSocket() : webSocket();
    this._expectAnswer();
    if (!plain) this._timers.hanging = setTimeout(() => this._connect(true), HANGING_MS);
    let greeted = false;
    let state;
    let captions = [];
    this._socket.onopen = () => {
      this.send({ type: "hello", device: this.device });
      if (this._invitation) this.send(this._invitation);
      this.send({ type: "ping" });
    };
    this._socket.onclose = () => (plain || state ? this._retry() : this._connect(true));
    this._socket.onmessage = ({ data }) => {
      clearTimeout(this._timers.hanging);
      this._expectAnswer();
      const message = JSON.parse(data);
      // By the first pong the invitation has been answered, so a reload cannot lose it.
      if (message.type === "pong" && isOutdated(message.edition)) return this._reload(message.edition);
      // A notice is about the state that it came with, so it waits for that.
      if (message.type === "notice" && greeted) this._listener.notice(message.text);
      else if (message.type === "notice") this._early = message.text;
      if (message.type === "taken") this._settle(message.count, true);
      if (message.type === "sound") this._listener.sound(message);
      if (message.type === "aloud") document.dispatchEvent(new CustomEvent("aloud", { detail: message.wav }));
      if (message.type === "state") state = message;
      // A socket is sent each caption once.
      if (message.table) {
        captions = [...captions.slice(0, message.captionsAfter), ...message.table.captions];
        message.table.captions = captions;
      }
      // The first pong follows the answer to the invitation, so waiting for it spares a flash of the join form.
      if (message.type === "pong" && !greeted) {
        greeted = true;
        this._greet(state, plain);
      } else if (message.type === "state" && greeted) {
        this._listener.state(state);
      }
    };
  }

  _greet(state, plain) {
    const early = this._early;
    this._invitation = this._early = null;
    this._failures = 0;
    this._needsPlain = plain;
    this._listener.online(true);
    this._listener.state(state);
    if (early) this._listener.notice(early);
    document.dispatchEvent(new Event("linked"));
    if (plain && this._returns < MOST_RETURNS) this._tryWebSocket();
  }

  // The WebSocket may only have been slow, or have found the host starting. If one answers now, go back.
  _tryWebSocket() {
    const trial = (this._trial = webSocket());
    const goBack = () => {
      if (this._awaited.length) return (this._timers.trial = setTimeout(goBack, LATE_MS));
      this._returns += 1;
      this._connect(false);
    };
    this._timers.trial = setTimeout(() => trial.close(), HANGING_MS);
    trial.onopen = () => trial.send(JSON.stringify({ type: "hello", device: this.device }));
    trial.onmessage = () => {
      trial.close();
      goBack();
    };
  }

  _reload(edition) {
    this._hangUp();
    reloadFor(edition, this.device);
  }

  _expectAnswer() {
    clearTimeout(this._timers.silence);
    this._timers.silence = setTimeout(() => this._retry(), SILENCE_MS);
  }

  _retry() {
    this._hangUp();
    this._listener.online(false);
    const wait = Math.min(250 * 2 ** this._failures++, LONGEST_WAIT_MS);
    this._timers.retry = setTimeout(() => this._connect(), wait);
  }

  _hangUp() {
    Object.values(this._timers).forEach(clearTimeout);
    if (!this._socket) return;
    for (const socket of [this._socket, this._trial].filter(Boolean)) {
      socket.onopen = socket.onmessage = socket.onclose = null;
      socket.close();
    }
    this._socket = this._trial = null;
    this._sent = 0;
    this._settle(Infinity, false);
  }
}
