"""What may fill a slot: one of some named values, a number in a range, or any words at all."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from voice_host.core.intents import Value
from voice_host.core.numbers import read_digits
from voice_host.core.words import plain, spoken


@dataclass(frozen=True)
class Name:
    """One way to say a value."""

    written: str
    value: Value
    context: Mapping[str, Any] = field(default_factory=dict)


class Names:
    """A list of values. The first name of each is the one that we say."""

    def __init__(self, names: Iterable[Name]) -> None:
        self.names = tuple(names)
        self.by_words: dict[str, Name] = {}
        # Without spaces, since "tree house" and "treehouse" sound the same.
        self.by_letters: dict[str, list[Name]] = {}
        for name in self.names:
            if words := plain(name.written):
                self.by_words.setdefault(" ".join(words), name)
                self.by_letters.setdefault("".join(words), []).append(name)
        self.most_words = max((words.count(" ") + 1 for words in self.by_words), default=0)

    @cached_property
    def wordings(self) -> list[tuple[str, ...]]:
        """Each name as the words that a recogniser would write."""
        return [words for name in self.names if (words := tuple(spoken(name.written)))]


@dataclass(frozen=True)
class Numbers:
    low: int
    high: int
    step: int = 1
    multiplier: float = 1
    # The digits allowed after a decimal point.
    fractions: str = ""

    def read(self, words: Sequence[str]) -> Value | None:
        """All of the words as a number in the range, or None. A fraction comes as text."""
        sign, fraction = 1, "0"
        if words[0] in ("minus", "negative"):
            sign, words = -1, words[1:]
        if self.fractions and tuple(words[-3:]) == ("and", "a", "half"):
            fraction, words = "5", words[:-3]
        elif self.fractions and len(words) > 2 and words[-2] == "point":
            fraction, words = read_digits(words[-1:]) or "none", words[:-2]
        digits = read_digits(words)
        if not digits or len(digits) > len(str(max(self.high, -self.low))):
            return None
        if fraction not in {"0", *self.fractions} or (sign * int(digits) - self.low) % self.step:
            return None
        number = sign * float(f"{digits}.{fraction}")
        if not self.low <= number <= self.high:
            return None
        number = round(number * self.multiplier, 9)
        return int(number) if number.is_integer() else str(number)


@dataclass(frozen=True)
class Wildcard:
    """Any words, kept as they were written."""


Filling = Names | Numbers | Wildcard
