"""Nobody acts for another from a phone, no secret goes astray, and the table is never left stuck."""

import pytest

from tests.games.test_mansion import RUG, SOFA, inside, mansion
from tests.games.test_tharong_case import RIGHT, WRONG, case
from tests.games.test_tharong_hunt import fetch_clue, held, hunt
from tests.host.test_records import after_a_secret, in_a_room
from tests.support.table import Table, device_of, wording
from voice_host.core.happenings import Joined, NameTyped, SeatLeft, SeatPicked, Tapped, ViewChosen, Written
from voice_host.core.intents import Intent
from voice_host.games.mansion.state import Content
from voice_host.host.host import Started
from voice_host.host.intake.silence import LAPSE_AFTER
from voice_host.host.lobby.plan import Plan


def type_name(table, phone, name):
    table.handle(Joined(device_of(phone)))
    return table.handle(NameTyped(device_of(phone), name))


def position(table):
    return table.match.kit.pack(table.match.state)


def deal(table, names):
    table.say("new game", "yes", "tharong", "no", names, "yes", "yes", "start")


# Acting for another


@pytest.mark.parametrize("first", ["whose turn is it", WRONG])
def test_roll_for_me_from_the_next_players_phone_waits_for_their_turn(first):
    table = in_a_room()
    table.write("Ann", first)
    before, asked = position(table), table.phone("Ann").question

    assert table.write("Ben", "roll for me").has("will_roll_for", player="Ben")

    assert (position(table), table.phone("Ann").question) == (before, asked)
    table.write("Ann", "cancel")
    assert table.write("Ann", "done").has("turn_rolled_for", player="Ben")


@pytest.mark.parametrize(("asker", "others", "agreer"), [("Ann", [], "Cy"), ("Ben", ["Cy"], "Ann")])
def test_a_move_that_showed_a_secret_goes_back_only_if_the_right_person_agrees(asker, others, agreer):
    table = after_a_secret()
    assert table.write(asker, "undo").has("agree_to_undo", player="Ann")

    for seat in (asker, *others):
        table.write(seat, "yes")
        table.tap(seat, "yes")
        table.say(f"{seat} says yes")
    assert table.public.suggestions

    assert table.tap(agreer, "yes").has("taken_back")


def test_no_seat_on_the_device_that_asked_can_agree():
    table = Table("tharong", phones=False)
    for player in ("Ann", "Ben"):
        table.pick_seat(player, "shared")

    table.handle(Written(device_of("shared"), "Ann", "quit", table.screen.revision))
    table.pick_seat("Cy", "shared")
    for player in ("Ann", "Ben", "Cy"):
        table.handle(Written(device_of("shared"), player, "yes", table.screen.revision))
        table.handle(Tapped(device_of("shared"), player, Intent("yes"), table.screen.revision))
        assert not table.answer.stop_program

    table.say("yes")
    assert table.answer.stop_program


@pytest.mark.parametrize("players", ["Ann", "Ann,Ben"])
def test_a_phone_cannot_let_itself_into_a_bots_seat(players):
    table = Table("tharong", players, bots=2)
    table.pick_seat("Ann")

    table.write("Ann", "Priya wants to join")
    table.write("Ann", "yes")

    assert table.told("Ann").has("another_must_agree")
    assert "Priya" not in table.public.players


def test_a_lone_player_needs_nobodys_consent_to_quit():
    table = Table("tharong", "Ann", bots=2)
    table.pick_seat("Ann")

    table.write("Ann", "quit")
    table.write("Ann", "yes")

    assert table.answer.stop_program


@pytest.mark.parametrize("words", ["I give up", "quit", "let's play Mansion", "start over"])
def test_one_phone_cannot_end_the_game_for_everyone(words):
    table = case()
    match = table.match

    table.write("Ben", words)
    table.write("Ben", "yes")

    assert (table.match, table.answer.stop_program) == (match, False)


