"""Sentences that are no set phrase, through the real detector and the real Whisper."""

import pytest

from tests.support.speech import flite
from tests.support.table import Table
from voice_host.sound.samples import HEARING_RATE, silence

pytestmark = pytest.mark.slow


def aloud(table, ear, *parts):
    """Lines to say, and seconds of silence. Returns what the host says to them."""
    heard = []
    for part in (0.5, *parts, 3):
        ear.expect(table.answer.expectation)
        sound = flite(part) if isinstance(part, str) else silence(part, HEARING_RATE)
        heard += [table.handle(reading) for reading in ear.hear(sound)]
    return " ".join(heard).strip()


@pytest.fixture
def study():
    table = Table("mansion", "Ann,Ben", seed=3)
    table.type("room 11")
    return table


def test_a_polite_move_is_played(study, ear):
    assert aloud(study, ear, "could I have a look behind the computer please").startswith("The computer.")


@pytest.mark.parametrize("words", ["search the computer, no", "I won't search the computer", "quiet"])
def test_words_that_are_close_to_a_command_play_nothing_and_ask_nothing(study, ear, words):
    assert aloud(study, ear, words) == ""
    assert study.match.moves == 1


def test_half_a_command_is_kept_over_a_long_pause(ear):
    table = Table("tharong", "Ann,Ben", seed=3, bots=1)
    table.say("roll", "living room")

    heard = aloud(table, ear, "I suggest the farmer with the", 5, "I think it was the knife")

    assert "Ann suggests Pak Tani in the living room with the knife" in heard
