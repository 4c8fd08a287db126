"""The writer's hunt: riddles that the whole table answers together, and then a real hiding place."""

import re
from collections.abc import Iterator
from dataclasses import replace

from voice_host.core.intents import Intent, Value
from voice_host.games.events import Event, Refusal, news
from voice_host.games.mystery import answers
from voice_host.games.mystery.config import HouseHunt, WordRiddle, bare
from voice_host.games.mystery.state import Trail, WithTrail
from voice_host.games.protocol import Prompt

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


def resolve(hunt: HouseHunt, trail: Trail, intent: Intent) -> Intent:
    """Only a real try at this riddle can cost one."""
    if intent.name == PASS.name:
        return PASS
    words = str(intent.slots.get("words", intent.slots.get("number", ""))).strip()
    if intent.name not in ("guess", "solve", "number") or not words:
        raise Refusal("answer_the_riddle")
    if not answers.gives(words, hunt.riddles[trail.solved].answers):
        if late := next(
            (each for each in hunt.riddles[: trail.solved] if answers.gives(words, each.answers)), None
        ):
            raise Refusal("that_was_an_earlier_riddle", text=late.answers[0])
        if answers.denies(words):
            raise Refusal("then_what_is_it")
        if "unsure" in intent.slots:
            raise Refusal("house_riddle_missed")
    return Intent("guess", {"words": words})


def names(hunt: HouseHunt, trail: Trail) -> dict[str, dict[str, Value]]:
    """The answers to listen for. A later riddle's would only be heard in chatter."""
    asked = hunt.riddles[: trail.solved + 1]
    return {"riddle_answer": {bare(words): words for riddle in asked for words in riddle.answers}}


def where_now(hunt: HouseHunt, public: WithTrail, trail: Trail) -> list[Event]:
    """The hiding place once it has been told, and until then the riddle."""
    return [_hiding_place("house_hunt_given_up", hunt)] if public.over else so_far(hunt, trail)


def _hiding_place(kind: str, hunt: HouseHunt) -> Event:
    """The host says "look" itself."""
    return news(kind, text=re.sub("(?i)^(?:go and )?look ", "", hunt.hiding_place))


def after_giving_up(hunt: HouseHunt | None, public: WithTrail) -> list[Event]:
    """The hunt still follows a case that is given up, and the treasure a hunt that is."""
    if not (hunt and public.trail):
        return []
    return [_hiding_place("house_hunt_given_up", hunt) if public.trail.begun else begin(public, public.trail)]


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
    if action != PASS and answers.gives(str(action.slots["words"]), riddle.answers):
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
    yield _hiding_place("house_hunt_ends", hunt)


def hint(riddle: WordRiddle, misses: int) -> Event:
    if riddle.hint and misses < 2:
        return news("riddle_hint", text=re.sub("(?i)^(?:hint|clue): ", "", riddle.hint))
    letters = [each for each in bare(riddle.answers[0]).upper() if each.isalnum()]
    kind = "answer_begins_with" if misses < 2 or riddle.hint else "answer_ends_with"
    sign = letters[0 if kind == "answer_begins_with" else -1]
    return news(f"{kind}_digit" if sign.isdecimal() else kind, text=sign)
