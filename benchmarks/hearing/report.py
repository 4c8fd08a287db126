"""Counts the outcomes, each set and condition apart, as a Markdown table with 95% intervals."""

import math
from collections.abc import Callable, Iterator, Sequence
from functools import cache

from benchmarks.hearing.conditions import CONDITIONS
from benchmarks.hearing.playing import Outcome
from voice_host.core.commands import Risk
from voice_host.core.intents import Verdict
from voice_host.hearing.aliases import heard_grammar

Test = Callable[[Outcome], bool]
_grammar = cache(heard_grammar)


def is_right(outcome: Outcome) -> bool:
    """The meaning, with every slot, was acted on or offered for confirmation, and nothing else was."""
    return [reading.intent for reading in outcome.readings] == [outcome.trial.meaning]


def is_asked_about(outcome: Outcome) -> bool:
    return any(reading.verdict is Verdict.CONFIRM for reading in outcome.readings)


def is_wrong_act(outcome: Outcome) -> bool:
    meaning = outcome.trial.meaning
    return any(reading.verdict is Verdict.ACT and reading.intent != meaning for reading in outcome.readings)


def is_answered(outcome: Outcome) -> bool:
    """It was acted on, but nothing was played or changed."""
    risks = _grammar(outcome.trial.game).examples.risks
    acts = {reading.intent.name for reading in outcome.readings if reading.verdict is Verdict.ACT}
    return bool(acts) and all(risks[name] is Risk.NOTHING for name in acts)


def _among(*groups: str, held_out: bool | None = None) -> Test:
    return lambda outcome: outcome.trial.group in groups and held_out in (None, outcome.trial.held_out)


ADULTS = ("command", "number", "word")
REAL = ("number", "word", "number-child", "long-number")
ROWS: list[tuple[str, Test, Test]] = [
    ("Right first time: commands, tuning voices", _among("command", held_out=False), is_right),
    ("Right first time: commands, held-out voices", _among("command", held_out=True), is_right),
    ("Right first time: numbers, real adults", _among("number"), is_right),
    ("Right first time: yes, no and stop, real adults", _among("word"), is_right),
    ("**Right first time: all of these**", _among(*ADULTS), is_right),
    ("Right first time: the held-out real adults", _among("number", "word", held_out=True), is_right),
    ("Right first time: numbers, real children", _among("number-child"), is_right),
    ("Right first time: lone digits, real adults", _among("digit"), is_right),
    ("Cut short", _among(*ADULTS, "number-child"), lambda outcome: outcome.cut_short),
    ("**Needed a confirmation**", _among(*ADULTS), is_asked_about),
    ("Needed a confirmation: held-out voices", _among("command", held_out=True), is_asked_about),
    ("**Wrong acts, long numbers included**", _among(*ADULTS, "number-child", "long-number"), is_wrong_act),
    ("Wrong acts: held-out voices", _among("command", held_out=True), is_wrong_act),
    ("Wrong acts: held-out real speakers", _among(*REAL, held_out=True), is_wrong_act),
    ("Wrong acts: long numbers", _among("long-number"), is_wrong_act),
    ("Wrong acts: lone digits", _among("digit"), is_wrong_act),
    ("**Any act on game chatter**", _among("chatter"), is_wrong_act),
    ("Any act on game chatter: held out", _among("chatter", held_out=True), is_wrong_act),
    ("Game chatter answered as a question", _among("chatter"), is_answered),
    ("Confirmations asked of game chatter", _among("chatter"), is_asked_about),
]


def table(outcomes: Sequence[Outcome]) -> Iterator[str]:
    columns = [[each for each in outcomes if each.condition == condition] for condition in CONDITIONS]
    yield f"| Measure | {' | '.join(map(str.title, CONDITIONS))} |"
    yield "|---" * (1 + len(columns)) + "|"
    for title, among, test in ROWS:
        cells = [share([test(each) for each in column if among(each)]) for column in columns]
        if any(cells):
            yield f"| {title} | {' | '.join(cells)} |"
    for title, verdict in (
        ("**Acts on real talk**", Verdict.ACT),
        ("**Questions on real talk**", Verdict.CONFIRM),
    ):
        yield f"| {title} | {' | '.join(_in_talk(column, verdict) for column in columns)} |"
    yield f"| Processor time for a command, median | {' | '.join(map(_median_time, columns))} |"


def share(results: Sequence[bool]) -> str:
    """With Wilson's interval."""
    if not (total := len(results)):
        return ""
    count, z = sum(results), 1.96
    middle = (count + z**2 / 2) / (total + z**2)
    half = z * math.sqrt(count * (total - count) / total + z**2 / 4) / (total + z**2)
    low, high = 100 * max(middle - half, 0), 100 * (middle + half)
    return f"{count}/{total}, {count / total:.1%} ({low:.1f} to {high:.1f})"


def _in_talk(outcomes: Sequence[Outcome], verdict: Verdict) -> str:
    talk = [each for each in outcomes if each.trial.group == "talk"]

    def rate(clips: Sequence[Outcome]) -> str:
        count = sum(reading.verdict is verdict for each in clips for reading in each.readings)
        return f"{count} in {sum(each.seconds for each in clips) / 60:.0f} min"

    return f"{rate(talk)}; held out, {rate([each for each in talk if each.trial.held_out])}"


def _median_time(outcomes: Sequence[Outcome]) -> str:
    times = sorted(each.processor_seconds for each in outcomes if each.trial.group == "command")
    return f"{times[len(times) // 2]:.2f} s" if times else ""
