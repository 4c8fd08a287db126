"""The page in real Chromium: secrets, captions and moves. One phone serves every test, in a new game."""

from contextlib import ExitStack, closing
from functools import cache

import pytest
from playwright.sync_api import expect

from tests.phone import examples
from tests.phone.examples import COOK, HOE, PASS, busy_seat, seat, table
from tests.phone.hosting import PHONE, Hosting
from tests.support.browser import Phone
from voice_host.core.happenings import SecretsRead, Tapped
from voice_host.core.intents import Intent
from voice_host.core.pages import Message, Note

pytestmark = pytest.mark.slow

WAKE = "document.dispatchEvent(new Event('visibilitychange'))"


@pytest.fixture(scope="module")
def paired(browser):
    """Gives the host and Ann's phone. The first test makes them, since only a test has a home of its own."""
    with ExitStack() as stack:

        @cache
        def pair():
            host = stack.enter_context(closing(Hosting()))
            return host, stack.enter_context(closing(Phone(browser))).open(host.pair_url("Ann"))

        yield pair


@pytest.fixture
def host(paired, new_host):
    """It asks for `new_host`, which checks that nothing is logged."""
    return paired()[0]


@pytest.fixture
def ann(paired, host, request):
    phone = paired()[1]
    host.show(table(game="plain"), seat("Ann"))
    host.deal("Ann and Ben")
    host.show(table(game="plain", status=request.node.name, revision=0), seat("Ann", moves=(PASS,)))
    phone.wait_for(request.node.name)
    # The host takes a phone's messages in order, so nothing of the last test comes after this tap.
    phone.tap(PASS.label)
    while getattr(host.next_event(), "revision", None) != 0:
        pass
    host.show(table(game="plain"), seat("Ann"))
    phone.wait_for("It is Ann's turn.")
    yield phone
    errors, phone.errors = phone.errors, []
    assert errors == []


def test_a_secret_is_announced_but_neither_drawn_nor_read_until_asked(host, ann):
    host.show(table(), seat("Ann", "Under the piano.", hand=(COOK,), moves=(PASS,)))
    expect(ann.page.get_by_role("log")).to_have_text("There is a new secret for Ann.")
    assert "piano" not in ann.page.content()
    assert "Minah" not in ann.page.content()
    ann.tap("End my turn")
    assert isinstance(host.next_event(), Tapped)

    assert ann.secrets() == ["Under the piano."]
    assert host.next_event() == SecretsRead(PHONE, "Ann", 1)
    assert "piano" not in ann.page.get_by_role("log").text_content()


def test_a_secret_that_comes_while_uncovered_stays_sealed_and_so_does_its_note(host, ann):
    host.show(table(), seat("Ann", "One.", notebook=(Note(HOE, "open"),)))
    ann.wait_for_secret("One.")
    host.show(table(), seat("Ann", "One.", "Two.", read=1, notebook=(Note(HOE, "ruled-out", "Ben has it"),)))
    ann.wait_for("Show 1 new secret")
    assert "Two." not in ann.page.content()
    assert "Ben has it" not in ann.page.content()

    assert ann.secrets() == ["One.", "Two."]
    assert "Ben has it" in ann.page.content()
    assert [host.next_event(), host.next_event()] == [
        SecretsRead(PHONE, "Ann", 1),
        SecretsRead(PHONE, "Ann", 2),
    ]


def test_a_new_game_starts_covered(host, ann):
    host.show(table(), seat("Ann", "The old game."))
    ann.wait_for_secret()
    host.deal("Ann and Ben")
    host.show(table(status="Again!"), seat("Ann", "The new game."))
    ann.wait_for("Again!")

    assert "The new game." not in ann.page.content()


def test_every_secret_of_a_long_game_can_be_read_in_order(host, ann):
    secrets = [f"Clue {number}." for number in range(8)]
    host.show(table(), seat("Ann", *secrets, read=3))
    ann.wait_for_secret()

    assert ann.secrets() == secrets
    expect(ann.page.get_by_text("Clue 3.")).to_be_visible()
    expect(ann.page.get_by_text("Clue 2.")).to_be_hidden()


