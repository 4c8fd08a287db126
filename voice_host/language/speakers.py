"""Compares a voice with what each person has been heard to say.

Every answer rests on one number: the log of the odds that one person said both sides, if that was an even bet
beforehand. It grows with how alike they sound, and faster when there is more speech to judge by.
"""

from collections.abc import Mapping, Sequence
from math import exp, sqrt

import numpy as np
from numpy.typing import NDArray

from voice_host.core.intents import Voiceprint
from voice_host.language.speaker_weights import WEIGHTS

Heard = Sequence[Voiceprint]

# A print's variance about its speaker's voice is STRAY + STRAY_IF_SHORT / seconds.
STRAY, STRAY_IF_SHORT = 0.3, 0.4
# For each time that a known player speaks, a stranger speaks this often, and so does each unheard player.
STRANGER, UNHEARD_PLAYER = 0.12, 0.5
USUAL_TABLE = 4
# The chance that a name must have. The odds were fitted in hard rooms, so it is right far more often.
SURE = 0.72
# The log odds beyond which two sides are surely one voice, or surely two.
ONE_VOICE, TWO_VOICES = 2.0, -2.2


def whose(voice: Voiceprint, known: Mapping[str, Heard]) -> str | None:
    """None unless it is surely one of them."""
    odds = {name: exp(_log_odds([voice], heard)) for name, heard in known.items() if heard}
    every = sum(odds.values()) + STRANGER + UNHEARD_PLAYER * max(0, USUAL_TABLE - len(odds))
    return next((name for name, own in odds.items() if own / every >= SURE), None)


def are_one_voice(one: Heard, other: Heard) -> bool:
    """Whether one person surely said both."""
    return _log_odds(one, other) > ONE_VOICE


def are_likelier_one(one: Heard, other: Heard) -> bool:
    return _log_odds(one, other) > 0


def are_two_voices(one: Heard, other: Heard) -> bool:
    """Whether they were surely said by different people."""
    return _log_odds(one, other) < TWO_VOICES


def cues(one: Heard, other: Heard) -> tuple[float, ...]:
    """What the fitted weights multiply."""
    (first, first_trust), (second, second_trust) = _typical(one), _typical(other)
    likeness, trust = float(first @ second), sqrt(first_trust * second_trust)
    return 1.0, likeness, trust, likeness * trust


def _log_odds(one: Heard, other: Heard) -> float:
    return float(np.dot(WEIGHTS, cues(one, other))) if one and other else 0.0


def _typical(heard: Heard) -> tuple[NDArray[np.float64], float]:
    """The direction of the prints' mean, and the share of it that is the voice and not chance."""
    shares = [each.seconds / (STRAY * each.seconds + STRAY_IF_SHORT) for each in heard]
    mean = np.dot(shares, [_direction(np.array(each.numbers)) for each in heard])
    return _direction(mean), sum(shares) / (sum(shares) + 1)


def _direction(numbers: NDArray[np.float64]) -> NDArray[np.float64]:
    return numbers / (float(np.linalg.norm(numbers)) or 1.0)
