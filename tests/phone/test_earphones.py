"""Secrets in the host's voice: only after a test, only for their seat, and never after an interruption."""

import base64
import json

import pytest
from playwright.sync_api import expect

from tests.phone.examples import COOK, PASS, seat, table
from tests.phone.hosting import PHONE, Device, joined_for
from tests.support.pulse import wait_until
from tests.support.speech import transcribe
from voice_host.core.happenings import SecretsRead
from voice_host.core.pages import Message
from voice_host.sound.files import read_sound
from voice_host.storage.settings import load_settings

# Keeps hold of the page's audio elements, as the phone's system does.
SYSTEM = """
    window.elements = [];
    window.Audio = class extends Audio { constructor() { super(); elements.push(this); } };
"""
PULL_OUT = "elements.forEach(element => element.pause())"
# Whether anything but the faint hiss is loaded.
HAS_SPEECH = "elements.some(element => element.src && element.src !== elements.find(each => each.loop).src)"


def sounds(frames):
    return {frame["number"]: frame["wav"] for frame in frames if frame["type"] == "sound"}


def sent_to(phone):
    return sounds(map(json.loads, phone.frames))


@pytest.fixture
def ann(host, new_phone):
    """A phone whose earphones have passed the test."""
    host.equip(voice=load_settings().voice)
    host.show(table(), seat("Ann"), seat("Ben"))
    phone = new_phone()
    phone.page.add_init_script(SYSTEM)
    phone.open(host.pair_url("Ann"))
    assert host.news() == [joined_for("Ann")]
    phone.press("Test my earphones")
    phone.press("Yes, only I hear it")
    return phone


@pytest.mark.slow
def test_a_secret_is_played_once_the_loudspeaker_is_quiet_and_audio_only_never_draws_it(host, ann, tmp_path):
    ann.prefer("Secrets", "Audio only")
    host.phones.as_it_sounds = lambda text: text.replace("Pno", "piano")
    page = seat("Ann", "The money is under the Pno.", hand=(COOK,))
    host.show(table(speaking=True), page)
    wait_until(lambda: 1 in sent_to(ann), "the sound")
    assert not ann.page.evaluate(HAS_SPEECH)

    host.show(table(speaking=False), page)

    assert host.next_event() == SecretsRead(PHONE, "Ann", 1)
    (tmp_path / "secret.wav").write_bytes(base64.b64decode(sent_to(ann)[1]))
    assert "under the piano" in transcribe(read_sound(tmp_path / "secret.wav"))
    assert not [word for word in ("Pno", "Minah") if word in ann.page.content()]
    expect(ann.page.locator("#uncover")).to_be_hidden()


@pytest.mark.slow
@pytest.mark.parametrize("during_a_secret", [False, True])
def test_earphones_that_are_pulled_out_stay_silent_and_the_secret_stays_unread(host, ann, during_a_secret):
    long = "The money is not in the kitchen, nor in the study, nor in the library. " * 6
    if during_a_secret:
        host.show(table(), seat("Ann", long))
        wait_until(lambda: ann.page.evaluate(HAS_SPEECH), "the secret to start")

    ann.page.evaluate(PULL_OUT)
    expect(ann.page.get_by_role("log")).to_contain_text("earphones are off")
    host.show(table(), seat("Ann", long, "Another.", moves=(PASS,)))
    ann.wait_for("Show 2 new secrets")
    ann.tap("End my turn")

    assert host.next_event().intent.name == "pass"
    assert not ann.page.evaluate(HAS_SPEECH)
    assert 2 not in sent_to(ann)


@pytest.mark.slow
def test_audio_only_never_prints_a_read_back_and_plays_it_as_often_as_is_wanted(host, ann):
    def times_played():
        return [frame.get("number") for frame in map(json.loads, ann.frames)].count(1)

    ann.prefer("Secrets", "Audio only")
    asked = Message(1, "The rope?", ("rope",))
    host.show(table(), seat("Ann", question=asked.text, prompt=asked, replies=(asked,)))
    wait_until(lambda: times_played() == 1, "the read-back")
    ann.press("Hear the question again")
    wait_until(lambda: times_played() == 2, "the read-back again")

    for interruption in (lambda: ann.page.evaluate(PULL_OUT), ann.reload):
        interruption()
        ann.wait_for("The host asks you something. Test your earphones")
        assert "rope" not in ann.page.locator("body").inner_html()
    ann.press("Test my earphones")
    ann.press("Yes, only I hear it")
    wait_until(lambda: times_played() == 3, "the read-back after a reload")


@pytest.mark.slow
def test_passing_the_phone_switches_the_earphones_off(host, ann):
    host.show(table(), seat("Ann"), seat("Ben", "In the oven."))
    ann.take("Ben")

    expect(ann.page.get_by_role("button", name="Test my earphones")).to_be_visible()
    assert 1 not in sent_to(ann)


def test_a_phone_can_ask_to_hear_only_its_own_seats_messages(host):
    host.equip(voice="a-voice")
    host.show(table(), seat("Ann", "Under the piano."), seat("Ben"))
    ben = Device(host).send("pair", token=host.token("Ben"))

    assert "does not hold" in ben.send("listen", player="Ann", number=1).notice
    assert "nothing to play" in ben.send("listen", player="Ben", number=1).notice
    assert sounds(ben.frames) == {}


@pytest.mark.slow
def test_a_voice_that_will_not_load_switches_the_earphones_off_and_says_so(host, new_phone, tmp_path):
    host.equip(voice=str(tmp_path / "missing.onnx"))
    phone = new_phone().open(host.pair_url("Ann"))
    phone.press("Test my earphones")

    expect(phone.page.get_by_role("log")).to_contain_text("could not load its voice")
