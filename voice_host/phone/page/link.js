// The socket to the host. A phone that slept may show it open when it is dead, so silence counts as a loss.

import { carried, isOutdated, reloadFor } from "./edition.js";

const PING_MS = 4000;
const SILENCE_MS = 10000;
const LATE_MS = 1500;
const LONGEST_WAIT_MS = 4000;

// The host knows this browser by its key alone.
function deviceKey() {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  const fresh = Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
  try {
    if (!/^[0-9a-f]{32}$/.test(localStorage.getItem("device"))) localStorage.setItem("device", fresh);
    return localStorage.getItem("device");
  } catch {
    // With storage blocked, the seat lasts until the player reloads the page.
    return carried.device ?? fresh;
  }
}

// What a QR code or a seat's link asks for. It is wiped from the address bar, where others could read it.
function takeInvitation() {
  const fields = new URLSearchParams(location.hash.slice(1));
  history.replaceState(null, "", location.pathname);
  const clean = (name) => fields.get(name).replace(/[^\w-]/g, "").slice(0, 64);
  if (fields.has("seat")) return { type: "pair", token: clean("seat") };
  return fields.has("join") ? { type: "join", code: clean("join") } : null;
}

export class Link {
  #device = deviceKey();
  #invitation = takeInvitation();
  #listener;
  #socket;
  #timers = {};
  #failures = 0;
  // How many requests this socket has carried, and those whose fate is awaited: { count, done }.
  #sent = 0;
  #awaited = [];

  // `listener` has state(state), notice(text), sound(message), online(boolean) and late(boolean).
  constructor(listener) {
    this.#listener = listener;
    addEventListener("hashchange", () => {
      this.#invitation = takeInvitation();
      this.#connect();
    });
    addEventListener("pageshow", (event) => event.persisted && this.#connect());
    addEventListener("online", () => this.#connect());
    document.addEventListener("visibilitychange", () => document.hidden || this.#connect());
    setInterval(() => this.send({ type: "ping" }), PING_MS);
    this.#connect();
  }

  // Nothing is queued: by the time the host is back, the move may be a different one.
  // `done` is told whether the host took it, or the socket was lost first.
  send(message, done) {
    if (this.#socket?.readyState !== WebSocket.OPEN) return false;
    this.#socket.send(JSON.stringify(message));
    if (!["hello", "ping"].includes(message.type)) this.#sent += 1;
    if (done) {
      this.#awaited.push({ count: this.#sent, done });
      this.#timers.late ??= setTimeout(() => this.#listener.late(true), LATE_MS);
    }
    return true;
  }

  #settle(upTo, taken) {
    const settled = this.#awaited.filter(({ count }) => count <= upTo);
    this.#awaited = this.#awaited.slice(settled.length);
    if (!this.#awaited.length) {
      clearTimeout(this.#timers.late);
      this.#timers.late = null;
      this.#listener.late(false);
    }
    settled.forEach(({ done }) => done(taken));
  }

  #connect() {
    this.#hangUp();
    this.#socket = new WebSocket(`ws://${location.host}/socket`);
    this.#expectAnswer();
    let greeted = false;
    let state;
    let captions = [];
    let early;
    this.#socket.onopen = () => {
      this.send({ type: "hello", device: this.#device });
      if (this.#invitation) this.send(this.#invitation);
      this.send({ type: "ping" });
    };
    this.#socket.onclose = () => this.#retry();
    this.#socket.onmessage = ({ data }) => {
      this.#expectAnswer();
      const message = JSON.parse(data);
      // By the first pong the invitation has been answered, so a reload cannot lose it.
      if (message.type === "pong" && isOutdated(message.edition)) return this.#reload(message.edition);
      // A notice is about the state that it came with, so it waits for that.
      if (message.type === "notice" && greeted) this.#listener.notice(message.text);
      else if (message.type === "notice") early = message.text;
      if (message.type === "taken") this.#settle(message.count, true);
      if (message.type === "sound") this.#listener.sound(message);
      if (message.type === "state") state = message;
      // A socket is sent each caption once.
      if (message.table) {
        captions = [...captions.slice(0, message.captionsAfter), ...message.table.captions];
        message.table.captions = captions;
      }
      // The first pong follows the answer to the invitation, so waiting for it spares a flash of the join form.
      if (message.type === "pong" && !greeted) {
        greeted = true;
        this.#invitation = null;
        this.#failures = 0;
        this.#listener.online(true);
        this.#listener.state(state);
        if (early) this.#listener.notice(early);
      } else if (message.type === "state" && greeted) {
        this.#listener.state(state);
      }
    };
  }

  #reload(edition) {
    this.#hangUp();
    reloadFor(edition, this.#device);
  }

  #expectAnswer() {
    clearTimeout(this.#timers.silence);
    this.#timers.silence = setTimeout(() => this.#retry(), SILENCE_MS);
  }

  #retry() {
    this.#hangUp();
    this.#listener.online(false);
    const wait = Math.min(250 * 2 ** this.#failures++, LONGEST_WAIT_MS);
    this.#timers.retry = setTimeout(() => this.#connect(), wait);
  }

  #hangUp() {
    Object.values(this.#timers).forEach(clearTimeout);
    if (!this.#socket) return;
    this.#socket.onopen = this.#socket.onmessage = this.#socket.onclose = null;
    this.#socket.close();
    this.#socket = null;
    this.#sent = 0;
    this.#settle(Infinity, false);
  }
}
