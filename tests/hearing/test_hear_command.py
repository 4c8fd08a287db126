"""`voice-host hear`, as a script would call it."""

import json
import subprocess
import sys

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
