"""The installed program finds its libraries and data far from the checkout, and plays each game's demo."""

import json
import subprocess
import sys
import venv
import zipfile
from pathlib import Path

import pytest

from tests.support.speech import transcribe
from voice_host.app.launch import open_host
from voice_host.commands.demo import PLAYERS
from voice_host.core.intents import BARE_ANSWERS, Expectation
from voice_host.hearing.aliases import heard_grammar
from voice_host.host.host import Started
from voice_host.host.lobby.plan import Plan
from voice_host.host.table import Venue
from voice_host.language.proposals import propose
from voice_host.sound.files import read_sound
from voice_host.sound.samples import HEARING_RATE
from voice_host.storage.game_files import load_shelf

pytestmark = pytest.mark.slow

CHECKOUT = Path(__file__).parent.parent
SEEDS, MOST_MOVES = range(1, 41), 60
# A small case on a short corridor, so that the hunt soon begins.
SMALL_THARONG = """
suspects: {cikgu-rosli: remove, haji-osman: remove, puan-salmah: remove}
weapons: {hoe: remove, dagger: remove, machete: remove, hammer: remove, poison: remove}
corridor: 10
rooms:
  living-room: {door: 1}
  bedroom-1: {door: 2}
  bathroom: {door: 3}
  kitchen: {door: 4}
  dining-room: {door: 5}
  library: {door: 6}
  prayer-room: {door: 7}
  bedroom-2: {door: 8}
"""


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
    shelf = load_shelf()

    def moves(seed):
        plan = Plan(game, "hosted", PLAYERS, None, [], "normal", {"ending": "inheritance"})
        match = open_host(shelf, Venue(), seed).handle(Started(plan)).game.match
        for count in range(MOST_MOVES):
            if match.public.over:
                return count if match.public.winner in PLAYERS else MOST_MOVES
            player = match.public.actor
            match.play(player, match.resolve(player, match.advice(player, "normal")))
            list(match.bot_moves())
        return MOST_MOVES

    return min(SEEDS, key=moves)


def play_demo_to_a_win(environment, game, folder):
    options = ["--seed", str(shortest_seed(game)), "--output", "demo.wav", "--transcript", "demo.jsonl"]
    printed = run(environment / "voice-host", "demo", game, *options, cwd=folder)
    heard = [line.removeprefix("> ") for line in printed.splitlines() if line.startswith("> ")]
    grammar, moment = heard_grammar(game), Expectation(game, BARE_ANSWERS)
    assert sum(bool(propose(words, grammar, moment).literal) for words in heard) < len(heard) / 4, heard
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


def test_the_wheel_plays_the_demo_aloud_from_another_folder(wheel, environment, tmp_path, home):
    # uv links the libraries from its cache, where pip would unpack them all.
    uv = [sys.executable, "-m", "uv", "pip", "install", "--system-certs", "--python", environment / "python"]
    run(*uv, "--reinstall-package", "voice-host", wheel, cwd=environment)
    (home / "tharong").mkdir()
    (home / "tharong/game.yaml").write_text(SMALL_THARONG)

    play_demo_to_a_win(environment, "tharong", tmp_path)


def test_an_install_from_git_plays_the_demo_from_another_folder(environment, tmp_path):
    """pip takes the last commit, not the working tree."""
    pip = [sys.executable, "-m", "pip", "--python", environment / "python"]
    run(*pip, "uninstall", "--yes", "voice-host", cwd=environment)
    run(*pip, "install", "--no-compile", f"git+{CHECKOUT.as_uri()}", cwd=environment)

    play_demo_to_a_win(environment, "mansion", tmp_path)


def test_the_checkout_plays_the_demo_too(tmp_path, home):
    play_demo_to_a_win(Path(sys.executable).parent, "hidden-toys", tmp_path)

    assert not list(home.iterdir())
