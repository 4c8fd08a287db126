"""Hidden Toys' box: the path, the pawns, the hiding places, the animals and the toys."""

from functools import cached_property
from typing import Literal, Self

from pydantic import Field, model_validator

from voice_host.core.intents import Value
from voice_host.games.config_checks import check_keys, check_names
from voice_host.games.protocol import Config, Section, without_article

PAVILION = "pavilion"
Face = int | Literal["skateboard", "magnifying-glass"]


class Pawn(Section):
    name: str
    start: int


class HidingPlace(Section):
    name: str
    arrows: list[int] = Field(min_length=1)


class ToysConfig(Config):
    spaces: int = Field(ge=8, le=60, multiple_of=2)
    gate: int
    die: list[Face] = Field(min_length=1)
    pawns: dict[str, Pawn]
    hiding_places: dict[str, HidingPlace] = Field(min_length=1)
    animals: dict[str, str]
    toys: dict[str, str]

    @model_validator(mode="after")
    def _fits_together(self) -> Self:
        if len(self.toys) != len(self.pawns) + 1 or len(self.animals) != len(self.hiding_places) + 1:
            raise ValueError(
                "there must be one more of 'toys' than 'pawns', and of 'animals' than 'hiding_places'"
            )
        if self.most_players > len(self.pawns):
            raise ValueError("'most_players' cannot be more than there are 'pawns'")
        arrows = [arrow for place in self.hiding_places.values() for arrow in place.arrows]
        marked = [self.gate, *arrows, *(pawn.start for pawn in self.pawns.values())]
        if len(set(marked)) < len(marked) or not all(0 <= space < self.spaces for space in marked):
            raise ValueError(
                "the 'gate', each 'start' and all 'arrows' need spaces of their own, below 'spaces'"
            )
        if not ({1, "skateboard"} & set(self.die)) or any(isinstance(f, int) and f < 1 for f in self.die):
            raise ValueError("the 'die' needs a 1 or a skateboard, and no number below 1")
        return self

    def check(self) -> None:
        super().check()
        pawns = {colour: pawn.name for colour, pawn in self.pawns.items()}
        places = {key: place.name for key, place in self.hiding_places.items()}
        names = {"pawns": pawns, "hiding_places": places, "animals": self.animals, "toys": self.toys}
        check_keys(names, reserved=[PAVILION])
        check_names(names)

    @cached_property
    def arrows(self) -> dict[int, str]:
        return {arrow: name for name, place in self.hiding_places.items() for arrow in place.arrows}

    @cached_property
    def groups(self) -> dict[str, dict[str, str]]:
        return {"animal": self.animals, "toy": self.toys}

    def steps(self, one: int, other: int) -> int:
        """Between two spaces, the shorter way round."""
        return min((one - other) % self.spaces, (other - one) % self.spaces)

    def rule_facts(self) -> dict[str, Value]:
        return {"spaces": self.spaces, "faces": ", ".join(str(face).replace("-", " ") for face in self.die)}

    def glossary(self) -> dict[str, str]:
        return {
            **{colour: f"the {colour} pawn" for colour in self.pawns},
            **{f"{colour}-in-full": f"{pawn.name}, the {colour} pawn" for colour, pawn in self.pawns.items()},
            **{name: place.name for name, place in self.hiding_places.items()},
            **{
                f"toward-{name}": f"the path toward {place.name}"
                for name, place in self.hiding_places.items()
            },
            **self.animals,
            **self.toys,
            PAVILION: "the pavilion",
        }

    def spoken_names(self) -> dict[str, dict[str, Value]]:
        return {
            "colour": {colour: colour for colour in self.pawns},
            "child": {pawn.name: colour for colour, pawn in self.pawns.items()},
            "place": {without_article(place.name): name for name, place in self.hiding_places.items()},
            "animal": {without_article(words): name for name, words in self.animals.items()},
            "toy": {without_article(words): name for name, words in self.toys.items()},
        }
