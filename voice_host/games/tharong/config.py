"""Tharong's box: a house of the printed size, and the puzzles of the inheritance."""

from functools import cached_property
from typing import Self

from pydantic import Field, model_validator

from voice_host.games.tharong.puzzle import LINES, Booklet, Riddle, Verse
from voice_host.games.whodunit.config import CaseConfig, CorridorRoom, Suspect


class TharongConfig(CaseConfig):
    suspects: dict[str, Suspect] = Field(min_length=2, max_length=8)
    weapons: dict[str, str] = Field(min_length=2, max_length=8)
    rooms: dict[str, CorridorRoom] = Field(min_length=7, max_length=8)
    riddles: list[Riddle]
    verses: list[Verse]
    booklet: Booklet

    @model_validator(mode="after")
    def _fits_together(self) -> Self:
        if not self.verses:
            raise ValueError("the inheritance needs 'verses' and the 'booklet'")
        doors = {room.door for room in self.rooms.values()}
        if len(doors) < len(self.rooms) or max(doors) >= self.corridor:
            raise ValueError("each of 'rooms' needs a 'door' of its own, less than 'corridor'")
        if len(self.weapons) > len(self.rooms):
            raise ValueError("each of 'weapons' needs a room of its own to start in")
        if len(set(self.cards)) < len(self.cards):
            raise ValueError("no two of 'suspects', 'rooms' and 'weapons' may share a key")
        answers = set(self.booklet.answers.values())
        if len(answers) < len(self.booklet.answers) or len(answers & set(self.booklet.lines_at)) < LINES:
            raise ValueError("'booklet.answers' must all differ, and 'booklet.lines_at' must be six of them")
        if missing := answers - {riddle.answer for riddle in self.riddles}:
            raise ValueError(f"'riddles' needs one whose answer is {min(missing)}, for the booklet's puzzle")
        return self

    @cached_property
    def all_verses(self) -> list[Verse]:
        return [*self.verses, self.booklet.verse]
