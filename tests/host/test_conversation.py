"""The words that work in every game, and the host's questions."""

import pytest

from tests.games.test_mansion import SOFA, inside, mansion
from tests.games.test_tharong_case import RIGHT, case
from tests.support.table import Table
from voice_host.core.intents import Intent, Reading, Verdict
from voice_host.games import GAMES
from voice_host.games.mansion.state import Content
from voice_host.host.intake.silence import HELP_AFTER, LAPSE_AFTER, NUDGE_AFTER

QUERIES = (
    "repeat; help; what can I say; the rules; whose turn is it; where is everyone; what happened; "
    "Ann, where am I; Ann, what do I know; Ann's cards; Ann, what's left; Ann, give me a hint; "
    "pause; resume; faster; slower; louder; quieter; shorter; longer; skip; the scores"
)


def doubt(table, name, **slots):
    return table.handle(Reading("mumble", Verdict.CONFIRM, Intent(name, slots)))


@pytest.mark.parametrize("board", ["hosted", "table"])
@pytest.mark.parametrize("game", GAMES)
def test_every_query_is_answered_in_every_game_and_changes_nothing(game, board):
    table = Table(game, board=board)
    before = table.match.kit.pack(table.match.state)

    for query in QUERIES.split("; "):
        assert table.say(query), query
        assert not any(said.role == "refusal" for said in table.said), query

    assert table.match.kit.pack(table.match.state) == before


@pytest.mark.parametrize("game", GAMES)
def test_the_rules_take_under_a_minute_at_150_words_a_minute(game):
    assert 50 < len(Table(game).say("the rules").split()) < 150


def test_table_talk_gets_silence_and_a_typed_line_always_gets_an_answer():
    table = inside()

    assert table.say("did you search the sofa") == table.say("yes") == table.say("twelve") == ""
    assert table.type("did you search the sofa").has("not_searched", piece=str(SOFA))
    assert table.type("these crisps are lovely").has("not_understood_try")
    assert table.type("yes").has("nothing_asked")
    assert table.type("  12 ").has("discovered", number=12)


def test_a_partial_command_is_kept_and_the_rest_asked_for():
    table = case()

    assert table.say("I suggest the cook").only("which_room")
    assert table.say("the library").only("which_weapon")
    assert table.say("whose turn is it").kinds == ["whose_turn", "which_weapon"]
    assert table.say("with the rope").only(
        "confirm_suggestion", player="Ann", suspect="mak-minah", room="library", weapon="rope"
    )


@pytest.mark.parametrize("reply", ["no", "cancel", "never mind"])
def test_a_no_to_a_read_back_changes_nothing(reply):
    table = case()

    assert table.say(RIGHT, reply).has("turn_table", player="Ann")
    assert table.say("yes") == ""
    assert not table.public.over


def test_a_doubtful_command_is_asked_about_and_done_only_on_a_yes():
    table = mansion(board="table")

    assert doubt(table, "move", number=21).only("did_you_say", words="room twenty-one")
    assert not table.public.furnished
    assert table.say("yes").has("furnish", number=21)


@pytest.mark.parametrize("correction", ["no, I said twenty-two", "I meant room 22", "twenty two"])
def test_a_correction_takes_one_step(correction):
    table = mansion(board="table")
    doubt(table, "move", number=21)

    table.say(correction)

    assert list(table.public.furnished) == [22]


def test_one_card_of_a_read_back_can_be_corrected():
    table = case()

    assert table.say(RIGHT, "no, I said the rope").has("confirm_accusation", room="kitchen", weapon="rope")


def test_a_doubtful_yes_never_confirms():
    table = case()
    table.say(RIGHT)

    assert doubt(table, "yes").has("confirm_accusation")
    assert not table.public.over


def test_a_doubt_is_forgotten_after_a_silence_so_that_a_stray_yes_does_nothing():
    table = mansion()
    doubt(table, "move", number=11)

    table.silence(LAPSE_AFTER)

    assert table.say("yes") == ""


def test_a_personal_query_with_no_name_is_the_current_players_until_another_is_named():
    table = case()

    assert table.say("my cards").only("check_phone", names=["Ann"])
    assert table.say("Ben").only("check_phone", names=["Ben"])
    assert table.told("Ben").has("hand", cards=table.hidden.hands["Ben"])


def test_repeat_gives_the_last_answer_again_even_after_a_change_of_volume():
    table = mansion()
    answer = table.say("room 11")

    assert table.say("louder", "repeat") == table.say("repeat") == answer


def test_what_happened_tells_the_last_public_events_and_no_secret():
    table = case()
    table.say("I suggest Encik Lim in the kitchen with the knife", "yes")

    story = table.say("what happened")

    assert story.kinds == ["suggested_table", "passed", "shows"]
    assert story.has("suggested_table", player="Ann", suspect="encik-lim", room="kitchen", weapon="knife")
    assert story.has("passed", players=["Ben"])
    assert story.has("shows", player="Cy", other="Ann")
    assert not table.told("Ann")


def test_undo_takes_back_a_move_unasked_only_while_it_has_shown_nothing_hidden():
    table = inside()
    assert table.say("undo").has("agree_to_undo")
    table.say("no")

    table.say("room 12", "room 11", "done", "undo", "undo")

    assert (table.public.turn, table.public.places["Ann"]) == ("Ann", 12)
    assert table.say("undo").has("agree_to_undo")


@pytest.mark.parametrize("game", ["tharong", "hidden-toys"])
def test_a_roll_cannot_be_undone(game):
    table = Table(game)
    assert table.refuses("undo").has("nothing_to_undo")

    table.say("roll")

    assert table.refuses("undo").has("roll_stands")


