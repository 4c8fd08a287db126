"""Keeps the host's own voice from its ear, without making it deaf to a quick reply.

Nothing passes while the loudspeaker sounds. Afterwards the room rings on, but never louder than the echo
was, and ever more faintly. So what rises above that falling ceiling is a player, and opens the gate at once.
"""

from collections import deque

import numpy as np

from voice_host.sound.samples import BLOCK_SECONDS, Samples

# Delay that a device does not own up to, as with Bluetooth.
HOLD_SECONDS = 0.1
# Slower than a bare kitchen dies away.
DECAY_DB_PER_SECOND = 60
MARGIN = 2.0
LONGEST_TAIL_SECONDS = 0.7
ECHO_MEMORY_SECONDS = 2.0
# A word takes at most this long to grow loud: the "s" of "seven".
ONSET_SECONDS = 0.3


class EchoGate:
    def __init__(self) -> None:
        self.is_open = True
        self._echo: deque[float] = deque(maxlen=round(ECHO_MEMORY_SECONDS / BLOCK_SECONDS))
        self._tail: list[Samples] = []

    def admit(self, block: Samples, *, host_sounding: bool) -> list[Samples]:
        """Takes the microphone's next block, and returns those that the ear may now hear."""
        if host_sounding:
            self.is_open = False
            self._echo.append(_level(block))
            self._tail.clear()
            return []
        if self.is_open:
            return [block]
        self._tail.append(block)
        age = len(self._tail) * BLOCK_SECONDS
        if age < LONGEST_TAIL_SECONDS and _level(block) <= self._ceiling(age):
            return []
        self.is_open = True
        # The player's word began at the lull between it and the echo.
        recent = self._tail[-round(ONSET_SECONDS / BLOCK_SECONDS) :]
        return recent[int(np.argmin([_level(each) for each in recent])) :]

    def _ceiling(self, age: float) -> float:
        # Not the maximum, which a rolled die would set.
        echo = float(np.percentile(self._echo, 92))
        return MARGIN * echo * 10 ** (-DECAY_DB_PER_SECOND * max(0, age - HOLD_SECONDS) / 20)


def _level(block: Samples) -> float:
    return float(block.std())
