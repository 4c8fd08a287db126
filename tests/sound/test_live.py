"""The live loop on a virtual microphone and loudspeaker."""

import json
import os
import queue
import subprocess
import sys
import threading
from contextlib import contextmanager
from pathlib import Path

import numpy as np
import pytest

from tests.support.pulse import PATIENCE_SECONDS
from tests.support.speech import flite, transcribe
from voice_host.core.speech import Speech
from voice_host.sound.files import read_sound
from voice_host.sound.samples import HEARING_RATE
from voice_host.speaking.clips import Delivery, lines, with_quick_start
from voice_host.storage.settings import load_settings

pytestmark = pytest.mark.slow

QUIET = {"quiet": True}


class Parrot:
    def __init__(self, process):
        self.process = process
        self._events = queue.Queue()
        threading.Thread(target=self._read, daemon=True).start()

    def say(self, text):
        print(text, file=self.process.stdin, flush=True)

    def next(self):
        return json.loads(self._events.get(timeout=PATIENCE_SECONDS))

    def next_of_note(self):
        """Passes over talk that was ignored."""
        while (event := self.next()).get("heard", True) is None:
            pass
        return event

    def _read(self):
        for line in self.process.stdout:
            self._events.put(line)
        self._events.put('{"ended": true}')


@contextmanager
def parrot(folder, env, *options):
    """Also proves that the loop ends cleanly."""
    command = [sys.executable, Path(__file__).with_name("parrot.py"), *options]
    pipes = dict.fromkeys(["stdin", "stdout"], subprocess.PIPE)
    with subprocess.Popen(command, cwd=folder, env=env, text=True, **pipes) as process:
        try:
            yield Parrot(process)
            process.stdin.close()
            assert process.wait(PATIENCE_SECONDS) == 0
        finally:
            process.kill()


@pytest.mark.parametrize("half_duplex", ["no", "yes"])
def test_the_host_ignores_its_own_voice_and_hears_the_answer(pulse, home, half_duplex):
    (home / "settings.yaml").write_text(f"half_duplex: {half_duplex}")
    pulse.feed_back()
    with parrot(home, pulse.env) as host:
        host.say("Search the sofa. Room twelve. Yes.")
        assert host.next_of_note() == QUIET
        pulse.wait_until_quiet(0.5)
        pulse.say("no")

        assert host.next_of_note()["heard"] == "no"


def test_a_command_over_the_host_drops_the_rest(pulse, home):
    (home / "settings.yaml").write_text("half_duplex: no")
    with parrot(home, pulse.env) as host:
        host.say("This story goes on and on. " * 100)
        pulse.wait_for_sound()
        pulse.play(np.pad(flite("search the sofa"), (2 * HEARING_RATE, 0)))

        assert host.next()["heard"] == "search"
        assert host.next() == QUIET
    assert len(read_sound(home / "output.wav")) < 50 * len(flite("this story goes on and on"))


def test_after_chatter_the_host_says_the_broken_sentence_again_and_then_the_rest(pulse, home):
    (home / "settings.yaml").write_text("half_duplex: no")
    story = [
        "A lamp burns all night long beside the window of the old house on the hill.",
        "Nobody has ever seen who lights it.",
        "Some say that the gardener knows.",
    ]
    chatter = flite("my sister baked a lovely cake")
    with parrot(home, pulse.env) as host:
        host.say(" ".join(story))
        pulse.wait_for_sound()
        pulse.play(np.pad(chatter, (2 * HEARING_RATE, 0)))

        assert host.next_of_note() == QUIET

    played = (home / "output.wav").read_bytes()
    told = with_quick_start(lines(Speech(" ".join(story)), load_settings(), Delivery()))
    clips = [(line.clip() * 32767).astype(np.int16) for line in told]
    assert [played.count(clip.tobytes()) for clip in clips] == [1] * len(clips)
    assert max(played.count(clip[:1500].tobytes()) for clip in clips) == 2


def test_with_push_to_talk_only_the_utterance_after_the_push_is_heard(pulse, home):
    (home / "settings.yaml").write_text("listen: push-to-talk")
    # Words that run right up to the push may be the command's own start.
    talk = np.pad(flite("room twelve"), (0, HEARING_RATE))
    with parrot(home, pulse.env) as host:
        host.say("This story goes on and on. " * 100)
        pulse.wait_for_sound()
        pulse.play(talk)
        host.say("ATTEND")
        assert [host.next(), host.next()] == [{"attending": True}, QUIET]
        pulse.wait_until_quiet(2)
        pulse.say("search the sofa")
        assert host.next() == {"heard": "search", "addressed": True}

        pulse.play(talk)
        host.say("ATTEND")
        assert host.next() == {"attending": True}
        pulse.say("yes")
        assert host.next() == {"heard": "yes", "addressed": True}


def test_the_first_question_can_be_answered_the_moment_it_ends_on_a_fussy_device(pulse, home):
    answer = flite("yes")
    with parrot(home, pulse.env, "--fussy") as host:
        host.say("Did you say the kitchen?")
        assert host.next() == QUIET
        pulse.play(answer)

        assert host.next()["heard"] == "yes"
    assert "the kitchen" in transcribe(pulse.take())
    assert "the kitchen" in transcribe(read_sound(home / "output.wav"))


def test_with_no_microphone_it_says_so_and_speaks_until_stopped(pulse, home):
    (home / "settings.yaml").write_text("loudspeaker: PULS")
    with parrot(home, pulse.env | {"PULSE_SOURCE": "absent"}) as host:
        assert "No microphone was found" in host.next()["trouble"]
        host.say("This story goes on and on. " * 100 + "The butler did it.")
        pulse.wait_for_sound()
        host.say("STOP")
        assert host.next() == QUIET
        host.say("Good morning.")
        assert host.next() == QUIET

    played = transcribe(pulse.wait_until_quiet(0.3))
    assert "good morning" in played
    assert "butler" not in played


def test_with_no_loudspeaker_it_says_so_and_listens_and_the_meter_moves(pulse, home):
    with parrot(home, pulse.env | {"PULSE_SINK": "absent"}) as host:
        assert "No loudspeaker was found" in host.next()["trouble"]
        host.say("Nobody hears this.")
        assert host.next() == QUIET
        host.say("METER")
        pulse.say("yes")

        events = host.next() | host.next()
        assert (events["heard"], events["meter"]) == ("yes", "rose and fell")


def test_with_no_device_at_all_it_says_so_and_fetches_no_model(home, tmp_path):
    (tmp_path / "alsa.conf").write_text("pcm.default { type pulse }")
    nothing = {"ALSA_CONFIG_PATH": str(tmp_path / "alsa.conf"), "PULSE_SERVER": f"unix:{home}/absent"}
    with parrot(home, os.environ | nothing | {"VOICE_HOST_MODELS": str(home / "models")}) as host:
        assert "No microphone or loudspeaker was found." in host.next()["trouble"]

    assert not (home / "models").exists()


def test_with_no_portaudio_it_says_what_to_install(home):
    with parrot(home, os.environ, "--no-portaudio") as host:
        assert "libportaudio2" in host.next()["no_sound"]
