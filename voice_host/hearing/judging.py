"""Judges a transcript: by its text, and by how well the grammar's sentences fit the sound."""

from dataclasses import dataclass, replace
from itertools import pairwise
from typing import NamedTuple

from voice_host.core.intents import Expectation, Reading, Verdict
from voice_host.hearing.evidence import SoundEvidence, merit, weigh
from voice_host.hearing.recognizer import Transcript
from voice_host.language import Grammar
from voice_host.language.numbers import VALUES
from voice_host.language.own_words.examples import TALK
from voice_host.language.phrases.matching import matches
from voice_host.language.phrases.outlook import Outlook, outlook, outlook_of_own_words
from voice_host.language.phrases.utterance import Leeway
from voice_host.language.understanding import gainsays, set_phrase, understand, with_own_words
from voice_host.language.words import plain

# More words than this seldom follow the grammar by chance.
LONG = 4
# Whisper finds these so likely that it writes them for any word that is like them.
SMALL_WORDS = frozenset({"a", "am", "an", "and", "at", "in", "it", "on", "the", "then", "when"})


@dataclass(frozen=True)
class Doubts:
    """Limits, in natural logarithms of probability."""

    # The odds that a sentence was said: to act on it, to ask about it, and to ask if it was called for.
    act: float = 2.2
    confirm: float = -1.5
    confirm_if_called_for: float = -2.5
    # Above these odds, and until it clears the limits by this margin, it is worth a second look.
    hopeless: float = -4.5
    margin: float = 0.8
    # Above these, it is worth a third before it is asked about or ignored.
    hopeful: float = -3.0
    # Scraps of talk look like short commands, but with less support than this. Each point short counts
    # against a sentence that nobody asked for. Each point over, up to as many, counts towards a question.
    ample_support: float = 8.0
    a_point_short: float = 0.6
    a_point_over: float = 0.35
    # How far it must lead every other meaning to be acted on, and every half sentence.
    lead: float = 2.3
    half_sentence: float = -2.0
    # How far a number must lead every overlong one, unless its score is clear.
    longer_number: float = 0.5
    clear: float = -1.0
    # This far behind an overlong one, it is not even asked about.
    cut_down: float = -5.5
    # How far it may fall behind the free text: so much for a sentence, and so much more for each word.
    act_gap: tuple[float, float] = (2.0, 0.4)
    confirm_gap: tuple[float, float] = (3.2, 1.0)
    # In the same terms, the lowest score that is acted on when the free text means something else.
    alone: tuple[float, float] = (4.5, 0.38)
    # And the most words of that text that may be left over.
    left_over: int = 2
    # The gap for each word of half a sentence, to wait for the rest.
    half_gap: float = 1.4
    # The score for each word below which a free text is in doubt, and is made up from noise.
    unsure_word: float = -2.0
    invented_word: float = -3.5
    # The same for a command in a player's own words: below these it is asked about, and ignored.
    own_words: tuple[float, float] = (-0.9, -1.6)
    # The latter for words that play nothing. Over noise Whisper makes these up: "I don't know".
    idle_words: float = -1.2
    # How far such words must lead the best set phrase to overrule it.
    own_gap: float = 3.0
    # And how far a "not" must lead, for the set phrase to be dropped without a question.
    denial_gap: float = 1.5


class Judged(NamedTuple):
    reading: Reading
    # The words that were most likely meant, and what may follow them.
    sentence: str
    outlook: Outlook
    # How many looks at the sound it is worth: more than one if it is neither clearly a command nor talk.
    looks: int = 1


