"""Judges a transcript, and says what may follow it and whether another decoding pass could change that."""

from dataclasses import replace
from itertools import pairwise
from typing import NamedTuple

from voice_host.core.intents import Expectation, Reading, Verdict
from voice_host.core.numbers import VALUES
from voice_host.core.words import plain
from voice_host.hearing.evidence import with_sound
from voice_host.hearing.recognizer import Transcript
from voice_host.language import Grammar
from voice_host.language.decision import Decision, chances
from voice_host.language.phrases.outlook import Outlook, outlook, outlook_of_own_words
from voice_host.language.proposals import Proposals, propose
from voice_host.language.understanding import settle, understand
from voice_host.language.voice_cues import with_voice

# Another pass is made only if a command has this chance, and the score for each word is below this.
HOPEFUL, CLEARLY_HEARD = 0.05, -0.25
# The chance at which half a sentence is waited on.
BROKE_OFF = 0.2


class Judged(NamedTuple):
    reading: Reading
    # The words that were most likely meant, and what may follow them.
    sentence: str
    outlook: Outlook
    # How many decoding passes it is worth.
    passes: int = 1


def judge(
    transcript: Transcript, grammar: Grammar, expectation: Expectation, *, addressed: bool = False
) -> Judged:
    proposals = with_sound(
        propose(transcript.text, grammar, expectation, addressed=addressed), transcript, grammar
    )
    if transcript.voice and expectation.voices:
        heard = with_voice(proposals.candidates, transcript.voice, expectation.voices)
        proposals = replace(proposals, candidates=heard)
    reading, decision = (proposals.literal, None) if proposals.literal else settle(proposals)
    expectation = proposals.moment.expectation
    sentence = (decision and reading.intent and decision.candidate.sentence) or transcript.text
    ahead = outlook(sentence, grammar, expectation)
    if ahead is Outlook.ASTRAY or (reading.intent and ahead is Outlook.UNFINISHED):
        ahead = max(outlook_of_own_words(reading, expectation), ahead)
    if reading.verdict is not Verdict.ACT and (half := _half_sentence(proposals, grammar)):
        ahead = Outlook.UNFINISHED
        reading = _half_made(half, reading, grammar, expectation)
    reading = replace(reading, voice=transcript.voice)
    return Judged(reading, sentence, ahead, _passes(transcript, reading, decision))


def in_view_of(earlier: Judged, judged: Judged) -> Judged:
    """No further pass can show that a run of digits is whole, so one that was in doubt is asked about."""
    reading, digits = judged.reading, [VALUES.get(word, 10) < 10 for word in plain(judged.sentence)]
    was_sure = (earlier.reading.verdict, earlier.reading.intent) == (reading.verdict, reading.intent)
    if reading.verdict is Verdict.ACT and not was_sure and (True, True) in pairwise(digits):
        return judged._replace(reading=replace(reading, verdict=Verdict.CONFIRM))
    return judged


def _passes(transcript: Transcript, reading: Reading, decision: Decision | None) -> int:
    """Two for what is neither surely a command nor surely talk, and three if it is still unheard."""
    if transcript.score is None or reading.verdict is Verdict.ACT:
        return 1
    if transcript.score / (len(plain(transcript.text)) + 1) > CLEARLY_HEARD:
        return 1
    if not (reading.addressed or (decision and decision.chance >= HOPEFUL)):
        return 1
    return 2 if reading.intent else 3


def _half_sentence(proposals: Proposals, grammar: Grammar) -> str:
    """The likeliest guess that broke off, though the free text may have missed that."""
    candidates, expectation = proposals.candidates, proposals.moment.expectation
    halves = [
        (chance, each.sentence)
        for chance, each in zip(chances(candidates, addressed=proposals.addressed), candidates, strict=True)
        if not each.intent
        and each.sentence
        and outlook(each.sentence, grammar, expectation) is Outlook.UNFINISHED
    ]
    return max(halves)[1] if sum(chance for chance, _ in halves) >= BROKE_OFF else ""


def _half_made(text: str, reading: Reading, grammar: Grammar, expectation: Expectation) -> Reading:
    """What a sentence that broke off has said, if that is too little to be played."""
    half = understand(text, grammar, expectation)
    if half.intent and half.intent.slots:
        moves = [move for move in expectation.legal if move.name == half.intent.name]
        if moves and all(move.slots.keys() > half.intent.slots.keys() for move in moves):
            return replace(half, text=reading.text)
    return reading
