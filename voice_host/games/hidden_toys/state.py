"""Hidden Toys' state. A cover is whatever can be lifted: a pawn, by its colour, or a hiding place."""

from dataclasses import dataclass, field

from voice_host.games.hidden_toys.config import Face
from voice_host.games.state import Public, State, View


@dataclass(kw_only=True)
class ToysPublic(Public):
    colours: dict[str, str]
    spaces: dict[str, int]
    looked: dict[str, list[str]]
    face: Face | None = None
    at_pavilion: bool = False
    # Each wrong answer: who gave it, the animal and the toy.
    wrong: list[tuple[str, str, str]] = field(default_factory=list)

    def space_of(self, player: str) -> int:
        return self.spaces[self.colours[player]]

    def pass_turn(self) -> None:
        super().pass_turn()
        self.face, self.at_pavilion = None, False


@dataclass
class ToysHidden:
    under: dict[str, str]
    # The animal, then the toy.
    pavilion: list[str]


@dataclass
class ToysSeen:
    under: dict[str, str]
    pavilion: list[str] = field(default_factory=list)
    # The round of the first look under each cover, on the hosted board.
    rounds: dict[str, int] = field(default_factory=dict)


ToysState = State[ToysPublic, ToysHidden, ToysSeen]
ToysView = View[ToysPublic, ToysSeen]
