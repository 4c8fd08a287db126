"""Who gets a seat, who is asked, and what each phone is told."""

from dataclasses import replace

import pytest

from tests.games.test_tharong_case import RIGHT, case
from tests.support.table import Table, device_of
from voice_host.core.happenings import Connected, Joined, NameTyped, PushedToTalk, SeatLeft, SeatRuling
from voice_host.core.intents import Intent, Reading, Verdict
from voice_host.host.host import Started
from voice_host.host.lobby import Plan
from voice_host.host.reminders import LAPSE_AFTER

WANTED = "Another phone wants Ben's seat"


def notice(table, phone):
    return table.answer.notices.get(device_of(phone), "")


def type_name(table, phone, name):
    table.handle(Joined(device_of(phone)))
    return table.handle(NameTyped(device_of(phone), name))


def test_a_taken_seat_moves_only_when_the_table_says_yes_aloud():
    table = case()
    assert WANTED in table.pick_seat("Ben", "spare")

    table.tap("Ann", "yes")
    assert table.holds("spare") == []
    table.say("yes")

    assert (table.holds("spare"), table.holds("Ben")) == (["Ben"], [])
    assert "has moved" in notice(table, "Ben")


@pytest.mark.parametrize(
    ("words", "told"), [("no", "said no"), ("never mind", "said no"), ("pass", "went on")]
)
def test_anything_but_a_yes_keeps_a_seat_where_it_is_and_the_phone_is_told_what_happened(words, told):
    table = case()
    table.pick_seat("Ben", "spare")

    table.say(words)

    assert told in notice(table, "spare")
    table.type("yes")
    assert table.holds("spare") == []


def test_only_a_seats_own_phone_may_answer_for_the_table():
    table = case()
    table.pick_seat("Ben", "spare")

    for phone in ("spare", "Ann"):
        table.handle(SeatRuling(device_of(phone), "Ben", allowed=True))
    assert table.holds("spare") == []
    table.handle(SeatRuling(device_of("Ben"), "Ben", allowed=True))

    assert (table.holds("spare"), table.question) == (["Ben"], None)


@pytest.mark.parametrize(("words", "after"), [("new game", "Which game"), (RIGHT, "Ann wins")])
def test_a_request_waits_while_another_yes_is_awaited(words, after):
    table = case()
    table.say(words)

    assert table.pick_seat("Ben", "spare") == ""
    assert after in table.say("yes")
    assert table.holds("spare") == []


def test_a_second_request_is_put_after_the_first():
    table = case()
    table.pick_seat("Ann", "spare")
    table.pick_seat("Ben", "spare")

    assert notice(table, "spare") == ""
    assert WANTED in table.say("yes")
    table.say("yes")
    assert table.holds("spare") == ["Ann", "Ben"]


def test_an_answer_counts_only_for_the_question_that_had_been_played():
    table = case()
    table.pick_seat("Ann", "spare")
    table.pick_seat("Ben", "other")
    yes = Reading("yes", Verdict.ACT, Intent("yes"), question=table.answer.question)

    assert WANTED in table.silence(LAPSE_AFTER)
    assert "Nobody answered" in notice(table, "spare")
    assert WANTED in table.handle(yes)
    assert table.holds("spare") == table.holds("other") == []
    table.handle(replace(yes, question=table.answer.aloud[-1].question))
    assert table.holds("other") == ["Ben"]


def test_a_push_names_its_speaker_to_the_ear_and_claims_nothing_itself():
    table = Table("tharong")
    table.handle(PushedToTalk(device_of("Ben"), "Ben"))

    assert table.answer.attend == "Ben"
    assert "not Ben's" in table.handle(Reading("roll", Verdict.ACT, Intent("roll"), True, speaker="Ben"))
    assert "rolls" in table.say("host, roll")


def test_no_cards_are_dealt_while_a_seat_is_being_asked_for():
    table = Table("tharong", "Ann,Ben", bots=1)
    table.say("new game", "yes", "tharong", "no", "Ann and Ben", "yes")
    table.pick_seat("Ben", "spare")

    assert WANTED in table.say("yes")
    assert table.answer.game is None
    table.say("yes")
    assert table.page("spare").mine[0].hand
    assert table.holds("Ben") == []


def test_a_late_name_joins_the_lobby_and_a_refused_one_ties_no_phone():
    table = Table()
    table.say("hidden toys", "no", "Ann, Ben and Cy", "yes")

    type_name(table, "late", "di")
    type_name(table, "later", "Ed")

    assert "takes 1 to 4 players" in notice(table, "later")
    assert (table.holds("late"), table.page("later").offered) == (["Di"], ())


def test_a_phone_can_take_back_its_name_or_stop_sharing():
    table = Table()
    for name in ("Ann", "Ben", "Cy"):
        type_name(table, "shared", name)

    assert "crossed out Cy" in table.handle(SeatLeft(device_of("shared"), "Cy"))
    table.say("mansion", "no", "that's everyone", "yes", "yes")
    table.handle(SeatLeft(device_of("shared"), "Ben"))
    table.pick_seat("Ben")

    assert (table.holds("shared"), table.holds("Ben")) == (["Ann"], ["Ben"])


def test_last_evenings_phone_counts_only_once_it_is_seen():
    earlier = Table("tharong", "Ann", bots=2)
    earlier.pick_seat("Ann")

    table = Table(started=Started(Plan("tharong", "hosted", ["Ann"]), seating=earlier.answer.seating))

    assert "You hold" in table.heard
    assert "A phone has joined for Ann" in table.handle(Connected(device_of("Ann")))
    assert "You hold" not in table.say("my cards")
