"""Judges a transcript: by its text, and by the sound itself where the text is a near miss."""

from dataclasses import dataclass, replace

from voice_host.hearing.recognizer import Transcript
from voice_host.intents import Expectation, Reading, Verdict
from voice_host.language import Grammar, understand
from voice_host.language.matching import matches
from voice_host.language.utterance import Leeway
from voice_host.language.words import plain


@dataclass(frozen=True)
class Doubts:
    """How far a sentence may be from what the recogniser wrote. Scores are natural logarithms."""

    candidates: int = 3
    # The share of the words that may be wrong before a sentence is not worth scoring.
    wrong_share: float = 0.4
    # How far its score may fall below the transcript's own, to be acted on and to be asked about.
    act_gap: float = 0.5
    confirm_gap: float = 4.0
    # How far it must lead the next sentence to be acted on.
    lead: float = 3.0


def judge(transcript: Transcript, grammar: Grammar, expectation: Expectation, doubts: Doubts) -> Reading:
    reading = understand(transcript.text, grammar, expectation)
    if reading.verdict is not Verdict.ACT and transcript.score:
        reading = _by_sound(reading, transcript, grammar, expectation, doubts)
    if transcript.unsure and reading.verdict is Verdict.ACT:
        return replace(reading, verdict=Verdict.CONFIRM)
    return reading


def _by_sound(
    reading: Reading, transcript: Transcript, grammar: Grammar, expectation: Expectation, doubts: Doubts
) -> Reading:
    assert transcript.score
    limit = doubts.wrong_share * len(plain(reading.text))
    near = matches(reading.text, grammar, expectation, Leeway.GUESSES)[: doubts.candidates]
    near = [match for match in near if match.cost <= limit]
    if not near:
        return reading
    own, *scores = transcript.score([reading.text, *(match.sentence for match in near)])
    ranked = sorted(zip(scores, near, strict=True), key=lambda entry: -entry[0])
    score, best = ranked[0]
    if own - score > doubts.confirm_gap:
        return reading
    clear = all(score - other >= doubts.lead for other, _ in ranked[1:])
    sure = clear and own - score <= doubts.act_gap and not best.partial
    return replace(reading, verdict=Verdict.ACT if sure else Verdict.CONFIRM, intent=best.intent)
