"""What the hunt for the inheritance adds to the state of a case."""

from dataclasses import dataclass, field

from voice_host.core.intents import Intent
from voice_host.games.state import State, View
from voice_host.games.tharong.puzzle import Puzzle
from voice_host.games.whodunit.state import CaseHidden, CasePublic, CaseSeen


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


@dataclass(kw_only=True)
class TharongPublic(CasePublic):
    # Empty until the case is solved.
    hunters: dict[str, Hunter] = field(default_factory=dict)
    # The solver starts with a line, and a wrong guess bars the next. Not in the booklet, nor in old saves.
    rewards_solving: bool = False

    @property
    def searching(self) -> bool:
        return bool(self.hunters)

    def is_next_players(self, intent: Intent) -> bool:
        if not self.hunters:
            return False
        this, following = self.hunters[self.turn], self.hunters[self.next_player]
        match intent.name:
            case "guess":
                return following.lines > 0
            case "solve":
                return following.has_clue and not this.has_clue
        return intent.name == "take_riddle" and self.stage == "acted"


@dataclass(kw_only=True)
class TharongHidden(CaseHidden):
    puzzle: Puzzle


@dataclass
class TharongSeen(CaseSeen):
    riddle: HeldRiddle | None = None
    solved: list[str] = field(default_factory=list)
    lines: dict[int, str] = field(default_factory=dict)
    guesses: list[str] = field(default_factory=list)
    hints: list[str] = field(default_factory=list)


TharongState = State[TharongPublic, TharongHidden, TharongSeen]
TharongView = View[TharongPublic, TharongSeen]