def test_captions_add_up_through_a_new_socket_and_start_afresh_with_a_new_list(host, ann):
    lines = [f"Line {number}." for number in range(7)]
    for count in (2, 5, 6):
        host.show(table(captions=examples.messages(*lines[:count])))
        ann.wait_for(lines[count - 1])
        assert ann.captions == lines[:count]
    assert ann.received.count("Line 0.") == 1

    with ann.page.expect_websocket():
        ann.page.evaluate(WAKE)
    host.show(table(captions=examples.messages(*lines)))
    ann.wait_for(lines[-1])
    assert ann.captions == lines

    host.show(table(captions=examples.messages("Anew.")))
    ann.wait_for("Anew.")
    assert ann.captions == ["Anew."]


def test_controls_send_their_intents_with_the_blanks_filled(host, ann):
    moves = (examples.SUGGEST, examples.ENTER, examples.ANSWER, examples.GUESS)
    host.show(table(), seat("Ann", moves=moves, questions=(examples.REPEAT,), notebook=(Note(HOE, "open"),)))
    ann.tap("Suggest", {"Suspect": "Mak Minah", "Weapon": "hoe"})
    ann.tap("Enter a room", {"Room": "21"})
    ann.tap("Answer", {"Your answer": "12"})
    ann.tap("Guess", {"The hiding place": "the old well"})
    ann.tap("Say that again")
    ann.uncover()
    ann.page.get_by_label("My mark for hoe").select_option("maybe")

    intents = [
        Intent("suggest", {"room": "library", "suspect": "mak-minah", "weapon": "hoe"}),
        Intent("enter", {"number": 21}),
        Intent("answer", {"number": 12}),
        Intent("guess", {"words": "the old well"}),
        Intent("repeat"),
        Intent("mark", {"card": "hoe", "mark": "maybe"}),
    ]
    assert [host.next_event() for _ in intents] == [Tapped(PHONE, "Ann", intent, 7) for intent in intents]


def test_the_answer_to_a_question_opens_by_itself_and_a_refusal_needs_no_envelope(host, ann):
    host.show(table(), seat("Ann", questions=(examples.REPEAT,)))
    ann.tap("Say that again")
    host.next_event()
    host.show(table(), seat("Ann", "Under the piano.", questions=(examples.REPEAT,)))
    expect(ann.page.get_by_role("listitem").filter(has_text="Under the piano.")).to_be_focused()

    page = seat("Ann", "Under the piano.", read=1, moves=(PASS,), replies=(Message(2, "Not just now."),))
    host.show(table(), page)
    expect(ann.page.get_by_role("log")).to_contain_text("Not just now.")
    expect(ann.page.get_by_role("region", name="What just happened")).to_contain_text("Not just now.")
    expect(ann.page.locator("#uncover")).to_be_hidden()


def test_a_forms_tiles_show_what_is_ruled_out_only_while_the_envelope_is_open(host, ann):
    host.show(table(), busy_seat("Ann"))
    ann.uncover()
    expect(ann.page.locator(".tiles .ruled-out")).to_have_text(["rope"])
    ann.press("Cover them again")

    assert "uled" not in ann.page.content()


def test_a_double_tap_is_one_move(host, ann):
    host.show(table(), seat("Ann", moves=(PASS, examples.REPEAT)))
    ann.page.get_by_role("button", name="End my turn").dblclick()
    ann.tap("Say that again")

    assert [host.next_event().intent.name for _ in range(2)] == ["pass", "repeat"]


def test_a_phone_that_wakes_is_covered_and_dials_again(host, ann):
    host.show(table(), seat("Ann", "Under the piano."))
    ann.wait_for_secret()
    with ann.page.expect_websocket():
        ann.page.evaluate(WAKE)

    assert "piano" not in ann.page.content()
