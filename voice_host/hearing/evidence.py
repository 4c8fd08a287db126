"""Weighs a recogniser's guesses: which meaning is likeliest, and how far the sound bears it out.

The weights were fitted by logistic regression on the benchmark's tuning clips, and rounded.
"""

from dataclasses import replace
from typing import NamedTuple

import numpy as np

from voice_host.core.intents import Expectation
from voice_host.hearing.recognizer import Guess, Transcript
from voice_host.language import Grammar
from voice_host.language.numbers import NUMBER_WORDS
from voice_host.language.phrases.matching import Parse, matches
from voice_host.language.phrases.utterance import ALIAS, Leeway
from voice_host.language.words import plain

# A guess's merit. What Whisper would have written anyway counts against it, so that a short or common
# phrase has no start on a long or foreign one.
UNPROMPTED, UNHEARD, A_WORD = 0.25, -0.45, 0.3
# "And" and "so" fit before anything.
A_PADDING_WORD = -5.0
# For being a legal move, and for being the free text too.
LEGAL, AS_WRITTEN = 1.0, 0.5


class SoundEvidence(NamedTuple):
    guess: Guess
    match: Parse
    words: int
    # Behind the free text; ahead of other meanings; ahead of half sentences and overlong numbers.
    gap: float
    lead: float
    wholeness: float
    # Words of the free text that it has no place for.
    left_over: int

    @property
    def support(self) -> float:
        """How much likelier the sound makes it than silence does."""
        return self.guess.score - self.guess.unheard

    @property
    def has_number(self) -> bool:
        numbered = any(isinstance(value, int) for value in self.match.intent.slots.values())
        return numbered and not NUMBER_WORDS.isdisjoint(plain(self.guess.text))

    @property
    def odds(self) -> float:
        """The log-odds that this is what was said."""
        fit = 0.14 * self.guess.score + 0.09 * self.guess.unprompted + 0.21 * self.words - 0.32 * self.gap
        rivals = 0.53 * min(max(self.wholeness, -4), 4) + 0.37 * min(self.lead, 5)
        extras = min(self.left_over, 3) + bool(self.match.padding)
        return fit + rivals + 0.2 * min(self.support, 6) - 1.4 * extras - 0.5

    def is_within(self, gap: tuple[float, float]) -> bool:
        return self.gap <= gap[0] + gap[1] * self.words


def merit(guess: Guess) -> float:
    words = plain(guess.text)
    # A fourth "two" costs Whisper nothing to add, so it earns nothing.
    earning = sum(words[max(at - 3, 0) : at] != (word,) * 3 for at, word in enumerate(words))
    return guess.score + UNPROMPTED * guess.unprompted + UNHEARD * guess.unheard + A_WORD * earning


def weigh(
    transcript: Transcript, free: float, grammar: Grammar, expectation: Expectation
) -> SoundEvidence | None:
    """The likeliest meaning, with all its wordings counted together."""
    wholes: list[tuple[float, Guess, Parse]] = []
    broken: list[float] = []
    for guess in transcript.guesses:
        if found := _readings(guess.text, grammar, expectation):
            bonus = (
                A_PADDING_WORD * found[0].padding
                + LEGAL * (found[0].intent in expectation.legal)
                + AS_WRITTEN * (plain(guess.text) == plain(transcript.text))
            )
            wholes.append((merit(guess) + bonus, guess, found[0]))
        else:
            broken.append(merit(guess))
    if not wholes:
        return None
    _, guess, match = max(wholes, key=lambda whole: whole[0])
    same = [whole for whole in wholes if whole[2].intent == match.intent]
    own = _total([whole[0] for whole in same])
    lead = own - _total([whole[0] for whole in wholes if whole not in same])
    guess = replace(guess, score=max(each.score for _, each, _ in same))
    words = len(plain(guess.text))
    left_over = max(0, len(plain(transcript.text)) - words)
    return SoundEvidence(
        guess, match, words, max(0, free - guess.score), lead, own - _total(broken), left_over
    )


def _readings(text: str, grammar: Grammar, expectation: Expectation) -> list[Parse]:
    """A guess is exact but for its sound-alikes."""
    found = matches(text, grammar, expectation, Leeway.EXACT)
    if found or not (aliases := sum(word in grammar.sounds_like for word in plain(text))):
        return found
    near = matches(text, grammar, expectation, Leeway.REPAIRS)
    return [match for match in near if match.cost < ALIAS * (aliases + 0.5)]


def _total(scores: list[float]) -> float:
    return float(np.logaddexp.reduce([-np.inf, *scores]))
