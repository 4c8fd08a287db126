"""Tharong's box: the cast, the weapons and the house."""

from functools import cached_property
from itertools import product
from typing import ClassVar, Self

from pydantic import Field, model_validator

from voice_host.core.intents import Intent, Value
from voice_host.games.config_checks import check_names
from voice_host.games.protocol import Config, Section, without_article
from voice_host.games.tharong.puzzle import LINES, Booklet, Riddle, Verse


class Suspect(Section):
    name: str
    occupation: str


class CorridorRoom(Section):
    name: str
    door: int = Field(ge=1)


class TharongConfig(Config):
    suspects: dict[str, Suspect] = Field(min_length=2, max_length=8)
    weapons: dict[str, str] = Field(min_length=2, max_length=8)
    rooms: dict[str, CorridorRoom] = Field(min_length=7, max_length=8)
    corridor: int = Field(le=200, multiple_of=2)
    riddles: list[Riddle]
    verses: list[Verse]
    booklet: Booklet | None
    solo_rules: ClassVar[tuple[str, ...]] = ("interviews",)

    @model_validator(mode="after")
    def _fits_together(self) -> Self:
        self.check_box()
        return self

    def check_box(self) -> None:
        if not self.booklet or not self.verses:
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

    def check(self) -> None:
        super().check()
        suspects = {card: suspect.name for card, suspect in self.suspects.items()}
        rooms = {card: room.name for card, room in self.rooms.items()}
        check_names({"suspects": suspects, "rooms": rooms, "weapons": self.weapons})
        if self.most_players > (dealt := len(self.cards) - len(self.groups)):
            raise ValueError(f"'most_players' cannot be more than the {dealt} cards that are dealt")

    @cached_property
    def all_verses(self) -> list[Verse]:
        return [*self.verses, self.booklet.verse] if self.booklet else self.verses

    @cached_property
    def groups(self) -> dict[str, list[str]]:
        """The cards by slot, in the order that they are said."""
        return {"suspect": list(self.suspects), "room": list(self.rooms), "weapon": list(self.weapons)}

    @cached_property
    def cards(self) -> list[str]:
        return [card for cards in self.groups.values() for card in cards]

    @cached_property
    def accusations(self) -> list[Intent]:
        cases = product(*self.groups.values())
        return [Intent("accuse", dict(zip(self.groups, cards, strict=True))) for cards in cases]

    def group_of(self, card: str) -> str:
        return next(group for group, cards in self.groups.items() if card in cards)

    def offset(self, space: int, room: str) -> int:
        """The steps to a room's door the shorter way round: negative is anticlockwise."""
        ahead = (self.rooms[room].door - space) % self.corridor
        return ahead if ahead <= self.corridor // 2 else ahead - self.corridor

    def glossary(self) -> dict[str, str]:
        return {
            **{card: suspect.name for card, suspect in self.suspects.items()},
            **{f"{card}-in-full": f"{s.name} {s.occupation}" for card, s in self.suspects.items()},
            **{card: room.name for card, room in self.rooms.items()},
            **self.weapons,
        }

    def spoken_names(self) -> dict[str, dict[str, Value]]:
        # An occupation that two suspects share names neither.
        jobs = [suspect.occupation for suspect in self.suspects.values()]
        return {
            "suspect": {
                words: card
                for card, s in self.suspects.items()
                for words in (s.name, s.occupation, f"{s.name} {s.occupation}")
                if jobs.count(words) < 2
            },
            "room": {without_article(room.name): card for card, room in self.rooms.items()},
            "weapon": {without_article(name): card for card, name in self.weapons.items()},
        }
