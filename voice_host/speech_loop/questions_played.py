"""Which question the table had heard at a given moment. Time is passed in."""

from collections import deque


class QuestionsPlayed:
    def __init__(self) -> None:
        self._played: deque[tuple[float, int]] = deque(maxlen=64)

    def note(self, question: int, moment: float) -> None:
        """The question begins to sound at this moment, or has been left with nothing more to say."""
        if not any(number == question and since <= moment for since, number in self._played):
            self._played.append((moment, question))

    def at(self, moment: float) -> int:
        """The numbers rise, and 0 is none."""
        return max((number for since, number in self._played if since <= moment), default=0)
