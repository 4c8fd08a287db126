"""The rooms that a clip is heard in: quiet, or across a table with a café behind it."""

import zlib
from functools import cache
from pathlib import Path

import numpy as np

from voice_host.sound.files import read_sound
from voice_host.sound.samples import HEARING_RATE, Samples

# How far the noise lies below the speech, in decibels.
CONDITIONS = {"quiet": 40, "table": 10}
# How many decibels a voice gains on the noise and the echo at a near microphone.
NEARER = 15
# What comes within this many samples of an echo's peak is the direct sound.
DIRECT = HEARING_RATE // 400
BEFORE, AFTER = HEARING_RATE // 2, HEARING_RATE
FRAME = HEARING_RATE // 50

_read = cache(read_sound)


def staged(clip: Samples, condition: str, corpus: Path) -> Samples:
    """`near` is the table's room, heard through a phone at the mouth."""
    decibels = CONDITIONS["table"] + NEARER if condition == "near" else CONDITIONS[condition]
    if condition != "quiet":
        echo = _read(corpus / "rir" / "living_room.flac").copy()
        if condition == "near":
            echo[np.abs(echo).argmax() + DIRECT :] *= 10 ** (-NEARER / 20)
        size = 1 << (len(clip) + len(echo)).bit_length()
        clip = np.fft.irfft(np.fft.rfft(clip, size) * np.fft.rfft(echo, size))[: len(clip) + len(echo) - 1]
    return with_noise(clip, _read(corpus / "noise" / "cafe.flac"), decibels)


def with_noise(clip: Samples, noise: Samples, decibels: float) -> Samples:
    """Each clip meets its own stretch of the noise, the same on every run."""
    padded = np.pad(clip, (BEFORE, AFTER))
    start = zlib.crc32(str(len(clip)).encode())
    stretch = noise.take(np.arange(start, start + len(padded)) % len(noise))
    power = _frame_power(clip)
    speech = power[power >= power.max() / 100].mean()
    mixed = padded + stretch * np.sqrt(speech / np.mean(stretch**2) / 10 ** (decibels / 10))
    return np.asarray(mixed / max(1, np.abs(mixed).max()), np.float32)


def end_of_speech(clip: Samples) -> float:
    """Seconds into the staged clip at which the last frame within 20 dB of the loudest ends."""
    power = _frame_power(clip)
    return float(BEFORE + (np.flatnonzero(power >= power.max() / 100)[-1] + 1) * FRAME) / HEARING_RATE


def _frame_power(clip: Samples) -> Samples:
    return np.asarray((clip[: len(clip) // FRAME * FRAME].reshape(-1, FRAME) ** 2).mean(axis=1))
