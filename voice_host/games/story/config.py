"""A mystery as a story is made from it, and what each level asks of the detective."""

from typing import NamedTuple

from voice_host.games.mystery.config import MysteryConfig
from voice_host.games.mystery.lore import Stock, Tale
from voice_host.games.whodunit.config import CaseConfig

MINUTES_A_STEP = 3


class Difficulty(NamedTuple):
    """The most of each card in one evening. Times are in steps."""

    suspects: int
    places: int
    things: int
    # How many of the innocent have something to hide, if the cast has room for them.
    fibbers: int
    time: int
    # It is large enough that guessing does not pay.
    wrong_accusation: int


DIFFICULTIES = {
    "easy": Difficulty(4, 4, 4, fibbers=1, time=60, wrong_accusation=20),
    "normal": Difficulty(6, 6, 6, fibbers=1, time=40, wrong_accusation=15),
    "expert": Difficulty(7, 7, 7, fibbers=2, time=45, wrong_accusation=20),
}


class StoryConfig(MysteryConfig):
    stock: Stock


def as_story(case: CaseConfig, stock: Stock, tale: Tale | None = None) -> StoryConfig:
    """A case that is not a mystery needs its `tale`."""
    one_seat = {"fewest_players": 1, "most_players": 1, "house_rules": {}, "stock": stock}
    return StoryConfig.model_validate({"hunt": None, **dict(case), **dict(tale or ()), **one_seat})
