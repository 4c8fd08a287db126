"""Says a line to a real host, and compares what comes of it with what its set phrases do."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import cache
from itertools import count
from typing import Literal

from benchmarks.rig.table import shelf
from benchmarks.talk.lines import NOTHING, SAYS, TALK, Line
from voice_host.core.happenings import Typed
from voice_host.core.intents import Expectation, Reading, Verdict
from voice_host.games.events import TABLE
from voice_host.host.answer import Answer
from voice_host.host.host import Host, Started
from voice_host.host.lobby.plan import Plan
from voice_host.host.table import Venue
from voice_host.language import Grammar
from voice_host.language.understanding import understand_typed

Result = Literal["right", "asked", "missed", "wrong act"]
Hearing = Callable[[Line, Expectation], Sequence[Typed | Reading]]
OPTIONS = {"ending": "inheritance", "puzzle": "fresh", "deductions": "on"}


@dataclass(frozen=True)
class Outcome:
    line: Line
    result: Result
    # What the recogniser made of it, and what the host said.
    answer: str


def host_at(game: str, before: Sequence[str]) -> tuple[Host, Answer]:
    host = Host(shelf(), Venue(printing=True), count(3), map(str, count()))
    seated = Plan(game, "hosted", ["Ann", "Ben"], None, [], "normal", OPTIONS)
    answer = host.handle(Started(Plan(options=OPTIONS) if game == "lobby" else seated))
    for line in before:
        answer = host.handle(Typed(line))
    return host, answer


def grammar_for(expectation: Expectation) -> Grammar:
    languages = {None: shelf().lobby} | {kit.grammar_name: kit.language for kit in shelf().kits.values()}
    return languages[expectation.game].grammar


def obey(host: Host, last: Answer, label: str) -> Answer:
    """A label says what was meant, so the host need not ask whether it heard right."""
    reading = understand_typed(label, grammar_for(last.expectation), last.expectation)
    return host.handle(replace(reading, verdict=Verdict.ACT) if reading.intent else reading)


@cache
def at_moment(game: str, before: tuple[str, ...]) -> Answer:
    return host_at(game, before)[1]


def position(answer: Answer) -> object:
    """All that an act can change."""
    if not answer.game:
        return answer.expectation.awaiting, answer.expectation.mentioned, answer.expectation.asked_with
    match = answer.game.match
    return match.kit.pack(match.state), dict(match.bots), answer.stop_program


def effect(answer: Answer) -> object:
    dialogue = answer.game.dialogue if answer.game else None
    question = dialogue and dialogue.questions.get(TABLE)
    return (
        position(answer),
        answer.manner,
        question and question.command.intent,
        dialogue and dialogue.paused,
    )


@cache
def _wanted(game: str, before: tuple[str, ...], *steps: str) -> tuple[object, object, set[str]]:
    host, answer = host_at(game, before)
    for step in steps:
        answer = obey(host, answer, step)
    return position(answer), effect(answer), {said.event.kind for said in answer.said[:1]}


def outcome(line: Line, hearing: Hearing) -> Outcome:
    host, start = host_at(line.game, line.before)
    before = position(start)
    happenings = hearing(line, start.expectation)
    answers = [host.handle(happening) for happening in happenings]
    said = [each for answer in answers for each in answer.said]
    heard = [f"({each.text})" for each in happenings if isinstance(each, Reading) and each.text != line.said]
    text = " ".join([*heard, *(each.text for each in said)])
    moved = bool(answers) and position(answers[-1]) != before
    asked = bool(said) and said[-1].event.kind in CONFIRMATIONS
    # The lobby's position is read off its question, and asking whether it heard right is no step on.
    moved &= not (len(said) == 1 and said[0].event.kind in (*CONFIRMATIONS, "names_right"))
    if line.same_as == TALK:
        return Outcome(line, "wrong act" if moved else "asked" if said else "right", text)
    if asked and not moved:
        answers.append(host.handle(Typed("yes")))
    right = bool(answers) and is_right(line, answers, before)
    if right:
        return Outcome(line, "asked" if asked else "right", text)
    partly = moved and position(answers[-1]) in _on_the_way(line)
    return Outcome(line, "wrong act" if moved and not partly else "missed", text)


def is_right(line: Line, answers: Sequence[Answer], before: object) -> bool:
    said, last = [each for answer in answers for each in answer.said], answers[-1]
    if line.same_as == NOTHING:
        return position(last) == before
    if line.same_as.startswith(SAYS):
        text = " ".join(each.text for each in said if each.event.kind not in MISUNDERSTANDINGS)
        unmoved = not last.game or position(last) == before
        return unmoved and bool(re.search(line.same_as.removeprefix(SAYS), text, re.IGNORECASE))
    wanted_position, wanted_effect, kinds = _wanted(line.game, line.before, *line.same_as.split(" | "))
    return effect(last) == wanted_effect and (
        wanted_position != before or kinds <= {each.event.kind for each in said}
    )


CONFIRMATIONS = ("did_you_say", "did_you_mean")
MISUNDERSTANDINGS = ("not_understood", "not_understood_try", *CONFIRMATIONS)


def _on_the_way(line: Line) -> list[object]:
    """The first half of a chain is no wrong act."""
    steps = line.same_as.split(" | ")
    return [_wanted(line.game, line.before, *steps[:end])[0] for end in range(1, len(steps))]
