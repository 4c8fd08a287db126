"""Makes each game's ambience in audio/ambience: `python audio/make_ambience.py`.

Each is a seamless loop, far quieter than the voice, and keeps to pitches below or above those of speech.
"""

from collections.abc import Callable
from pathlib import Path

import numpy as np
import soundfile
from numpy.typing import NDArray

Sound = NDArray[np.float64]

RATE, SECONDS = 22_050, 12
TIME = np.arange(RATE * SECONDS) / RATE
# About 26 dB under the host's voice.
LEVEL = 0.006


def wash(hertz: float, octaves: float, seed: int) -> Sound:
    """Noise around a pitch. Made from its spectrum, so its end meets its start."""
    pitches = np.fft.rfftfreq(len(TIME), 1 / RATE).clip(1)
    phases = np.random.default_rng(seed).uniform(0, 2 * np.pi, len(pitches))
    noise = np.fft.irfft(np.exp(1j * phases - (np.log2(pitches / hertz) / octaves) ** 2))
    return np.asarray(noise / noise.std())


def swell(times: int, offset: float = 0) -> Sound:
    """From 0 to 1 and back, so many times a loop."""
    return np.asarray(0.5 - 0.5 * np.cos(2 * np.pi * (times * TIME / SECONDS + offset)))


def calls(starts: list[float], seconds: float, shape: Callable[[Sound], Sound]) -> Sound:
    """The same short sound at each start. `shape` is given the time since it began."""
    sound = np.zeros(len(TIME))
    for start in starts:
        sound[round(start * RATE) :][: round(seconds * RATE)] += shape(TIME[: round(seconds * RATE)])
    return sound


def knock(hertz: float) -> Callable[[Sound], Sound]:
    return lambda time: np.sin(2 * np.pi * hertz * time) * np.exp(-time / 0.008)


def chirp(low: float, high: float) -> Callable[[Sound], Sound]:
    def shape(time: Sound) -> Sound:
        part = time / time[-1]
        return np.asarray(
            np.sin(2 * np.pi * time * (low + (high - low) * part / 2)) * np.sin(np.pi * part) ** 2
        )

    return shape


def mansion() -> Sound:
    """Wind in the chimney, and the hall clock."""
    wind = wash(130, 0.7, 1) * (0.4 + swell(1)) + wash(330, 0.12, 2) * 0.5 * swell(2, 0.3) ** 2
    ticks = [second + 0.3 for second in range(0, SECONDS, 2)]
    return wind + 5 * (calls(ticks, 0.06, knock(1500)) + calls([t + 1 for t in ticks], 0.06, knock(1100)))


def tharong() -> Sound:
    """A village night: crickets, and a river far off."""
    trills = [0.2 + 0.75 * call + 0.05 * pulse for call in range(16) for pulse in range(4)]
    replies = [0.6 + 1.1 * call + 0.04 * pulse for call in range(10) for pulse in range(6)]
    crickets = 2 * calls(trills, 0.035, chirp(4700, 4600)) + calls(replies, 0.03, chirp(5600, 5500))
    return wash(180, 0.9, 3) * (0.6 + 0.2 * swell(3)) + crickets


def hidden_toys() -> Sound:
    """A garden: a breeze in the leaves, and two birds."""
    breeze = wash(160, 0.8, 4) * 0.6 + wash(6500, 0.4, 5) * 0.3 * swell(2)
    first = calls([1.0, 1.16, 1.32, 6.4, 6.56, 9.7], 0.1, chirp(3800, 5200))
    second = calls([3.5, 3.8, 8.1, 8.4, 11.0], 0.2, chirp(5400, 4000))
    return breeze + 3 * first + 2 * second


def ambiences() -> dict[str, Sound]:
    sounds = {"mansion": mansion(), "tharong": tharong(), "hidden-toys": hidden_toys()}
    return {game: sound * LEVEL / sound.std() for game, sound in sounds.items()}


if __name__ == "__main__":
    folder = Path(__file__).with_name("ambience")
    folder.mkdir(exist_ok=True)
    for game, ambience in ambiences().items():
        soundfile.write(folder / f"{game}.flac", ambience, RATE, "PCM_16")
