"""The one interface that both recognisers stand behind."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Protocol

from voice_host.core.intents import Expectation, Voiceprint
from voice_host.language import Grammar
from voice_host.sound.samples import Samples


@dataclass(frozen=True)
class Guess:
    """Words that keep to the grammar: a sentence, the start of one, or one whose number is too long."""

    text: str
    # Its log-probability, given the sound.
    score: float
    # The same with no prompt. Over unclear sound Whisper recites its prompt, and this gives it away.
    unprompted: float
    # The same given silence: what the recogniser expects before it has heard anything.
    unheard: float


@dataclass(frozen=True)
class Transcript:
    text: str
    # The log-probability of the text, from a recogniser that can score.
    score: float | None = None
    guesses: tuple[Guess, ...] = ()
    # A slower and surer transcript of the same sound.
    decode_again: "Callable[[], Transcript] | None" = None
    voice: Voiceprint | None = None


class Listening(Protocol):
    """One utterance on its way through a recogniser."""

    def add(self, samples: Samples) -> None: ...

    def transcript(self) -> Transcript:
        """All that was said so far. It is asked for at a pause, so more sound may follow."""


class Recognizer(Protocol):
    def expect(self, grammar: Grammar, expectation: Expectation) -> None:
        """Lean towards these sentences from the next transcript on, or the next utterance at the latest."""

    def listen(self) -> Listening: ...
