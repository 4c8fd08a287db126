"""Takes some of a room's echo out of speech, by weighted prediction error (Nakatani and others, 2010)."""

from typing import Any

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from voice_host.sound.samples import Samples

FFT, HOP = 512, 128
# Each frame's echo is predicted from this many frames, the last of them this far back.
TAPS, DELAY = 24, 3
ROUNDS = 2
_WINDOW = np.hanning(FFT + 1)[:-1].astype(np.float32)
Band = NDArray[np.complexfloating[Any, Any]]


def dried(sound: Samples) -> Samples:
    frames = sliding_window_view(np.pad(sound, FFT), FFT)[::HOP]
    # One band at a time: all together they take hundreds of megabytes.
    bands = np.array([_dried_band(band) for band in np.fft.rfft(frames * _WINDOW).T], np.complex64)
    joined = np.zeros(len(sound) + 2 * FFT, np.float32)
    for index, frame in enumerate(np.fft.irfft(bands.T) * _WINDOW):
        joined[index * HOP : index * HOP + FFT] += frame
    return np.asarray(joined[FFT:-FFT] * (HOP / np.sum(_WINDOW**2)), np.float32)


def _dried_band(wet: Band) -> Band:
    past = sliding_window_view(np.pad(wet, (DELAY + TAPS - 1, 0)), len(wet))[:TAPS].astype(np.complex128)
    dry = wet
    for _ in range(ROUNDS):
        power = np.abs(dry) ** 2
        weighted = past / np.maximum(power, 1e-3 * power.mean() + 1e-12)
        taps = np.linalg.solve(weighted @ past.conj().T + 1e-3 * np.eye(TAPS), weighted @ wet.conj())
        dry = wet - taps.conj() @ past
    return dry
