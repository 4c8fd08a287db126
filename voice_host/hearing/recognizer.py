"""The one interface that both recognisers stand behind."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Protocol

from voice_host.intents import Expectation
from voice_host.language import Grammar
from voice_host.sound.samples import Samples

# The log-probability of each sentence, given the sound.
Score = Callable[[Sequence[str]], list[float]]


@dataclass(frozen=True)
class Transcript:
    text: str
    # The recogniser doubts its own words, so they are worth a question at most.
    unsure: bool = False
    # Not every recogniser can score.
    score: Score | None = None


class Listening(Protocol):
    """One utterance on its way through a recogniser."""

    def add(self, samples: Samples) -> None: ...

    def transcript(self) -> Transcript:
        """All that was said so far. It is asked for at a pause, so more sound may follow."""


class Recognizer(Protocol):
    def expect(self, grammar: Grammar, expectation: Expectation) -> None:
        """Lean towards these sentences from the next transcript on, or the next utterance at the latest."""

    def listen(self) -> Listening: ...
