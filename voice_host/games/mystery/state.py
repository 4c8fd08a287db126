"""What a writer's hunt adds to the state of a case."""

from dataclasses import dataclass

from voice_host.games.state import Public, State, View
from voice_host.games.whodunit.state import CaseHidden, CasePublic, CaseSeen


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
class WithTrail(Public):
    trail: Trail | None = None


@dataclass(kw_only=True)
class MysteryPublic(CasePublic, WithTrail):
    pass
    # A lone player who starts hears their cards with their first roll, so that the story delays them less.
    awaits_hand: str | None = None


MysteryState = State[MysteryPublic, CaseHidden, CaseSeen]
MysteryView = View[MysteryPublic, CaseSeen]
