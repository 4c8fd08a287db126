"""Voiceprints for tests that have no sound."""

import zlib
from itertools import count

import numpy as np

from voice_host.core.intents import Voiceprint

_n = count()


def voiceprint(who):
    v = np.random.default_rng(zlib.crc32(who.encode())).normal(size=100) + 0.5 * np.random.default_rng(
        next(_n)
    ).normal(size=100)
    return Voiceprint(tuple(v.tolist()), 1.5)
