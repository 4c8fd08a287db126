"""Recordings of several players, played to the real program, which must tell their voices apart."""

import numpy as np
import pytest
import soundfile

from tests.support.program import LOOPBACK, read_transcript, run
from tests.support.speech import flite
from tests.support.table import Table
from voice_host.sound.samples import HEARING_RATE

pytestmark = pytest.mark.slow

VOICES = {"Ann": "slt", "Ben": "rms", "Peter": "awb"}
GAME = ["tharong", "--players", "Ann,Ben,Peter", "--board", "hosted", "--seed", 3, "--ending", "case"]


def twin_table():
    return Table("tharong", ",".join(VOICES), seed=3, phones=False, ending="case")


def transcript_of(lines, folder):
    recording = np.concatenate(
        [np.pad(flite(words, VOICES[player]), HEARING_RATE) for player, words in lines]
    )
    soundfile.write(folder / "game.wav", recording, HEARING_RATE)
    result = run("play", *GAME, *LOOPBACK, "--input", folder / "game.wav", "--transcript", folder / "said")
    assert result.returncode == 0, result.stderr
    return read_transcript(folder / "said")


def test_a_private_question_out_of_turn_is_answered_to_the_seat_of_its_voice(tmp_path):
    twin = twin_table()
    assert twin.public.actor == "Ann"
    hellos = [(player, f"Hello, my name is {player}") for player in VOICES]

    said = transcript_of([*hellos, ("Peter", "what are my cards?"), ("Ben", "what are my cards?")], tmp_path)

    # The deal tells each seat its hand first.
    answers = [line for line in said if line.get("to") in VOICES][len(VOICES) :]
    assert [line["to"] for line in answers] == ["Peter", "Ben"]
    for line in answers:
        assert all(twin.name(card) in line["text"] for card in twin.hidden.hands[line["to"]])


def test_one_voice_that_plays_all_three_seats_finishes_the_game(tmp_path):
    twin = twin_table()
    suspect, room, weapon = twin.hidden.envelope
    occupation = twin.match.kit.config.suspects[suspect].occupation
    accusation = f"I accuse {occupation} in {twin.name(room)} with {twin.name(weapon)}"
    turn = ["roll the dice", "go to the living room"]

    said = transcript_of([("Ben", words) for words in (*turn * 3, accusation, "yes")], tmp_path)

    assert {"game_over": True, "winner": "Peter"} in said
