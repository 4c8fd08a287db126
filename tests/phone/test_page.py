"""The page in real Chromium: joining, secrets and moves."""

import pytest
from playwright.sync_api import expect

from tests.phone import examples
from tests.phone.examples import COOK, HOE, PASS, ROPE, busy_seat, busy_table, seat, table
from tests.phone.hosting import PHONE, joined_for, wanted_for
from voice_host.core.happenings import PushedToTalk, SecretsRead, Tapped
from voice_host.core.intents import Intent
from voice_host.core.pages import Message, Note

pytestmark = pytest.mark.slow

WAKE = "document.dispatchEvent(new Event('visibilitychange'))"
BROKEN_PICTURES = "[...document.images].filter(image => !image.naturalWidth).map(image => image.src)"
BACKGROUND = "element => getComputedStyle(element).backgroundImage"


@pytest.fixture
def ann(host, new_phone):
    host.show(table(game="plain"))
    phone = new_phone().open(host.pair_url("Ann"))
    assert host.news() == [joined_for("Ann")]
    return phone


def test_a_secret_shows_on_the_right_phone_and_on_no_other(host, ann, new_phone):
    ben = new_phone().join(host.address, host.code).take("Ben")
    host.show(table(), seat("Ann", "Under the piano.", hand=(COOK,)), seat("Ben", "In the oven."))

    assert ann.wait_for_secret("piano") == "Under the piano."
    assert ben.wait_for_secret() == "In the oven."
    assert (ann.hand(), ben.hand(), ben.status) == (["Mak Minah"], [], "It is Ann's turn.")
    assert "piano" in ann.received
    assert "piano" not in ben.received
    assert "Minah" not in ben.received


def test_the_page_runs_without_a_secure_context_and_wipes_its_token_from_the_address(host, ann):
    assert ann.page.evaluate("[isSecureContext, typeof crypto.randomUUID]") == [False, "undefined"]
    assert host.token("Ann") not in ann.page.url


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


def test_a_shared_phone_covers_every_secret_when_it_is_passed(host, ann):
    host.show(table(), busy_seat("Ann"), seat("Ben", "In the oven.", moves=(PASS,)))
    ann.take("Ben").pass_to("Ann")
    assert "Mak Minah" in ann.hand()

    ann.pass_to("Ben")
    assert not [word for word in ("Minah", "library", "oven", "Suggest") if word in ann.page.content()]

    assert ann.secrets() == ["In the oven."]
    ann.tap("End my turn")
    assert [host.next_event() for _ in range(3)] == [
        SecretsRead(PHONE, "Ann", 2),
        SecretsRead(PHONE, "Ben", 1),
        Tapped(PHONE, "Ben", Intent("pass"), 7),
    ]
    assert host.news() == [joined_for("Ben")]


def test_a_phone_waits_in_the_lobby_and_is_offered_the_seats(host, new_phone):
    host.open_lobby()
    waiting, typing = (new_phone().open(host.join_url) for _ in range(2))
    waiting.wait_for("Set up the game")
    typing.offer_name("Xiuying")
    typing.wait_for("This phone is waiting for Xiuying.")

    host.type("Ben", "that's everyone", "yes")
    typing.wait_for("Xiuying's seat")
    waiting.take("Ben")
    assert host.news() == ["Xiuying.", "Ben.", joined_for("Xiuying"), joined_for("Ben")]


def test_a_refused_name_stays_in_its_box_and_one_that_the_host_tidied_does_not(host, new_phone):
    host.open_lobby()
    phone = new_phone().open(host.join_url)
    phone.offer_name("Ann!")
    phone.wait_for("A name needs letters")
    expect(phone.page.get_by_label("Your name, or")).to_have_value("Ann!")

    phone.offer_name(" ann. ")
    expect(phone.page.get_by_label("Your name, or")).to_have_value("")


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


def test_a_wrong_code_is_explained(host, new_phone):
    phone = new_phone().join(host.address, "0000")

    expect(phone.page.get_by_role("log")).to_contain_text("not this table's code")
    expect(phone.page.get_by_label("Join code")).to_be_visible()


