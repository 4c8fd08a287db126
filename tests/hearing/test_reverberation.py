"""Taking a room's echo out of a sound."""

import numpy as np
import pytest

from voice_host.hearing.whisper.reverberation import dried
from voice_host.sound.samples import HEARING_RATE


def test_the_ringing_between_bursts_fades_and_the_bursts_stay():
    chance = np.random.default_rng(1)
    sounding = np.arange(6 * HEARING_RATE) % 8000 < 2000
    bursts = chance.standard_normal(len(sounding)) * sounding
    room = 0.03 * chance.standard_normal(4000) * np.exp(-np.arange(4000) / 1000)
    room[0] = 1
    wet = np.convolve(bursts, room)[: len(bursts)].astype(np.float32)
    ringing = ~sounding & ~np.roll(sounding, 600)

    dry = dried(wet)

    assert dry[ringing].std() < 0.7 * wet[ringing].std()
    assert dry[sounding].std() == pytest.approx(wet[sounding].std(), rel=0.2)


@pytest.mark.parametrize("length", [1, 100, HEARING_RATE + 1])
def test_silence_of_any_length_stays_silence(length):
    assert np.array_equal(dried(np.zeros(length, np.float32)), np.zeros(length))
