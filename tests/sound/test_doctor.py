"""`voice-host doctor`, and the checks of the first run."""

import socket
import subprocess

import pytest

from tests.support.program import COMMAND, LOOPBACK, run, running
from tests.support.speech import transcribe
from voice_host.app.checkup.first_run import MARK, first_run
from voice_host.storage.settings import load_settings

pytestmark = pytest.mark.slow


def test_the_doctor_plays_a_phrase_listens_to_one_and_reports_aloud_and_in_print(pulse):
    with subprocess.Popen(
        [*COMMAND, "doctor", *LOOPBACK], env=pulse.env, stdout=subprocess.PIPE, text=True
    ) as doctor:
        report = ""
        for line in doctor.stdout:
            report += line
            if line.startswith("Listening"):
                pulse.say("what can I say")

    for topic in ("Models", "Microphone", "Loudspeaker", "Phones", "Sleep", "Echo", "Level", "Hearing"):
        assert f"ok  {topic}:" in report
    assert "what can i say" in report.lower().split("i heard")[1]
    assert "Vosk" in report
    assert "127.0.0.1:" in report
    spoken = transcribe(pulse.take())
    assert "if you can hear this" in spoken
    assert "phone page" in spoken


def test_the_doctor_gives_the_fix_for_each_problem_and_fetches_nothing(pulse, home):
    nothing = {"VOICE_HOST_MODELS": str(home / "models"), "PULSE_SOURCE": "absent"}
    (home / "settings.yaml").write_text("loudspeaker: Gramophone")
    with socket.create_server(("127.0.0.1", 0)) as taken:
        doctor = run(
            "doctor", "--bind", "127.0.0.1", "--port", taken.getsockname()[1], env=pulse.env | nothing
        )

    for fix in ("run voice-host setup", "Plug one in", "Set loudspeaker to one of those", "Choose another"):
        assert fix in doctor.stdout
    assert (doctor.returncode, doctor.stderr) == (1, "I found 4 problems.\n")
    assert not (home / "models").exists()


def test_the_first_run_checks_the_sound_aloud_and_the_second_does_not(pulse, home):
    (home / MARK).unlink()
    with running(home, env=pulse.env) as host:
        assert "check the sound" in transcribe(pulse.wait_until_quiet(0.7))
        host.wait_for("The microphone is silent so far")
        host.wait_for("Which game")

    assert (home / MARK).exists()
    assert first_run(load_settings()) == []
