"""Words said into a phone, from the real program's POST to its answer."""

import json
import os
import subprocess
from contextlib import contextmanager
from urllib.parse import quote, urlsplit
from urllib.request import ProxyHandler, Request, build_opener

import numpy as np
import psutil
import pytest
from websockets.sync.client import connect

from benchmarks.rig.program import running
from benchmarks.rig.pulse import PATIENCE_SECONDS
from tests.support.speech import flite
from voice_host.core.intents import Intent, Reading, Verdict
from voice_host.phone.posts import PREFIX
from voice_host.speech_loop.talk_buttons import LONGEST_HOLD_SECONDS, Press, TalkButtons

ROLL = Reading("Roll.", Verdict.ACT, Intent("roll"))


def test_the_rooms_copy_counts_for_nothing_while_a_button_is_down_or_once_its_recording_has_come():
    buttons = TalkButtons()
    buttons.press("ann", 10)
    assert buttons.admits(ROLL, Press(7, 8))
    assert not buttons.admits(ROLL, Press(10.2, 11))
    buttons.release("ann", 12)
    assert not buttons.was_obeyed(ROLL, buttons.recorded("ann", 2, 12.5))
    assert not buttons.admits(ROLL, Press(10.2, 12.1))
    assert buttons.admits(ROLL, Press(12.5, 13))

    buttons.recorded("a phone whose press was lost", 2, 30)
    assert not buttons.admits(ROLL, Press(28, 29))


def test_a_recording_counts_for_nothing_if_the_room_was_first_with_the_same_words():
    buttons = TalkButtons()
    assert buttons.admits(ROLL, Press(10, 11))
    recorded = buttons.recorded("ann", 2, 13)

    assert buttons.was_obeyed(ROLL, recorded)
    assert not buttons.was_obeyed(Reading("Help.", Verdict.ACT, Intent("help")), recorded)


def test_a_button_that_never_comes_up_does_not_silence_the_room():
    buttons = TalkButtons()
    buttons.press("ann", 0)

    assert not buttons.is_held(LONGEST_HOLD_SECONDS)
    assert buttons.admits(ROLL, Press(LONGEST_HOLD_SECONDS + 1, LONGEST_HOLD_SECONDS + 2))


class Phone:
    def __init__(self, socket, origin):
        self.socket, self.origin, self.key = socket, origin, "a" * 32

    def send(self, kind, **fields):
        """Returns once the host has dealt with it."""
        for message in ({"type": kind, **fields}, {"type": "ping"}):
            self.socket.send(json.dumps(message))
        self.wait_for("pong")

    def wait_for(self, kind):
        while json.loads(self.socket.recv(PATIENCE_SECONDS))["type"] != kind:
            pass

    def say(self, player, sound):
        about = quote(json.dumps({"device": self.key, "player": player, "revision": 0, "rate": 16000}))
        headers = {"Origin": self.origin, "X-Recording": about}
        request = Request(f"{self.origin}{PREFIX}talk", (sound * 32767).astype("<i2").tobytes(), headers)
        with build_opener(ProxyHandler({})).open(request, timeout=PATIENCE_SECONDS) as reply:
            return json.load(reply)["heard"].lower()


@contextmanager
def phone_at(url):
    address = urlsplit(url).netloc
    with connect(f"ws://{address}/socket", origin=f"http://{address}", proxy=None, max_size=None) as socket:
        phone = Phone(socket, f"http://{address}")
        phone.send("hello", device=phone.key)
        yield phone


@pytest.mark.slow
def test_a_murmur_that_the_room_hears_too_is_answered_once_and_in_private_by_the_one_recogniser(pulse, home):
    (home / "sound-checked").touch()
    terminal = home / "terminal.txt"

    def start(command, **options):
        with terminal.open("w") as file:
            return subprocess.Popen(command, **options | {"stdout": file})

    with running(home, "tharong", "--players", "Ann,Ben", env=pulse.env, start=start) as host:
        link = host.pair_url("Ann")
        with phone_at(link) as phone:
            phone.send("pair", token=link.partition("#seat=")[2])
            assert phone.say("Ann", np.zeros(16000)) == ""
            pulse.wait_for_sound()
            host.type("stop")
            pulse.wait_until_quiet(2)
            murmur = flite("whose turn is it")
            private = len(host.said("Ann"))

            phone.send("hold", player="Ann", held=True)
            pulse.play(np.pad(murmur, (8000, 24000)))
            phone.send("hold", player="Ann", held=False)
            assert "turn" in phone.say("Ann", murmur)
            assert len(host.said("Ann")) > private
            assert len(psutil.Process(host.process.pid).children()) == 1

        # The room is heard in order, so an answer to the murmur would come before this one.
        pulse.play(np.pad(flite("pause the game"), (16000, 0)))
        host.wait_for("Paused")

    (heard,) = (line for line in terminal.read_text().splitlines() if line.startswith("> "))
    assert "pause" in heard.lower()


@pytest.mark.slow
def test_with_no_sound_card_the_table_view_hears_the_lobby_and_plays_the_answer(home):
    (home / "alsa.conf").write_text("pcm.default { type pulse }")
    nothing = {"ALSA_CONFIG_PATH": str(home / "alsa.conf"), "PULSE_SERVER": f"unix:{home}/absent"}
    with running(home, env=os.environ | nothing) as host:
        host.wait_for("carry on by keyboard and phone")
        host.type("pair a phone")
        host.wait_for("in its browser")
        url, code = host.invitation()
        with phone_at(url) as view:
            view.send("join", code=code)
            view.send("view", table=True)
            view.send("voice", wanted=True)

            assert "mansion" in view.say(None, flite("let's play the mansion"))
            view.wait_for("aloud")
