"""Who gets a seat, who is asked, and what each phone is told."""

from dataclasses import replace

import pytest

from tests.games.test_tharong_case import RIGHT, case
from tests.support.table import Table, device_of, wording
from voice_host.core.happenings import (
    Connected,
    Joined,
    LinkOpened,
    NameTyped,
    PushedToTalk,
    SeatLeft,
    SeatRuling,
    SpokenAtTable,
    ViewChosen,
)
from voice_host.core.intents import Intent, Reading, Verdict
from voice_host.host.host import Started
from voice_host.host.intake.silence import LAPSE_AFTER
from voice_host.host.lobby.plan import Plan
from voice_host.host.seats.seating import Seat, Seating
from voice_host.storage.migrations import adopt


def notice(table, phone):
    return table.answer.notices.get(device_of(phone), "")


def type_name(table, phone, name):
    table.handle(Joined(device_of(phone)))
    return table.handle(NameTyped(device_of(phone), name))


def test_a_taken_seat_moves_only_when_the_table_says_yes_aloud():
    table = case()
    assert table.pick_seat("Ben", "spare").has("seat_wanted", name="Ben")

    table.tap("Ann", "yes")
    assert table.holds("spare") == []
    table.say("yes")

    assert (table.holds("spare"), table.holds("Ben")) == (["Ben"], [])
    assert notice(table, "Ben") == wording("seat_moved", name="Ben")


@pytest.mark.parametrize(
    ("words", "told"),
    [("no", "request_refused"), ("never mind", "request_refused"), ("pass", "request_passed_over")],
)
def test_anything_but_a_yes_keeps_a_seat_where_it_is_and_the_phone_is_told_what_happened(words, told):
    table = case()
    table.pick_seat("Ben", "spare")

    table.say(words)

    assert notice(table, "spare") == wording(told, name="Ben")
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


@pytest.mark.parametrize(
    ("words", "after", "facts"), [("new game", "which_game", {}), (RIGHT, "case_won", {"player": "Ann"})]
)
def test_a_request_waits_while_another_yes_is_awaited(words, after, facts):
    table = case()
    table.say(words)

    assert table.pick_seat("Ben", "spare") == ""
    assert table.say("yes").has(after, **facts)
    assert table.holds("spare") == []


def test_a_second_request_is_put_after_the_first():
    table = case()
    table.pick_seat("Ann", "spare")
    table.pick_seat("Ben", "spare")

    assert notice(table, "spare") == ""
    assert table.say("yes").has("seat_wanted", name="Ben")
    table.say("yes")
    assert table.holds("spare") == ["Ann", "Ben"]


def test_an_answer_counts_only_for_the_question_that_had_been_played():
    table = case()
    table.pick_seat("Ann", "spare")
    table.pick_seat("Ben", "other")
    yes = Reading("yes", Verdict.ACT, Intent("yes"), question=table.answer.question)

    assert table.silence(LAPSE_AFTER).has("seat_wanted", name="Ben")
    assert notice(table, "spare") == wording("request_unanswered", name="Ann")
    assert table.handle(yes).has("seat_wanted", name="Ben")
    assert table.holds("spare") == table.holds("other") == []
    table.handle(replace(yes, question=table.answer.aloud[-1].question))
    assert table.holds("other") == ["Ben"]


def test_a_push_names_its_speaker_to_the_ear_and_claims_nothing_itself():
    table = Table("tharong")
    table.handle(PushedToTalk(device_of("Ben"), "Ben"))

    assert table.answer.attend == "Ben"
    assert table.handle(Reading("roll", Verdict.ACT, Intent("roll"), True, speaker="Ben")).has(
        "out_of_turn", player="Ben"
    )
    assert table.say("host, roll").has("rolled")


def test_no_cards_are_dealt_while_a_seat_is_being_asked_for():
    table = Table("tharong", "Ann,Ben", bots=1)
    table.say("new game", "yes", "tharong", "no", "Ann and Ben", "yes")
    table.pick_seat("Ben", "spare")

    assert table.say("yes").has("seat_wanted", name="Ben")
    assert table.answer.game is None
    table.say("yes")
    assert table.page("spare").mine[0].hand
    assert table.holds("Ben") == []


def test_a_late_name_joins_the_lobby_and_a_refused_one_ties_no_phone():
    table = Table()
    table.say("hidden toys", "no", "Ann, Ben and Cy", "yes")

    type_name(table, "late", "di")
    type_name(table, "later", "Ed")

    assert notice(table, "later") == wording("seat_count", title="Hidden Toys", fewest=1, most=4)
    assert (table.holds("late"), table.page("later").offered) == (["Di"], ())


def test_a_phone_can_take_back_its_name_or_stop_sharing():
    table = Table()
    for name in ("Ann", "Ben", "Cy"):
        type_name(table, "shared", name)

    assert table.handle(SeatLeft(device_of("shared"), "Cy")).has("name_removed", names=["Cy"])
    table.say("mansion", "no", "that's everyone", "yes", "yes")
    table.handle(SeatLeft(device_of("shared"), "Ben"))
    table.pick_seat("Ben")

    assert (table.holds("shared"), table.holds("Ben")) == (["Ann"], ["Ben"])


def test_last_evenings_phone_counts_only_once_it_is_seen():
    earlier = Table("tharong", "Ann", bots=2)
    earlier.pick_seat("Ann")

    table = Table(started=Started(Plan("tharong", "hosted", ["Ann"]), seating=earlier.answer.seating))

    assert table.heard.has("hand")
    assert table.handle(Connected(device_of("Ann"))).has("paired", name="Ann")
    assert not table.say("my cards").has("hand")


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

    adopt(seating, older)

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

    assert notice(table, "spare") == wording("name_is_anothers", name="Ann")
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

    assert table.heard.has("seats_asked_for", names=["Ben"])
    assert not table.heard.has("need_phones")
    assert table.screen.status == wording("seats_asked_for", names=["Ben"])
    assert table.choose("Start").has("seat_wanted", name="Ben")
    assert (table.holds("Ben"), table.holds("spare")) == ([], [])
    table.say("no")
    assert table.phone("Ben").hand


def test_only_a_player_with_no_phone_is_said_to_need_one():
    assert waiting_on_a_request("Ann, Ben and Cy").screen.status.startswith(
        wording("need_phones", names=["Cy"])
    )


def test_back_does_not_start_a_game_that_was_waiting_on_a_request():
    table = waiting_on_a_request()

    assert table.choose("Back").has("usual_rules")
    assert notice(table, "spare") == wording("request_passed_over", name="Ben")


def test_a_yes_said_into_a_table_view_gives_no_seat_away():
    table = Table("tharong")
    table.handle(Joined(view := device_of("a second tab")))
    table.handle(ViewChosen(view, True))
    table.pick_seat("Ben", phone="a rival")

    table.handle(SpokenAtTable(view, Reading("yes", Verdict.ACT, Intent("yes")), table.answer.question))

    assert (table.holds("Ben"), table.holds("a rival")) == (["Ben"], [])
    assert view in table.answer.notices
