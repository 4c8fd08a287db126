"""The writer's hunt: riddles that the whole table answers together, and then a real hiding place."""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import replace

from rapidfuzz import fuzz

from voice_host.core.intents import Intent
from voice_host.games.events import Event, Refusal, news
from voice_host.games.mystery.config import HouseHunt, WordRiddle, bare
from voice_host.games.mystery.state import Trail, WithTrail
from voice_host.games.protocol import Prompt
from voice_host.games.whodunit.config import ALIKE

PASS = Intent("end_turn")
ACTIONS = [Intent("guess", {"words": "under the floor"}), PASS]
# After this many wrong answers the host gives the right one, so that no party is stuck.
MOST_MISSES = 3


def under_way(public: WithTrail) -> Trail | None:
    return public.trail if public.trail and public.trail.begun else None


def begin(public: WithTrail, trail: Trail) -> Event:
    """The case is over, however it ended. Whoever was out is back in."""
    trail.begun, trail.solver = True, public.winner
    public.over, public.winner, public.out = False, None, []
    public.turn = trail.solver if trail.solver in trail.seekers else trail.seekers[0]
    return news("house_hunt_begins")


def resolve(intent: Intent) -> Intent:
    words = str(intent.slots.get("words", intent.slots.get("number", "")))
    if intent.name in ("guess", "solve", "number") and words.strip():
        return Intent("guess", {"words": words})
    if intent.name == PASS.name:
        return PASS
    raise Refusal("answer_the_riddle")


def prompt(hunt: HouseHunt, trail: Trail) -> Prompt:
    event = (
        news("house_riddle_again")
        if trail.misses
        else news("house_riddle", number=trail.solved + 1, text=hunt.riddles[trail.solved].riddle)
    )
    return Prompt(event, frozenset({"riddle", "number"}))


def so_far(hunt: HouseHunt, trail: Trail) -> list[Event]:
    """The riddle, and the hints that it has had."""
    hints = (hint(hunt.riddles[trail.solved], misses) for misses in range(1, trail.misses + 1))
    return [prompt(hunt, replace(trail, misses=0)).event, *hints]


def answer(hunt: HouseHunt, public: WithTrail, trail: Trail, action: Intent) -> Iterator[Event]:
    riddle = hunt.riddles[trail.solved]
    if action != PASS and _is_right(riddle, str(action.slots["words"])):
        yield news("house_riddle_solved", text=riddle.answers[0])
    elif trail.misses + 1 == MOST_MISSES:
        yield news("house_riddle_given", text=riddle.answers[0])
    else:
        trail.misses += 1
        public.turn = trail.seekers[(trail.seekers.index(public.turn) + 1) % len(trail.seekers)]
        yield from [news("house_riddle_missed")] * (action != PASS)
        yield hint(riddle, trail.misses)
        return
    if trail.solved + 1 < len(hunt.riddles):
        trail.solved, trail.misses = trail.solved + 1, 0
        return
    public.turn = trail.solver or public.turn
    public.finish(trail.solver)
    yield news("house_hunt_ends", text=hunt.hiding_place)


def hint(riddle: WordRiddle, misses: int) -> Event:
    if riddle.hint and misses < 2:
        return news("riddle_hint", text=riddle.hint)
    name = bare(riddle.answers[0])
    if misses < 2 or riddle.hint:
        return news("answer_begins_with", text=name[0].upper())
    return news("answer_ends_with", text=name[-1].upper())


def _is_right(riddle: WordRiddle, guess: str) -> bool:
    """ "In the fridge, I think" holds the answer."""
    said = _words(guess)
    return any(
        fuzz.ratio(" ".join(wanted), " ".join(said[start : start + len(wanted)])) >= ALIKE
        for wanted in map(_words, riddle.answers)
        for start in range(len(said))
    )


def _words(text: str) -> list[str]:
    letters = re.sub(r"['\u2019\u0300-\u036f]", "", unicodedata.normalize("NFKD", bare(text).casefold()))
    return [word.removesuffix("s") for word in re.findall(r"\w+", letters)]
