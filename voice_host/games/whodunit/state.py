"""The state of a case, which is three cards: suspect, room, weapon."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal, Protocol, TypeVar

from voice_host.core.intents import Intent
from voice_host.games.state import Chance, Public, View

# How far a turn has got. `acted` follows its one suggestion, or whatever takes its place in a search.
Stage = Literal["start", "rolled", "moved", "acted"]


@dataclass
class Suggestion:
    player: str
    cards: list[str]
    passed: list[str]
    shower: str | None
    # 0 in a save from before rounds were kept.
    round: int = 0


@dataclass(frozen=True)
class Accusation:
    player: str
    cards: list[str]
    # How many suggestions came before it, if the save kept that.
    after: int | None = None
    round: int = 0


@dataclass(frozen=True)
class Account:
    """What a suspect has to say of the evening."""

    room: str
    company: list[str]
    pastime: str
    # What they swear that nobody touched.
    thing: str


@dataclass(frozen=True)
class Asked:
    player: str
    witness: str
    topic: str
    # Whom the topic "about" is about.
    subject: str = ""


@dataclass(frozen=True)
class Statement:
    witness: str
    topic: str
    # The room, the company or the thing. About a subject: that suspect, if they were together.
    cards: list[str]
    subject: str
    # How many suggestions came before it.
    after: int
    round: int


@dataclass(kw_only=True)
class CasePublic(Public):
    ends_at_case: bool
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
    # The bots for which the host picks the card that gives away least.
    experts: list[str] = field(default_factory=list)
    # Whether answers and notebooks reason, or only cross off what was seen.
    deductions: bool = True
    # The room in which this turn began.
    began_in: str | None = None
    # With interviews: each suspect's room, every question so far, and who has answered in this turn.
    witnesses: dict[str, str] = field(default_factory=dict)
    asked: list[Asked] = field(default_factory=list)
    questioned: list[str] = field(default_factory=list)

    @property
    def actor(self) -> str:
        return self.choosing or self.turn

    @property
    def searching(self) -> bool:
        """Whether the case is solved and the pawns search on, free to stay put or go back."""
        return False

    def is_next_players(self, intent: Intent) -> bool:
        """Whether, in whatever follows the case, the next player could make this move and this one cannot."""
        return False

    def pass_turn(self) -> None:
        if self.stage == "start" and not self.hosted and not self.searching:
            # A real pawn may not stay put, so the host no longer knows where it is.
            self.rooms[self.turn] = None
        super().pass_turn()
        self.questioned = []
        self.stage, self.roll, self.began_in = "start", 0, self.rooms[self.turn]


@dataclass
class CaseHidden:
    envelope: list[str]
    hands: dict[str, list[str]]
    evening: dict[str, Account] = field(default_factory=dict)


@dataclass
class CaseSeen:
    hand: list[str]
    # The card of each disproof that this seat gave or was given, by the suggestion's index.
    shown: dict[int, str] = field(default_factory=dict)
    # What each number stands for while this seat chooses a card.
    offer: dict[int, str] = field(default_factory=dict)
    # Seen after a wrong accusation, or anyone's right one.
    envelope: list[str] = field(default_factory=list)
    statements: list[Statement] = field(default_factory=list)


CaseView = View[CasePublic, CaseSeen]
CasePublicT = TypeVar("CasePublicT", bound=CasePublic)
CaseHiddenT = TypeVar("CaseHiddenT", bound=CaseHidden)
CaseSeenT = TypeVar("CaseSeenT", bound=CaseSeen)


class CaseState(Protocol):
    """A `State` whose parts are these, or extend them."""

    @property
    def public(self) -> CasePublic: ...

    @property
    def hidden(self) -> CaseHidden: ...

    @property
    def seen(self) -> Mapping[str, CaseSeen]: ...

    @property
    def chance(self) -> Chance: ...

    def view(self, player: str) -> CaseView: ...
