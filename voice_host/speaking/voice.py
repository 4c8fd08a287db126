"""One Piper voice: a sentence in, its sound out."""

import json
from functools import cache, lru_cache

import numpy as np
import onnxruntime
from piper import PiperConfig, PiperVoice, SynthesisConfig

from voice_host.errors import Fault
from voice_host.models import voice_file
from voice_host.sound.samples import SPEAKING_RATE, Samples, resample, silence
from voice_host.speaking.pronunciation import phonemes
from voice_host.speaking.sentences import sentences

# Leaves room for "louder".
PEAK = 0.7
PAUSE_SECONDS = 0.3
# Stretches Piper's 180 words a minute to about 165.
PACE = 1.12
# About 50 MB of ordinary sentences. Secrets are spoken to a lone player, so none is kept on disk.
REMEMBERED_SENTENCES = 256


def speak(text: str, voice: str, *, speed: float = 1.0, steady: bool = True) -> tuple[Samples, int]:
    """The whole text in the named Piper voice, and its rate. Unless `steady`, it differs on each run."""
    pause = silence(PAUSE_SECONDS / speed, SPEAKING_RATE)
    parts = [part for each in sentences(text) for part in (pause, sentence_sound(each, voice, speed, steady))]
    return np.concatenate([pause[:0], *parts[1:]]), SPEAKING_RATE


@lru_cache(REMEMBERED_SENTENCES)
def sentence_sound(sentence: str, voice: str, speed: float, steady: bool = True) -> Samples:
    """With no silence at either end. The array is shared, and so read-only."""
    piper = load_voice(voice)
    # With Piper's random variation, a word that is clear in one game is slurred in the next.
    noise = 0.0 if steady else None
    config = SynthesisConfig(
        # About a fifth of a sentence's length does not follow the scale.
        length_scale=PACE * piper.config.length_scale * max(0.2, (1 / speed - 0.2) / 0.8),
        noise_scale=noise,
        noise_w_scale=noise,
    )
    known = [sound for sound in sentence_phonemes(sentence, voice) if sound in piper.config.phoneme_id_map]
    raw = np.asarray(piper.phoneme_ids_to_audio(piper.phonemes_to_ids(known), config), np.float32)
    sound = _tidy(resample(raw, piper.config.sample_rate, SPEAKING_RATE))
    sound.flags.writeable = False
    return sound


def sentence_phonemes(sentence: str, voice: str) -> str:
    piper = load_voice(voice)
    return phonemes(sentence, lambda text: " ".join("".join(part) for part in piper.phonemize(text)))


@cache
def load_voice(name: str) -> PiperVoice:
    path = voice_file(name)
    # Older Windows builds ignore ORT_DISABLE_TELEMETRY.
    onnxruntime.disable_telemetry_events()
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 2
    # Spinning threads would take the recogniser's cores between sentences.
    options.add_session_config_entry("session.intra_op.allow_spinning", "0")
    try:
        config = PiperConfig.from_dict(json.loads(path.with_suffix(".onnx.json").read_bytes()))
        session = onnxruntime.InferenceSession(str(path), options, providers=["CPUExecutionProvider"])
    except Exception as error:  # onnxruntime's errors share no narrower class
        raise Fault(f"The voice {path} will not load: `voice-host setup` repairs one of ours.") from error
    return PiperVoice(session=session, config=config)


def _tidy(sound: Samples) -> Samples:
    """Leading silence would delay the answer, and trailing silence would deafen the host to a quick reply."""
    peak = max(float(np.abs(sound).max()), 1e-6)
    audible = np.flatnonzero(np.abs(sound) >= 0.02 * peak)
    if not len(audible):
        return sound
    margin = round(0.04 * SPEAKING_RATE)
    trimmed = sound[max(0, audible[0] - margin) : audible[-1] + margin] * np.float32(PEAK / peak)
    fade = np.linspace(0, 1, min(margin // 4, len(trimmed)), dtype=np.float32)
    trimmed[: len(fade)] *= fade
    trimmed[-len(fade) :] *= fade[::-1]
    return trimmed
