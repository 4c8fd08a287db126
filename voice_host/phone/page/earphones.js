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
  // "off", "testing" or "on".
  mode = "off";
  testPlayed = false;
  #listener;
  #hiss = hiss();
  #watch = Object.assign(new Audio(), { loop: true });
  #voice = new Audio();
  #player = null;
  #sitting = null;
  #tableIsQuiet = true;
  // Each is { number, atOnce, asked, sound, playing }. Only the first is fetched or played.
  #queue = [];
  #queuedUpTo = 0;

  // `listener` has ask(player, number), which says whether it got through, heard(number) and changed(news).
  constructor(listener) {
    this.#listener = listener;
    this.#watch.onpause = () => this.#watch.paused && this.interrupt();
    this.#voice.onpause = () => {
      if (this.#queue[0]?.playing && this.#voice.paused && !this.#voice.ended) this.interrupt();
    };
    this.#voice.onended = () => {
      if (!this.#queue[0]?.playing) return;
      this.#listener.heard(this.#queue.shift().number);
      this.#advance();
    };
  }

  // Only inside a tap: that is what lets these two elements play later without one.
  test(player) {
    Object.assign(this, { mode: "testing", testPlayed: false });
    this.#player = player;
    this.#queuedUpTo = 0;
    for (const element of [this.#voice, this.#watch]) this.#play(element, this.#hiss);
    this.again();
  }

  confirm() {
    this.mode = "on";
    this.#drop();
  }

  switchOff() {
    this.mode = "off";
    this.#drop();
    this.#watch.pause();
  }

  // Plays the test once more, or this message after any that are still waiting.
  again(secret) {
    const waiting = this.mode === "on" ? this.#queue.map(({ number }) => number) : [];
    const numbers = new Set([...waiting, this.mode === "on" ? secret : TEST]);
    this.#drop();
    this.#queue = [...numbers].map((number) => ({ number, atOnce: true }));
    this.#advance();
  }

  update({ page, replies, sitting, speaking }) {
    if (this.mode === "off") return;
    if (page?.player !== this.#player) return this.switchOff();
    if (sitting !== this.#sitting && this.mode === "on") {
      this.#drop();
      this.#queuedUpTo = 0;
    }
    this.#sitting = sitting;
    this.#tableIsQuiet = !speaking;
    if (this.mode === "on") {
      const asked = page.prompt ? [page.prompt] : [];
      const unheard = [...page.secrets.filter(({ number }) => number > page.read), ...replies, ...asked];
      const numbers = [...new Set(unheard.map(({ number }) => number))].filter((number) => number > this.#queuedUpTo);
      this.#queue.push(...numbers.sort((a, b) => a - b).map((number) => ({ number })));
      this.#queuedUpTo = Math.max(this.#queuedUpTo, ...numbers);
    }
    this.#advance();
  }

  // The request was lost with the socket, or refused. The next update asks again.
  forgetRequest() {
    if (this.#queue[0]) this.#queue[0].asked = false;
  }

  receive({ player, number, wav }) {
    const next = this.#queue[0];
    if (player !== this.#player || number !== next?.number || next.sound) return;
    if (!wav) return this.interrupt("The host could not load its voice, so earphones are off.");
    next.sound = address(Uint8Array.from(atob(wav), (character) => character.charCodeAt(0)));
    this.#advance();
  }

  #advance() {
    const next = this.#queue[0];
    if (!next || next.playing) return;
    if (!next.sound) {
      next.asked ||= this.#listener.ask(this.#player, next.number);
    } else if (this.#watch.paused) {
      // The pause came while the page slept, and its event has yet to.
      this.interrupt();
    } else if (next.atOnce || this.#tableIsQuiet) {
      next.playing = this.testPlayed = true;
      this.#voice.defaultPlaybackRate = Number(preferences.pace || 1);
      this.#play(this.#voice, next.sound);
      this.#listener.changed();
    }
  }

  #play(element, sound) {
    this.#unload(element);
    element.src = sound;
    // An abort only means that something newer took its place.
    element.play().catch((error) => error.name === "AbortError" || this.interrupt());
  }

  // With no source left, an earphone's play button cannot resume a secret through the phone's speaker.
  #unload(element) {
    if (element.src && element.src !== this.#hiss) URL.revokeObjectURL(element.src);
    element.removeAttribute("src");
    element.load();
  }

  #drop() {
    const playing = this.#queue[0]?.playing;
    this.#queue = [];
    if (playing || this.mode === "off") this.#unload(this.#voice);
  }

  interrupt(news = "The sound was interrupted, so earphones are off. Test them again to go on.") {
    if (this.mode === "off") return;
    this.switchOff();
    this.#listener.changed(news);
  }
}
