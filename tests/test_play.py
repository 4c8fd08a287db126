"""`voice-host play`, as scripts and people call it."""

import os
import socket

import numpy as np
import pytest
import soundfile

from tests.support.program import LOOPBACK, play, read_transcript, run, running
from tests.support.speech import flite, transcribe
from tests.support.table import wording
from voice_host.sound.files import read_sound

pytestmark = pytest.mark.slow

MANSION = ["mansion", "--players", "Ann,Ben", "--seed", 1]


def test_a_typed_game_is_saved_and_continued_where_it_stopped():
    first = play(*MANSION, typed="room 11\n")
    second = play("--continue", typed="look around\n")

    assert (first.returncode, second.returncode) == (0, 0)
    room = first.stdout.split("Room 11 is ")[1].split(".")[0]
    assert wording("welcome_back", title="Mansion") in second.stdout
    assert wording("story_so_far_hosted", count=1) in second.stdout
    assert f"Room 11 is {room}, with" in second.stdout


def test_a_bare_call_offers_the_unfinished_game_and_asks_its_open_question_again():
    play(
        "tharong", "--players", "Ann,Ben,Cy", "--board", "table", typed="I suggest the cook in the library\n"
    )

    resumed = run("--text", *LOOPBACK, typed="yes\nthe rope\n").stdout

    assert wording("want_to_continue", title="Tharong", names=["Ann", "Ben", "Cy"]) in resumed
    assert wording("which_weapon", "tharong") in resumed
    cards = {"suspect": "mak-minah", "room": "library", "weapon": "rope"}
    assert wording("confirm_suggestion", "tharong", player="Ann", **cards) in resumed


def test_the_transcript_holds_pairing_addresses_secrets_and_one_line_for_each_refusal(tmp_path):
    path = tmp_path / "game.jsonl"
    typed = (
        "Ben suggests the cook in the library with the rope\nI suggest the cook in the garage with the rope\n"
    )

    printed = play(
        "tharong", "--players", "Ann,Ben,Cy", "--board", "table", "--transcript", path, typed=typed
    )

    lines = read_transcript(path)
    assert [line["pair"] for line in lines if "pair" in line] == ["Ann", "Ben", "Cy"]
    assert len({line["url"] for line in lines if "pair" in line}) == 3
    assert sum(line.get("refused", False) for line in lines) == 2
    (hand,) = [line["text"] for line in lines if line.get("to") == "Ann"]
    assert f"[to Ann] {hand}" in printed.stdout


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["cluedo"], "no game called 'cluedo'"),
        (["tharong", "--players", "Ann", "--board", "table"], "3 to 6 players"),
        (["mansion", "--players", "Ann,ann"], "two players called Ann"),
        (["mansion", "--players", "Table"], "as a name"),
        (["mansion", "--players", ","], "needs a letter"),
        (["mansion", "--players", "Ann", "--bots", 1, "--board", "table"], "only on the hosted board"),
        (["mansion", "--players", "Ann", "--house-rule", "cheat"], "no house rule 'cheat'"),
        (["tharong", "--bots", 9], "5 bots at most"),
        (["--board", "floor"], "floor"),
        (["--continue"], "no saved game"),
        (["--new", "--continue"], "not both"),
        (["--config", "missing.yaml"], "missing.yaml: I cannot read it"),
        (["--transcript", "missing/folder/game.jsonl"], "Cannot write the transcript"),
    ],
)
def test_a_wrong_call_gets_one_line_and_starts_no_game(home, arguments, words):
    result = play(*arguments)

    assert result.returncode == 2
    assert words in result.stderr
    assert len(result.stderr.splitlines()) == 1
    assert not list(home.glob("saves/*.sqlite3"))


def test_a_port_in_use_gets_one_line_and_starts_no_game(home):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        result = play(*MANSION, "--port", taken.getsockname()[1])

    assert result.returncode == 2
    assert "in use" in result.stderr
    assert len(result.stderr.splitlines()) == 1
    assert not list(home.glob("saves/*.sqlite3"))


def test_an_unreadable_recording_gets_one_line_and_starts_no_game(home, tmp_path):
    (tmp_path / "noise.wav").write_text("not sound")

    result = run("play", *MANSION, *LOOPBACK, "--input", tmp_path / "noise.wav")

    assert result.returncode == 2
    assert "noise.wav" in result.stderr
    assert len(result.stderr.splitlines()) == 1
    assert not list(home.glob("saves/*.sqlite3"))


def test_with_no_sound_card_the_host_says_so_and_carries_on_by_keyboard(tmp_path):
    (tmp_path / "alsa.conf").write_text("pcm.default { type pulse }")
    no_devices = os.environ | {
        "ALSA_CONFIG_PATH": str(tmp_path / "alsa.conf"),
        "PULSE_SERVER": f"unix:{tmp_path}/absent",
    }
    with running(tmp_path, "tharong", "--players", "Ann,Ben,Cy", env=no_devices) as host:
        host.wait_for("carry on by keyboard and phone")
        host.wait_for("A secret is waiting for Ann, Ben and Cy")
        host.type("roll")
        host.wait_for("reaches")


def test_a_recording_is_heard_in_place_of_the_microphone_and_the_answer_is_written_out(tmp_path):
    pause = np.zeros(24000, np.float32)
    speech = np.concatenate([pause, flite("room eleven"), pause, flite("room fifteen")])
    soundfile.write(tmp_path / "in.flac", speech, 16000)

    result = run(
        "play", *MANSION, *LOOPBACK, "--input", tmp_path / "in.flac", "--output", tmp_path / "out.wav"
    )

    assert result.returncode == 0
    assert "Room 11 is" in result.stdout
    assert "there is no room" in transcribe(read_sound(tmp_path / "out.wav")[-12 * 16000 :]).lower()


def test_a_transcript_that_cannot_be_written_gets_one_line():
    result = play(*MANSION, "--transcript", "/dev/full")

    assert result.returncode == 1
    assert result.stderr.splitlines()[-1] == "Cannot write the transcript: No space left on device."
