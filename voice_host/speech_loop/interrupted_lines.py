"""What the host was telling when it broke off to ask "did you mean…?" of what may have been only chatter."""

from voice_host.core.intents import Reading, Verdict
from voice_host.speaking.clips import SpokenLine

# A question that nobody takes up for this long was not wanted.
UNANSWERED_SECONDS = 4.0


class InterruptedLines:
    """Gives the lines back after a "no" or a silence, and forgets them once the game has moved on."""

    def __init__(self) -> None:
        self._lines: list[SpokenLine] = []
        self._reply_due = False
        self._wait = 0.0
        self._idle_since: float | None = None

    def heard(self, reading: Reading, dropped: list[SpokenLine]) -> None:
        """A reading that the host will reply to has stopped these lines."""
        if reading.verdict is Verdict.CONFIRM and not reading.addressed:
            # With lines already set aside, what was dropped is only the last question.
            self._lines, self._wait = self._lines or dropped, UNANSWERED_SECONDS
        elif reading.intent and reading.intent.name == "no":
            self._wait = 0
        else:
            self._lines = []
        self._reply_due, self._idle_since = True, None

    def host_spoke(self) -> None:
        if not self._reply_due:
            self._lines = []
        self._reply_due = False

    def take(self, now: float, *, idle: bool) -> list[SpokenLine]:
        if not idle or self._idle_since is None:
            self._idle_since = now if idle else None
        wait = UNANSWERED_SECONDS if self._reply_due else self._wait
        if self._idle_since is None or now - self._idle_since < wait:
            return []
        lines, self._lines = self._lines, []
        return lines
