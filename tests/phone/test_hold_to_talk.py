"""The talk button and the fallback to plain requests, in a Chromium whose microphone is a file."""

import shutil

import numpy as np
import pytest
import soundfile
from playwright.sync_api import expect, sync_playwright

from tests.phone.examples import seat, table
from tests.phone.hosting import PATIENCE, Ear
from tests.support.browser import UNWANTED_FEATURES
from tests.support.pulse import wait_until
from voice_host.core.speech import Speech
from voice_host.phone.network import local_name
from voice_host.speaking.piper_voice import speak
from voice_host.storage.settings import load_settings

pytestmark = pytest.mark.slow

PITCH = 440
# Counts the blocks of sound that the page has been given, so that a test can hold the button for so many.
COUNT_BLOCKS = """
window.blocks = 0;
const make = AudioContext.prototype.createScriptProcessor;
AudioContext.prototype.createScriptProcessor = function (...shape) {
    const node = make.apply(this, shape);
    node.addEventListener("audioprocess", () => (window.blocks += 1));
    return node;
};
window.notices = [];
document.addEventListener("notice", ({ detail }) => notices.push(detail));
document.addEventListener("microphone", () => (window.opened = (window.opened ?? 0) + 1));
"""


@pytest.fixture(scope="module")
def microphone(tmp_path_factory):
    """Chromium plays this file from its start, over and over, each time a page opens the microphone."""
    return tmp_path_factory.mktemp("microphone") / "sound.wav"


@pytest.fixture(scope="module")
def browser(microphone):
    arguments = [
        *["--disable-background-networking", "--disable-component-update", "--no-proxy-server"],
        *["--disable-gpu", f"--disable-features={','.join(UNWANTED_FEATURES)}"],
        f"--host-resolver-rules=MAP {local_name()} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
        *["--use-fake-device-for-media-stream", f"--use-file-for-fake-audio-capture={microphone}"],
        *["--deny-permission-prompts", "--ignore-certificate-errors"],
    ]
    with sync_playwright() as playwright:
        chromium = shutil.which("chromium") or shutil.which("chromium-browser")
        launched = playwright.chromium.launch(executable_path=chromium, args=arguments)
        yield launched
        launched.close()


@pytest.fixture
def phone(new_phone, microphone):
    tone = 0.5 * np.sin(2 * np.pi * PITCH * np.arange(48_000) / 48_000)
    soundfile.write(microphone, tone, 48_000, "PCM_16")
    made = new_phone()
    made.page.add_init_script(COUNT_BLOCKS)
    return made


def record(phone, blocks=8):
    expect(phone.page.locator(".talk-button")).to_contain_text("Listening")
    enough = phone.page.evaluate("blocks") + blocks
    wait_until(lambda: phone.page.evaluate("blocks") >= enough, "some sound")


def next_notice(phone):
    wait_until(lambda: phone.page.evaluate("notices.length"), "a notice")
    return phone.page.evaluate("notices.shift()")


def say_by_keyboard(phone):
    phone.page.locator(".talk-button").press("Enter")
    record(phone, blocks=2)
    phone.page.locator(".talk-button").press("Enter")
    return next_notice(phone)


def test_a_seat_moves_to_the_secure_page_and_is_heard_there(new_host, phone, tmp_path):
    host = new_host()
    ear, asked_for = Ear(host, certificates=tmp_path), []
    phone.page.context.grant_permissions(["microphone"])
    phone.page.on("request", lambda request: asked_for.append(request.url))
    phone.page.on("framenavigated", lambda frame: asked_for.append(frame.url))
    phone.open(host.pair_url("Ann")).prefer("Colours", "High contrast")
    key = phone.page.evaluate("localStorage.device")
    host.news()

    phone.press("Use this phone's microphone")
    expect(phone.page.get_by_text("will warn")).to_be_focused()
    phone.page.get_by_role("button", name="Go to the secure page").press("Enter")
    phone.page.get_by_role("button", name="Hold to talk").hover()
    phone.page.mouse.down()
    record(phone)
    phone.page.mouse.up()

    assert ear.words in next_notice(phone)
    phone.wait_for(ear.words)
    [(player, samples)] = ear.heard
    assert player == "Ann"
    assert np.abs(np.fft.rfft(samples, 16_000)).argmax() == pytest.approx(PITCH, abs=15)
    assert [ear.buttons.get(timeout=PATIENCE) for _ in range(2)] == [(key, True), (key, False)]
    assert phone.page.evaluate("[location.protocol, location.hash, opened]") == ["https:", "", 1]
    expect(phone.page.locator("html")).to_have_attribute("data-theme", "contrast")
    assert host.news() == []
    assert not [url for url in asked_for if key in url]