def judge(
    transcript: Transcript,
    grammar: Grammar,
    expectation: Expectation,
    doubts: Doubts,
    *,
    addressed: bool = False,
) -> Judged:
    text = transcript.text
    first_step = set_phrase(text, grammar, expectation, addressed=addressed)
    if first_step.reading.addressed:
        expectation = replace(expectation, name_required=False)
    own = with_own_words(first_step, grammar, expectation)
    if transcript.score is None:
        by_phrase = Judged(first_step.reading, text, outlook(text, grammar, expectation))
        return by_phrase if own == first_step.reading else _in_own_words(own, by_phrase, expectation)
    evidence = weigh(transcript, transcript.score, grammar, expectation)
    by_phrase = _as_set_phrase(
        transcript, transcript.score, evidence, first_step.reading, grammar, expectation, doubts
    )
    if not (own.intent or by_phrase.reading.intent) and by_phrase.outlook is Outlook.UNFINISHED:
        return by_phrase._replace(reading=_half_made(transcript, own, grammar, expectation))
    if (
        not own.intent
        and by_phrase.reading.intent
        and not _is_dictation(first_step.reading, grammar, expectation)
    ):
        return _unless_belied(by_phrase, own, transcript.score, evidence, grammar, doubts)
    if own == first_step.reading:
        return by_phrase
    if first_step.literal and own.intent == first_step.reading.intent == by_phrase.reading.intent:
        return by_phrase._replace(reading=replace(own, verdict=by_phrase.reading.verdict))
    own = _if_clear(own, transcript.score, grammar, doubts)
    # The words around a bare number may be digits that were misheard: "It's zero nine one".
    if own.intent and own.intent.name == "number" and by_phrase.reading.verdict is not Verdict.ACT:
        own = replace(own, verdict=Verdict.CONFIRM)
    if evidence and by_phrase.reading.intent and _is_slip(own, evidence):
        verdict = by_phrase.reading.verdict if evidence.match.intent in expectation.legal else Verdict.CONFIRM
        return by_phrase._replace(reading=replace(by_phrase.reading, verdict=verdict))
    if _overrules(own, by_phrase, evidence, grammar, doubts) or _is_dictation(
        first_step.reading, grammar, expectation
    ):
        return _in_own_words(own, by_phrase, expectation)
    return by_phrase


def in_view_of(earlier: Judged, judged: Judged) -> Judged:
    """No further look can show that a run of digits is whole, so one that was in doubt is asked about."""
    reading, digits = judged.reading, [VALUES.get(word, 10) < 10 for word in plain(judged.sentence)]
    was_sure = (earlier.reading.verdict, earlier.reading.intent) == (reading.verdict, reading.intent)
    if reading.verdict is Verdict.ACT and not was_sure and (True, True) in pairwise(digits):
        return judged._replace(reading=replace(reading, verdict=Verdict.CONFIRM))
    return judged


def _half_made(transcript: Transcript, own: Reading, grammar: Grammar, expectation: Expectation) -> Reading:
    """What a sentence that broke off has said, if that is too little to be played."""
    halves = [
        guess
        for guess in transcript.guesses
        if outlook(guess.text, grammar, expectation) is Outlook.UNFINISHED
    ]
    half = understand(max(halves, key=merit).text, grammar, expectation) if halves else own
    if half.intent and half.intent.slots:
        moves = [move for move in expectation.legal if move.name == half.intent.name]
        if moves and all(move.slots.keys() > half.intent.slots.keys() for move in moves):
            return replace(half, text=own.text)
    return own


def _unless_belied(
    by_phrase: Judged,
    own: Reading,
    score: float,
    evidence: SoundEvidence | None,
    grammar: Grammar,
    doubts: Doubts,
) -> Judged:
    """The search stops where a set phrase does, and knows no other words. The free text may say more."""
    heard, words = by_phrase.reading, plain(own.text)
    if gainsays(own.text, by_phrase.sentence, grammar):
        as_likely = evidence and evidence.gap < doubts.denial_gap and evidence.words >= len(words)
        # "It wasn't Ciklim" is "it was Encik Lim".
        garbled = not set(words) <= {*plain(by_phrase.sentence), *grammar.examples.ordinary}
        if score / (len(words) + 1) >= doubts.own_words[0] and not (as_likely or garbled):
            return Judged(own, own.text, Outlook.ASTRAY)
        return by_phrase._replace(reading=replace(heard, verdict=Verdict.CONFIRM))
    # "Quiet" is a word of its own, and no slip for "quit".
    if heard.verdict is Verdict.CONFIRM and set(grammar.examples.by_heart(words)) - {TALK}:
        return Judged(own, own.text, Outlook.ASTRAY)
    return by_phrase


