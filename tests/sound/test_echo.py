"""The echo canceller, in a made-up room."""

import numpy as np
import pytest

from tests.support.speech import flite
from voice_host.sound.echo import EchoCanceller, Reference
from voice_host.sound.echo_delay import Lag
from voice_host.sound.samples import BLOCK, HEARING_RATE, resample

STORY = "The lamp burns all night beside the window of the old house, and nobody knows who lights it. " * 3


RINGING = np.random.default_rng(1).standard_normal(3000) * np.exp(-np.arange(3000) / 500)
TURN = 12 * HEARING_RATE


def cleaned(mic, played):
    """The sound, and for each sample whether it was taken for only echo."""
    canceller = EchoCanceller()
    blocks = list(map(canceller.clean, mic.reshape(-1, BLOCK), played.reshape(-1, BLOCK)))
    return np.concatenate([each.sound for each in blocks]), np.repeat(
        [each.only_echo for each in blocks], BLOCK
    )


def story():
    return flite(STORY, "awb")[: 14 * HEARING_RATE]


def echo_of(sound, lag=0.075, ringing=RINGING):
    echo = np.convolve(np.pad(sound, (round(lag * HEARING_RATE), 0)), ringing.astype(np.float32))[
        : len(sound)
    ]
    return echo * (0.06 / echo.std())


ROOMS = {
    "plain": echo_of,
    "lagging": lambda played: echo_of(played, lag=0.9),
    "drifting": lambda played: echo_of(resample(played, 100_000, 100_010)[: len(played)]),
    "clipping": lambda played: echo_of(played.clip(-0.3 * played.max(), 0.3 * played.max())),
}


@pytest.mark.slow
@pytest.mark.parametrize("room", ROOMS)
def test_the_echo_goes_and_a_player_who_is_much_quieter_than_it_stays(room):
    played, words = story(), flite("search the sofa", "slt")
    echo, words = ROOMS[room](played), words * (0.02 / words.std())
    alone, turn = slice(8 * HEARING_RATE, TURN), slice(TURN, TURN + len(words))
    mic = echo + np.random.default_rng(2).normal(0, 3e-4, len(echo)).astype(np.float32)
    mic[turn] += words

    heard, only_echo = cleaned(mic, played)

    assert heard[alone].std() < 0.1 * echo.std()
    assert (heard * ~only_echo)[alone].std() < 0.02 * echo.std()
    assert (heard[turn] - words).std() < 0.4 * words.std()
    assert only_echo[turn].mean() < 0.25


@pytest.mark.slow
def test_a_room_that_changes_is_not_taken_for_a_player_for_long():
    played, moved = story(), 8 * HEARING_RATE
    after = echo_of(played, ringing=np.append(RINGING[:400], np.roll(RINGING[400:], 30)))
    heard, only_echo = cleaned(np.append(echo_of(played)[:moved], after[moved:]), played)

    assert (heard * ~only_echo)[moved + HEARING_RATE // 2 :].std() < 0.03 * after.std()


@pytest.mark.slow
def test_a_player_who_repeats_the_hosts_words_is_not_taken_for_a_late_echo():
    played, mic = (flite(STORY, voice)[: 8 * HEARING_RATE] for voice in ("awb", "rms"))
    lag = Lag()
    for pair in zip(np.roll(mic, HEARING_RATE).reshape(-1, BLOCK), played.reshape(-1, BLOCK), strict=True):
        lag.held_back(*pair, search=True)
        assert lag.seconds == 0


def test_with_the_loudspeaker_silent_the_microphone_is_untouched():
    mic = np.random.default_rng(1).uniform(-1, 1, 10 * BLOCK).astype(np.float32)

    heard, only_echo = cleaned(mic, mic * 0)
    assert np.array_equal(heard, mic)
    assert not only_echo.any()


def test_the_reference_catches_up_when_the_microphone_has_lost_sound():
    reference = Reference()
    reference.add(np.full((20, BLOCK), -1, np.float32))
    for number in range(100):
        reference.add([np.full(BLOCK, number, np.float32)])
        paired = reference.next()

    assert paired[0] == 98
