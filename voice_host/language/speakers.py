"""Compares a voice with what each person has been heard to say."""

from collections.abc import Mapping, Sequence

import numpy as np

from voice_host.core.intents import Voiceprint

Heard = Sequence[Voiceprint]


def _likeness(one: Heard, other: Heard) -> float:
    first, second = (np.mean([each.numbers for each in heard], axis=0) for heard in (one, other))
    return float(first @ second / np.linalg.norm(first) / np.linalg.norm(second))


def whose(voice: Voiceprint, known: Mapping[str, Heard]) -> str | None:
    """None unless it is surely one of them."""
    alike = [name for name, heard in known.items() if heard and are_one_voice([voice], heard)]
    return alike[0] if len(alike) == 1 else None


def are_one_voice(one: Heard, other: Heard) -> bool:
    """Whether one person surely said both."""
    return _likeness(one, other) > 0.6


def are_two_voices(one: Heard, other: Heard) -> bool:
    """Whether they were surely said by different people."""
    return _likeness(one, other) < 0.2
