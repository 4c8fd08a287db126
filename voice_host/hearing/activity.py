"""Tells a player's speech from other sound, frame by frame: by Silero, and by loudness."""

from collections import deque
from collections.abc import Iterator
from statistics import median

import numpy as np

from voice_host.hearing.silero import FRAME, Silero
from voice_host.sound.samples import HEARING_RATE, Samples

FRAME_SECONDS = FRAME / HEARING_RATE
# The probability at which speech starts, and the one below which it stops.
STARTS, STOPS = 0.5, 0.25
# Frames after speech in which it resumes as easily as it goes on.
BREATH = 8
# Silero also fires on voices at other tables. Sound is background if it is under this many times the
# room's power, and also under this share of the last speaker's peak, which fades with each frame.
OVER_ROOM, SHARE_TO_START, SHARE_TO_GO_ON, FADING = 10, 0.3, 0.07, 0.985


class VoiceActivity:
    def __init__(self) -> None:
        self._silero = Silero()
        self.reset()

    def reset(self) -> None:
        self._silero.reset()
        self._left: Samples = np.zeros(0, np.float32)
        self._room: deque[float] = deque(maxlen=100)
        self._recent: deque[float] = deque(maxlen=3)
        self._peak, self._since_speech = 0.0, BREATH

    def frames(self, mic: Samples) -> Iterator[tuple[Samples, bool]]:
        """Each whole frame, and whether it is speech. The odd samples wait for the next call."""
        sound = np.concatenate([self._left, np.nan_to_num(mic).clip(-1, 1)], dtype=np.float32)
        whole = len(sound) - len(sound) % FRAME
        self._left = sound[whole:].copy()
        for frame in sound[:whole].reshape(-1, FRAME):
            yield frame.copy(), self._is_speech(frame)

    def _is_speech(self, frame: Samples) -> bool:
        chance, power = self._silero.chance_of_speech(frame), float(frame.var())
        self._recent.append(power)
        least, share = (STOPS, SHARE_TO_GO_ON) if self._since_speech < BREATH else (STARTS, SHARE_TO_START)
        room = median(self._room) if chance >= least and self._room else 0
        is_speech = bool(chance >= least) and max(self._recent) > min(OVER_ROOM * room, share * self._peak)
        self._since_speech = 0 if is_speech else self._since_speech + 1
        # The middle of three frames, so that one knock is not taken for the speaker's level.
        self._peak = max(FADING * self._peak, median(self._recent) * is_speech)
        if chance < STOPS:
            self._room.append(power)
        return is_speech
