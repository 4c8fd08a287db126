"""Mansion's state."""

from dataclasses import dataclass, field
from typing import Literal

from voice_host.games.mansion.config import CLUE_USES, FOYER
from voice_host.games.state import Public, State, View

Holding = Literal["money", "clue", "public_hint", "private_hint", "trapdoor", "nothing"]


@dataclass(frozen=True)
class Room:
    name: str
    furniture: list[int]


@dataclass(frozen=True)
class Content:
    holds: Holding
    # The cards that a searcher must show, in the order asked.
    cards: list[str] = field(default_factory=list)


@dataclass(frozen=True)
class Hint:
    kind: Literal["not_in_piece", "not_in_room", "in_room", "in_piece", "needs", "clue_in"]
    about: list[str]

    def allows(self, piece: int, room: str) -> bool:
        """Whether the money could be in this piece, which stands in this room."""
        if self.kind in ("in_room", "in_piece"):
            return room in self.about or str(piece) in self.about
        return room not in self.about and str(piece) not in self.about


@dataclass
class CardQuestion:
    """On the table board the host must ask for a card, or with no card, who searched."""

    about: int
    card: str | None
    searcher: str
    is_late: bool = False


@dataclass(kw_only=True)
class MansionPublic(Public):
    furnished: dict[int, Room] = field(default_factory=dict)
    found_locked: list[int] = field(default_factory=list)
    # What each piece turned out to hold. One that only asked for cards is not here.
    opened: dict[int, Holding] = field(default_factory=dict)
    asked: dict[int, list[str]] = field(default_factory=dict)
    # The round in which each piece first asked, on the hosted board.
    asked_in: dict[int, int] = field(default_factory=dict)
    clues_given: dict[int, int] = field(default_factory=dict)
    hints: dict[int, Hint] = field(default_factory=dict)
    cards_drawn: int = 0
    question: CardQuestion | None = None
    # Pieces with a secret or the money, whose "Who searched it?" was overtaken by another move.
    unclaimed: list[int] = field(default_factory=list)
    # The rest is for the hosted board.
    places: dict[str, int] = field(default_factory=dict)
    hands: dict[str, list[str]] = field(default_factory=dict)
    actions_left: int = 0
    # The last action entered a room that was furnished already, so its pieces went unnamed.
    just_returned: bool = False
    may_take_from: list[str] = field(default_factory=list)

    def label(self, room: int) -> str:
        """A room goes by its name once it is furnished."""
        if room in self.furnished:
            return self.furnished[room].name
        return "foyer" if room == FOYER else f"room-{room}"

    def room_of(self, piece: int) -> int | None:
        return next((number for number, room in self.furnished.items() if piece in room.furniture), None)

    def at_hand(self, player: str) -> list[int]:
        """The pieces that this player may search."""
        if not self.hosted:
            return sorted(piece for room in self.furnished.values() for piece in room.furniture)
        room = self.furnished.get(self.places[player])
        return room.furniture if room else []

    def unspent(self, room: int) -> list[int]:
        """The pieces of a room that have not yet given all that they have."""
        pieces = self.furnished[room].furniture if room in self.furnished else []
        return [p for p in pieces if p not in self.opened or 0 < self.clues_given.get(p, 0) < CLUE_USES]

    def rivals_with_cards(self, player: str) -> list[str]:
        return [other for other in self.left_of(player) if self.hands[other]]

    def takes(self) -> list[tuple[str, str]]:
        """Each card that may be taken now, with its holder."""
        return [(card, other) for other in self.may_take_from for card in dict.fromkeys(self.hands[other])]


@dataclass
class MansionHidden:
    rooms: dict[int, Room]
    locked: list[int]
    contents: dict[int, Content]
    deck: list[str]
    # A private hint is drawn when first given, so that it is true then, and kept for later searchers.
    hints: dict[int, Hint] = field(default_factory=dict)

    @property
    def money(self) -> int:
        return next(piece for piece, content in self.contents.items() if content.holds == "money")

    def room_name(self, piece: int) -> str:
        return next(room.name for room in self.rooms.values() if piece in room.furniture)


@dataclass
class MansionSeen:
    hints: dict[int, Hint] = field(default_factory=dict)
    # The round in which each was first given, on the hosted board.
    hinted_in: dict[int, int] = field(default_factory=dict)


MansionState = State[MansionPublic, MansionHidden, MansionSeen]
MansionView = View[MansionPublic, MansionSeen]


def named(pieces: list[int]) -> list[str]:
    """Pieces as the glossary knows them. A bare number in an event is said as a number."""
    return [str(piece) for piece in pieces]
