"""Judges a transcript: by its text, and by how well the grammar's sentences fit the sound."""

from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np

from voice_host.hearing.recognizer import Guess, Transcript
from voice_host.intents import Expectation, Reading, Verdict
from voice_host.language import Grammar, understand
from voice_host.language.matching import Match, matches
from voice_host.language.numbers import NUMBER_WORDS
from voice_host.language.outlook import Outlook, outlook
from voice_host.language.utterance import ALIAS, Leeway
from voice_host.language.words import plain

# A guess's merit. Whisper finds a short text likelier than a long one, whatever was said, so each word
# earns something back; but not "and" or "so", which fit before anything.
UNPROMPTED_SHARE, A_WORD, A_PADDING_WORD = 0.6, 1.5, -3.0
# A player's name is likelier at this table than in Whisper's reading, and so is a legal move.
A_PLAYER, LEGAL = 3.0, 1.0
# For being the free text too.
AS_WRITTEN = 0.5
# More words than this seldom follow the grammar by chance.
LONG = 4


@dataclass(frozen=True)
class Doubts:
    """Limits, in natural logarithms of probability."""

    # The odds that a sentence was said: to act on it, to ask about it, and to ask if it was called for.
    act: float = 1.0
    confirm: float = -1.5
    confirm_if_called_for: float = -3.0
    # Above these odds, and until it clears the limits by this margin, it is worth a second look.
    hopeless: float = -4.0
    margin: float = 0.8
    # How far it must lead every other meaning to be acted on.
    lead: float = 2.3
    # How far a number must lead every overlong one, unless its score is clear.
    longer_number: float = 1.0
    clear: float = -1.0
    # How far it may fall behind the free text: so much for a sentence, and so much more for each word.
    act_gap: tuple[float, float] = (2.0, 0.4)
    confirm_gap: tuple[float, float] = (2.2, 0.9)
    # In the same terms, the lowest score that is acted on when the free text means something else.
    alone: tuple[float, float] = (4.5, 0.38)
    # And the most words of that text that may be left over.
    left_over: int = 2
    # The gap for each word of half a sentence, to wait for the rest.
    half_gap: float = 1.4
    # The score for each word below which a free text is in doubt, and is made up from noise.
    unsure_word: float = -2.0
    invented_word: float = -3.5


class Judged(NamedTuple):
    reading: Reading
    # The words that were most likely meant, and what may follow them.
    sentence: str
    outlook: Outlook
    # Neither clearly a command nor clearly talk.
    borderline: bool = False


class _Evidence(NamedTuple):
    guess: Guess
    match: Match
    words: int
    # Behind the free text; ahead of other meanings; ahead of half sentences and overlong numbers.
    gap: float
    lead: float
    wholeness: float
    # Words of the free text that it has no place for.
    left_over: int

    @property
    def odds(self) -> float:
        """A logistic model, fitted on the benchmark's tuning voices and rounded."""
        fit = 0.35 * self.guess.score + 0.08 * self.guess.unprompted + 0.5 * self.words - 0.15 * self.gap
        shape = (
            0.45 * np.clip(self.wholeness, -4, 4) - min(self.left_over, 3) - 1.5 * bool(self.match.padding)
        )
        return float(1 + fit + shape)

    def is_within(self, gap: tuple[float, float]) -> bool:
        return self.gap <= gap[0] + gap[1] * self.words


def judge(
    transcript: Transcript,
    grammar: Grammar,
    expectation: Expectation,
    doubts: Doubts,
    *,
    addressed: bool = False,
) -> Judged:
    reading, sentence = (
        understand(transcript.text, grammar, expectation, addressed=addressed),
        transcript.text,
    )
    if reading.addressed:
        expectation = replace(expectation, name_required=False)
    if transcript.score is None:
        return Judged(reading, sentence, outlook(sentence, grammar, expectation))

    evidence = _weigh(transcript, transcript.score, grammar, expectation)
    verdict = _verdict(evidence, reading, doubts) if evidence else Verdict.IGNORE
    if _is_dictation(reading, grammar, expectation) and not (
        evidence and evidence.gap < 1 and verdict is Verdict.ACT
    ):
        reading = _by_text(reading, transcript.score, doubts)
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
        reading = _by_text(replace(reading, verdict=Verdict.CONFIRM), transcript.score, doubts)
    else:
        reading = replace(reading, verdict=Verdict.IGNORE, intent=None)
    ahead = outlook(sentence, grammar, expectation)
    if verdict is not Verdict.ACT and _broke_off(transcript, transcript.score, grammar, expectation, doubts):
        ahead = Outlook.UNFINISHED
    if evidence and verdict is Verdict.ACT:
        borderline = min(evidence.odds - doubts.act, evidence.lead - doubts.lead) < doubts.margin
    else:
        begun = ahead is Outlook.UNFINISHED and len(plain(sentence)) > LONG
        unanswered = reading.addressed and not reading.intent
        borderline = begun or unanswered or bool(evidence and evidence.odds > doubts.hopeless)
    return Judged(reading, sentence, ahead, borderline)


