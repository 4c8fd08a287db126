"""What every case has in its box: a cast, weapons, and rooms round a corridor."""

from functools import cached_property
from itertools import product
from typing import ClassVar, TypeVar

from pydantic import Field

from voice_host.core.intents import Intent, Value
from voice_host.games.config_checks import check_names
from voice_host.games.protocol import Config, Section, without_article

# How alike a spoken guess must be to the answer, of 100: enough to forgive a slip in a long word.
ALIKE = 90
# How a suspect talks. lines-interviews.yaml has the words for each.
MANNERS = ("blunt", "chatty", "precise", "pompous", "nervous", "smooth")


class Suspect(Section):
    name: str
    occupation: str


class CorridorRoom(Section):
    name: str
    door: int = Field(ge=1)


class CaseConfig(Config):
    suspects: dict[str, Suspect]
    weapons: dict[str, str]
    rooms: dict[str, CorridorRoom]
    corridor: int = Field(le=200, multiple_of=2)
    solo_rules: ClassVar[tuple[str, ...]] = ("interviews",)

    def check(self) -> None:
        super().check()
        suspects = {card: suspect.name for card, suspect in self.suspects.items()}
        rooms = {card: room.name for card, room in self.rooms.items()}
        check_names({"suspects": suspects, "rooms": rooms, "weapons": self.weapons})
        if self.most_players > (dealt := len(self.cards) - len(self.groups)):
            raise ValueError(f"'most_players' cannot be more than the {dealt} cards that are dealt")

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

    def manner_of(self, suspect: str) -> str:
        """By place in the cast, so that nobody's manner changes with their guilt."""
        return MANNERS[list(self.suspects).index(suspect) % len(MANNERS)]

    def offset(self, space: int, room: str) -> int:
        """The steps to a room's door the shorter way round: negative is anticlockwise."""
        ahead = (self.rooms[room].door - space) % self.corridor
        return ahead if ahead <= self.corridor // 2 else ahead - self.corridor

    def rule_facts(self) -> dict[str, Value]:
        return {"spaces": self.corridor}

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


CaseConfigT = TypeVar("CaseConfigT", bound=CaseConfig)
