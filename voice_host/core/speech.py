"""The speech loop as the rest of the program sees it: speech goes out, readings come in."""

from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass
from typing import Literal, Protocol

from voice_host.core.happenings import Heard
from voice_host.core.intents import Expectation, Reading

Cue = Literal["turn", "secret", "question", "puzzled", "dice", "found", "win"]


@dataclass(frozen=True)
class Speech:
    """A sentence or a few for the loudspeaker, after their cue."""

    text: str
    cue: Cue | None = None
    voice: Literal["host", "guest"] = "host"
    # The number of the question that it asks.
    question: int | None = None


# Returns once the host has answered, so a recording never runs ahead of the game.
Deliver = Callable[[Heard], Awaitable[None]]


class SpeechLoop(Protocol):
    """Every method is called on the asyncio loop, and only `run` waits."""

    async def run(self, deliver: Deliver) -> None:
        """Listen and speak until cancelled, or until a recording has ended and all is said."""

    def say(self, speech: Sequence[Speech]) -> None:
        """Queue speech. It may be called before `run`."""

    def stop(self) -> None:
        """Fall silent and drop the queue."""

    def attend(self, speaker: str | None = None) -> None:
        """Push to talk: fall silent, and take the next utterance as this speaker's words to the host."""

    def level(self) -> float:
        """How loud the table is just now, from 0 to 1."""

    def prepare(self, texts: Sequence[str]) -> None:
        """Make the openings of these answers ready, likeliest first, while nothing else is to be done."""

    def rehearse_with(self, first_line_for: Callable[[Reading], Speech | None]) -> None:
        """How to tell an answer's first line, so that it can be made in the pause that ends the command."""

    def set_ambience(self, name: str | None) -> None:
        """Lay this game's ambience under later speech, if it has one."""

    def expect(self, expectation: Expectation, question: int = 0) -> None:
        """Readings carry this question's number once it has been played, or the loudspeaker is quiet."""

    def adjust(self, speed: float, volume: float) -> None:
        """Set the pace and loudness of later speech; 1 is normal."""

    def now(self) -> float:
        """Seconds since the start. With a recording it counts samples."""
