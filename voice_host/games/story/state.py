"""The state of a story. All that has been found is public, since everyone is the one detective."""

from dataclasses import dataclass, field
from typing import Literal

from voice_host.games.mystery.state import WithTrail
from voice_host.games.state import State, View

Kind = Literal[
    # What a suspect says. Only an alibi or an admission can be false.
    "alibi",
    "sighting",
    "noise",
    "kept",
    "nothing_seen",
    "motive",
    "admission",
    # What a place's trace shows.
    "disturbed",
    "empty",
    "belonging",
    "unclear",
    # What a thing shows.
    "handled",
    "untouched",
    # Whether what an admission promised is there.
    "proof",
    "no_proof",
    # These come only as the turn in the middle.
    "locked",
    "dropped",
]


@dataclass(frozen=True)
class Clue:
    kind: Kind
    # The suspect who says it, or what is examined to find it.
    source: str
    place: str = ""
    # A speaker's company, or whomever else it is about.
    people: tuple[str, ...] = ()
    thing: str = ""
    # The writer's words: a pastime, a motive, a secret, or what a close look shows.
    text: str = ""
    # Something more that it names: a belonging, or the proof of a secret.
    item: str = ""

    @property
    def names(self) -> set[str]:
        return {self.source, self.place, *self.people, self.thing, self.item} - {""}


@dataclass(kw_only=True)
class StoryPublic(WithTrail):
    level: str
    # Tonight's cast, each with the place where they wait or lie. That has nothing to do with the crime.
    suspects: dict[str, str]
    things: dict[str, str]
    # Each place, with the name of its trace.
    places: dict[str, str]
    fibbers: int
    # In steps.
    time: int
    turn_due_at: int
    spent: int = 0
    here: str
    visited: list[str] = field(default_factory=list)
    talking_to: str = ""
    clues: list[Clue] = field(default_factory=list)
    # The clue that came as the turn in the middle, once it has.
    twist: Clue | None = None
    # Each suspect who has stood firm, with what they were confronted with.
    withstood: list[tuple[str, str]] = field(default_factory=list)
    wrong_accusations: list[tuple[str, str, str]] = field(default_factory=list)

    @property
    def time_left(self) -> int:
        return max(self.time - self.spent, 0)

    @property
    def met(self) -> list[str]:
        return [suspect for suspect, place in self.suspects.items() if place in self.visited]

    @property
    def present(self) -> list[str]:
        return [suspect for suspect, place in self.suspects.items() if place == self.here]

    @property
    def traces(self) -> dict[str, str]:
        """Whatever the host has named that is no card, with the place where it is to be looked at."""
        named = {trace: place for place, trace in self.places.items() if place in self.visited}
        named |= {clue.item: clue.place for clue in self.clues if clue.item}
        return named | {clue.source: "" for clue in self.clues if clue.kind in ("locked", "dropped")}

    def found(self, source: str, *kinds: Kind) -> Clue | None:
        fitting = (clue for clue in self.clues if clue.source == source)
        return next((clue for clue in fitting if not kinds or clue.kind in kinds), None)

    def all_of(self, *kinds: Kind) -> list[Clue]:
        return [clue for clue in self.clues if clue.kind in kinds]

    def worth_a_look(self, place: str) -> list[str]:
        lying = (thing for thing, at in self.things.items() if at == place)
        promised = (clue.item for clue in self.all_of("admission") if clue.place == place)
        return [each for each in (self.places[place], *lying, *promised) if not self.found(each)]


@dataclass
class StoryHidden:
    # The culprit, the scene and the thing.
    truth: tuple[str, str, str]
    method: str
    # All that can be found by asking or looking.
    clues: list[Clue]
    twist: Clue

    def clue(self, source: str, *kinds: Kind) -> Clue | None:
        fitting = (clue for clue in self.clues if clue.source == source)
        return next((clue for clue in fitting if not kinds or clue.kind in kinds), None)


@dataclass
class NothingSecret:
    """No seat has seen anything that the table has not."""


StoryState = State[StoryPublic, StoryHidden, NothingSecret]
StoryView = View[StoryPublic, NothingSecret]
SEEN: tuple[Kind, ...] = ("sighting", "noise", "kept", "nothing_seen")
