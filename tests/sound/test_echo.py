"""The echo canceller, in a made-up room."""

import numpy as np
import pytest

from tests.support.speech import flite
from voice_host.sound.echo import EchoCanceller, Reference
from voice_host.sound.echo_delay import Lag
from voice_host.sound.samples import BLOCK, HEARING_RATE

STORY = "The lamp burns all night beside the window of the old house, and nobody knows who lights it. " * 3


def cleaned(mic, played):
    canceller = EchoCanceller()
    pairs = zip(mic.reshape(-1, BLOCK), played.reshape(-1, BLOCK), strict=True)
    return np.concatenate([canceller.clean(*pair) for pair in pairs])


@pytest.mark.slow
@pytest.mark.parametrize("lag", [0.075, 0.9])
def test_the_echo_goes_and_a_player_who_is_much_quieter_than_it_stays(lag):
    played = flite(STORY, "awb")[: 14 * HEARING_RATE]
    ringing = np.random.default_rng(1).standard_normal(3000) * np.exp(-np.arange(3000) / 500)
    late = np.pad(played, (round(lag * HEARING_RATE), 0))
    echo = np.convolve(late, ringing.astype(np.float32))[: len(played)]
    echo *= 0.06 / echo.std()
    words, player = flite("search the sofa", "slt"), np.zeros_like(echo)
    turn = slice(12 * HEARING_RATE, 12 * HEARING_RATE + len(words))
    player[turn] = words * 0.02 / words.std()

    heard = cleaned(echo + player, played)

    assert heard[3 * HEARING_RATE : turn.start].std() < 0.02 * echo.std()
    assert 0.6 < heard[turn].std() / player[turn].std() < 1.2


@pytest.mark.slow
def test_a_player_who_repeats_the_hosts_words_is_not_taken_for_a_late_echo():
    played, mic = (flite(STORY, voice)[: 8 * HEARING_RATE] for voice in ("awb", "rms"))
    lag = Lag()
    for pair in zip(np.roll(mic, HEARING_RATE).reshape(-1, BLOCK), played.reshape(-1, BLOCK), strict=True):
        lag.held_back(*pair, search=True)
        assert lag.seconds == 0


def test_with_the_loudspeaker_silent_the_microphone_is_untouched():
    mic = np.random.default_rng(1).uniform(-1, 1, 10 * BLOCK).astype(np.float32)

    assert np.array_equal(cleaned(mic, mic * 0), mic)


def test_the_reference_catches_up_when_the_microphone_has_lost_sound():
    reference = Reference()
    reference.add(np.full((20, BLOCK), -1, np.float32))
    for number in range(100):
        reference.add([np.full(BLOCK, number, np.float32)])
        paired = reference.next()

    assert paired[0] == 98
