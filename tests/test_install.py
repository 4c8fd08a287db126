"""The installed program finds its libraries and data far from the checkout, and speaks each game's demo."""

import os
import signal
import subprocess
import sys
import venv
import zipfile
from itertools import islice
from pathlib import Path

import pytest
from rapidfuzz import fuzz

from tests.support.grammars import heard_grammar
from tests.support.program import read_transcript
from tests.support.speech import transcribe
from tests.support.table import shelf
from voice_host.app.launch import open_host
from voice_host.commands.demo import PLAYERS
from voice_host.core.intents import BARE_ANSWERS, Expectation
from voice_host.host.host import Started
from voice_host.host.lobby.plan import Plan
from voice_host.host.table import Venue
from voice_host.language.proposals import propose
from voice_host.sound.files import read_sound
from voice_host.sound.samples import HEARING_RATE

pytestmark = pytest.mark.slow

CHECKOUT = Path(__file__).parent.parent
SEEDS, MOST_MOVES = range(1, 41), 60
FILES = ["--output", "demo.wav", "--transcript", "demo.jsonl"]
OPENING_UTTERANCES = 3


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
    venv.create(folder)
    return folder / "bin"


def shortest_seed(game):
    """Speaking a game takes a thousand times as long as playing it, so it pays to look for a short one."""

    def moves(seed):
        plan = Plan(game, "hosted", PLAYERS, None, [], "normal", {"ending": "inheritance"})
        match = open_host(shelf(), Venue(), seed).handle(Started(plan)).game.match
        for count in range(MOST_MOVES):
            if match.public.over:
                return count if match.public.winner in PLAYERS else MOST_MOVES
            player = match.public.actor
            match.play(player, match.resolve(player, match.advice(player, "normal")))
            list(match.bot_moves())
        return MOST_MOVES

    return min(SEEDS, key=moves)


def play_opening(environment, game, folder):
    """Ctrl-C ends the demo once a few commands have been heard, and leaves a whole recording of them."""
    command, env = [environment / "voice-host", "demo", game, *FILES], os.environ | {"PYTHONUNBUFFERED": "1"}
    with subprocess.Popen(command, cwd=folder, env=env, stdout=subprocess.PIPE, text=True) as demo:
        try:
            heard = list(islice((line for line in demo.stdout if line.startswith("> ")), OPENING_UTTERANCES))
            demo.send_signal(signal.SIGINT)
            demo.communicate(timeout=900)
        finally:
            demo.kill()
    assert (len(heard), demo.returncode) == (OPENING_UTTERANCES, 0)
    said = [line["text"] for line in read_transcript(folder / "demo.jsonl") if line.get("to") == "table"]
    first_words = transcribe(read_sound(folder / "demo.wav")[: 8 * HEARING_RATE])
    assert len(first_words.split()) > 10
    assert fuzz.partial_ratio(first_words, " ".join(said).lower()) > 75, first_words


def test_the_wheel_holds_every_data_file_and_page(wheel):
    packed = {name.replace("voice_host/data/", "") for name in zipfile.ZipFile(wheel).namelist()}
    tracked = run("git", "ls-files", "audio", "config", "grammars", "voice_host", cwd=CHECKOUT).splitlines()

    assert tracked
    assert set(tracked) - packed == set()


def test_the_wheel_opens_the_demo_aloud_from_another_folder(wheel, environment, tmp_path):
    # uv links the libraries from its cache, where pip would unpack them all.
    uv = [sys.executable, "-m", "uv", "pip", "install", "--system-certs", "--python", environment / "python"]
    run(*uv, "--reinstall-package", "voice-host", wheel, cwd=environment)

    play_opening(environment, "tharong", tmp_path)


def test_an_install_from_git_opens_the_demo_from_another_folder(environment, tmp_path):
    """pip takes the last commit, not the working tree."""
    pip = [sys.executable, "-m", "pip", "--python", environment / "python"]
    run(*pip, "uninstall", "--yes", "voice-host", cwd=environment)
    run(*pip, "install", "--no-compile", f"git+{CHECKOUT.as_uri()}", cwd=environment)

    play_opening(environment, "mansion", tmp_path)


def test_the_checkout_speaks_a_whole_game_to_a_win(tmp_path, home):
    game, program = "hidden-toys", Path(sys.executable).with_name("voice-host")

    printed = run(program, "demo", game, "--seed", str(shortest_seed(game)), *FILES, cwd=tmp_path)

    heard = [line.removeprefix("> ") for line in printed.splitlines() if line.startswith("> ")]
    grammar, moment = heard_grammar(game), Expectation(game, BARE_ANSWERS)
    assert sum(bool(propose(words, grammar, moment).literal) for words in heard) < len(heard) / 4, heard
    (winner,) = [line["winner"] for line in read_transcript(tmp_path / "demo.jsonl") if line.get("game_over")]
    assert winner
    recording = read_sound(tmp_path / "demo.wav")
    assert len(recording) > 60 * HEARING_RATE
    assert "shall we" in transcribe(recording[-5 * HEARING_RATE :]).lower()
    assert not list(home.iterdir())
