"""A detective who knows only what has been found: the source of hints, and the player in `simulate`."""

from collections.abc import Iterator
from itertools import product
from random import Random

from voice_host.core.intents import Intent
from voice_host.games.mystery import house_hunt
from voice_host.games.protocol import Level
from voice_host.games.story import reasoning
from voice_host.games.story.config import StoryConfig
from voice_host.games.story.state import SEEN, StoryPublic, StoryView

SLOTS = ("suspect", "room", "weapon")


def choose(config: StoryConfig, view: StoryView, level: Level, random: Random) -> Intent:
    if house_hunt.under_way(view.public):
        return house_hunt.PASS
    return next_step(view.public) or guess(view.public, random)


def guess(public: StoryPublic, random: Random) -> Intent:
    answers = [each for each in product(*reasoning.possible(public)) if each not in public.wrong_accusations]
    return Intent("accuse", dict(zip(SLOTS, random.choice(answers), strict=True)))


def next_step(public: StoryPublic) -> Intent | None:
    """None if it is time to accuse."""
    is_solved = all(len(cards) == 1 for cards in reasoning.possible(public))
    return None if is_solved or not public.time_left else next(steps(public), None)


def steps(public: StoryPublic) -> Iterator[Intent]:
    """All that is still worth doing, with the most pressing first."""
    for clue in public.all_of("admission"):
        if not public.found(clue.item):
            yield Intent("examine", {"trace": clue.item})
    yield from _confrontations(public)
    for place in dict.fromkeys([public.here, *public.visited]):
        for suspect in (each for each, at in public.suspects.items() if at == place):
            for topic, kinds in (("where", ("alibi",)), ("saw", SEEN)):
                if not any(clue.source == suspect for clue in public.all_of(*kinds) if clue != public.twist):
                    yield Intent("question", {"suspect": suspect, "topic": topic})
        for each in public.worth_a_look(place):
            yield Intent("examine", {"weapon" if each in public.things else "trace": each})
    yield from (Intent("move", {"room": place}) for place in public.places if place not in public.visited)


def _confrontations(public: StoryPublic) -> Iterator[Intent]:
    innocent, liars = reasoning.cleared(public), reasoning.liars(public)
    firm = {suspect for suspect, _ in public.withstood}
    for suspect in sorted(public.suspects, key=lambda each: each not in liars):
        if suspect not in innocent and (suspect in liars or suspect not in firm):
            for clue in reasoning.conflicts(public, suspect)[:1]:
                slot = "witness" if clue.source in public.suspects else "trace"
                yield Intent("confront", {"suspect": suspect, slot: clue.source})
