"""The page in real Chromium: joining, sharing and losing a seat, and finding the host again."""

import pytest
from playwright.sync_api import expect

from tests.phone.examples import COOK, PASS, ROPE, busy_seat, busy_table, seat, table
from tests.phone.hosting import PHONE, joined_for, wanted_for
from voice_host.core.happenings import PushedToTalk, SecretsRead, Tapped
from voice_host.core.intents import Intent

pytestmark = pytest.mark.slow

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


def test_push_to_talk_names_the_seat(host, ann):
    host.equip(push_to_talk=True)
    host.show(table(), seat("Ann", moves=(PASS,)))
    ann.press("Push to talk")

    assert host.next_event() == PushedToTalk(PHONE, "Ann")


def test_a_socket_that_falls_silent_is_replaced(host, new_phone):
    phone, sockets = new_phone(), []

    def swallow_the_first(route):
        sockets.append(route)
        if len(sockets) > 1:
            route.connect_to_server()

    phone.page.route_web_socket("**/socket", swallow_the_first)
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
