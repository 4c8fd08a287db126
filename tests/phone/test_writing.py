"""A seat's text box: understood as speech is, as that seat, and answered in private."""

import json

import pytest
from playwright.sync_api import expect

from tests.host.test_never_stuck import WORDS
from tests.phone.hosting import Device
from tests.support.table import Table, device_of, wording
from voice_host.core.happenings import Written
from voice_host.phone import limits


def others_see(table):
    return table.screen, table.phone("Ann"), table.phone("Cy"), table.answer.expectation


@pytest.mark.parametrize(
    ("words", "kind", "facts"),
    [
        ("which cards have I got?", "hand", {}),
        ("whose turn is it", "whose_turn", {"player": "Ann"}),
        ("repeat", "whose_turn", {"player": "Ann"}),
        ("purple monkey dishwasher", "not_understood", {}),
        ("  ", "not_understood", {}),
        ("cross off the bedroom", "which_of", {}),
        ("Ann, my cards", "only_for_yourself", {"name": "Ann"}),
        ("Ann suggests the farmer in the kitchen with the hoe", "only_for_yourself", {"name": "Ann"}),
        ("Ann is leaving", "only_for_yourself", {"name": "Ann"}),
        ("I suggest the farmer in the kitchen with the hoe", "anothers_move", {"player": "Ann"}),
        ("rope", "anothers_move", {"player": "Ann"}),
    ],
)
def test_what_a_waiting_player_writes_is_answered_to_them_and_nobody_else_can_tell(words, kind, facts):
    table = Table("tharong", board="table")
    table.say("I'm in the kitchen", "I suggest the farmer", "whose turn is it")
    before = others_see(table)

    assert table.write("Ben", words) == ""
    assert table.told("Ben").has(kind, **facts)
    assert {said.to for said in table.said} == {"Ben"}
    assert not table.answer.printed
    assert others_see(table) == before


def test_no_words_from_a_waiting_seat_move_the_game_or_close_anothers_question():
    table = Table("tharong")
    player, waiting = table.public.turn, table.public.next_player
    table.write(player, "I accuse the farmer in the kitchen with the hoe")
    asked = table.phone(player).question
    for words in WORDS:
        table.write(waiting, words)
        assert table.said, f"'{words}' was met with silence"
        assert {said.to for said in table.said} <= {waiting, "table"}
        assert (table.public.turn, table.public.stage, table.phone(player).question) == (
            player,
            "start",
            asked,
        )
    cards = {"suspect": "pak-tani", "room": "kitchen", "weapon": "hoe"}
    assert asked == wording("confirm_accusation", "tharong", player=player, **cards)


def test_what_is_public_may_be_asked_of_anyone_and_no_correction_is_made_in_anothers_name():
    table = Table("mansion", "Ann,Ben")
    table.write("Ben", "Ann, my cards")
    assert table.told("Ben").only("holds_nothing", player="Ann")

    table = Table("tharong", board="table")
    table.say("I'm in the kitchen")
    assert table.write("Ben", "no, Ann goes to the library") == ""
    assert table.public.rooms["Ann"] == "kitchen"


def test_a_move_is_put_together_in_private_and_then_told_to_the_table():
    table = Table("tharong", board="table")

    assert table.write("Ann", "I'd like to suggest the farmer in the kitchen") == ""
    assert table.phone("Ann").question == wording("which_weapon", "tharong")
    assert table.write("Ann", "the hoe").has(
        "suggested_table", player="Ann", suspect="pak-tani", room="kitchen", weapon="hoe"
    )


def test_a_yes_counts_only_for_the_question_that_was_on_the_page():
    table = Table("mansion", "Ann,Ben")
    revision = table.screen.revision
    table.say("new game")

    assert table.handle(Written(device_of("Ben"), "Ben", "yes", revision)) == ""
    assert table.answer.game
    table.write("Ben", "yes")
    assert not table.answer.game


def test_the_socket_takes_lines_only_for_its_own_seat_and_only_so_fast(host):
    ann = Device(host).send("pair", token=host.token("Ann"))
    assert wording("not_your_seat") in ann.send("write", player="Ben", text="my cards", revision=0).notice

    # A slow machine earns more lines as it goes.
    for _ in range(3 * limits.LINES.burst):
        ann.socket.send(json.dumps({"type": "write", "player": "Ann", "text": "help", "revision": 0}))
    assert "too many lines" in ann.notice


@pytest.mark.slow
def test_the_box_is_answered_in_view_keeps_text_as_text_and_is_emptied_for_the_next_player(host, new_phone):
    ann = new_phone(keyboard=True).open(host.pair_url("Ann"))
    box, said = ann.page.get_by_role("textbox", name="Ask or tell the host"), ann.captions
    ann.write("whose turn is it?")
    expect(ann.page.locator(":focus")).to_contain_text("You keep the turns")
    expect(box).to_have_value("")

    box.fill("search the <img src=x> {0}")
    box.press("Enter")
    expect(box).to_have_value("")
    assert (ann.page.locator("img[src=x]").count(), ann.captions) == (0, said)

    box.fill("a" * (limits.TEXT_LENGTH + 1))
    box.press("Enter")
    ann.wait_for("That is too long")
    ann.take("Ben")
    expect(box).to_have_value("")


def test_what_is_asked_of_another_player_does_not_follow_a_private_answer():
    table = Table("tharong")
    table.say("roll")
    table.write(table.public.next_player, "what do I know so far")

    assert table.said
    assert not any(said.relayed for said in table.said)