def test_a_seat_that_moves_leaves_nothing_on_the_old_phone(host, ann, new_phone):
    host.show(table(), seat("Ann", "Under the piano.", read=1, hand=(ROPE,)))
    ann.wait_for("It is Ann's turn.")
    ann.wait_for_secret()
    spare = new_phone().open(host.join_url)
    spare.ask_for("Ann")
    spare.wait_for("Asking the table")
    assert host.news() == [wanted_for("Ann")]

    host.type("yes")
    ann.wait_for("has moved to another phone")
    assert "piano" not in ann.page.content()
    assert spare.wait_for_secret() == "Under the piano."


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
    expect(ann.page.get_by_text("Under the piano.")).to_be_focused()

    page = seat("Ann", "Under the piano.", read=1, moves=(PASS,), replies=(Message(2, "Not just now."),))
    host.show(table(), page)
    expect(ann.page.get_by_role("log")).to_contain_text("Not just now.")
    expect(ann.page.get_by_role("region", name="Ask or tell the host")).to_contain_text("Not just now.")
    expect(ann.page.locator("#uncover")).to_be_hidden()


def test_a_forms_tiles_show_what_is_ruled_out_only_while_the_envelope_is_open(host, ann):
    host.show(table(), busy_seat("Ann"))
    ann.uncover()
    expect(ann.page.locator(".tiles .ruled-out")).to_have_text(["rope"])
    ann.press("Cover them again")

    assert "uled" not in ann.page.content()


def test_push_to_talk_names_the_seat(host, ann):
    host.equip(push_to_talk=True)
    host.show(table(), seat("Ann", moves=(PASS,)))
    ann.press("Push to talk")

    assert host.next_event() == PushedToTalk(PHONE, "Ann")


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


def test_a_socket_that_falls_silent_is_replaced(host, new_phone):
    phone, sockets = new_phone(), []

    def swallow_the_first(route):
        sockets.append(route)
        if len(sockets) > 1:
            route.connect_to_server()

    phone.page.route_web_socket("**/socket?*", swallow_the_first)
    phone.page.clock.install()
    phone.page.goto(host.pair_url("Ann"))
    phone.page.clock.run_for(11_000)

    phone.wait_for("Ann's seat")
    assert len(sockets) > 1


def test_a_phone_outlives_a_reload_and_a_restart_of_the_host(host, ann, new_host):
    ann.reload()
    ann.wait_for("Ann's seat")
    ann.finish_loading()
    assert (host.drain(), host.news()) == ([], [])
    host.close()
    ann.wait_for("Lost touch")

    later = new_host(resuming=host, port=host.port)
    later.show(busy_table(status="Welcome back."), seat("Ann", "While you were away."))
    ann.wait_for("Welcome back.")

    assert ann.wait_for_secret("away") == "While you were away."
    assert later.next_event() == SecretsRead(PHONE, "Ann", 1)
    assert later.news() == []


@pytest.mark.parametrize("lost", ["**/games/**", "**/games/**/*.svg"], ids=["everything", "pictures"])
def test_a_look_that_did_not_come_is_fetched_again_when_the_host_is_next_heard(host, ann, lost):
    ann.page.route(lost, lambda route: route.abort("connectionrefused"))
    host.show(busy_table(), busy_seat("Ann"))
    ann.uncover()
    ann.finish_loading()
    assert ann.page.evaluate(BROKEN_PICTURES)

    ann.page.unroute(lost)
    assert all("ERR_CONNECTION_REFUSED" in error for error in ann.errors)
    ann.errors.clear()
    came = []
    ann.page.on("requestfinished", lambda request: came.append(request.url.rpartition("/")[2]))
    host.show(busy_table(status="Still here."), busy_seat("Ann"))
    ann.wait_for("Still here.")
    ann.finish_loading()

    assert ann.page.evaluate(BROKEN_PICTURES) == []
    assert set(came) >= {"mood.css", "scene.svg"}
    assert "tharong/scene.svg" in ann.page.locator("header").evaluate(BACKGROUND)
