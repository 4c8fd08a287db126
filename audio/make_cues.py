"""Makes the cue sounds beside this file: `python audio/make_cues.py`.

The host starts to speak a fifth of a second into a cue, so each makes its point by then and dies away.
"""

from pathlib import Path

import numpy as np
import soundfile
from numpy.typing import NDArray

Sound = NDArray[np.float64]
# Overtones, as (multiple of the pitch, strength).
Timbre = tuple[tuple[float, float], ...]

RATE = 22_050
PEAK = 0.35
MARIMBA = ((1, 1.0), (4, 0.2))
BELL = ((1, 1.0), (2, 0.35), (3, 0.12))
GLASS = ((1, 1.0), (2.76, 0.15))
WOOD = ((1, 1.0), (1.58, 0.7), (2.41, 0.5), (3.3, 0.3))


def strike(note: int, decay: float, timbre: Timbre) -> Sound:
    """A MIDI note that fades by 1/e in `decay` seconds, and its overtones sooner."""
    time = np.arange(round(6 * decay * RATE)) / RATE
    pitch = 440 * 2 ** ((note - 69) / 12)
    sound = np.zeros(len(time))
    for multiple, strength in timbre:
        sound += (
            strength * np.sin(2 * np.pi * pitch * multiple * time) * np.exp(-time * multiple**0.5 / decay)
        )
    return sound * np.minimum(1, time / (decay / 15))


def phrase(notes: dict[float, int], decay: float, timbre: Timbre) -> Sound:
    """`notes` gives each note by the second at which it is struck."""
    strikes = {round(start * RATE): strike(note, decay, timbre) for start, note in notes.items()}
    sound = np.zeros(max(start + len(each) for start, each in strikes.items()))
    for start, each in strikes.items():
        sound[start : start + len(each)] += each
    return np.asarray(sound * PEAK / np.abs(sound).max())


CUES = {
    "turn": phrase({0: 79}, 0.08, BELL),
    "secret": phrase({0: 95, 0.055: 91, 0.11: 88}, 0.06, GLASS),
    "question": phrase({0: 69, 0.1: 76}, 0.045, MARIMBA),
    "puzzled": phrase({0: 64, 0.1: 60}, 0.045, BELL),
    "dice": phrase({0: 84, 0.065: 88, 0.115: 83, 0.15: 87, 0.175: 85}, 0.008, WOOD),
    "found": phrase({0: 81, 0.05: 85, 0.1: 88}, 0.06, BELL),
    "win": phrase({0: 72, 0.035: 76, 0.07: 79, 0.105: 84, 0.14: 91}, 0.11, BELL),
}

if __name__ == "__main__":
    for name, cue in CUES.items():
        soundfile.write(Path(__file__).with_name(f"{name}.wav"), cue, RATE, "PCM_16")
