// Plays a seat's secrets in the host's voice, once the player has tested their earphones and said yes.
//
// A page cannot see earphones. But a phone pauses what it is playing when they are pulled out, so a faint
// hiss plays all the while, and any pause switches everything off.

import { preferences } from "./preferences.js";

const TEST = 0;

const address = (...parts) => URL.createObjectURL(new Blob(parts, { type: "audio/wav" }));

// Ten seconds: Android treats anything under five as a beep, and does not pause it.
function hiss() {
  const rate = 8000;
  const samples = Int16Array.from({ length: 10 * rate }, () => Math.round(Math.random() * 4 - 2));
  const size = samples.byteLength;
  // The second list is: header length; PCM, mono; rate; bytes a second; 2 bytes a sample, 16 bits.
  const format = Uint32Array.of(16, 0x10001, rate, 2 * rate, 0x100002);
  return address("RIFF", Uint32Array.of(36 + size), "WAVEfmt ", format, "data", Uint32Array.of(size), samples);
}

export class Earphones {
  // `listener` has ask(player, number), which says whether it got through, heard(number) and changed(news).
  constructor(listener) {
    // "off", "testing" or "on".
    this.mode = "off";
    this.testPlayed = false;
    this._hiss = hiss();
    this._watch = Object.assign(new Audio(), { loop: true });
    this._voice = new Audio();
    this._player = null;
    this._sitting = null;
    this._tableIsQuiet = true;
    // Each is { number, atOnce, asked, sound, playing }. Only the first is fetched or played.
    this._queue = [];
    this._queuedUpTo = 0;
    this._listener = listener;
    this._watch.onpause = () => this._watch.paused && this.interrupt();
    this._voice.onpause = () => {
      if (this._queue[0]?.playing && this._voice.paused && !this._voice.ended) this.interrupt();
    };
    this._voice.onended = () => {
      if (!this._queue[0]?.playing) return;
      this._listener.heard(this._queue.shift().number);
      this._advance();
    };
  }

  // Only inside a tap: that is what lets these two elements play later without one.
  test(player) {
    Object.assign(this, { mode: "testing", testPlayed: false });
    this._player = player;
    this._queuedUpTo = 0;
    for (const element of [this._voice, this._watch]) this._play(element, this._hiss);
    this.again();
  }

  confirm() {
    this.mode = "on";
    this._drop();
  }

  switchOff() {
    this.mode = "off";
    this._drop();
    this._watch.pause();
  }

  // Plays the test once more, or these messages after any that are still waiting.
  again(messages = []) {
    const waiting = this.mode === "on" ? this._queue.map(({ number }) => number) : [];
    const numbers = new Set([...waiting, ...(this.mode === "on" ? messages : [TEST])]);
    this._drop();
    this._queue = [...numbers].map((number) => ({ number, atOnce: true }));
    this._advance();
  }

  update({ page, replies, sitting, speaking }) {
    if (this.mode === "off") return;
    if (page?.player !== this._player) return this.switchOff();
    if (sitting !== this._sitting && this.mode === "on") {
      this._drop();
      this._queuedUpTo = 0;
    }
    this._sitting = sitting;
    this._tableIsQuiet = !speaking;
    if (this.mode === "on") {
      const asked = page.prompt ? [page.prompt] : [];
      const unheard = [...page.secrets.filter(({ number }) => number > page.read), ...replies, ...asked];
      const numbers = [...new Set(unheard.map(({ number }) => number))].filter((number) => number > this._queuedUpTo);
      this._queue.push(...numbers.sort((a, b) => a - b).map((number) => ({ number })));
      this._queuedUpTo = Math.max(this._queuedUpTo, ...numbers);
    }
    this._advance();
  }

  // The request was lost with the socket, or refused. The next update asks again.
  forgetRequest() {
    if (this._queue[0]) this._queue[0].asked = false;
  }

  receive({ player, number, wav }) {
    const next = this._queue[0];
    if (player !== this._player || number !== next?.number || next.sound) return;
    if (!wav) return this.interrupt("The host could not load its voice, so earphones are off.");
    next.sound = address(Uint8Array.from(atob(wav), (character) => character.charCodeAt(0)));
    this._advance();
  }

  _advance() {
    const next = this._queue[0];
    if (!next || next.playing) return;
    if (!next.sound) {
      next.asked ||= this._listener.ask(this._player, next.number);
    } else if (this._watch.paused) {
      // The pause came while the page slept, and its event has yet to.
      this.interrupt();
    } else if (next.atOnce || this._tableIsQuiet) {
      next.playing = this.testPlayed = true;
      this._voice.defaultPlaybackRate = Number(preferences.pace || 1);
      this._play(this._voice, next.sound);
      this._listener.changed();
    }
  }

  _play(element, sound) {
    this._unload(element);
    element.src = sound;
    // An abort only means that something newer took its place.
    element.play().catch((error) => error.name === "AbortError" || this.interrupt());
  }

  // With no source left, an earphone's play button cannot resume a secret through the phone's speaker.
  _unload(element) {
    if (element.src && element.src !== this._hiss) URL.revokeObjectURL(element.src);
    element.removeAttribute("src");
    element.load();
  }

  _drop() {
    const playing = this._queue[0]?.playing;
    this._queue = [];
    if (playing || this.mode === "off") this._unload(this._voice);
  }

  interrupt(news = "The sound was interrupted, so earphones are off. Test them again to go on.") {
    if (this.mode === "off") return;
    this.switchOff();
    this._listener.changed(news);
  }
}
