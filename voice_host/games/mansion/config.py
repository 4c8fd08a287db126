"""Mansion's box: the floor plan, the furniture and the cards."""

from collections import deque
from collections.abc import Collection
from functools import cached_property
from typing import Self

from pydantic import Field, model_validator

from voice_host.core.intents import Value
from voice_host.games.config_checks import check_keys, check_names
from voice_host.games.protocol import Config, Names, Section, without_article

FOYER = 0
KEY = "key"
FEWEST_PIECES, MOST_PIECES = 2, 5
# A clue piece gives a card on this many searches.
CLUE_USES = 2


class Piece(Section):
    name: str
    # Words that fit this piece and others too.
    kinds: Names = Field(default_factory=list)


class RoomType(Section):
    name: str
    furniture: list[int] = Field(max_length=MOST_PIECES)


class Counts(Section):
    clues: int = Field(ge=1)
    two_card_hints: int = Field(ge=0)
    one_card_hints: int = Field(ge=0)
    private_hints: int = Field(ge=0)
    public_hints: int = Field(ge=0)


class MansionConfig(Config):
    plan: list[list[int]]
    first_room: int
    doors: list[tuple[int, int]]
    rooms: dict[str, RoomType]
    furniture: dict[int, Piece]
    lost: list[int] = Field(default_factory=list)
    people: dict[str, str] = Field(min_length=1)
    items: dict[str, str] = Field(min_length=1)
    keys: int = Field(ge=1)
    actions: int = Field(ge=1)
    holds: Counts

    @model_validator(mode="after")
    def _can_be_won(self) -> Self:
        numbers = set(self.numbers)
        if len(self.numbers) != len(self.rooms) or len(numbers) < 3 or not numbers <= set(range(1, 100)):
            raise ValueError("'plan' needs a different number from 1 to 99 for each of 'rooms'")
        if not {self.first_room, *(room for door in self.doors for room in door)} <= numbers:
            raise ValueError("'doors' and 'first_room' may name only the rooms in 'plan'")
        if cut_off := numbers - self.distances(FOYER).keys():
            raise ValueError(f"no door leads to room {min(cut_off)}; add one to 'doors'")
        if any(not 100 <= code <= 999 for code in self.furniture):
            raise ValueError("each code in 'furniture' needs three digits")
        fixed = [code for room in self.rooms.values() for code in room.furniture]
        if unknown := {*fixed, *self.lost} - self.furniture.keys():
            raise ValueError(f"{min(unknown)} is not a code in 'furniture'")
        if len(fixed) != len(set(fixed)):
            raise ValueError("a piece is listed under two of 'rooms'")
        short = sum(max(0, FEWEST_PIECES - len(self.fixed_in(room))) for room in self.rooms)
        if short > len(self.loose) or len(self.pieces) > MOST_PIECES * len(self.rooms):
            raise ValueError("each room needs two to five pieces; change 'lost' or 'furniture'")
        if self.holds.clues * CLUE_USES < len(self.deck) or self.holds.clues >= len(self.pieces) // 2:
            raise ValueError("'holds.clues' must be half the cards or more, and under half the furniture")
        return self

    def check(self) -> None:
        super().check()
        if twice := [number for number in self.numbers if self.numbers.count(number) > 1]:
            raise ValueError(f"'plan' has room {twice[0]} twice; give one of them another number")
        if loops := [one for one, other in self.doors if one == other]:
            raise ValueError(f"'doors' has one from room {loops[0]} to itself; name the room beyond it")
        rooms = {key: room.name for key, room in self.rooms.items()}
        pieces = {str(code): self.furniture[code].name for code in self.pieces}
        names = {"rooms": rooms, "furniture": pieces, "people": self.people, "items": self.items}
        check_keys(names, reserved=[KEY, "foyer"])
        check_names(names)

    @cached_property
    def numbers(self) -> list[int]:
        return sorted(number for row in self.plan for number in row)

    @cached_property
    def pieces(self) -> list[int]:
        return [code for code in self.furniture if code not in self.lost]

    @cached_property
    def loose(self) -> list[int]:
        """The pieces that may stand in any room."""
        return [code for code in self.pieces if all(code not in r.furniture for r in self.rooms.values())]

    def fixed_in(self, room: str) -> list[int]:
        return [code for code in self.rooms[room].furniture if code not in self.lost]

    @cached_property
    def deck(self) -> list[str]:
        return [*self.people, *self.items, *[KEY] * self.keys]

    @cached_property
    def spots(self) -> dict[int, tuple[int, int]]:
        """Each room's column and row."""
        spots = {n: (column, row) for row, line in enumerate(self.plan) for column, n in enumerate(line)}
        return spots | {FOYER: (spots[self.first_room][0], len(self.plan))}

    @cached_property
    def doorways(self) -> list[tuple[int, int]]:
        return [(FOYER, self.first_room), *self.doors]

    @cached_property
    def exits(self) -> dict[int, list[int]]:
        return {
            room: sorted(a + b - room for a, b in self.doorways if room in (a, b))
            for room in [FOYER, *self.numbers]
        }

    def distances(self, start: int, shut: Collection[int] = ()) -> dict[int, int]:
        """The moves from `start` to each room that can be reached without entering a shut one."""
        found = {start: 0}
        waiting = deque([start])
        while waiting:
            room = waiting.popleft()
            for beyond in self.exits[room]:
                if beyond not in found and beyond not in shut:
                    found[beyond] = found[room] + 1
                    waiting.append(beyond)
        return found

    def rule_facts(self) -> dict[str, Value]:
        return {
            "actions": self.actions,
            "pieces": len(self.pieces),
            "rooms": len(self.numbers),
            "cards": len(self.deck),
        }

    def glossary(self) -> dict[str, str]:
        return {
            **{f"room-{number}": f"room {number}" for number in self.numbers},
            **{room: kind.name for room, kind in self.rooms.items()},
            **{str(code): piece.name for code, piece in self.furniture.items()},
            **self.people,
            **self.items,
            KEY: "a key",
            "foyer": "the foyer",
        }

    def spoken_names(self) -> dict[str, dict[str, Value]]:
        return {
            "room": {without_article(kind.name): room for room, kind in self.rooms.items()},
            "furniture": {without_article(piece.name): code for code, piece in self.furniture.items()},
            "card": {without_article(name): card for card, name in (self.people | self.items).items()},
        }
