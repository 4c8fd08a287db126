"""Speech for tests: players' voices from flite, and a plain Whisper that knows nothing of our grammar."""

import re
from functools import cache

import ctranslate2
import numpy as np
from tokenizers import Tokenizer

from benchmarks.rig.flite import flite
from tests.support.reference_whisper import reference_folder
from voice_host.sound.samples import HEARING_RATE, Samples

__all__ = ["flite", "transcribe"]

WINDOW = 30 * HEARING_RATE
PROMPT = ["<|startoftranscript|>", "<|en|>", "<|transcribe|>", "<|notimestamps|>"]


def transcribe(samples: Samples, *, spelled: bool = False) -> str:
    """What 16 kHz sound says, in lower case, without punctuation. Numbers are mostly in digits.

    Whisper loses and doubles digits in a long run of them, which it does not if they must be `spelled`.
    """
    model, tokenizer = _whisper()
    digits = [n for token, n in tokenizer.get_vocab().items() if spelled and re.fullmatch(r"\S?\d+", token)]
    texts = []
    for piece in _pieces(samples):
        features = ctranslate2.StorageView.from_array(_log_mel(piece)[None])
        (result,) = model.generate(features, [PROMPT], beam_size=1, suppress_tokens=[-1, *digits])
        texts.append(tokenizer.decode(result.sequences_ids[0]))
    return " ".join(re.findall(r"[\w']+", " ".join(texts).lower()))


@cache
def _whisper():
    folder = reference_folder()
    model = ctranslate2.models.Whisper(str(folder), compute_type="int8", intra_threads=2)
    return model, Tokenizer.from_file(str(folder / "tokenizer.json"))


def _pieces(samples):
    """Cuts at the quietest moment late in each window, and skips silence, in which Whisper invents words."""
    while len(audible := np.flatnonzero(np.abs(samples) > 0.005)):
        samples = samples[max(0, audible[0] - HEARING_RATE // 4) :]
        cut = len(samples)
        if cut > WINDOW:
            fifths = np.abs(samples[WINDOW // 2 : WINDOW]).reshape(-1, HEARING_RATE // 5)
            cut = WINDOW // 2 + round((fifths.max(axis=1).argmin() + 0.5) * fifths.shape[1])
        yield samples[:cut]
        samples = samples[cut:]


def _log_mel(samples):
    """Whisper's features for its full window, written apart from the product's so as to check it."""
    padded = np.pad(np.pad(samples, (0, WINDOW - len(samples))), 200, "reflect")
    frames = np.lib.stride_tricks.sliding_window_view(padded, 400)[::160][:-1]
    power = np.abs(np.fft.rfft(frames * np.hanning(401)[:-1])) ** 2
    step = np.log(6.4) / 27
    mels = np.linspace(0, 15 + np.log(8) / step, 82)
    edges = np.where(mels < 15, mels * 200 / 3, 1000 * np.exp((mels - 15) * step))
    hertz = np.linspace(0, 8000, 201)
    bands = np.lib.stride_tricks.sliding_window_view(edges, 3)
    filters = np.array([np.interp(hertz, band, [0, 2 / (band[2] - band[0]), 0]) for band in bands])
    log = np.log10(np.maximum(filters @ power.T, 1e-10))
    return np.ascontiguousarray((np.maximum(log, log.max() - 8) + 4) / 4, np.float32)
