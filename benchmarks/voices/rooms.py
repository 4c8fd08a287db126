"""Random rooms, microphones and noises for the fit. None is the room or the noise of the benchmark."""

from collections.abc import Sequence

import numpy as np

from benchmarks.hearing.conditions import with_noise
from benchmarks.voices.clips import as_the_ear_cuts
from voice_host.sound.samples import HEARING_RATE, Samples

NOISE_LENGTH = 5 * HEARING_RATE


def in_a_random_room(clip: Samples, talk: Sequence[Samples], chance: np.random.Generator) -> Samples:
    """`talk` is speech from which to make a crowd's murmur."""
    wet = _coloured(_echoed(clip, chance) if chance.random() < 0.75 else clip, 2.5, chance)
    noise = _coloured(chance.standard_normal(NOISE_LENGTH), 5, chance, slope=chance.uniform(-6, 0))
    if chance.random() < 0.6:
        crowd = sum(
            np.roll(np.resize(talk[at] / talk[at].std(), NOISE_LENGTH), chance.integers(NOISE_LENGTH))
            for at in chance.integers(len(talk), size=chance.integers(5, 14))
        )
        crowd = _coloured(_echoed(crowd, chance)[:NOISE_LENGTH], 4, chance)
        noise = crowd / crowd.std() + chance.uniform(0, 0.7) * noise / noise.std()
    decibels = chance.uniform(5, 20) if chance.random() < 0.7 else chance.uniform(20, 50)
    heard = as_the_ear_cuts(with_noise(wet / np.abs(wet).max() / 2, noise, decibels), len(clip))
    return heard[chance.integers(HEARING_RATE // 4) :]


def _echoed(clip: Samples, chance: np.random.Generator) -> Samples:
    lasting = chance.uniform(0.15, 0.7)
    times = np.arange(round(lasting * HEARING_RATE)) / HEARING_RATE
    echo = chance.standard_normal(len(times)) * 10 ** (-3 * times / lasting) * (times > 0.002)
    echo = _coloured(echo, 3, chance, slope=chance.uniform(-2, 0))
    echo *= 10 ** (chance.uniform(-12, 4) / 20) / np.linalg.norm(echo)
    echo[0] += 1
    size = 1 << (len(clip) + len(echo)).bit_length()
    return np.fft.irfft(np.fft.rfft(clip, size) * np.fft.rfft(echo, size))[: len(clip) + len(echo)]


def _coloured(sound: Samples, decibels: float, chance: np.random.Generator, slope: float = 0) -> Samples:
    """Each octave is made louder or softer by about `decibels`, on a `slope` of decibels an octave."""
    size, octaves = 1 << len(sound).bit_length(), np.arange(8)
    gains = chance.normal(slope * octaves, decibels)
    curve = np.interp(np.log2(np.fft.rfftfreq(size, 1 / HEARING_RATE).clip(min=1) / 62.5), octaves, gains)
    return np.fft.irfft(np.fft.rfft(sound, size) * 10 ** (curve / 20))[: len(sound)]
