"""Judges a transcript: by its text, and then by how well the nearest sentences fit the sound."""

from dataclasses import dataclass, replace

from voice_host.hearing.recognizer import Score, Transcript
from voice_host.intents import Expectation, Reading, Verdict
from voice_host.language import Grammar, understand
from voice_host.language.matching import matches
from voice_host.language.utterance import Leeway
from voice_host.language.words import plain


@dataclass(frozen=True)
class Doubts:
    """How far a sentence may be from the sound. Scores are natural logarithms of probability."""

    candidates: int = 4
    # The share of the words that may be wrong before a sentence is not worth scoring.
    wrong_share: float = 0.45
    # How far its score may fall below the transcript's own, to be acted on and to be asked about.
    act_gap: float = 0.5
    confirm_gap: float = 4.0
    # How far a repaired sentence must lead the next to be acted on.
    lead: float = 3.0
    # A value in the transcript is in doubt if one that sounds like it (by this cost) comes this close.
    rival_cost: float = 0.65
    rival_gap: float = 1.0
    # The lowest score that is acted on: so much for a sentence, and so much more for each word. Whisper
    # may recite its prompt over unclear sound; scored without the prompt, such a sentence fits badly.
    worst_score: float = -9.0
    worst_word: float = -1.4
    # A sentence of so few words that fits worse than that, by this much, is noise and worth no question.
    few_words: int = 4
    noise_gap: float = 1.5

    def fits(self, score: float, sentence: str) -> bool:
        return score >= self.worst_score + self.worst_word * len(plain(sentence))


def judge(transcript: Transcript, grammar: Grammar, expectation: Expectation, doubts: Doubts) -> Reading:
    reading = understand(transcript.text, grammar, expectation)
    by_text = reading.verdict
    if transcript.score and (reading.intent or not transcript.unsure):
        weigh = _check if by_text is Verdict.ACT else _rescue
        reading = weigh(reading, transcript.score, grammar, expectation, doubts)
    if transcript.unsure and reading.verdict is Verdict.ACT:
        return replace(reading, verdict=Verdict.CONFIRM)
    if transcript.unsure and by_text is Verdict.ACT:
        # Doubted twice over, it is not worth a question.
        return replace(reading, verdict=Verdict.IGNORE, intent=None)
    return reading


def _check(
    reading: Reading, score: Score, grammar: Grammar, expectation: Expectation, doubts: Doubts
) -> Reading:
    """The text is a command. Was it really said, and not one like it?"""
    near = matches(reading.text, grammar, expectation, Leeway.GUESSES)
    said = next((match for match in near if match.intent == reading.intent), None)
    if said is None:
        return reading  # Dictation: any words may be right.
    rivals = [match for match in near if match is not said and match.cost <= said.cost + doubts.rival_cost]
    rivals = rivals[: doubts.candidates]
    own, *scores = score([match.sentence for match in (said, *rivals)])
    if len(plain(said.sentence)) <= doubts.few_words and not doubts.fits(
        own + doubts.noise_gap, said.sentence
    ):
        return replace(reading, verdict=Verdict.IGNORE, intent=None)
    if scores and max(scores) > own - doubts.rival_gap:
        best = rivals[scores.index(max(scores))] if max(scores) > own else said
        return replace(reading, verdict=Verdict.CONFIRM, intent=best.intent)
    sure = doubts.fits(own, said.sentence) and not said.doubtful
    return reading if sure else replace(reading, verdict=Verdict.CONFIRM)


def _rescue(
    reading: Reading, score: Score, grammar: Grammar, expectation: Expectation, doubts: Doubts
) -> Reading:
    """The text is no sure command. Does one fit the sound nearly as well?"""
    limit = doubts.wrong_share * (len(plain(reading.text)) + 0.5)
    near = matches(reading.text, grammar, expectation, Leeway.GUESSES)[: doubts.candidates]
    if not (near := [match for match in near if match.cost <= limit]):
        return reading
    own, *scores = score([reading.text, *(match.sentence for match in near)])
    (top, best), *rest = sorted(zip(scores, near, strict=True), key=lambda entry: -entry[0])
    if own - top > doubts.confirm_gap:
        return reading
    sure = own - top <= doubts.act_gap and all(top - other >= doubts.lead for other, _ in rest)
    # Spelling and sound are two witnesses, and both must name the same sentence.
    sure = sure and best is near[0] and not best.partial and doubts.fits(top, best.sentence)
    return replace(reading, verdict=Verdict.ACT if sure else Verdict.CONFIRM, intent=best.intent)
