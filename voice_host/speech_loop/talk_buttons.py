"""When players were speaking into phones, so that the room's copy of their words counts for nothing.

It goes by time and not by words, since the room may mishear a murmured secret. Time is passed in.
"""

from collections import deque
from dataclasses import dataclass

from voice_host.core.intents import Reading, Verdict
from voice_host.core.words import plain

# A button that is never reported up must not leave the room unheard.
LONGEST_HOLD_SECONDS = 20.0
# Speech may begin this long before the press is reported, and ring on as long after the release.
MARGIN_SECONDS = 0.3
# How long a recording may have been on its way, if its button was not reported in time.
DELAY_SECONDS = 2.0
REMEMBERED = 64


@dataclass
class Press:
    began: float
    ended: float

    def meets(self, other: "Press") -> bool:
        return self.began - MARGIN_SECONDS < other.ended and other.began < self.ended + MARGIN_SECONDS


class TalkButtons:
    def __init__(self) -> None:
        self._holds: deque[Press] = deque(maxlen=REMEMBERED)
        # Each device's latest hold, until its recording comes.
        self._awaited: dict[str, Press] = {}
        self._obeyed: deque[tuple[Press, Reading]] = deque(maxlen=REMEMBERED)

    def press(self, device: str, now: float) -> None:
        self.release(device, now)
        self._awaited = {each: hold for each, hold in self._awaited.items() if hold in self._holds}
        self._awaited[device] = Press(now, now + LONGEST_HOLD_SECONDS)
        self._holds.append(self._awaited[device])

    def release(self, device: str, now: float) -> None:
        if hold := self._awaited.get(device):
            hold.ended = min(hold.ended, now)

    def is_held(self, moment: float) -> bool:
        return any(hold.began <= moment < hold.ended for hold in self._holds)

    def recorded(self, device: str, seconds: float, now: float) -> Press:
        """A recording of this length has come. Returns when it was made."""
        self.release(device, now)
        hold = self._awaited.pop(device, None)
        if hold is None or hold.ended - hold.began < seconds - 2 * MARGIN_SECONDS:
            self._holds.append(hold := Press(now - seconds - DELAY_SECONDS, now))
        return hold

    def admits(self, reading: Reading, spoken: Press) -> bool:
        """Whether what the room's microphone heard counts. If it does, a phone's copy will not."""
        if any(hold.meets(spoken) for hold in self._holds):
            return False
        if reading.verdict is Verdict.ACT:
            self._obeyed.append((spoken, reading))
        return True

    def was_obeyed(self, reading: Reading, recorded: Press) -> bool:
        """Whether the room's copy came first. The game has then moved on, so the words may read otherwise."""
        return any(
            recorded.meets(spoken)
            and (copy.intent == reading.intent or plain(copy.text) == plain(reading.text))
            for spoken, copy in self._obeyed
        )
