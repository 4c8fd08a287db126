"""Tharong's state. A case is three cards: suspect, room, weapon."""

from dataclasses import dataclass, field
from typing import Literal

from voice_host.games.state import Public, State, View
from voice_host.games.tharong.puzzle import Puzzle

# How far a turn has got. `acted` follows its one suggestion, or the taking of a riddle.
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


@dataclass
class Hunter:
    """What the table can see of a player's hunt."""

    free_clue: bool
    has_riddle: bool = False
    has_clue: bool = False
    lines: int = 0
    # After a wrong guess, until another line is earned.
    may_not_guess: bool = False


@dataclass
class HeldRiddle:
    letter: str
    text: str
    clue_room: str
    clue: str = ""
    # Earned by a wrong answer.
    hint: str = ""
    tried: list[int] = field(default_factory=list)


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


@dataclass
class Trail:
    """How far the table has got with the riddles of a mystery's writer."""

    seekers: list[str]
    begun: bool = False
    # Who solved the case, and so wins once the hunt is over.
    solver: str | None = None
    solved: int = 0
    misses: int = 0


@dataclass(kw_only=True)
class TharongPublic(Public):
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
    # Empty until the case is solved.
    hunters: dict[str, Hunter] = field(default_factory=dict)
    # The solver starts with a line, and a wrong guess bars the next. Not in the booklet, nor in old saves.
    rewards_solving: bool = False
    trail: Trail | None = None
    # With interviews: each suspect's room, every question so far, and who has answered in this turn.
    witnesses: dict[str, str] = field(default_factory=dict)
    asked: list[Asked] = field(default_factory=list)
    questioned: list[str] = field(default_factory=list)

    @property
    def actor(self) -> str:
        return self.choosing or self.turn

    def pass_turn(self) -> None:
        if self.stage == "start" and not self.hosted and not self.hunters:
            # A real pawn may not stay put, so the host no longer knows where it is.
            self.rooms[self.turn] = None
        super().pass_turn()
        self.questioned = []
        self.stage, self.roll, self.began_in = "start", 0, self.rooms[self.turn]


@dataclass
class TharongHidden:
    envelope: list[str]
    hands: dict[str, list[str]]
    puzzle: Puzzle
    evening: dict[str, Account] = field(default_factory=dict)


@dataclass
class TharongSeen:
    hand: list[str]
    # The card of each disproof that this seat gave or was given, by the suggestion's index.
    shown: dict[int, str] = field(default_factory=dict)
    # What each number stands for while this seat chooses a card.
    offer: dict[int, str] = field(default_factory=dict)
    # Seen after a wrong accusation, or anyone's right one.
    envelope: list[str] = field(default_factory=list)
    riddle: HeldRiddle | None = None
    solved: list[str] = field(default_factory=list)
    lines: dict[int, str] = field(default_factory=dict)
    guesses: list[str] = field(default_factory=list)
    hints: list[str] = field(default_factory=list)
    statements: list[Statement] = field(default_factory=list)


TharongState = State[TharongPublic, TharongHidden, TharongSeen]
TharongView = View[TharongPublic, TharongSeen]
