// The phone's microphone. It stays open between presses, so that no first word is lost and the phone does not
// move its sound each time. What it hears between presses is dropped.

const BLOCK = 4096;
// The host's limits.
export const MOST_SECONDS = 20;
const MOST_SAMPLES = 1000000;

const TROUBLES = {
  NotAllowedError: "This page may not use the microphone. Allow it in the browser's settings for this site, or type instead.",
  NotFoundError: "This device has no microphone. Type instead.",
};

export const troubleWith = (error) =>
  TROUBLES[error.name] ?? "The microphone would not open. End any call, and try again.";

function newContext() {
  if (window.AudioContext) return new window.AudioContext();
  // Safari 14.0 knows it only by this name.
  return new window.webkitAudioContext();
}

export class Microphone {
  // `listener` has opened(), lost(), and full(), for when a recording can hold no more.
  constructor(listener) {
    this._listener = listener;
    this._blocks = null;
  }

  get isOpen() {
    return Boolean(this._context);
  }

  async open() {
    // The recogniser does better without the browser's own cleaning.
    const audio = { channelCount: 1, echoCancellation: false, noiseSuppression: false, autoGainControl: false };
    this._stream = await navigator.mediaDevices.getUserMedia({ audio });
    this._stream.getTracks()[0].onended = () => this._listener.lost();
    // Made now, since opening the microphone may change the rate of Bluetooth earphones.
    const context = newContext();
    this._source = context.createMediaStreamSource(this._stream);
    // Safari 14.0 has no AudioWorklet.
    this._tap = context.createScriptProcessor(BLOCK, 1, 1);
    this._tap.onaudioprocess = ({ inputBuffer }) => this._take(inputBuffer.getChannelData(0));
    this._source.connect(this._tap);
    this._tap.connect(context.destination);
    this._context = context;
    this._listener.opened();
  }

  close() {
    this._stream?.getTracks().forEach((track) => track.stop());
    this._context?.close();
    this._stream = this._context = this._blocks = null;
  }

  start() {
    this._context.resume();
    this._blocks = [];
  }

  // Gives { sound, rate }, where the sound is 16-bit samples.
  stop() {
    const sound = new Blob(this._blocks ?? []);
    this._blocks = null;
    return { sound, rate: Math.round(this._context?.sampleRate) };
  }

  _take(samples) {
    if (!this._blocks) return;
    const most = Math.min(MOST_SAMPLES, MOST_SECONDS * this._context.sampleRate);
    if ((this._blocks.length + 1) * BLOCK > most) return this._listener.full();
    this._blocks.push(Int16Array.from(samples, (sample) => Math.max(-1, Math.min(1, sample)) * 32767));
  }
}
