"""What a writer may add for the detective's story. Each evening draws on a different part of it."""

from collections.abc import Mapping
from typing import Self

from pydantic import Field

from voice_host.games.protocol import Section


class Secret(Section):
    """A harmless thing that a suspect would lie to hide. The culprit claims one falsely."""

    # In the suspect's own words: "I was eating the prize toffee."
    secret: str
    # What it left behind, to be looked for: "the toffee wrappers".
    proof: str = ""


class Trace(Section):
    """What a close look shows, if the place or the thing was used at the time, and if it was not."""

    disturbed: str
    undisturbed: str
    # For a place, what there is to look at: "the rug".
    name: str = ""


class CardLore(Section):
    """One card's share of the `Lore`, as its writer gives it."""

    motives: list[str] = Field(default_factory=list)
    secrets: list[Secret] = Field(default_factory=list)
    pastimes: list[str] = Field(default_factory=list)
    belongings: list[str] = Field(default_factory=list)
    traces: list[Trace] = Field(default_factory=list)
    methods: list[str] = Field(default_factory=list)


class Lore(Section):
    """By card. Wherever a card has none, the story takes some that would fit anyone and anywhere."""

    # In the suspect's own words: "I had thirty tests to mark."
    motives: dict[str, list[str]] = Field(default_factory=dict)
    secrets: dict[str, list[Secret]] = Field(default_factory=dict)
    # They follow "I was", "we were" or a name and "was": "marking the tests".
    pastimes: dict[str, list[str]] = Field(default_factory=dict)
    # What a suspect may leave behind, and be known by: "the silver whistle".
    belongings: dict[str, list[str]] = Field(default_factory=dict)
    # For places and for things.
    traces: dict[str, list[Trace]] = Field(default_factory=dict)
    # How a thing was used, as the ending tells it: "Its tip was just thin enough to lift the latch."
    methods: dict[str, list[str]] = Field(default_factory=dict)

    @classmethod
    def gathered(cls, cards: Mapping[str, CardLore]) -> Self:
        return cls.model_validate(
            {
                kind: {card: written for card, lore in cards.items() if (written := getattr(lore, kind))}
                for kind in cls.model_fields
            }
        )


class Stock(Section):
    """The lore for a card that has none. It must suit a child, a pirate or a dog, indoors or out."""

    motives: list[str]
    secrets: list[Secret]
    pastimes: list[str]
    belongings: list[str]
    place_traces: list[Trace]
    thing_traces: list[Trace]


class Tale(Section):
    """All that makes a mystery of a game that has only cards."""

    story: str
    crime: str
    also: dict[str, list[str]]
    about: dict[str, str]
    confessions: dict[str, str]
    lore: Lore
