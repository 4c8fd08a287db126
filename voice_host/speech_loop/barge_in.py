"""Who has the floor when a player speaks over the host. Time is passed in.

The host falls silent at once. A command then drops the rest of what it was telling; after anything else it
takes up the same sentence again. Once chatter has stopped it twice, it talks on through, and still listens.
"""

import math
from collections import deque
from dataclasses import dataclass, replace

from voice_host.core.intents import Intent, Reading, Verdict
from voice_host.core.words import opens_with_number

# Less speech than this is a cough or a scrap of echo.
YIELD_AFTER_SECONDS = 0.15
# More than this is no command, so the host need not wait for its end.
LONGEST_COMMAND_SECONDS = 4.5
LONGEST_WAIT_SECONDS = 8.0
# An utterance may have begun this long before it was noticed.
FIRST_WORD_SECONDS = 0.5
# The host stops yielding while this many false alarms lie within the last so many seconds.
FALSE_ALARMS, GRUDGE_SECONDS = 2, 45.0


@dataclass
class SpeechSpan:
    began: float
    last_heard: float
    # It began while the host was telling something, and was long enough to count.
    interrupts: bool = False


class BargeIn:
    def __init__(self) -> None:
        self.utterance: SpeechSpan | None = None
        self._yielded_at: float | None = None
        self._false_alarms: deque[float] = deque(maxlen=FALSE_ALARMS)

    def yielded(self, now: float) -> bool:
        return self._yielded_at is not None and now - self._yielded_at < LONGEST_WAIT_SECONDS

    def voice(self, seconds: float, moment: float, telling_since: float | None) -> None:
        """The utterance under way held this much speech at this moment. Zero ends it."""
        if not seconds:
            if self.utterance and self.utterance.interrupts:
                self._false_alarms.append(self.utterance.last_heard)
            self.utterance = self._yielded_at = None
            return
        utterance = self.utterance = self.utterance or SpeechSpan(moment - seconds, moment)
        utterance.last_heard = moment
        # Talk that was already going on must not hold up an answer.
        over_host = telling_since is not None and utterance.began >= telling_since
        if over_host and seconds >= YIELD_AFTER_SECONDS and not utterance.interrupts:
            utterance.interrupts = True
            if sum(moment - alarm < GRUDGE_SECONDS for alarm in self._false_alarms) < FALSE_ALARMS:
                self._yielded_at = moment
        if seconds > LONGEST_COMMAND_SECONDS:
            self._yielded_at = None

    def with_due_doubt(self, reading: Reading, drowned_at: float = -math.inf) -> Reading:
        """The host may have drowned the first word, and a number that has lost one is still a number.

        At `drowned_at` it may have drowned any part, so only "stop", which costs nothing, is acted on.
        """
        if not (self.utterance and self.utterance.interrupts and reading.verdict is Verdict.ACT):
            return reading
        drowned = drowned_at > self.utterance.began - FIRST_WORD_SECONDS and reading.intent != Intent("stop")
        doubtful = drowned or opens_with_number(reading.text)
        return replace(reading, verdict=Verdict.CONFIRM) if doubtful else reading

    def commanded(self) -> None:
        """The utterance was meant for the host, so it was no false alarm."""
        self.utterance = self._yielded_at = None
