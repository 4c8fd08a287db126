// Plays the host's voice on the table view, for a host that has no loudspeaker.

import { link } from "./link.js";

const MOST_WAITING = 32;
// A WAV file of one silent sample.
const SILENCE = "UklGRiYAAABXQVZFZm10IBAAAAABAAEAQB8AAIA+AAACABAAZGF0YQIAAAAAAA==";

export class HostVoice {
  // `failed(text)` is told when the voice has had to stop.
  constructor(failed) {
    this.isOn = this._playing = false;
    this._failed = failed;
    this._waiting = [];
    this._audio = new Audio();
    this._audio.onended = () => this._playNext();
    document.addEventListener("aloud", ({ detail }) => this._receive(detail));
    document.addEventListener("linked", () => this.isOn && link.send({ type: "voice", wanted: true }));
  }

  // Only inside a tap: that is what lets the element play later without one.
  switchOn() {
    this.isOn = true;
    link.send({ type: "voice", wanted: true });
    this._receive(SILENCE);
  }

  switchOff() {
    this.isOn = false;
    link.send({ type: "voice", wanted: false });
    this.hush();
  }

  hush() {
    this._waiting = [];
    this._audio.pause();
    this._playNext();
  }

  _receive(wav) {
    if (!this.isOn) return;
    if (!wav) return this._fail("The host could not load its voice.");
    this._waiting = [...this._waiting, wav].slice(-MOST_WAITING);
    // Something else, such as a call, may have paused the last line for good.
    if (!this._playing || this._audio.paused) this._playNext();
  }

  _playNext() {
    URL.revokeObjectURL(this._audio.src);
    this._playing = this._waiting.length > 0;
    if (!this._playing) return;
    const bytes = Uint8Array.from(atob(this._waiting.shift()), (character) => character.charCodeAt(0));
    this._audio.src = URL.createObjectURL(new Blob([bytes], { type: "audio/wav" }));
    // An abort only means that something newer took its place.
    this._audio.play().catch(({ name }) => name === "AbortError" || this._fail("This screen would not play the host's voice."));
  }

  _fail(text) {
    this.switchOff();
    this._failed(text);
  }
}
