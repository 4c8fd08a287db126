"""The page in real Chromium, in mid-game: slips of the finger, bad Wi-Fi, and news that goes stale."""

import pytest
from playwright.sync_api import expect

from tests.phone.audit import audit
from tests.phone.examples import HOE, PASS, REPEAT, busy_seat, busy_table, seat, table
from voice_host.core.intents import Intent
from voice_host.core.pages import Card, Control, Ending, Message, Note, Option

pytestmark = pytest.mark.slow

YES_NO = (Control("Yes", Intent("yes")), Control("No", Intent("no")))
TOP = "element => element.getBoundingClientRect().top"
TAKES_A_TAP = """element => {
    const { x, y, width, height } = element.getBoundingClientRect();
    return document.elementFromPoint(x + width / 2, y + height / 2) === element;
}"""


def on_a_clock(new_phone, host):
    """Ann's phone, on which time passes only when the test says."""
    phone = new_phone()
    phone.page.clock.install(time=0)
    phone.open(host.pair_url("Ann")).page.clock.pause_at(3600)
    # The jump has looked like a long silence.
    phone.page.clock.run_for(250)
    expect(phone.page.locator("#offline")).to_be_hidden()
    return phone


class WiFi:
    """While it is down it loses all that a phone sends, and the socket still looks open."""

    def __init__(self, phone):
        self.up = True
        phone.page.route_web_socket("**/socket", self._carry)

    def _carry(self, socket):
        self._socket, server = socket, socket.connect_to_server()
        socket.on_message(lambda message: self.up and server.send(message))

    def come_back(self):
        self.up = True
        self._socket.close()


def test_a_question_stands_over_its_answers_and_takes_no_tap_that_was_meant_for_the_last(host, new_phone):
    host.show(table(), seat("Ann"))
    ann = on_a_clock(new_phone, host)
    host.show(table(), seat("Ann", moves=(PASS, REPEAT)))
    ann.page.get_by_role("button", name=PASS.label).tap()
    ann.press(REPEAT.label)
    assert host.next_event().intent == REPEAT.intent

    yes = ann.page.get_by_role("button", name="Yes", exact=True)
    for question in ("Are you sure?", "Would you like to hear the solution?"):
        host.show(table(), seat("Ann", moves=YES_NO, prompt=Message(0, question)))
        expect(ann.page.locator("#answering :is(p, button):visible")).to_have_text([question, "Yes", "No"])
        expect(yes).to_be_disabled()
        ann.page.clock.run_for(1000)
        expect(yes).to_be_enabled()

    ann.page.locator("#options").scroll_into_view_if_needed()
    ending = Ending("Ann", "Ann won.", Message(0, "It was the rope.", ("rope",)))
    host.show(busy_table(ending=ending), seat("Ann", moves=(Control("Play again", Intent("play_again")),)))
    last_screen = ann.page.get_by_role("region", name="Ann won.")
    expect(last_screen).to_be_in_viewport(ratio=1)
    expect(last_screen.locator("img[src$='rope.svg']")).to_be_visible()
    expect(last_screen.get_by_role("button", name="Play again")).to_be_disabled()


def test_a_half_filled_form_outlasts_a_pause_and_numbered_cards_are_named_once_uncovered(host, new_phone):
    host.show(table(), busy_seat("Ann"))
    ann = new_phone().open(host.pair_url("Ann"))
    ann.page.locator("summary", has_text="Answer").click()
    ann.page.get_by_label("Your answer").fill("12")
    host.show(table(), seat("Ann", moves=(Control("Resume", Intent("resume")),)))
    ann.wait_for("Resume")
    host.show(table(), busy_seat("Ann"))
    expect(ann.page.get_by_label("Your answer")).to_have_value("12")

    secrets = {2: Option("rope", "Show the rope")}
    shows = [
        Control(f"Show card {n}", Intent("show", {"number": n}), secret=secrets.get(n)) for n in (1, 2, 3)
    ]
    host.show(table(), seat("Ann", "Choose 2.", moves=tuple(shows)))
    expect(ann.page.locator("#moves button")).to_have_text(["Show me my choices"])
    assert "the rope" not in ann.page.content()
    ann.press("Show me my choices")
    expect(ann.page.locator("#moves button")).to_have_text(["Show the rope"])
    ann.press("Show the rope")
    host.next_event()
    assert host.next_event().intent == Intent("show", {"number": 2})


