"""Each game's ambience, under the speech."""

import numpy as np
import pytest

from audio.make_ambience import ambiences
from voice_host.sound.files import read_sound
from voice_host.sound.samples import SPEAKING_RATE, silence
from voice_host.speaking.ambience import FADE, Ambience
from voice_host.storage.folders import data_folder

GAMES = sorted(path.parent.name for path in data_folder("config").glob("*/game.yaml"))
SPEECH = silence(3, SPEAKING_RATE)


def test_every_game_has_the_quiet_ambience_that_our_script_makes():
    made = ambiences()

    assert sorted(made) == GAMES
    for game, sound in made.items():
        assert np.allclose(
            read_sound(data_folder("audio") / "ambience" / f"{game}.flac", SPEAKING_RATE), sound, atol=1e-4
        )
        assert np.abs(sound).max() < 0.07


def test_it_swells_from_silence_runs_on_between_sentences_and_is_gone_by_the_last_word():
    ambience = Ambience("mansion")

    sound = np.concatenate([ambience.under(SPEECH, 1, last=last) for last in (False, False, True)])

    assert np.allclose(sound[FADE:-FADE], ambiences()["mansion"][FADE : len(sound) - FADE], atol=1e-4)
    assert np.abs(sound[:100]).max() < 2e-4
    assert np.abs(sound[-100:]).max() < 2e-4


@pytest.mark.parametrize("name", [None, "a-fourth-game"])
def test_with_no_file_there_is_no_ambience(name):
    assert not Ambience(name).under(SPEECH, 1, last=False).any()
