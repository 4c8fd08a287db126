"""A mystery as it is played and saved: the writer's words, with a key for each card and a board to fit."""

import re
import unicodedata
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from pydantic import ConfigDict, Field

from voice_host.core.intents import Value
from voice_host.games.mystery.lore import CardLore, Lore
from voice_host.games.protocol import Section
from voice_host.games.whodunit.config import CaseConfig, CorridorRoom, Suspect

FEWEST_CARDS, MOST_CARDS = 3, 12
STEPS_BETWEEN_DOORS = 4
# Words that events and pages use for something else.
_RESERVED = re.compile(r"(suspect|room|weapon)s?|corridor|table|you|(do|slot|pastime)-.*|.*-in-full|[\d-]*")


class WordRiddle(Section):
    riddle: str
    # The first is the one that the host says.
    answers: list[str]
    hint: str = ""


class HouseHunt(Section):
    riddles: list[WordRiddle]
    hiding_place: str


@dataclass(frozen=True)
class WrittenCard:
    name: str
    also: Sequence[str] = ()
    about: str = ""
    confession: str = ""
    manner: str = ""
    lore: CardLore = field(default_factory=CardLore)
    sounds_like: str = ""


class MysteryConfig(CaseConfig):
    # Nobody edits this form, and some saves hold it with empty `riddles`, `verses` and `booklet`.
    model_config = ConfigDict(extra="ignore")

    suspects: dict[str, Suspect] = Field(min_length=FEWEST_CARDS, max_length=MOST_CARDS)
    weapons: dict[str, str] = Field(min_length=FEWEST_CARDS, max_length=MOST_CARDS)
    rooms: dict[str, CorridorRoom] = Field(min_length=FEWEST_CARDS, max_length=MOST_CARDS)
    story: str
    crime: str
    # By card.
    also: dict[str, list[str]]
    about: dict[str, str]
    confessions: dict[str, str]
    manners: dict[str, str] = Field(default_factory=dict)
    hunt: HouseHunt | None
    lore: Lore = Lore()
    # By name, as it is written: the same name, spelt as it sounds.
    pronunciations: dict[str, str] = Field(default_factory=dict)

    def manner_of(self, suspect: str) -> str:
        return self.manners.get(suspect) or super().manner_of(suspect)

    def glossary(self) -> dict[str, str]:
        return super().glossary() | {f"{card}-in-full": each.name for card, each in self.suspects.items()}

    def spoken_names(self) -> dict[str, dict[str, Value]]:
        names = self.glossary()
        said: dict[str, dict[str, Value]] = {
            group: {
                words: card
                for card in cards
                for name in (names[card], *self.also.get(card, ()), *_halves(names[card], group))
                # The sentences bring their own "the", except before a suspect.
                for words in ((name, bare(name)) if group == "suspect" else (bare(name),))
            }
            for group, cards in self.groups.items()
        }
        riddles = self.hunt.riddles if self.hunt else []
        return said | {"riddle_answer": {bare(words): words for each in riddles for words in each.answers}}


def bare(name: str) -> str:
    return re.sub(r"(?i)^(?:the|an?) ", "", name)


def laid_out(
    title: str, story: str, crime: str, cards: Mapping[str, Sequence[WrittenCard]], hunt: HouseHunt | None
) -> MysteryConfig:
    """`cards` holds the suspects, the places and the things, in that order."""
    every: dict[str, WrittenCard] = {}
    groups: list[dict[str, str]] = []
    for kind, written in cards.items():
        groups.append(group := {})
        for number, card in enumerate(written, start=1):
            key = _slug(card.name)
            key = f"{kind}_{number}" if key in every or _RESERVED.fullmatch(key) else key
            every[key], group[key] = card, card.name
    suspects, places, things = groups
    return MysteryConfig(
        title=title,
        blurb=f"a mystery of who {crime}",
        fewest_players=3,
        most_players=6,
        house_rules={"interviews": "Shall the suspects answer questions?"},
        suspects={key: Suspect(name=name, occupation="") for key, name in suspects.items()},
        weapons=things,
        rooms={
            key: CorridorRoom(name=name, door=STEPS_BETWEEN_DOORS * place + STEPS_BETWEEN_DOORS // 2)
            for place, (key, name) in enumerate(places.items())
        },
        corridor=STEPS_BETWEEN_DOORS * len(places),
        story=story,
        crime=crime,
        also={key: list(card.also) for key, card in every.items() if card.also},
        about={key: card.about for key, card in every.items() if card.about},
        confessions={key: card.confession for key, card in every.items() if card.confession},
        manners={key: card.manner for key, card in every.items() if card.manner},
        hunt=hunt,
        lore=Lore.gathered({key: card.lore for key, card in every.items()}),
        pronunciations={card.name: card.sounds_like for card in every.values() if card.sounds_like},
    )


def _slug(name: str) -> str:
    letters = re.sub(r"['\u0300-\u036f]", "", unicodedata.normalize("NFKD", bare(name).casefold()))
    return "-".join(re.findall(r"[a-z0-9]+", letters))


def _halves(name: str, group: str) -> list[str]:
    """Biscuit the dog answers to "Biscuit" and to "the dog"."""
    first, _, rest = name.partition(" the ")
    return [first, f"the {rest}"] if rest and group == "suspect" else []