def _merit(guess: Guess, match: Match | None, expectation: Expectation) -> float:
    words = plain(guess.text)
    # A fourth "two" costs Whisper nothing to add, so it earns nothing.
    earning = sum(words[max(at - 3, 0) : at] != (word,) * 3 for at, word in enumerate(words))
    merit = guess.score + UNPROMPTED_SHARE * (guess.unprompted - guess.score) + A_WORD * earning
    if match is None:
        return merit
    players = set(expectation.names.get("player", {}).values()) & set(match.intent.slots.values())
    return (
        merit
        + A_PADDING_WORD * match.padding
        + A_PLAYER * len(players)
        + LEGAL * (match.intent in expectation.legal)
    )


def _weigh(
    transcript: Transcript, free: float, grammar: Grammar, expectation: Expectation
) -> _Evidence | None:
    """The likeliest meaning, with all its wordings counted together."""
    wholes: list[tuple[float, Guess, Match]] = []
    broken: list[float] = []
    for guess in transcript.guesses:
        if found := _readings(guess.text, grammar, expectation):
            written = AS_WRITTEN * (plain(guess.text) == plain(transcript.text))
            wholes.append((_merit(guess, found[0], expectation) + written, guess, found[0]))
        else:
            broken.append(_merit(guess, None, expectation))
    if not wholes:
        return None
    _, guess, match = max(wholes, key=lambda whole: whole[0])
    same = [whole for whole in wholes if whole[2].intent == match.intent]
    own = _total([merit for merit, _, _ in same])
    lead = own - _total([whole[0] for whole in wholes if whole not in same])
    guess = replace(guess, score=max(each.score for _, each, _ in same))
    words = len(plain(guess.text))
    left_over = max(0, len(plain(transcript.text)) - words)
    return _Evidence(guess, match, words, max(0, free - guess.score), lead, own - _total(broken), left_over)


def _readings(text: str, grammar: Grammar, expectation: Expectation) -> list[Match]:
    """A guess is exact but for its sound-alikes."""
    found = matches(text, grammar, expectation, Leeway.EXACT)
    if found or not (aliases := sum(word in grammar.sounds_like for word in plain(text))):
        return found
    near = matches(text, grammar, expectation, Leeway.REPAIRS)
    return [match for match in near if match.cost < ALIAS * (aliases + 0.5)]


def _total(scores: list[float]) -> float:
    return float(np.logaddexp.reduce([-np.inf, *scores]))


def _verdict(evidence: _Evidence, by_text: Reading, doubts: Doubts) -> Verdict:
    match, odds = evidence.match, evidence.odds
    sure = odds >= doubts.act and evidence.lead >= doubts.lead and evidence.is_within(doubts.act_gap)
    agreed = by_text.intent == match.intent
    if not agreed:
        sure = sure and evidence.left_over <= doubts.left_over
        sure = sure and -evidence.guess.score <= doubts.alone[0] + doubts.alone[1] * evidence.words
    has_number = any(isinstance(value, int) for value in match.intent.slots.values())
    if has_number and NUMBER_WORDS.intersection(plain(evidence.guess.text)):
        # A lost digit leaves another good number, so nothing longer or stranger may fit as well.
        whole = evidence.wholeness >= doubts.longer_number or evidence.guess.score > doubts.clear
        sure = sure and whole and (agreed or not evidence.gap)
    if sure and not match.doubtful and (agreed or not match.padding):
        return Verdict.ACT
    if by_text.addressed or match.named or match.awaited:
        return Verdict.CONFIRM if odds >= doubts.confirm_if_called_for else Verdict.IGNORE
    return (
        Verdict.CONFIRM
        if odds >= doubts.confirm and evidence.is_within(doubts.confirm_gap)
        else Verdict.IGNORE
    )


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
    best = max(transcript.guesses, key=lambda guess: _merit(guess, None, expectation), default=None)
    if best is None or free - best.score > doubts.half_gap * len(plain(best.text)):
        return False
    return outlook(best.text, grammar, expectation) is Outlook.UNFINISHED
