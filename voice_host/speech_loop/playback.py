"""Feeds Piper's clips to the loudspeaker, and can break off and take up the same sentence again."""

import time
from collections import deque
from dataclasses import replace

import numpy as np

from voice_host.sound.devices import Loudspeaker
from voice_host.sound.samples import SPEAKING_RATE
from voice_host.speaking.ambience import Ambience
from voice_host.speaking.clips import SpokenLine, with_quick_start
from voice_host.speaking.synthesis_queue import Speaker
from voice_host.speech_loop.own_voice import Spoken
from voice_host.speech_loop.questions_played import QuestionsPlayed

# The loudspeaker is handed the next clip when it has this little left.
REFILL_SECONDS = 0.5
# A sentence this near its end is finished, rather than said again.
LAST_WORD_SECONDS = 0.35


class Playback:
    def __init__(self, speaker: Speaker) -> None:
        self.ambience = Ambience(None)
        # When the loudspeaker began this run of speech, or took it up again. None while it is silent.
        self.since: float | None = None
        self.questions = QuestionsPlayed()
        self._speaker = speaker
        self._loudspeaker: Loudspeaker | None = None
        self._handed: deque[tuple[SpokenLine, Spoken]] = deque(maxlen=16)
        self._held = False

    @property
    def busy(self) -> bool:
        return self._speaker.busy or bool(self._loudspeaker and self._loudspeaker.busy)

    @property
    def spoken(self) -> list[Spoken]:
        return [spoken for _, spoken in self._handed]

    def say(self, lines: list[SpokenLine]) -> None:
        waits_its_turn = self._speaker.busy or self._seconds_waiting() > LAST_WORD_SECONDS
        self._speaker.say(lines if waits_its_turn else with_quick_start(lines))

    def stop(self, grace: float = 0) -> list[SpokenLine]:
        """Returns what has not been said to its end."""
        return [*(replace(line, cue=None) for line in self._break_off(grace)), *self._speaker.stop()]

    def feed(self, loudspeaker: Loudspeaker | None, *, held: bool) -> None:
        """Call it often. While `held`, the host is silent and keeps its place."""
        self._loudspeaker = loudspeaker
        if held and not self._held:
            self._speaker.say(self.stop(LAST_WORD_SECONDS))
        self._held = held
        if not self.busy:
            self.since = None
        if loudspeaker and not held and loudspeaker.seconds_waiting < REFILL_SECONDS:
            self._hand_over(loudspeaker)

    def _hand_over(self, loudspeaker: Loudspeaker) -> None:
        if not (taken := self._speaker.take()):
            return
        line, clip = taken
        pause = line.pause() if self.since is not None else clip[:0]
        start = time.monotonic() + loudspeaker.seconds_waiting + loudspeaker.latency
        start += len(pause) / SPEAKING_RATE
        end = start + len(clip) / SPEAKING_RATE
        sound = np.concatenate([pause, clip])
        loudspeaker.play(self.ambience.under(sound, line.manner.volume, last=not self._speaker.busy))
        self._handed.append((line, Spoken(line.sentence, start, end, end)))
        self.since = self.since or start
        if line.question is not None:
            self.questions.note(line.question, start)

    def _break_off(self, grace: float) -> list[SpokenLine]:
        """Silences the loudspeaker, and returns the lines that it will not have finished."""
        self.since = None
        self.ambience.cut()
        if not self._loudspeaker:
            return []
        now = time.monotonic() + self._loudspeaker.latency
        cut = max([now, *(spoken.cut for spoken in self.spoken if spoken.cut <= now + grace)])
        self._loudspeaker.stop(after=cut - now)
        unfinished = [(line, spoken) for line, spoken in self._handed if spoken.cut > cut]
        for _, spoken in unfinished:
            spoken.cut = cut
        return [line for line, _ in unfinished]

    def _seconds_waiting(self) -> float:
        return self._loudspeaker.seconds_waiting if self._loudspeaker else 0