def test_a_phone_waits_with_its_request_while_another_yes_is_awaited():
    table = case()
    table.say(RIGHT)

    table.write("Ben", "quit")

    assert table.told("Ben").has("table_is_busy")
    assert table.say("yes").has("case_solved")


@pytest.mark.parametrize(
    ("reply", "why"),
    [("no", "proposal_refused"), ("pass", "proposal_passed_over"), ("", "proposal_unanswered")],
)
def test_a_phone_is_told_what_became_of_its_request(reply, why):
    table = case()
    table.write("Ben", "quit")

    table.say(reply) if reply else table.silence(LAPSE_AFTER)

    assert table.answer.notices[device_of("Ben")] == wording(why)


def test_only_a_players_own_phone_brings_them_back_unasked():
    table = Table("tharong")
    table.say("Ben has to go", "yes")

    assert type_name(table, "spare", "Ben").has("offer_back", name="Ben")
    assert "Ben" in table.match.bots
    table.say("no")

    assert type_name(table, "Ben", "ben").has("is_back", name="Ben")


def test_a_player_who_comes_back_on_another_phone_gets_the_seat_only_by_the_tables_word():
    table = Table("tharong")
    table.say("Ben has to go", "yes")
    type_name(table, "spare", "Ben")

    assert table.say("yes").has("seat_wanted", name="Ben")
    assert table.holds("spare") == []


def test_this_room_is_the_askers():
    table = inside()
    table.say("done")

    table.write("Ann", "what's in this room")

    assert table.told("Ann").has("described", number=11)


# Secrets astray


def after_sharing():
    """Cy shared Ann's phone, and then sat a game out."""
    table = Table("tharong", phones=False)
    table.pick_seat("Ann")
    table.pick_seat("Cy", "Ann")
    deal(table, "Ann and Ben")
    return table


def test_a_latecomers_hand_goes_to_the_phone_that_asked():
    table = after_sharing()

    type_name(table, "Cy", "Cy")
    table.say("yes")

    assert (table.holds("Ann"), table.holds("Cy")) == (["Ann"], ["Cy"])


def test_a_remembered_seat_is_offered_and_one_tap_takes_it():
    table = after_sharing()
    deal(table, "Ann and Cy")

    assert table.holds("Ann") == ["Ann"]
    assert [seat.player for seat in table.page("Ann").seats if seat.offered] == ["Cy"]
    table.handle(SeatPicked(device_of("Ann"), "Cy"))
    assert table.holds("Ann") == ["Ann", "Cy"]


def test_the_table_view_is_sent_no_hand_and_offered_none():
    table = Table("tharong")
    table.say("new game", "yes")
    table.handle(ViewChosen(device_of("Cy"), True))

    table.say("tharong", "no", "yes", "yes", "start")

    assert table.match.humans == ["Ann", "Ben", "Cy"]
    assert table.page("Cy").is_table_view
    assert not table.holds("Cy")
    assert not any(seat.offered for seat in table.page("Cy").seats)


def test_a_typed_name_keeps_its_phone_through_a_no_to_the_names():
    table = Table("tharong", phones=False)
    table.pick_seat("Ben", "Ann")
    table.say("new game", "yes", "tharong", "no")
    type_name(table, "Ben", "Ben")

    table.say("Ann, Ben and Di", "no", "Ann", "Ben", "Cy", "that's everyone", "yes", "yes", "start")

    assert (table.holds("Ann"), table.holds("Ben")) == ([], ["Ben"])


def test_a_name_typed_for_a_new_game_opens_no_hand_of_the_old_one():
    table = case()
    table.say("new game", "yes")
    type_name(table, "spare", "Ben")
    table.say("tharong", "no", "yes")

    table.say("continue", "yes")

    assert table.hidden.envelope == ["pak-tani", "kitchen", "knife"]
    assert (table.holds("spare"), table.holds("Ben")) == ([], ["Ben"])


def ended():
    table = case()
    table.say(RIGHT, "yes")
    return table