def test_nothing_done_during_a_silent_drop_looks_done_and_a_mark_is_sent_again(host, new_phone):
    ann = new_phone()
    wifi = WiFi(ann)
    ann.page.goto(host.pair_url("Ann"))
    ann.uncover()
    ann.page.get_by_text("My notebook", exact=True).click()
    row = ann.page.locator("#notes li").first

    wifi.up = False
    row.locator("select").select_option("maybe")
    ann.tap("Room 11")
    expect(row).to_contain_text("Not saved yet", use_inner_text=True)
    ann.wait_for("The host has not had that yet")
    wifi.come_back()

    ann.wait_for("That may not have reached the host")
    expect(row.get_by_text("Not saved yet")).to_be_hidden()
    expect(row.locator("select")).to_have_value("maybe")
    assert list(host.answer.game.dialogue.marks["Ann"].values()) == ["maybe"]
    assert host.answer.game.match.moves == 0


def test_what_is_said_of_a_silent_drop_is_accessible_and_lets_no_tap_through(host, new_phone):
    ann = new_phone()
    wifi = WiFi(ann)
    ann.page.goto(host.pair_url("Ann"))
    ann.uncover()
    ann.page.get_by_text("My notebook", exact=True).click()

    wifi.up = False
    ann.page.locator("#notes select").first.select_option("maybe")
    ann.wait_for("Not saved yet")

    assert ann.page.locator("footer > p:visible").first.evaluate(TAKES_A_TAP)
    audit(ann, "not-saved")


def test_a_notice_can_be_dismissed_and_goes_by_itself_once_it_is_untrue(host, new_phone):
    host.show(busy_table(), seat("Ann"))
    phone = new_phone().join(host.address, "0000")
    notice = phone.page.locator("#notice")
    expect(notice).to_contain_text("not this table's code")
    phone.press("Dismiss")
    expect(notice).to_be_hidden()

    phone.open(host.pair_url("Ann")).wait_for("Ann's seat")
    phone.page.set_viewport_size({"width": 320, "height": 400})
    phone.page.locator("#options").scroll_into_view_if_needed()
    latest = phone.page.get_by_role("region", name="What just happened")
    host.show(busy_table(), seat("Ann", "Under the piano."))
    expect(latest.get_by_role("button", name="new secret")).to_be_in_viewport(ratio=1)
    host.show(busy_table(), seat("Ann", "Under the piano.", read=1))
    expect(latest).to_be_hidden()
    expect(phone.page.get_by_role("log")).to_be_empty()

    host.show(busy_table(), seat("Ann", moves=(PASS,)))
    phone.press("Back to my move")
    expect(phone.page.get_by_role("button", name=PASS.label)).to_be_in_viewport(ratio=1)
    expect(latest).to_be_hidden()


def test_a_change_of_text_size_keeps_the_readers_place(host, new_phone):
    host.show(busy_table(), busy_seat("Ann"))
    ann = new_phone().open(host.pair_url("Ann"))
    ann.prefer("Text size", "Normal")
    ann.finish_loading()
    field = ann.page.get_by_label("Text size")
    field.scroll_into_view_if_needed()
    # As in Safari, which does not hold the place by itself.
    ann.page.evaluate("document.documentElement.style.overflowAnchor = 'none'")
    before = field.evaluate(TOP)

    for size in ("Double", "Normal"):
        ann.prefer("Text size", size)
        assert field.evaluate(TOP) == pytest.approx(before, abs=40)


def test_a_child_marks_a_picture_by_tapping_it(host, new_phone):
    notes = (Note(Card("dog", "Dog", "Animals"), "open"), Note(HOE, "open"))
    host.show(table(game="hidden-toys"), seat("Ann", notebook=notes, marks={"dog": "no"}))
    ann = new_phone().open(host.pair_url("Ann"))
    ann.uncover()
    ann.press("Dog: marked no")

    assert host.next_event().intent == Intent("mark", {"card": "dog", "mark": "maybe"})