def test_a_paused_game_takes_no_move_and_asks_nothing_until_it_is_resumed():
    table = mansion()
    table.say("pause")

    assert table.refuses("room 11").has("is_paused")
    assert doubt(table, "move", number=11) == table.silence(HELP_AFTER) == ""
    assert table.say("resume", "room 11").has("discovered", number=11)


def test_stop_silences_the_host_without_a_word():
    table = mansion()

    assert table.say("stop") == ""
    assert table.answer.hush


def test_speed_and_volume_step_up_to_a_limit():
    table = mansion()

    table.say("faster", "quieter")
    manner = table.answer.manner
    assert manner.speed > 1 > manner.volume
    assert table.say("louder", "louder", "louder").has("at_my_limit")


def test_a_beginner_gets_a_tip_once_and_longer_brings_it_back():
    table = Table("hidden-toys", "Ann")
    assert table.tip("turn") in table.heard

    assert table.tip("turn") not in table.say("skip")
    assert table.tip("turn") in table.say("longer", "skip")


def test_quitting_and_a_new_game_are_confirmed():
    table = mansion()

    assert table.say("new game").has("confirm_new_game")
    assert table.say("no").has("turn_in_foyer", player="Ann")
    assert table.say("quit").has("confirm_quit")
    assert not table.answer.stop_program
    assert table.say("yes").has("saved_goodbye")
    assert table.answer.stop_program


def test_help_is_offered_once_after_a_long_silence():
    table = mansion()

    assert table.silence(HELP_AFTER - 1) == ""
    assert table.silence(HELP_AFTER).has("still_here")
    assert table.silence(10 * HELP_AFTER) == ""


def test_the_host_nudges_once_when_a_secret_stays_unread():
    table = inside(Content("private_hint"))
    table.say("search the sofa")

    assert table.silence(NUDGE_AFTER).only("nudge", names=["Ann"])
    assert table.silence(NUDGE_AFTER) == ""


def alone_with_an_unread_phone():
    table = Table("tharong", "Ann", bots=2)
    table.pick_seat("Ann")
    assert table.say("my cards").has("check_phone")
    assert table.silence(NUDGE_AFTER).has("want_secrets_aloud")
    return table


def test_a_lone_player_whose_phone_stays_unread_may_have_secrets_aloud():
    table = alone_with_an_unread_phone()

    assert table.say("yes").has("hand")
    assert table.holds("Ann") == []
    assert table.say("my cards").has("hand")


def test_a_lone_player_who_declines_keeps_secrets_on_the_phone():
    table = alone_with_an_unread_phone()

    table.say("no")

    assert table.holds("Ann") == ["Ann"]
    assert not table.say("my cards").has("hand")


def test_reading_the_phone_withdraws_the_offer_to_speak_secrets():
    table = alone_with_an_unread_phone()

    table.read_secrets("Ann")

    assert table.phone("Ann").question == ""
    assert table.say("yes") == ""


def test_wait_for_me_holds_play_until_the_secret_is_read():
    table = inside(Content("private_hint"))
    table.say("search the sofa", "wait for me", "Ann")

    assert table.refuses("room 12").has("still_reading", names=["Ann"])
    table.read_secrets("Ann")
    assert table.heard.has("ready", name="Ann")
    assert table.say("room 12").has("discovered", number=12)


def test_a_bot_takes_over_from_a_player_who_leaves():
    table = mansion()

    assert table.say("Ann is leaving").has("confirm_leaving", name="Ann")
    assert table.say("yes").has("discovered", player="Ann", room="living-room")
    assert table.public.turn == "Ben"
    assert (table.holds("Ann"), table.holds("Ben")) == ([], ["Ben"])
    assert table.refuses("Ann goes to room 12").has("seat_is_minded", player="Ann")


def test_wins_and_best_scores_can_be_asked_for():
    table = case("hosted")
    assert table.say("the scores").has("no_wins")

    table.say(RIGHT, "yes", "yes")

    assert table.say("Ann's record").only("won_once", player="Ann", title="Tharong", best=1)


@pytest.mark.parametrize("detour", [["my cards", "Ann"], ["pause", "yes", "resume"], ["Ben says yes"]])
def test_an_accusation_awaits_its_own_players_yes_through_a_detour(detour):
    table = case()

    table.say(RIGHT, *detour)

    assert not table.public.over
    assert table.say("yes").has("case_won", player="Ann")


@pytest.mark.parametrize("detour", [["five"], ["quit", "no"], ["roll", "the kitchen"]])
def test_with_only_bots_left_the_offer_of_the_solution_stands_and_nobody_moves_for_them(detour):
    table = Table("tharong", "Ann", bots=2)
    wrong = next(weapon for weapon in ("rope", "axe") if weapon not in table.hidden.envelope)
    table.say(f"I accuse the cook in the kitchen with the {wrong}", "yes")
    moves = table.match.moves

    for line in detour:
        table.type(line)

    assert table.match.moves == moves
    assert table.say("help").has("want_solution")
    assert table.say("yes").has("solution")


def test_a_bots_public_cards_can_be_asked_for_and_its_secrets_cannot():
    table = Table("mansion", "Ann", bots=2)

    assert table.say("Hazel's cards").only("holds_nothing", player="Hazel")
    assert table.refuses("what does Hazel know").has("bots_keep_secrets", player="Hazel")


def test_a_command_that_is_not_understood_is_answered_with_what_is_possible():
    events = inside().type("go to the garage").events

    assert any('"search the sofa"' in event.facts.get("sayings", ()) for event in events)
