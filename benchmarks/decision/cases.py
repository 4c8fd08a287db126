"""Our own lines as cases to fit on: every candidate's cues, and which of the candidates are right."""

from collections.abc import Callable, Iterator
from copy import deepcopy
from dataclasses import dataclass, replace
from functools import cache, lru_cache
from random import Random

from benchmarks.decision import transcripts
from benchmarks.decision.transcripts import HERE, grammar_of, key_of
from benchmarks.hearing.playing import expectation
from benchmarks.talk.lines import NOTHING, SAYS, TALK, Line
from benchmarks.talk.outcomes import effect, host_at, is_right, obey, position, shelf
from voice_host.core.commands import Risk
from voice_host.core.intents import Expectation, Intent, Reading, Verdict
from voice_host.hearing.evidence import with_sound
from voice_host.hearing.recognizer import Transcript
from voice_host.host.answer import Answer
from voice_host.language import Grammar
from voice_host.language.decision import Candidate
from voice_host.language.proposals import Proposals, propose
from voice_host.language.understanding import understand_typed
from voice_host.storage.folders import grammar_documents

# A table holds more talk than our lines do, and little of what is typed to the host is talk.
OVERHEARD_TALK, ADDRESSED_TALK = 1.5, 0.1
# A label that scores this near the best may give the same answer as the right one.
NEAR = 0.2
BROKEN = ("broken", "long-number")
IsRight = Callable[[Candidate], bool]


@dataclass(frozen=True)
class Case:
    source: str
    text: str
    addressed: bool
    weight: float
    candidates: list[Candidate]
    right: list[bool]


def _case(source: str, proposals: Proposals, is_right: IsRight | None, *, addressed: bool) -> Case:
    """With no test of what is right, it is talk. Where no candidate is right, it is best taken for talk."""
    candidates = list(proposals.candidates)
    right = [bool(is_right and each.intent and not each.unknown and is_right(each)) for each in candidates]
    if is_right and not any(right):
        right = [
            any(is_right(_with(each, value)) for value in each.choice.values[:4]) if each.choice else False
            for each in candidates
        ]
    weight = 1.0 if is_right else ADDRESSED_TALK if addressed else OVERHEARD_TALK
    if not any(right):
        # The ear waits on a guess that broke off, so such a guess must not stand for talk.
        right = [not each.intent and bool(each.sentence) and source in BROKEN for each in candidates]
        right[0] = source != "broken" or not any(right)
    return Case(source, proposals.text, addressed or proposals.addressed, weight, candidates, right)


def _with(candidate: Candidate, value: str | int) -> Candidate:
    slots = {**candidate.intent.slots, candidate.choice.slot: value}
    return replace(candidate, intent=Intent(candidate.intent.name, slots), choice=None)


def _as_text(
    source: str, text: str, grammar: Grammar, moment: Expectation, is_right: IsRight | None
) -> Iterator[Case]:
    proposals = propose(text, grammar, moment)
    if not proposals.literal:
        yield from (_case(source, proposals, is_right, addressed=addressed) for addressed in (True, False))


def _as_sound(
    source: str, passes: list[Transcript], grammar: Grammar, moment: Expectation, is_right: IsRight | None
) -> Iterator[Case]:
    for transcript in passes:
        proposals = with_sound(propose(transcript.text, grammar, moment), transcript, grammar)
        for addressed in (True, False):
            case = _case(source, proposals, is_right, addressed=addressed)
            yield replace(case, weight=case.weight / len(passes))