def test_a_request_on_the_ending_screen_is_put_at_once():
    table = ended()

    assert table.pick_seat("Ben", "spare").has("seat_wanted", name="Ben")
    assert table.say("yes").has("play_again")
    table.say("yes")

    assert (table.holds("spare"), table.holds("Ben"), table.public.over) == (["Ben"], [], False)


def test_play_again_deals_to_neither_phone_while_their_seat_is_in_dispute():
    table = ended()
    table.pick_seat("Ben", "spare")

    assert table.tap("Ann", "play_again").has("seat_wanted", name="Ben")

    assert (table.holds("spare"), table.holds("Ben")) == ([], [])
    table.say("yes")
    assert (table.holds("spare"), table.holds("Ben")) == (["Ben"], [])


@pytest.mark.parametrize("outcome", ["refused", "withdrawn", "unanswered"])
def test_a_seat_in_dispute_is_neither_free_nor_printed_and_goes_back_to_its_phone(outcome):
    table = case(printing=True)
    table.say(RIGHT, "yes")
    table.pick_seat("Ben", "spare")
    table.tap("Ann", "play_again")
    assert {said.to for said in table.answer.printed} == {"table"}

    if outcome == "refused":
        table.say("no")
    elif outcome == "withdrawn":
        table.handle(SeatLeft(device_of("spare"), "Ben"))
    else:
        table.silence(LAPSE_AFTER)
        table.pick_seat("Ben", "spare")
        table.pick_seat("Ben")

    assert (table.holds("spare"), table.holds("Ben")) == ([], ["Ben"])


def test_a_newcomer_whom_play_again_passes_over_is_told():
    table = ended()
    type_name(table, "Priya", "Priya")

    table.say("play again")

    assert table.answer.notices[device_of("Priya")] == wording("proposal_passed_over")


def test_a_correction_aloud_learns_nothing_of_a_move_that_was_made_in_private():
    heard = set()
    for guess in range(3):
        table = hunt()
        fetch_clue(table)
        answer = held(table).riddle.answer % 20 + 1
        table.tap("Ann", "solve", number=answer)
        before = position(table)

        heard.add(str(table.type(f"no, I said {answer + guess}")))

        assert table.heard.only("made_in_private", name="Ann")
        assert position(table) == before
    assert len(heard) == 1


def test_a_player_is_not_alone_while_another_has_stepped_out():
    table = Table("tharong", "Ann,Ben", bots=1, phones=False)
    table.say("Ben has to go", "yes")

    assert table.say("my cards").has("secret_waits")
    assert not table.heard.has("hand")


# Stuck, or lost


def test_a_table_whose_last_player_has_stepped_out_is_offered_the_solution_or_can_wait():
    table = case()
    table.say("Cy has to go", "yes", WRONG, "yes", WRONG, "yes")
    assert table.heard.has("want_solution")

    assert table.say("no").has("only_absent_left", name="Cy")
    assert table.say("Cy is back").has("turn_table", player="Cy")
    assert table.say("Cy has to go", "yes").has("want_solution")
    assert table.say("yes").has("solution")


def test_a_newcomer_on_the_ending_screen_plays_in_the_next_game():
    table = ended()

    assert type_name(table, "Priya", "Priya").has("offer_next_game", name="Priya")
    assert table.say("yes").has("play_again")
    table.say("yes")

    assert table.holds("Priya") == ["Priya"]


def test_a_player_who_stepped_out_comes_back_on_the_ending_screen():
    table = case("hosted")
    table.say("Cy has to go", "yes", RIGHT, "yes")

    assert table.pick_seat("Cy").has("in_next_game", name="Cy")
    table.say("yes")

    assert (table.match.humans, table.holds("Cy")) == (["Ann", "Ben", "Cy"], ["Cy"])


@pytest.mark.parametrize(
    ("name", "players"), [("Ben", ["Ann", "Ben", "Cy"]), ("Di", ["Ann", "Ben", "Cy", "Di"])]
)
def test_a_name_typed_in_the_next_lobby_keeps_the_last_games_players(name, players):
    table = Table("tharong")
    table.say("new game", "yes", "tharong", "no")

    type_name(table, "new", name)
    table.say("yes", "yes")

    assert (table.match.humans, table.holds("new")) == (players, [name])


