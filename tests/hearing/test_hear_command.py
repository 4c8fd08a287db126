"""`voice-host hear`, as a script would call it."""

import json
import subprocess
import sys

import numpy as np
import pytest
import soundfile

from tests.support.speech import flite
from voice_host.sound.samples import HEARING_RATE, resample, silence


def hear(*arguments, lines=""):
    command = [sys.executable, "-m", "voice_host", "hear", *map(str, arguments)]
    return subprocess.run(command, input=lines, capture_output=True, text=True, check=False)


def printed(result):
    assert result.returncode == 0, result.stderr
    return [json.loads(line) for line in result.stdout.splitlines()]


def test_each_line_of_text_is_judged_as_if_overheard():
    lines = "Ben searches the sofa\ndid you search the sofa?\n\nyes\n"
    found = printed(hear("--game", "mansion", "--players", "Ann,Ben", "--asking", "--text", lines=lines))
    assert [(line["verdict"], line["intent"], line["slots"]) for line in found] == [
        ("act", "search", {"player": "Ben", "furniture": 121}),
        ("ignore", None, {}),
        ("ignore", None, {}),
        ("act", "yes", {}),
    ]


@pytest.mark.slow
def test_every_recording_yields_a_line_on_anyones_grammar(tmp_path):
    grammar, order, empty = tmp_path / "tea.yaml", tmp_path / "order.flac", tmp_path / "empty.wav"
    grammar.write_text('intents: {tea: {data: [{sentences: ["bring {1..9:cups} cups of tea"]}]}}')
    soundfile.write(order, resample(flite("bring three cups of tea"), HEARING_RATE, 44100), 44100)
    soundfile.write(empty, silence(1, 8000), 8000)
    first, second = printed(hear("--grammar", grammar, order, empty))
    assert (first["file"], first["verdict"], first["slots"]) == (str(order), "act", {"cups": 3})
    assert second == {"file": str(empty), "text": "", "verdict": "ignore", "intent": None, "slots": {}}


@pytest.mark.parametrize(
    "arguments",
    [["--text"], ["--game", "mansion"], ["--game", "chess", "--text"], ["--game", "mansion", __file__]],
)
def test_a_wrong_call_gets_one_line(arguments):
    result = hear(*arguments)
    assert (result.returncode, result.stdout, len(result.stderr.splitlines())) == (2, "", 1)


def test_a_windows_file_of_lines_gets_one_answer_for_each():
    lines = "yes\r\n" * 1000
    command = [sys.executable, "-m", "voice_host", "hear", "--game", "mansion", "--asking", "--text"]
    found = printed(subprocess.run(command, input=lines.encode("utf-16"), capture_output=True))
    assert [line["intent"] for line in found] == ["yes"] * 1000


@pytest.mark.slow
def test_a_bad_file_is_named_and_the_rest_of_the_batch_is_heard_as_it_is_read(tmp_path):
    """The long file is cut short, so its command is heard only by a program that does not load it first."""
    cut, good = tmp_path / "cut.flac", tmp_path / "good.wav"
    hiss = 0.001 * np.random.default_rng(1).standard_normal(20 * HEARING_RATE)
    soundfile.write(cut, np.concatenate([flite("search the sofa"), hiss]), HEARING_RATE)
    cut.write_bytes(cut.read_bytes()[:-20_000])
    soundfile.write(good, flite("search the piano"), HEARING_RATE)

    result = hear("--game", "mansion", tmp_path / "absent.wav", cut, good)

    found = [json.loads(line) for line in result.stdout.splitlines()]
    assert [(line["file"], line["slots"]) for line in found] == [
        (str(cut), {"furniture": 121}),
        (str(good), {"furniture": 213}),
    ]
    absent, damaged = result.stderr.splitlines()
    assert (result.returncode, "absent.wav" in absent, "cut.flac" in damaged) == (2, True, True)
