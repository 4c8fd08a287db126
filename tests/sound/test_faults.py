"""The real program, while its devices, its recogniser and its network are taken away."""

import os
import signal
import subprocess
import sys
from pathlib import Path

import numpy as np
import psutil
import pytest

from tests.support.program import COMMAND, LOOPBACK, read_transcript, running
from tests.support.pulse import PATIENCE_SECONDS, wait_until
from tests.support.speech import flite
from tests.support.table import Table
from voice_host.sound.files import WavWriter
from voice_host.sound.microphone_health import HISS_SECONDS
from voice_host.sound.samples import HEARING_RATE

pytestmark = pytest.mark.slow

GAME = ["mansion", "--players", "Ann", "--bots", "0", "--board", "table", "--seed", "1"]
# Brings loopback up, shows that there is nothing else, and becomes the program.
OFFLINE = """
import fcntl, os, socket, struct, sys
fcntl.ioctl(socket.socket(), 0x8914, struct.pack("16sH22x", b"lo", 1))
assert len(open("/proc/net/route").readlines()) <= 1
os.execv(sys.argv[1], sys.argv[1:])
"""
WITNESS = """
import os, sys
def witness(event, details):
    if event == "import" and details[0] == "onnxruntime":
        print("telemetry off:", os.environ.get("ORT_DISABLE_TELEMETRY"), file=sys.stderr)
sys.addaudithook(witness)
"""


def hush(host, pulse):
    pulse.wait_for_sound()
    host.type("stop")
    # On a busy machine the echo canceller runs behind, and would take a prompt player's first word for echo.
    pulse.wait_until_quiet(2)


def test_each_device_goes_away_and_comes_back(pulse, home):
    (home / "settings.yaml").write_text("microphone: pulse\nloudspeaker: Gramophone")
    with running(home, *GAME, env=pulse.env) as host:
        host.wait_for("cannot open the loudspeaker called Gramophone")
        hush(host, pulse)

        pulse.unplug("microphone")
        host.wait_for("The microphone has stopped")
        hush(host, pulse)
        pulse.plug_in("microphone")
        host.wait_for("The microphone is working now")
        hush(host, pulse)

        pulse.unplug("loudspeaker")
        host.wait_for("The loudspeaker has stopped")
        host.type("room 12")
        host.wait_for("study")
        pulse.plug_in("loudspeaker")
        host.wait_for("cannot open the loudspeaker called Gramophone", times=2)
        hush(host, pulse)


def test_a_sound_server_that_starts_late_or_restarts_is_found_and_a_dead_recogniser_restarted(pulse, home):
    pulse.close()
    with running(home, *GAME, env=pulse.env) as host:
        host.wait_for("No microphone or loudspeaker was found")
        pulse.start()
        host.wait_for("is working now", times=2)
        pulse.wait_for_sound()
        (recogniser,) = psutil.Process(host.process.pid).children()
        recogniser.kill()
        pulse.close()
        host.wait_for("has stopped", times=2)
        pulse.take()
        pulse.start()
        host.wait_for("is working now", times=4)
        host.wait_for("I can hear again")
        hush(host, pulse)

        pulse.say("room twelve")

        host.wait_for("study")
        pulse.wait_for_sound()


def test_a_microphone_that_clips_and_is_then_muted_is_noticed(pulse, home):
    noise = np.random.default_rng(1).standard_normal((HISS_SECONDS + 2) * HEARING_RATE).astype(np.float32)
    noise[2 * HEARING_RATE :] *= 0.001
    with running(home, *GAME, env=pulse.env) as host:
        hush(host, pulse)

        pulse.play(noise.clip(-1, 1), buffer_seconds=1)

        host.wait_for("The microphone is overloaded")
        host.wait_for("Is it muted?")


@pytest.mark.parametrize(
    ("sign", "moment"),
    [
        (signal.SIGINT, "importing"),
        (signal.SIGTERM, "importing"),
        (signal.SIGINT, "loading"),
        (signal.SIGTERM, "speaking"),
        (signal.SIGINT, "checking"),
    ],
)
def test_a_signal_at_any_moment_ends_it_with_no_complaint_and_nothing_left_running(pulse, home, sign, moment):
    if moment == "checking":
        (home / "sound-checked").unlink()
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.DEVNULL, "stderr": subprocess.PIPE}
    with subprocess.Popen([*COMMAND, "play", *GAME, *LOOPBACK], env=pulse.env, text=True, **pipes) as host:
        if moment == "importing":
            wait_until(lambda: "pydantic" in Path(f"/proc/{host.pid}/maps").read_text(), "the imports")
        elif moment == "loading":
            wait_until(psutil.Process(host.pid).children, "the recogniser's process")
        else:
            pulse.wait_for_sound()

        host.send_signal(sign)

        # The recogniser shares this pipe, so it ends only when both have gone.
        complaints = host.communicate(timeout=PATIENCE_SECONDS)[1]
    assert [line for line in complaints.splitlines() if not line.startswith("Phones")] == []
    assert host.returncode in ((0, 130) if sign == signal.SIGINT else (0,))


def test_a_whole_game_is_played_with_only_loopback_and_telemetry_off(home):
    twin = Table("tharong", board="table", seed=3)
    suspect, room, weapon = twin.hidden.envelope
    occupation = twin.match.kit.config.suspects[suspect].occupation
    recording = WavWriter(home / "game.wav", HEARING_RATE)
    for words in (f"I accuse {occupation} in {twin.name(room)} with {twin.name(weapon)}", "yes"):
        recording.write(np.pad(flite(words), HEARING_RATE))
    recording.close()
    (home / "sitecustomize.py").write_text(WITNESS)
    game = ["tharong", "--players", "Ann,Ben,Cy", "--board", "table", "--seed", "3", "--ending", "case"]
    files = ["--input", "game.wav", "--output", "said.wav", "--transcript", "said.jsonl"]

    played = subprocess.run(
        ["unshare", "-rn", sys.executable, "-c", OFFLINE, *COMMAND, "play", *game, *files, *LOOPBACK],
        cwd=home,
        env=os.environ | {"PYTHONPATH": str(home), "ORT_DISABLE_TELEMETRY": "0"},
        capture_output=True,
        text=True,
    )

    assert played.returncode == 0, played.stderr
    assert {"game_over": True, "winner": "Ann"} in read_transcript(home / "said.jsonl")
    assert {line for line in played.stderr.splitlines() if "telemetry" in line} == {"telemetry off: 1"}
