"""Tells a player from what the filter has left of the echo, band by band.

A quiet player is seldom louder than the whole remnant, but is far louder wherever the host's voice is weak.
"""

from collections import deque

import numpy as np

from voice_host.sound.samples import BLOCK, Samples

# Twenty bands from 125 Hz to 7 kHz, in bins of 25 Hz.
EDGES = np.geomspace(5, 280, 21).round().astype(int)
WINDOW = np.hanning(2 * BLOCK + 1)[:-1].astype(np.float32)
# How much of the echo's power in a band outlasts a block, and how much distortion spreads to every band.
DECAY, SPREAD = 0.7, 0.02
# A player has this many times the usual remnant's power, and the room's least, in this share of the bands.
OVER_REMNANT, OVER_ROOM, BANDS = 20, 30, 0.3
# In blocks: how long that keeps the way open, and how many show what is usual.
OPEN_BLOCKS, USUAL_BLOCKS = 15, 150
# In times the room's least power: an echo that has died away, and one that is worth learning from.
DIED_AWAY, DISTINCT = 10, 100
# Beyond this the microphone clips, which no filter can predict.
FULL_SCALE = 0.98


class Remnant:
    def __init__(self) -> None:
        self._last = np.zeros((2, BLOCK), np.float32)
        self._echo = np.zeros(len(EDGES) - 1)
        self._room = np.ones_like(self._echo)
        # The remnant's share of the echo in each band: lately, and as a rule.
        self._shares: deque[Samples] = deque(maxlen=USUAL_BLOCKS)
        self._usual = np.ones_like(self._echo)
        self._excess: deque[float] = deque([0], maxlen=2)
        self._blocks, self._open_until = 0, 0

    def forget(self) -> None:
        """The filter has lost the room, and will leave more of the echo for a while."""
        self._shares.clear()
        self._usual, self._open_until = np.ones_like(self._echo), 0

    def is_exceeded(self, rest: Samples, echo: Samples) -> bool:
        """Takes the next block of the filter's output, and the echo that it took away."""
        both = np.stack([rest, echo])
        spectra = np.abs(np.fft.rfft(np.hstack([self._last, both]) * WINDOW)) ** 2
        left, predicted = np.add.reduceat(spectra, EDGES, axis=1)[:, :-1]
        self._last, self._blocks = both, self._blocks + 1
        self._echo = np.maximum(DECAY * self._echo, predicted)
        self._room = np.minimum(1.02 * self._room + 1e-9, np.maximum(left, self._room / 2))
        source = self._echo + SPREAD * self._echo.mean() + 1e-9
        limit = OVER_REMNANT * self._usual * source + OVER_ROOM * self._room
        self._excess.append(float((left > limit).mean()) if np.abs(rest + echo).max() < FULL_SCALE else 0)
        if sum(self._excess) >= BANDS * len(self._excess):
            self._open_until = self._blocks + OPEN_BLOCKS
        is_open = self._blocks < self._open_until
        # It learns slowly even under a player, or a room that had grown worse would keep it open.
        due = not is_open or not self._blocks % 3
        if due and predicted.sum() > max(0.3 * self._echo.sum(), DISTINCT * self._room.sum()):
            self._shares.append(left / source)
            if not self._blocks % 3:
                self._usual = np.median(self._shares, axis=0)
        return is_open or bool(self._echo.sum() < DIED_AWAY * self._room.sum())