class Moment:
    """A host at one moment, on which any happening can be tried."""

    def __init__(self, game: str, before: tuple[str, ...]) -> None:
        self._host, self.start = host_at(game, before)
        kits = shelf().kits.values()
        log = self.start.game.log if self.start.game else ()
        unchanging = [shelf(), self.start, *kits, *log, *(kit.glossary for kit in kits)]
        unchanging += [shelf().lobby.script, *(kit.language.script for kit in kits)]
        self._shared = {id(each): each for each in unchanging}
        self._readings: dict[str, Intent | None] = {}
        self._tried: dict[str, tuple[object, object]] = {}

    def reading(self, words: str) -> Intent | None:
        if words not in self._readings:
            expected = self.start.expectation
            self._readings[words] = understand_typed(words, grammar_of(expected.game), expected).intent
        return self._readings[words]

    def after(self, *happenings: Reading | str) -> list[Answer]:
        host, answers = deepcopy(self._host, dict(self._shared)), [self.start]
        for each in happenings:
            answers.append(obey(host, answers[-1], each) if isinstance(each, str) else host.handle(each))
        return answers[1:]

    def outcome(self, *happenings: Reading | str) -> tuple[object, object]:
        """What changes; and if nothing does, the first thing that is said."""
        if (key := repr(happenings)) not in self._tried:
            last = self.after(*happenings)[-1]
            unmoved = position(last) == position(self.start)
            self._tried[key] = effect(last), [said.event for said in last.said[:1]] * unmoved
        return self._tried[key]


moment_of = lru_cache(4)(Moment)


def _judge_for(line: Line, moment: Moment) -> IsRight | None:
    def as_reading(each: Candidate) -> Reading:
        return Reading(
            "", Verdict.ACT, each.intent, True, then=each.then, corrects=each.corrects, choice=each.choice
        )

    def is_akin(each: Candidate) -> bool:
        """Trying a candidate takes long, and most could not possibly do the same."""
        meant = moment.reading(line.same_as.split(" | ")[0])
        if (
            meant is None
            or each.intent.name == meant.name
            or each.cues.get("legal")
            or each.cues.get("offered")
        ):
            return True
        if not set(each.intent.slots.values()).isdisjoint(meant.slots.values()):
            return True
        return each.cues.get("behind the best", 0) < NEAR and not (each.intent.slots and meant.slots)

    def does_the_same(each: Candidate) -> bool:
        if line.same_as.startswith(SAYS):
            asks = each.risk is Risk.NOTHING and each.cues.get("behind the best", 0) < NEAR
            return asks and is_right(line, moment.after(as_reading(each)), position(moment.start))
        return is_akin(each) and moment.outcome(as_reading(each)) == moment.outcome(
            *line.same_as.split(" | ")
        )

    return None if line.same_as == TALK else does_the_same


def from_line(line: Line) -> list[Case]:
    """Typed and overheard, and aloud if it has been recorded."""
    if line.same_as == NOTHING:
        return []
    moment = moment_of(line.game, line.before)
    expected, judge = moment.start.expectation, _judge_for(line, moment)
    cases = list(_as_text(line.kind, line.said, grammar_of(expected.game), expected, judge))
    passes = [each for name in transcripts.SPOKEN for each in _recorded(name).get(line.key, [])]
    return [*cases, *_as_sound("spoken", passes, grammar_of(expected.game), expected, judge)]


def from_commands() -> Iterator[Case]:
    """Set phrases: as Whisper heard them, as its text alone, mistyped, and by a grammar with no examples."""
    for trial in transcripts.spoken_commands():
        passes, moment = _recorded("commands")[key_of(trial)], expectation(trial.game, trial.asking)
        judge = trial.meaning and (
            lambda each, meant=trial.meaning: each.intent == meant and not (each.then or each.choice)
        )
        grammars = grammar_of(trial.game), _without_examples(trial.game)
        yield from _as_sound(trial.group, passes, grammars[0], moment, judge)
        for text in () if trial.group == "broken" else (passes[0].text, _mistyped(trial.source)):
            for grammar in grammars:
                yield from (
                    replace(each, weight=each.weight / 2)
                    for each in _as_text("slip", text, grammar, moment, judge)
                )


@cache
def _recorded(name: str) -> dict[str, list[Transcript]]:
    return transcripts.read(HERE / f"{name}.jsonl")


@cache
def _without_examples(game: str) -> Grammar:
    return Grammar([each for each in grammar_documents(game) if "intents" in each])


def _mistyped(text: str) -> str:
    """Two letters change places, or one is lost."""
    chance, words = Random(text), text.split()
    at = words.index(chance.choice(sorted(words, key=len)[-2:]))
    word, cut = words[at], chance.randrange(1, max(len(words[at]) - 2, 2))
    words[at] = word[:cut] + word[cut + 1 : cut + 2] + word[cut] * chance.randrange(2) + word[cut + 2 :]
    return " ".join(words)