def _is_slip(own: Reading, evidence: SoundEvidence) -> bool:
    """One short word makes the free text mean something else: "And my turn" for "End my turn"."""
    written, phrase = plain(own.text), plain(evidence.guess.text)
    if own.intent in (None, evidence.match.intent) or len(written) != len(phrase) or len(phrase) < 2:
        return False
    differing = [word for word, other in zip(written, phrase, strict=True) if word != other]
    return len(differing) == 1 and differing[0] in SMALL_WORDS


def _if_clear(own: Reading, score: float, grammar: Grammar, doubts: Doubts) -> Reading:
    """No set phrase bears a player's own words out, so the recogniser must be sure of them."""
    a_word = score / (len(plain(own.text)) + 1)
    plays = own.intent is None or own.intent.name in grammar.examples.weighty or own.addressed
    if a_word < (doubts.own_words[1] if plays else doubts.idle_words):
        return Reading(own.text, Verdict.IGNORE, addressed=own.addressed)
    return replace(own, verdict=Verdict.CONFIRM) if own.intent and a_word < doubts.own_words[0] else own


def _overrules(
    own: Reading, by_phrase: Judged, evidence: SoundEvidence | None, grammar: Grammar, doubts: Doubts
) -> bool:
    """Whether the free text counts, rather than the set phrase that fits the sound best."""
    heard = by_phrase.reading
    if heard.intent is None or evidence is None:
        return True
    if own.intent == heard.intent:
        return own.verdict is Verdict.ACT or heard.verdict is not Verdict.ACT or bool(own.then)
    if gainsays(own.text, by_phrase.sentence, grammar):
        return True
    return own.verdict is Verdict.ACT and evidence.gap > doubts.own_gap


def _in_own_words(own: Reading, by_phrase: Judged, expectation: Expectation) -> Judged:
    ahead = outlook_of_own_words(own, expectation)
    if own.intent is None or by_phrase.outlook > Outlook.MAY_TURN:
        ahead = max(ahead, by_phrase.outlook if by_phrase.outlook > Outlook.MAY_TURN else Outlook.ASTRAY)
    sure = own.verdict is Verdict.ACT
    return Judged(
        own, own.text, ahead, 1 if sure else max(by_phrase.looks, 1 + bool(own.intent or own.attempt))
    )


def _as_set_phrase(
    transcript: Transcript,
    free: float,
    evidence: SoundEvidence | None,
    reading: Reading,
    grammar: Grammar,
    expectation: Expectation,
    doubts: Doubts,
) -> Judged:
    sentence, verdict, looks = transcript.text, Verdict.IGNORE, 1
    if evidence:
        verdict, looks = _by_sound(evidence, reading, expectation, doubts)
    if _is_dictation(reading, grammar, expectation) and not (
        evidence and evidence.gap < 1 and verdict is Verdict.ACT
    ):
        reading, looks = _by_text(reading, free, doubts), min(looks, 2)
    elif evidence and verdict is not Verdict.IGNORE:
        sentence = evidence.guess.text
        reading = Reading(
            reading.text, verdict, evidence.match.intent, reading.addressed or evidence.match.named
        )
    elif (
        reading.intent
        and len(plain(sentence)) > LONG
        and not matches(sentence, grammar, expectation, Leeway.EXACT)
    ):
        # The search lost its way, as it does on a stammer, but the text is near enough to ask about.
        reading = _by_text(replace(reading, verdict=Verdict.CONFIRM), free, doubts)
    else:
        reading = replace(reading, verdict=Verdict.IGNORE, intent=None)
    ahead = outlook(sentence, grammar, expectation)
    if verdict is not Verdict.ACT:
        if _broke_off(transcript, free, grammar, expectation, doubts):
            ahead = Outlook.UNFINISHED
        begun = ahead is Outlook.UNFINISHED and len(plain(sentence)) > LONG
        if begun or (reading.addressed and not reading.intent):
            looks = max(looks, 2)
    return Judged(reading, sentence, ahead, looks)


