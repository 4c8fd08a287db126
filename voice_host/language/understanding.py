"""Judges an utterance by its text: act on it, ask whether it was meant, or ignore it."""

from dataclasses import replace

from voice_host.core.intents import Expectation, Reading, Verdict
from voice_host.language.grammar import Grammar
from voice_host.language.matching import Parse, matches, opens_with_name
from voice_host.language.utterance import Leeway
from voice_host.language.words import plain

# The most repair, for each word said, that is acted on and that is asked about.
OVERHEARD = (0.065, 0.13)
ADDRESSED = (0.2, 0.3)
# Another meaning that costs no more than this extra is a rival.
RIVAL = 0.08
# The fewest words, and the most repair, of a command that is known by its frame alone.
FRAME_WORDS, FRAME_COST = 8, 1.3


def understand(text: str, grammar: Grammar, expectation: Expectation, *, addressed: bool = False) -> Reading:
    addressed = addressed or opens_with_name(text, grammar)
    if addressed:
        expectation = replace(expectation, name_required=False)
    for leeway in (Leeway.EXACT, Leeway.WILDCARDS):
        if found := matches(text, grammar, expectation, leeway):
            return Reading(text, Verdict.ACT, found[0].intent, addressed)
    if found := matches(text, grammar, expectation, Leeway.REPAIRS):
        addressed = addressed or found[0].named
        verdict = _judge(found, len(plain(text)), ADDRESSED if addressed else OVERHEARD)
        if verdict is not Verdict.IGNORE:
            return Reading(text, verdict, found[0].intent, addressed)
    return Reading(text, Verdict.IGNORE, None, addressed or _is_framed(text, grammar, expectation))


def _is_framed(text: str, grammar: Grammar, expectation: Expectation) -> bool:
    """A long command in all but one unknown value was surely meant for the host."""
    if len(plain(text)) < FRAME_WORDS:
        return False
    guesses = matches(text, grammar, expectation, Leeway.GUESSES)
    return any(match.framed and match.cost <= FRAME_COST for match in guesses)


def _judge(found: list[Parse], length: int, limits: tuple[float, float]) -> Verdict:
    best, (act, confirm) = found[0], limits
    if best.cost > confirm * length:
        return Verdict.IGNORE
    rivalled = any(other.cost < best.cost + RIVAL for other in found[1:])
    return Verdict.CONFIRM if best.doubtful or rivalled or best.cost > act * length else Verdict.ACT