def test_a_typed_game_obeys_words_spoken_into_a_phone(playing, phone, microphone):
    words, rate = speak("Which cards have I got?", load_settings().voice)
    soundfile.write(microphone, np.pad(words, (rate, 30 * rate)), rate, "PCM_16")
    phone.page.context.grant_permissions(["microphone"])
    with playing("tharong", "--text", "--players", "Ann,Ben,Cy", "--seed", 1) as program:
        phone.open(program.pair_url("Ben")).press("Use this phone's microphone")
        phone.page.get_by_role("button", name="Go to the secure page").press("Enter")
        button = phone.page.get_by_role("button", name="Hold to talk")
        button.wait_for()
        dealt = len(program.said("Ben"))
        button.press("Enter")
        record(phone, blocks=45)
        phone.page.locator(".talk-button").press("Enter")

        wait_until(lambda: len(program.said("Ben")) > dealt, "Ben's private answer")
        assert "cards" in next_notice(phone)


def test_localhost_needs_no_certificate_and_each_trouble_gets_a_sentence(host, phone):
    ear = Ear(host)
    phone.page.goto(host.pair_url("Ann"))
    phone.page.get_by_role("button", name="Hold to talk").tap()
    assert "may not use the microphone" in next_notice(phone)

    phone.page.context.grant_permissions(["microphone"])
    phone.reload()
    ear.words = ""
    assert "no words" in say_by_keyboard(phone)

    phone.page.route("**/post/talk", lambda route: route.abort("connectionreset"))
    assert "Check your Wi-Fi" in say_by_keyboard(phone)
    assert len(ear.heard) == 1


def test_the_table_view_talks_for_anyone_and_plays_the_hosts_voice(host, phone):
    voice = load_settings().voice
    ear = Ear(host, voice=voice, voice_of=lambda line: voice)
    phone.page.context.grant_permissions(["microphone"])
    phone.page.add_init_script("""
        window.played = [];
        const note = ({ target }) => played.push(target.duration);
        const play = Audio.prototype.play;
        Audio.prototype.play = function () {
            this.addEventListener("playing", note);
            return play.call(this);
        };""")
    phone.page.goto(host.join_url)
    phone.press("Use this screen as the table view")
    phone.page.get_by_role("button", name="Play the host's voice here").press("Enter")

    assert ear.words in say_by_keyboard(phone)
    assert [player for player, _ in ear.heard] == [None]
    # The host takes a device's messages in order, so it has had the request for its voice.
    ear.buttons.get(timeout=PATIENCE)
    host.call(host.phones.speak_aloud, [Speech("Hello."), Speech("Roll.")])
    wait_until(
        lambda: phone.page.evaluate("played.filter(seconds => seconds > 0.1).length") == 2, "both lines"
    )


def test_a_phone_whose_web_socket_hangs_plays_by_plain_requests_within_five_seconds(host, phone):
    sockets = []
    phone.page.route_web_socket("**/socket", lambda route: sockets.append(route))
    phone.page.clock.install(time=0)
    phone.page.clock.pause_at(3600)
    phone.page.goto(host.pair_url("Ann"))
    wait_until(lambda: phone.page.evaluate("1") and sockets, "the socket")
    phone.page.clock.run_for(4000)

    phone.wait_for("Ann's seat")
    # The host drops a page that sends no pings.
    phone.page.clock.resume()
    phone.write("what are my cards?")
    wait_until(
        lambda: "what are my cards?" in [getattr(each, "text", "") for each in host.drain()], "the line"
    )
    host.show(table(status="It is teatime."), seat("Ann"))
    phone.wait_for("It is teatime.")


def test_an_old_browser_is_told_so(host, phone):
    phone.open(host.address)
    expect(phone.page.get_by_text("too old")).to_have_count(0)

    phone.page.add_init_script("delete Promise.any")
    phone.reload()
    expect(phone.page.get_by_role("alert")).to_contain_text("too old")
