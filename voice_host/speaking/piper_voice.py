"""One Piper voice: a sentence in, its sound out."""

import json
import threading
from collections import OrderedDict
from functools import cache

import numpy as np
import onnxruntime
from numpy.typing import NDArray
from piper import PiperConfig, PiperVoice
from piper.phonemize_espeak import ESPEAK_DATA_DIR

from voice_host.core.errors import Fault
from voice_host.models import voice_file
from voice_host.models.heap import tidy_heap
from voice_host.models.native import narrow_path, open_session
from voice_host.sound.samples import SPEAKING_RATE, Samples, resample, silence
from voice_host.speaking.pronunciation import phonemes
from voice_host.speaking.sentences import LONGEST_OPENING, sentences

# Leaves room for "louder".
PEAK = 0.7
PAUSE_SECONDS = 0.3
# Stretches Piper's 180 words a minute to about 165.
PACE = 1.12
# 10 MB. Secrets are spoken to a lone player, so none is kept on disk.
REMEMBERED_SAMPLES = 225 * SPEAKING_RATE

_remembered: OrderedDict[tuple[str, str, float], NDArray[np.float16]] = OrderedDict()
_remembering = threading.Lock()


class Halted(Exception):
    """The sentence was given up halfway."""


class Halt:
    """Lets another thread stop Piper in mid-sentence."""

    def __init__(self) -> None:
        self.options = onnxruntime.RunOptions()
        # A halt is logged as an error.
        self.options.log_severity_level = 4
        # The arena would otherwise keep what its longest sentence took.
        self.options.add_run_config_entry("memory.enable_memory_arena_shrinkage", "cpu:0")

    def set(self) -> None:
        self.options.terminate = True


def speak(text: str, voice: str, *, speed: float = 1.0, steady: bool = True) -> tuple[Samples, int]:
    """The whole text in the named Piper voice, and its rate. Unless `steady`, it differs on each run."""
    pause = silence(PAUSE_SECONDS / speed, SPEAKING_RATE)
    make = sentence_sound if steady else _varied_sound
    parts = [part for each in sentences(text) for part in (pause, make(each, voice, speed))]
    return np.concatenate([pause[:0], *parts[1:]]), SPEAKING_RATE


def is_remembered(sentence: str, voice: str, speed: float) -> bool:
    return (sentence, voice, speed) in _remembered


def sentence_sound(sentence: str, voice: str, speed: float, halt: Halt | None = None) -> Samples:
    """With no silence at either end."""
    key = (sentence, voice, speed)
    if (sound := _remembered.get(key)) is None:
        # With Piper's random variation, a word that is clear in one game is slurred in the next.
        sound = _synthesise(key, (0, 0), halt or Halt()).astype(np.float16)
    with _remembering:
        _remembered[key] = sound
        _remembered.move_to_end(key)
        while sum(map(len, _remembered.values())) > REMEMBERED_SAMPLES:
            _remembered.popitem(last=False)
    return sound.astype(np.float32)


def _varied_sound(sentence: str, voice: str, speed: float) -> Samples:
    config = load_voice(voice).config
    return _synthesise((sentence, voice, speed), (config.noise_scale, config.noise_w_scale), Halt())


def _synthesise(wanted: tuple[str, str, float], noise: tuple[float, float], halt: Halt) -> Samples:
    """Runs Piper's model directly, since its own call cannot be halted."""
    sentence, voice, speed = wanted
    piper = load_voice(voice)
    # About a fifth of a sentence's length does not follow the scale.
    length = PACE * piper.config.length_scale * max(0.2, (1 / speed - 0.2) / 0.8)
    known = [sound for sound in sentence_phonemes(sentence, voice) if sound in piper.config.phoneme_id_map]
    ids = piper.phonemes_to_ids(known)
    inputs = {
        "input": np.array([ids], np.int64),
        "input_lengths": np.array([len(ids)], np.int64),
        "scales": np.array([noise[0], length, noise[1]], np.float32),
    }
    if piper.config.num_speakers > 1:
        inputs["sid"] = np.array([piper.config.default_speaker_id], np.int64)
    try:
        raw = piper.session.run(None, inputs, halt.options)[0].ravel()
    except Exception:  # onnxruntime's errors share no narrower class
        if halt.options.terminate:
            raise Halted from None
        raise
    finally:
        if len(sentence) > LONGEST_OPENING:
            tidy_heap()
    return _tidy(resample(raw, piper.config.sample_rate, SPEAKING_RATE))


def sentence_phonemes(sentence: str, voice: str) -> str:
    piper = load_voice(voice)
    return phonemes(sentence, lambda text: " ".join("".join(part) for part in piper.phonemize(text)))


@cache
def load_voice(name: str) -> PiperVoice:
    path = voice_file(name)
    tidy_heap()
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 2
    # Spinning threads would take the recogniser's cores between sentences.
    options.add_session_config_entry("session.intra_op.allow_spinning", "0")
    # Without an arena each layer maps fresh pages, which costs a third of the time.
    options.enable_cpu_mem_arena = True
    options.enable_mem_pattern = options.enable_mem_reuse = False
    try:
        config = PiperConfig.from_dict(json.loads(path.with_suffix(".onnx.json").read_bytes()))
        session = open_session(path, options)
    except Exception as error:  # onnxruntime's errors share no narrower class
        raise Fault(f"The voice {path} will not load: `voice-host setup` repairs one of ours.") from error
    tidy_heap()
    # espeak-ng would end the process if it could not open its data.
    espeak = narrow_path(ESPEAK_DATA_DIR, "install voice-host in a folder with a plain name")
    return PiperVoice(session=session, config=config, espeak_data_dir=espeak)


def _tidy(sound: Samples) -> Samples:
    """Leading silence would delay the answer, and trailing silence would deafen the host to a quick reply."""
    peak = max(float(np.abs(sound).max()), 1e-6)
    audible = np.flatnonzero(np.abs(sound) >= 0.02 * peak)
    if not len(audible):
        return sound
    margin = round(0.04 * SPEAKING_RATE)
    trimmed = sound[max(0, audible[0] - margin // 2) : audible[-1] + margin] * np.float32(PEAK / peak)
    fade = np.linspace(0, 1, min(margin // 4, len(trimmed)), dtype=np.float32)
    trimmed[: len(fade)] *= fade
    trimmed[-len(fade) :] *= fade[::-1]
    return trimmed
