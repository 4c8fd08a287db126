"""Tharong's state. A case is three cards: suspect, room, weapon."""

from dataclasses import dataclass, field
from typing import Literal

from voice_host.games.state import Public, State, View

# How far a turn has got. `acted` follows its one suggestion.
Stage = Literal["start", "rolled", "moved", "acted"]


@dataclass
class Suggestion:
    player: str
    cards: list[str]
    passed: list[str]
    shower: str | None


@dataclass(frozen=True)
class Accusation:
    player: str
    cards: list[str]


@dataclass(kw_only=True)
class TharongPublic(Public):
    spaces: dict[str, int]
    rooms: dict[str, str | None]
    weapons: dict[str, str]
    hand_sizes: dict[str, int]
    stage: Stage = "start"
    roll: int = 0
    suggestions: list[Suggestion] = field(default_factory=list)
    wrong_accusations: list[Accusation] = field(default_factory=list)
    # Those who choose for themselves which card to show, and the one who is choosing now.
    choosers: list[str] = field(default_factory=list)
    choosing: str | None = None
    # The room in which this turn began.
    began_in: str | None = None

    @property
    def actor(self) -> str:
        return self.choosing or self.turn

    def pass_turn(self) -> None:
        if self.stage == "start" and not self.hosted:
            # A real pawn may not stay put, so the host no longer knows where it is.
            self.rooms[self.turn] = None
        super().pass_turn()
        self.stage, self.roll, self.began_in = "start", 0, self.rooms[self.turn]


@dataclass
class TharongHidden:
    envelope: list[str]
    hands: dict[str, list[str]]


@dataclass
class TharongSeen:
    hand: list[str]
    # The card of each disproof that this seat gave or was given, by the suggestion's index.
    shown: dict[int, str] = field(default_factory=dict)
    # What each number stands for while this seat chooses a card.
    offer: dict[int, str] = field(default_factory=dict)
    # Seen after a wrong accusation.
    envelope: list[str] = field(default_factory=list)


TharongState = State[TharongPublic, TharongHidden, TharongSeen]
TharongView = View[TharongPublic, TharongSeen]
