"""The installed program finds its libraries and data far from the checkout, and plays each game's demo."""

import json
import subprocess
import sys
import venv
import zipfile
from pathlib import Path

import pytest

from tests.support.speech import transcribe
from voice_host.core.intents import BARE_ANSWERS, Expectation
from voice_host.hearing.aliases import heard_grammar
from voice_host.language.understanding import set_phrase
from voice_host.sound.files import read_sound
from voice_host.sound.samples import HEARING_RATE

pytestmark = pytest.mark.slow

CHECKOUT = Path(__file__).parent.parent


def run(*command, cwd):
    result = subprocess.run(command, cwd=cwd, capture_output=True, text=True, timeout=900)
    assert result.returncode == 0, result.stdout + result.stderr
    return result.stdout


@pytest.fixture(scope="module")
def wheel(tmp_path_factory):
    folder = tmp_path_factory.mktemp("wheel")
    run(sys.executable, "-m", "pip", "wheel", "--no-deps", CHECKOUT, cwd=folder)
    return next(folder.glob("*.whl"))


@pytest.fixture(scope="module")
def environment(tmp_path_factory):
    """Empty at first, and shared, so that the libraries are installed only once."""
    folder = tmp_path_factory.mktemp("environment")
    venv.create(folder, with_pip=True)
    return folder / "bin"


def install(environment, source):
    run(environment / "pip", "uninstall", "--yes", "voice-host", cwd=environment)
    run(environment / "pip", "install", "--no-compile", source, cwd=environment)


def play_demo_to_a_win(environment, game, folder):
    options = ["--output", "demo.wav", "--transcript", "demo.jsonl"]
    printed = run(environment / "voice-host", "demo", game, *options, cwd=folder)
    heard = [line.removeprefix("> ") for line in printed.splitlines() if line.startswith("> ")]
    grammar, moment = heard_grammar(game), Expectation(game, BARE_ANSWERS)
    assert sum(set_phrase(words, grammar, moment).literal for words in heard) < len(heard) / 4, heard
    said = [json.loads(line) for line in (folder / "demo.jsonl").read_text().splitlines()]
    (winner,) = [line["winner"] for line in said if line.get("game_over")]
    assert winner
    recording = read_sound(folder / "demo.wav")
    assert len(recording) > 60 * HEARING_RATE
    assert "shall we" in transcribe(recording[-5 * HEARING_RATE :]).lower()


def test_the_wheel_holds_every_data_file_and_page(wheel):
    packed = {name.replace("voice_host/data/", "") for name in zipfile.ZipFile(wheel).namelist()}
    tracked = run("git", "ls-files", "audio", "config", "grammars", "voice_host", cwd=CHECKOUT).splitlines()

    assert tracked
    assert set(tracked) - packed == set()


def test_the_wheel_plays_the_demo_aloud_from_another_folder(wheel, environment, tmp_path):
    install(environment, wheel)

    play_demo_to_a_win(environment, "tharong", tmp_path)


def test_an_install_from_git_plays_the_demo_from_another_folder(environment, tmp_path):
    """pip takes the last commit, not the working tree."""
    install(environment, f"git+{CHECKOUT.as_uri()}")

    play_demo_to_a_win(environment, "mansion", tmp_path)


def test_the_checkout_plays_the_demo_too(tmp_path, home):
    play_demo_to_a_win(Path(sys.executable).parent, "hidden-toys", tmp_path)

    assert not list(home.iterdir())