def _by_sound(
    evidence: SoundEvidence, by_text: Reading, expectation: Expectation, doubts: Doubts
) -> tuple[Verdict, int]:
    """The verdict, and how many looks it is worth."""
    odds, spare = evidence.odds, evidence.support - doubts.ample_support
    called_for = by_text.addressed or evidence.match.named or evidence.match.awaited
    if not (called_for or "yes_no" in expectation.awaiting):
        odds += doubts.a_point_short * min(spare, 0)
    if odds >= doubts.act and _is_unmistakable(evidence, by_text, doubts):
        narrow = min(odds - doubts.act, evidence.lead - doubts.lead) < doubts.margin
        return Verdict.ACT, 1 + narrow
    if evidence.has_number and evidence.wholeness < doubts.cut_down:
        return Verdict.IGNORE, 1 + (evidence.odds > doubts.hopeless)
    odds += doubts.a_point_over * min(max(spare, 0), doubts.ample_support)
    near = called_for or evidence.is_within(doubts.confirm_gap)
    asked = near and odds >= (doubts.confirm_if_called_for if called_for else doubts.confirm)
    looks = 1 + (evidence.odds > doubts.hopeless) + (near and odds > doubts.hopeful)
    return Verdict.CONFIRM if asked else Verdict.IGNORE, looks


def _is_unmistakable(evidence: SoundEvidence, by_text: Reading, doubts: Doubts) -> bool:
    match, score = evidence.match, evidence.guess.score
    if match.doubtful or evidence.lead < doubts.lead or evidence.wholeness < doubts.half_sentence:
        return False
    agreed = by_text.intent == match.intent
    if evidence.has_number:
        # A lost digit leaves another good number, so nothing longer or stranger may fit as well.
        whole = evidence.wholeness >= doubts.longer_number or score > doubts.clear
        if not whole or (evidence.gap and not agreed):
            return False
    stands_alone = (
        not match.padding
        and evidence.left_over <= doubts.left_over
        and -score <= doubts.alone[0] + doubts.alone[1] * evidence.words
    )
    return evidence.is_within(doubts.act_gap) and (agreed or stands_alone)


def _is_dictation(reading: Reading, grammar: Grammar, expectation: Expectation) -> bool:
    if reading.intent is None or matches(reading.text, grammar, expectation, Leeway.EXACT):
        return False
    return bool(matches(reading.text, grammar, expectation, Leeway.WILDCARDS))


def _by_text(reading: Reading, score: float, doubts: Doubts) -> Reading:
    a_word = score / (len(plain(reading.text)) + 1)
    if a_word < (doubts.invented_word if reading.verdict is Verdict.ACT else doubts.unsure_word):
        return replace(reading, verdict=Verdict.IGNORE, intent=None)
    return replace(reading, verdict=Verdict.CONFIRM) if a_word < doubts.unsure_word else reading


def _broke_off(
    transcript: Transcript, free: float, grammar: Grammar, expectation: Expectation, doubts: Doubts
) -> bool:
    """The best guess is half a sentence, though the free text may have missed that."""
    best = max(transcript.guesses, key=merit, default=None)
    if best is None or free - best.score > doubts.half_gap * len(plain(best.text)):
        return False
    return outlook(best.text, grammar, expectation) is Outlook.UNFINISHED
