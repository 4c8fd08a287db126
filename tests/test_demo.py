"""`voice-host demo`: whole games, spoken through the real recogniser."""

import pytest

from tests.support.program import read_transcript, run
from tests.support.speech import transcribe
from voice_host.games import GAMES
from voice_host.sound.files import read_sound


@pytest.mark.slow
@pytest.mark.parametrize("game", GAMES)
def test_the_demo_plays_to_a_win_that_one_can_listen_to(game, tmp_path, home):
    result = run("demo", game, "--transcript", "game.jsonl", cwd=tmp_path)

    assert result.returncode == 0, result.stderr
    (ending,) = [line for line in read_transcript(tmp_path / "game.jsonl") if "game_over" in line]
    assert ending["winner"]
    assert "play again" in transcribe(read_sound(tmp_path / f"{game}-demo.wav")[-5 * 16000 :]).lower()
    assert not (home / "saves").exists()
