"""Sound as Whisper's encoder takes it: a log-mel spectrogram, here of a short window."""

from functools import cache

import numpy as np
from numpy.typing import NDArray

from voice_host.sound.samples import HEARING_RATE, Samples

FFT, HOP, BANDS = 400, 160, 80
# Whisper learnt on 30 s. It still hears in 6 s, five times faster, if silence follows the words.
SHORTEST_WINDOW, LONGEST_WINDOW, SILENCE_AFTER = 6.0, 30.0, 1.0
# In clean sound the loud moments have this many times the power of the quiet ones: 25 dB.
CLEAN = 316


def is_clean(sound: Samples) -> bool:
    powers = np.pad(sound, (0, -len(sound) % FFT)).reshape(-1, FFT).var(axis=1)
    # The echo canceller may have left pure silence, which says nothing of the room.
    quiet, loud = np.percentile(powers[powers > 0], [15, 95]) if powers.any() else (0, 0)
    return bool(loud > CLEAN * quiet)


def log_mel(sound: Samples, shortest: float = SHORTEST_WINDOW) -> NDArray[np.float32]:
    seconds = min(max(len(sound) / HEARING_RATE + SILENCE_AFTER, shortest), LONGEST_WINDOW)
    window = np.zeros(2 * HOP * round(seconds * HEARING_RATE / HOP / 2), np.float32)
    # A player across the table should look like one beside the microphone.
    window[: len(sound)] = sound[: len(window)] * (0.5 / max(float(np.abs(sound).max(initial=0)), 0.005))
    frames = np.lib.stride_tricks.sliding_window_view(np.pad(window, FFT // 2, "reflect"), FFT)[:-1:HOP]
    spectrum = np.fft.rfft(frames * np.hanning(FFT + 1)[:-1].astype(np.float32))
    # Not `@`: BLAS would wake threads that then spin beside the encoder's.
    bands = np.einsum("bf,tf->bt", _filters(), spectrum.real**2 + spectrum.imag**2)
    decades = np.log10(bands.clip(min=1e-10))
    return np.ascontiguousarray(decades.clip(min=decades.max() - 8) / 4 + 1, np.float32)


@cache
def _filters() -> NDArray[np.float32]:
    """Triangles of equal area on Slaney's mel scale, which is linear up to 1 kHz (mel 15)."""
    mels_an_octave = 27 / np.log2(6.4)
    mel = np.linspace(0, 15 + 3 * mels_an_octave, BANDS + 2)
    corners = np.where(mel > 15, 1000 * 2 ** ((mel - 15) / mels_an_octave), 1000 * mel / 15)[:, None]
    low, peak, high = corners[:-2], corners[1:-1], corners[2:]
    hertz = np.fft.rfftfreq(FFT, 1 / HEARING_RATE)
    triangles = np.minimum((hertz - low) / (peak - low), (high - hertz) / (high - peak)).clip(min=0)
    return np.asarray(triangles * 2 / (high - low), np.float32)
