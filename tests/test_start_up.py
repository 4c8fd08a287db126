"""A host that lacks its sentence encoder plays on, and one that cannot start says why."""

import configparser
import os
import shutil
import socket
import subprocess
from pathlib import Path

import numpy as np
import pytest

from tests.support.program import LOOPBACK, play, run, running
from tests.support.pulse import AUDIBLE
from tests.support.speech import transcribe
from voice_host.language import Grammar
from voice_host.models import fetch_recognizer, fetch_voices
from voice_host.models.cache import cache_folder
from voice_host.models.sentence_encoder import CachedScorer, encoder_folder
from voice_host.storage.folders import grammar_documents
from voice_host.storage.settings import load_settings

CHECKOUT = Path(__file__).parent.parent
DAMAGED = "understanding your own words is damaged"
# A place in the model's header, which stops it from loading, and one in its weights, which does not.
HEADER, WEIGHTS = 0, 15_000_000


@pytest.fixture
def offline(monkeypatch):
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        monkeypatch.setenv("HF_ENDPOINT", f"http://127.0.0.1:{deaf.getsockname()[1]}")
        yield


@pytest.fixture
def speech_models():
    fetch_recognizer(load_settings())
    fetch_voices(load_settings())


@pytest.fixture
def encoder_copy(tmp_path, monkeypatch):
    """A cache with its own copy of the encoder, and links to every other file."""
    models = tmp_path / "models"
    for folder in filter(Path.is_dir, cache_folder().iterdir()):
        copy = shutil.copy if folder == encoder_folder() else os.symlink
        shutil.copytree(folder, models / folder.name, copy_function=copy)
    monkeypatch.setenv("VOICE_HOST_MODELS", str(models))
    return encoder_folder()


def damage(path, place):
    with path.open("r+b") as file:
        file.seek(place)
        file.write(b"\xff" * 64)


@pytest.mark.parametrize(
    ("name", "place"), [("model.onnx", HEADER), ("model.onnx", WEIGHTS), ("tokenizer.json", HEADER)]
)
def test_a_damaged_encoder_is_not_used_until_it_is_repaired(encoder_copy, name, place):
    scorer = CachedScorer(Grammar(grammar_documents(None)).examples)
    whole = (encoder_copy / name).read_bytes()
    damage(encoder_copy / name, place)

    assert scorer(("save", "it")) is None

    (encoder_copy / name).write_bytes(whole)
    (encoder_copy / "checksums.json").touch()
    assert scorer(("save", "it"))


def test_a_typed_game_says_once_that_its_encoder_is_damaged_and_goes_on_in_set_phrases(encoder_copy):
    damage(encoder_copy / "model.onnx", WEIGHTS)

    game = play("tharong", "--players", "Ann", "--seed", "3", typed="wibble wobble\nroll\n")

    assert game.returncode == 0
    assert game.stdout.count(DAMAGED) == 1
    assert "the living room" in game.stdout


@pytest.mark.slow
def test_a_live_game_that_cannot_repair_its_encoder_says_so_and_hears_set_phrases(
    speech_models, encoder_copy, offline, pulse, home
):
    damage(encoder_copy / "model.onnx", HEADER)

    with running(home, env=pulse.env) as host:
        host.wait_for(DAMAGED)
        host.wait_for("Which game")
        pulse.wait_until_quiet()
        pulse.say("hidden toys")
        host.wait_for("Hidden Toys it is")


@pytest.mark.parametrize("arguments", [[], ["--text"]])
@pytest.mark.parametrize(("status", "calls"), [(1, ["setup", "play"]), (130, ["setup"])])
def test_the_launcher_plays_after_a_failed_download_but_not_after_ctrl_c(tmp_path, arguments, status, calls):
    shutil.copy(CHECKOUT / "script/play", tmp_path)
    (tmp_path / "environment.sh").write_text(
        f"venv={tmp_path}; bin={tmp_path}; need_environment() {{ :; }}; need_portaudio() {{ :; }}"
    )
    (tmp_path / "voice-host").write_text(f'#!/bin/sh\necho "$1" >&2\n[ "$1" = play ] || exit {status}\n')
    (tmp_path / "voice-host").chmod(0o755)

    result = subprocess.run([tmp_path / "play", *arguments], capture_output=True, text=True)

    assert result.stderr.split() == calls
    assert not list(tmp_path.glob("fetched-*"))


@pytest.mark.slow
def test_a_mistake_in_the_settings_is_said_aloud_once_and_ends_the_units_restarts(speech_models, pulse, home):
    (home / "settings.yaml").write_text("banana: 3")
    unit = configparser.ConfigParser(interpolation=None)
    unit.read(CHECKOUT / "script/voice-host.service")

    first = run("play", *LOOPBACK, env=pulse.env)
    spoken = transcribe(pulse.wait_until_quiet(0.5))
    again = run("play", *LOOPBACK, env=pulse.env)

    assert spoken.startswith("i cannot play settings")
    assert "no such key" in spoken
    assert np.abs(pulse.take()).max() < AUDIBLE
    assert first.stderr == again.stderr
    assert first.returncode == again.returncode == unit.getint("Service", "RestartPreventExitStatus") == 2


@pytest.mark.slow
@pytest.mark.parametrize("case", ["typed", "recorded", "no voice", "no sound"])
def test_a_mistake_is_only_printed_where_it_need_not_or_cannot_be_said(speech_models, pulse, home, case):
    (home / "settings.yaml").write_text("banana: 3")
    (home / "alsa.conf").write_text("pcm.default { type pulse }")
    arguments = {"typed": ["--text"], "recorded": ["--input", home / "game.wav"]}
    variables = {
        "no voice": {"VOICE_HOST_MODELS": str(home / "models")},
        "no sound": {"PULSE_SERVER": f"unix:{home}/absent", "ALSA_CONFIG_PATH": str(home / "alsa.conf")},
    }

    result = run("play", *LOOPBACK, *arguments.get(case, []), env=pulse.env | variables.get(case, {}))

    assert (result.returncode, result.stderr.count("\n")) == (2, 1)
    assert "'banana'" in result.stderr
    assert np.abs(pulse.take()).max() < AUDIBLE
    assert not (home / "models").exists()


@pytest.mark.slow
@pytest.mark.parametrize(("systemd", "status"), [({}, 2), ({"INVOCATION_ID": "1"}, 1)])
def test_under_systemd_an_address_that_is_not_up_yet_is_tried_again(home, monkeypatch, systemd, status):
    monkeypatch.delenv("INVOCATION_ID", raising=False)
    silent = os.environ | {"VOICE_HOST_MODELS": str(home / "models")}

    result = run("play", "--bind", "203.0.113.1", env=silent | systemd)

    assert result.returncode == status
    assert "not an address of this machine" in result.stderr