@pytest.mark.parametrize("typed_first", [True, False])
@pytest.mark.parametrize("spoken", ["Anne", "Ann"])
def test_a_name_that_is_both_typed_and_spoken_is_one_person(typed_first, spoken):
    table = Table()
    table.say("tharong", "no")
    steps = [lambda: type_name(table, "Ann", "Anne"), lambda: table.say(f"Ben, {spoken} and Cy")]

    for step in steps if typed_first else reversed(steps):
        step()

    assert (table.screen.players, table.page("Ann").offered) == (("Ben", "Anne", "Cy"), ("Anne",))


@pytest.mark.parametrize("reply", ["Di", "Ann, Ben, Cy and Ed"])
def test_one_name_too_many_loses_none(reply):
    table = Table()

    assert table.say("hidden toys", "no", "Ann, Ben, Cy, Di and Ed").has("who_sits_out", most=4)
    assert table.say(reply).has("names_right", names=["Ann", "Ben", "Cy", "Ed"])


def test_too_few_names_for_a_real_board_are_kept():
    table = Table()

    assert table.say("tharong", "yes", "Ann and Ben", "yes").has("seat_count", fewest=3)
    assert table.say("Cy", "that's everyone").has("names_right", names=["Ann", "Ben", "Cy"])


@pytest.mark.parametrize("words", ["go back", "undo", "continue", "yes"])
def test_a_mistaken_no_to_continuing_has_a_way_back(words):
    saved = after_a_secret().answer.game
    table = Table(started=Started(Plan(), [saved.match.summary()], saved=saved))
    table.say("no")

    assert table.type(words).has("want_to_continue")
    table.say("yes")

    assert table.match is saved.match


def test_in_the_hunt_a_guess_after_a_spent_turn_is_the_next_players():
    table = hunt("hosted")
    table.public.hunters["Ben"].lines = 1
    table.say("roll")
    table.public.roll = 12
    assert table.say("go to the library").has("may_end_hunt", other="Ben")

    assert table.say("my guess is the well").has("confirm_guess", player="Ben")


@pytest.mark.parametrize(("words", "piece"), [("sofa", SOFA), ("black armchair two", 311), ("224", RUG)])
def test_an_open_question_does_not_swallow_another_move(words, piece):
    table = mansion(board="table")
    table.type("room 11")
    assert table.type("describe this room").has("which_room")

    assert table.type(words).has("searched", piece=str(piece))


@pytest.mark.parametrize("words", ["Never mind, not yet", "not yet", "forget it, maybe later"])
def test_putting_an_accusation_off_cancels_it(words):
    for begun in ("I want to accuse", RIGHT):
        table = case()
        table.say(begun)

        assert table.say(words).has("cancelled")
        assert (table.question, table.public.turn) == (None, "Ann")


@pytest.mark.parametrize("between", ["search the rug", "search the clock"])
def test_a_late_answer_to_who_searched_still_brings_the_secret(between):
    table = mansion(Content("private_hint"), board="table")
    table.hidden.contents[221] = Content("private_hint", ["map"])
    assert table.say("room 11", "search the sofa").has("who_searched")

    table.say(between, "Ben")

    assert SOFA in table.match.state.seen["Ben"].hints


def test_a_new_search_says_that_it_drops_the_question_about_a_card():
    table = mansion(Content("private_hint", ["map"]), board="table")

    assert table.say("room 11", "search the sofa", "search the rug").has("question_dropped", card="map")


def test_what_players_chose_for_themselves_carries_over_to_the_next_game():
    toys, cards = Table("hidden-toys", "Ann,Ben"), case()
    toys.say("I want to be green", "play again", "yes")
    cards.say("Ben will choose his own cards", "deductions off", "play again", "yes")

    assert toys.public.colours["Ann"] == "green"
    assert (cards.public.choosers, cards.public.deductions) == (["Ben"], False)
