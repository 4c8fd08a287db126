"""Holds back what was played until its echo is near, for a loudspeaker that lags, as a television does."""

from collections import deque

import numpy as np

from voice_host.sound.samples import BLOCK, BLOCK_SECONDS, Samples

# In blocks: what is compared, how often, and the longest lag that is looked for.
MEMORY, EVERY, LONGEST = 200, 10, 100
# The canceller copes by itself with a lead in this range. Outside it, the lead is set to the usual.
LEADS, USUAL_LEAD = range(13), 4
# A true echo stands this far above chance. No player's voice does.
DISTINCT = 20
# Two sounds can match by chance, so an echo must also rise and fall with its source, and be found again.
IN_STEP, FINDS = 0.65, 3


class Lag:
    def __init__(self) -> None:
        self._heard: deque[Samples] = deque(maxlen=MEMORY)
        self._played: deque[Samples] = deque(maxlen=MEMORY)
        self._blocks = 0
        self._count = 0
        self._finds: deque[int | None] = deque(maxlen=FINDS)

    @property
    def seconds(self) -> float:
        return self._blocks * BLOCK_SECONDS

    def held_back(self, mic: Samples, played: Samples, *, search: bool) -> Samples:
        self._heard.append(mic)
        self._played.append(played)
        self._count += 1
        if search and not self._count % EVERY:
            self._finds.append(found := self._find())
            if found is not None and self._finds.count(found) == FINDS and found - self._blocks not in LEADS:
                self._blocks = max(0, found - USUAL_LEAD)
        return self._played[-1 - self._blocks]

    def _find(self) -> int | None:
        """By cross-correlation of the phases alone, which no room's colouring blurs."""
        played = np.concatenate(self._played)
        if not played.any():
            return None
        size = (MEMORY + LONGEST) * BLOCK
        both = np.fft.rfft(np.concatenate(self._heard), size) * np.fft.rfft(played, size).conj()
        # Little of the voice lies above 4 kHz, where the two sounds' cut ends would match each other.
        both = both[: size // 4 + 1]
        match = np.abs(np.fft.irfft(both / (np.abs(both) + 1e-9)))[: min(LONGEST * BLOCK, len(played)) // 2]
        lag = int(match.argmax()) * 2 // BLOCK
        return lag if match.max() > DISTINCT * match.mean() and self._in_step(lag) else None

    def _in_step(self, lag: int) -> bool:
        heard, played = (
            np.log(np.array(blocks).std(axis=1) + 1e-4) for blocks in (self._heard, self._played)
        )
        heard, played = heard[lag:] - heard[lag:].mean(), played[: len(played) - lag]
        played = played - played.mean()
        return bool(heard @ played > IN_STEP * np.linalg.norm(heard) * np.linalg.norm(played))
