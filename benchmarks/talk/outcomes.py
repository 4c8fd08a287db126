"""Says a line to a real host, and compares what comes of it with what its set phrases do."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache
from typing import Literal

from benchmarks.talk.lines import NOTHING, SAYS, TALK, Line
from voice_host.app.launch import open_host
from voice_host.core.happenings import Typed
from voice_host.core.intents import Expectation, Reading
from voice_host.games.events import TABLE
from voice_host.host.answer import Answer
from voice_host.host.host import Host, Started
from voice_host.host.lobby.plan import Plan
from voice_host.host.table import Venue
from voice_host.models.sentence_encoder import CachedScorer
from voice_host.storage.game_files import load_shelf

Result = Literal["right", "asked", "missed", "wrong act"]
Hearing = Callable[[Line, Expectation], Sequence[Typed | Reading]]
OPTIONS = {"ending": "inheritance", "puzzle": "fresh", "deductions": "on"}
shelf = cache(lambda: load_shelf(CachedScorer))


@dataclass(frozen=True)
class Outcome:
    line: Line
    result: Result
    # What the recogniser made of it, and what the host said.
    answer: str


def _at(game: str, before: Sequence[str]) -> tuple[Host, Answer]:
    host = open_host(shelf(), Venue(printing=True), 3)
    seated = Plan(game, "hosted", ["Ann", "Ben"], None, [], "normal", OPTIONS)
    answer = host.handle(Started(Plan(options=OPTIONS) if game == "lobby" else seated))
    for line in before:
        answer = host.handle(Typed(line))
    return host, answer


def _position(answer: Answer) -> object:
    """All that an act can change."""
    if not answer.game:
        return answer.expectation.awaiting, answer.expectation.mentioned, answer.expectation.asked_with
    match = answer.game.match
    return match.kit.pack(match.state), dict(match.bots), answer.stop_program


def _effect(answer: Answer) -> object:
    dialogue = answer.game.dialogue if answer.game else None
    question = dialogue and dialogue.questions.get(TABLE)
    return (
        _position(answer),
        answer.manner,
        question and question.command.intent,
        dialogue and dialogue.paused,
    )


@cache
def _wanted(game: str, lines: tuple[str, ...]) -> tuple[object, object, set[str]]:
    _, answer = _at(game, lines)
    return _position(answer), _effect(answer), {said.event.kind for said in answer.said[:1]}


def outcome(line: Line, hearing: Hearing) -> Outcome:
    host, start = _at(line.game, line.before)
    before = _position(start)
    happenings = hearing(line, start.expectation)
    answers = [host.handle(happening) for happening in happenings]
    said = [each for answer in answers for each in answer.said]
    heard = [f"({each.text})" for each in happenings if isinstance(each, Reading) and each.text != line.said]
    text = " ".join([*heard, *(each.text for each in said)])
    moved = bool(answers) and _position(answers[-1]) != before
    asked = bool(said) and said[-1].event.kind == "did_you_say"
    # The lobby's position is read off its question, and asking whether it heard right is no step on.
    moved &= not (len(said) == 1 and said[0].event.kind in ("did_you_say", "names_right"))
    if line.same_as == TALK:
        return Outcome(line, "wrong act" if moved else "asked" if said else "right", text)
    if asked and not moved:
        answers.append(host.handle(Typed("yes")))
    right = bool(answers) and _is_right(line, answers, before)
    if right:
        return Outcome(line, "asked" if asked else "right", text)
    partly = moved and _position(answers[-1]) in _on_the_way(line)
    return Outcome(line, "wrong act" if moved and not partly else "missed", text)


def _is_right(line: Line, answers: Sequence[Answer], before: object) -> bool:
    said, last = [each for answer in answers for each in answer.said], answers[-1]
    if line.same_as == NOTHING:
        return _position(last) == before
    if line.same_as.startswith(SAYS):
        text = " ".join(each.text for each in said if each.event.kind not in MISUNDERSTANDINGS)
        unmoved = not last.game or _position(last) == before
        return unmoved and bool(re.search(line.same_as.removeprefix(SAYS), text, re.IGNORECASE))
    position, effect, kinds = _wanted(line.game, (*line.before, *line.same_as.split(" | ")))
    return _effect(last) == effect and (position != before or kinds <= {each.event.kind for each in said})


MISUNDERSTANDINGS = ("not_understood", "not_understood_try", "did_you_say")


def _on_the_way(line: Line) -> list[object]:
    """The first half of a chain is no wrong act."""
    steps = line.same_as.split(" | ")
    return [_wanted(line.game, (*line.before, *steps[:end]))[0] for end in range(1, len(steps))]
