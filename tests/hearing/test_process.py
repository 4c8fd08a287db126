"""The ear in its child process."""

import signal
import subprocess
import sys
from queue import Queue

import numpy as np
import psutil
import pytest

from tests.support.speech import flite
from voice_host.core.errors import BadInput
from voice_host.core.intents import Expectation, Intent
from voice_host.hearing.ear_process import EarProcess, Sound
from voice_host.hearing.ear_worker import STALE_SAMPLES, without_stale
from voice_host.storage.settings import load_settings

PARENT = """
from voice_host.hearing.ear_process import EarProcess
from voice_host.storage.settings import load_settings
EarProcess(load_settings(), print, print).start()
print("ready", flush=True)
input()
"""


def recognisers():
    children = (child for child in psutil.Process().children() if child.status() != psutil.STATUS_ZOMBIE)
    return [child for child in children if "voice_host.hearing.ear_worker" in child.cmdline()]


@pytest.mark.slow
def test_the_child_ignores_ctrl_c_and_is_restarted_with_the_last_expectation_if_it_dies():
    readings, troubles = Queue(), Queue()
    command, sofa = np.pad(flite("search the sofa"), 16000), Intent("search", {"furniture": 121})
    ear = EarProcess(load_settings(), readings.put, troubles.put)
    ear.start()
    try:
        ear.expect(Expectation("mansion"))
        (first,) = recognisers()
        first.send_signal(signal.SIGINT)
        ear.hear(command)
        assert readings.get(timeout=60).intent == sofa
        assert troubles.empty()

        first.kill()
        assert "stopped" in troubles.get(timeout=60)
        assert "again" in troubles.get(timeout=60)
        ear.hear(command)
        assert readings.get(timeout=60).intent == sofa
    finally:
        ear.close()
    assert recognisers() == []


@pytest.mark.slow
def test_the_child_does_not_outlive_a_killed_parent():
    pipes = dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.PIPE)
    with subprocess.Popen([sys.executable, "-c", PARENT], text=True, **pipes) as parent:
        assert parent.stdout.readline() == "ready\n"
        parent.kill()
        # The child shares this pipe, so it ends only when both have gone.
        assert parent.communicate(timeout=60)[1] == ""


@pytest.mark.slow
def test_a_model_that_cannot_load_fails_the_start(tmp_path):
    settings = load_settings().model_copy(update={"recognizer": "vosk", "vosk_model": tmp_path})
    with pytest.raises(BadInput, match="no Vosk model"):
        EarProcess(settings, print, print).start()


def test_a_backlog_loses_its_stale_sound_but_not_its_expectation():
    old, recent = Sound(np.zeros(10, np.float32), 0), Sound(np.ones(STALE_SAMPLES + 1, np.float32), 1)
    expectation, reset, sound = without_stale([Expectation("a"), old, Expectation("b"), old, recent])
    assert (expectation, reset) == (Expectation("b"), "reset")
    assert sound is recent
    assert len(without_stale([old, old, "reset"])) == 3
