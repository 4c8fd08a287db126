"""The last few seconds of sound, for when a command turns out to have begun earlier, or inside talk."""

from collections import deque
from itertools import groupby
from typing import NamedTuple

from voice_host.hearing.activity import FRAME_SECONDS
from voice_host.sound.samples import Samples

KEPT_SECONDS = 6.0
# The detector runs on after a word, so it finds a pause shorter than it was.
SHORTEST_PAUSE = 0.06


class Frame(NamedTuple):
    sound: Samples
    is_speech: bool


class RecentSound:
    def __init__(self) -> None:
        self._frames: deque[Frame] = deque(maxlen=round(KEPT_SECONDS / FRAME_SECONDS))
        self.add, self.clear = self._frames.append, self._frames.clear

    @property
    def pause(self) -> list[Frame]:
        """What has come since the last speech."""
        runs = self._runs()
        return runs[-1] if runs and not runs[-1][0].is_speech else []

    def last_phrases(self, shortest: float, longest: float) -> list[list[Frame]]:
        """All from each pause that came so many seconds before the speech ended, the longest pause first."""
        runs, seconds, starts = self._runs(), 0.0, []
        for place in reversed(range(len(runs) - bool(self.pause))):
            length = len(runs[place]) * FRAME_SECONDS
            if not runs[place][0].is_speech and length >= SHORTEST_PAUSE and shortest <= seconds <= longest:
                starts.append(place)
            seconds += length
        starts.sort(key=lambda place: -len(runs[place]))
        return [[frame for run in runs[place:] for frame in run] for place in starts]

    def _runs(self) -> list[list[Frame]]:
        return [list(run) for _, run in groupby(self._frames, lambda frame: frame.is_speech)]
