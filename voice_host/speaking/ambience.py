"""A game's ambience, which swells under the host's speech and is gone by its last word.

So it never sounds while the table answers, and never runs on through an evening's talk.
"""

import numpy as np

from voice_host.sound.files import read_sound
from voice_host.sound.samples import SPEAKING_RATE, Samples
from voice_host.storage.folders import data_folder

FADE = round(0.8 * SPEAKING_RATE)


class Ambience:
    def __init__(self, name: str | None) -> None:
        self.name = name
        path = data_folder("audio") / "ambience" / f"{name}.flac"
        self._loop = read_sound(path, SPEAKING_RATE) if name and path.is_file() else None
        self._position = 0
        self._sounded = 0

    def under(self, speech: Samples, volume: float, *, last: bool) -> Samples:
        """Each call goes on where the one before left off."""
        if self._loop is None:
            return speech
        steps = np.arange(len(speech))
        gain = np.minimum(1, (self._sounded + steps) / FADE)
        if last:
            gain = np.minimum(gain, steps[::-1] / min(FADE, len(speech)))
        bed = self._loop.take(self._position + steps, mode="wrap")
        self._position = (self._position + len(speech)) % len(self._loop)
        self._sounded = 0 if last else self._sounded + len(speech)
        return np.asarray(speech + bed * gain * volume, np.float32).clip(-1, 1)

    def cut(self) -> None:
        """The speech was stopped, so the next swells from silence."""
        self._sounded = 0
