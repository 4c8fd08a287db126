"""Who gets a seat, who is asked, and what each phone is told."""

from dataclasses import replace

import pytest

from tests.games.test_tharong_case import RIGHT, case
from tests.support.table import Table, device_of
from voice_host.core.happenings import (
    Connected,
    Joined,
    LinkOpened,
    NameTyped,
    PushedToTalk,
    SeatLeft,
    SeatRuling,
)
from voice_host.core.intents import Intent, Reading, Verdict
from voice_host.host.host import Started
from voice_host.host.intake.silence import LAPSE_AFTER
from voice_host.host.lobby.plan import Plan
from voice_host.host.seats.seating import Seat, Seating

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


def next_lobby(table):
    table.say("new game", "yes", "tharong", "no")


def deal(table, names):
    next_lobby(table)
    table.say(names, "yes", "yes", "start")


@pytest.mark.parametrize("way", ["typed", "asked for", "link"])
@pytest.mark.parametrize("resumed", [False, True])
def test_a_phone_that_takes_a_seat_loses_those_of_players_who_are_not_in_the_game(way, resumed):
    table = Table("tharong", "Ann,Ben", bots=1)
    first = table.answer.game
    if way == "typed":
        next_lobby(table)
        type_name(table, "Ben", "Ann")
        table.say("Cy", "that's everyone", "yes", "yes", "start")
    elif way == "asked for":
        deal(table, "Ann and Cy")
        table.pick_seat("Ann", "Ben")
        table.say("yes")
    else:
        deal(table, "Ann and Cy")
        table.handle(LinkOpened(device_of("Ben"), table.answer.seating.seats["Ann"].token))

    if resumed:
        table = Table(started=Started(Plan(), (), table.answer.seating, first, resume=True))
    else:
        deal(table, "Ann and Ben")

    assert table.match.humans == ["Ann", "Ben"]
    assert table.holds("Ben") == ["Ann"]


def test_an_older_record_gives_no_seat_to_a_phone_that_has_changed_hands():
    games = [{"Ann": "blue"}, {"Ann": "grey"}, {"Ben": "blue", "Cy": "red", "Di": "grey"}]
    seating, *older = (Seating(seats={name: Seat("", [game[name]]) for name in game}) for game in games)

    seating.adopt(older)

    assert [seating.holders(name) for name in ("Ann", "Ben", "Cy", "Di")] == [["blue"], [], ["red"], []]


def back_at_the_names(way):
    """Ann's phone took her seat once the names were settled, and then the table went back."""
    table = Table()
    table.say("tharong", "no")
    if way == "typed":
        type_name(table, "Ben", "Ben")
        type_name(table, "Ann", "Ann")
        table.say("that's everyone", "yes")
    else:
        table.say("Ben and Ann", "yes")
        table.pick_seat("Ann")
    table.choose("Back")
    return table


@pytest.mark.parametrize("way", ["typed", "picked"])
def test_going_back_to_the_names_gives_no_other_phone_a_seat(way):
    table = back_at_the_names(way)

    type_name(table, "spare", "ann")

    assert "Another phone has given the name Ann" in notice(table, "spare")
    assert table.page("Ann").offered == ("Ann",)
    table.say("that's everyone", "yes")
    assert (table.holds("Ann"), table.holds("spare")) == (["Ann"], [])


@pytest.mark.parametrize("way", ["typed", "picked"])
def test_a_name_that_is_dropped_after_going_back_ties_no_phone(way):
    table = back_at_the_names(way)

    table.say("undo", "Ann", "that's everyone", "yes")

    assert table.screen.players == ("Ben", "Ann")
    assert table.holds("Ann") == []


def waiting_on_a_request(names="Ann and Ben"):
    table = Table("tharong", "Ann,Ben", bots=1)
    next_lobby(table)
    table.say(names, "yes")
    table.pick_seat("Ben", "spare")
    table.say("yes")
    return table


def test_a_lobby_that_waits_on_a_request_says_so():
    table = waiting_on_a_request()

    for words in (table.heard, table.screen.status):
        assert "Another phone has asked to play for Ben" in words
        assert "a phone for secrets" not in words
    table.choose("Start")
    assert "went on" in notice(table, "spare")
    assert table.phone("Ben").hand


def test_only_a_player_with_no_phone_is_said_to_need_one():
    assert waiting_on_a_request("Ann, Ben and Cy").screen.status.startswith("Cy needs a phone")


def test_back_does_not_start_a_game_that_was_waiting_on_a_request():
    table = waiting_on_a_request()

    assert "The usual rules?" in table.choose("Back")
    assert "went on" in notice(table, "spare")
