"""The inheritance puzzle: riddles and verses as config holds them, and a draw of them for one game."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from random import Random

from pydantic import Field
from rapidfuzz import fuzz

from voice_host.games.protocol import Section
from voice_host.games.whodunit.config import ALIKE

ANSWERS = range(1, 25)
LINES = 6


class Riddle(Section):
    answer: int = Field(ge=ANSWERS[0], le=ANSWERS[-1])
    riddle: str
    clue: str
    hint: str


class Verse(Section):
    synonyms: list[str] = Field(min_length=1)
    lines: list[str] = Field(min_length=LINES, max_length=LINES)
    hints: list[str] = Field(min_length=1)

    def is_named_in(self, guess: str) -> bool:
        words = [word.removesuffix("s") for word in re.findall(r"\w+", guess.casefold())]
        runs = [" ".join(words[start : start + size]) for size in (1, 2, 3) for start in range(len(words))]
        names = [name.casefold().removesuffix("s") for name in self.synonyms]
        return any(fuzz.ratio(name, run) >= ALIKE for name in names for run in runs)


class Booklet(Section):
    answers: dict[str, int] = Field(min_length=2 * LINES, max_length=2 * LINES)
    lines_at: list[int] = Field(min_length=LINES, max_length=LINES)
    verse: Verse


@dataclass(frozen=True)
class RiddleCard:
    """A riddle and its clue, paired by a letter, and the rooms where they lie."""

    letter: str
    riddle: Riddle
    room: str
    clue_room: str


@dataclass(frozen=True)
class Puzzle:
    # A right answer leads to the next card, round and round.
    cards: list[RiddleCard]
    verse: Verse
    # The answers that earn each line. With none, every right answer earns the next line.
    lines_at: list[int]


def fresh(
    riddles: Sequence[Riddle], verses: Sequence[Verse], spoiled: Sequence[str], random: Random
) -> tuple[list[Riddle], Verse]:
    """Twelve riddles with different answers, and a verse: unused ones, else those used longest ago."""

    def staleness(text: str) -> int:
        return len(spoiled) - spoiled.index(text) if text in spoiled else 0

    chosen: dict[int, Riddle] = {}
    for riddle in sorted(random.sample(riddles, len(riddles)), key=lambda riddle: staleness(riddle.riddle)):
        chosen.setdefault(riddle.answer, riddle)
    verse = min(random.sample(verses, len(verses)), key=lambda verse: staleness(verse.lines[-1]))
    return random.sample(list(chosen.values())[: 2 * LINES], 2 * LINES), verse


def from_booklet(booklet: Booklet, riddles: Sequence[Riddle], random: Random) -> dict[str, Riddle]:
    """Only half of the booklet's answers earn a line, so the chain takes the two halves in turn."""
    earning = [letter for letter, answer in booklet.answers.items() if answer in booklet.lines_at]
    others = [letter for letter in booklet.answers if letter not in earning]
    random.shuffle(earning)
    random.shuffle(others)
    chain = [letter for pair in zip(earning, others, strict=True) for letter in pair]
    return {letter: next(r for r in riddles if r.answer == booklet.answers[letter]) for letter in chain}


def scatter(riddles: dict[str, Riddle], rooms: Sequence[str], random: Random) -> list[RiddleCard]:
    """Every room gets a riddle, and no riddle shares a room with its clue."""
    spots = random.sample(rooms, len(rooms))
    spots = random.sample((spots * 2)[: len(riddles)], len(riddles))
    return [
        RiddleCard(letter, riddle, room, random.choice([other for other in rooms if other != room]))
        for (letter, riddle), room in zip(riddles.items(), spots, strict=True)
    ]
