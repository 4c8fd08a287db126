"""The words that work in every game, and the host's questions."""

import pytest

from tests.games.test_mansion import inside, mansion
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
    assert "Nobody has searched the sofa" in table.type("did you search the sofa")
    assert "didn't understand" in table.type("pass the crisps along")
    assert "hadn't asked" in table.type("yes")
    assert "Room 12 is" in table.type("  12 ")


def test_a_partial_command_is_kept_and_the_rest_asked_for():
    table = case()

    assert table.say("I suggest the cook") == "In which room?"
    assert table.say("the library") == "With which weapon?"
    assert "whose turn" not in table.say("whose turn is it")
    assert table.say("with the rope").startswith("Ann suggests Mak Minah in the library with the rope.")


@pytest.mark.parametrize("reply", ["no", "cancel", "never mind"])
def test_a_no_to_a_read_back_changes_nothing(reply):
    table = case()

    assert "Ann's turn" in table.say(RIGHT, reply)
    assert table.say("yes") == ""
    assert not table.public.over


def test_a_doubtful_command_is_asked_about_and_done_only_on_a_yes():
    table = mansion(board="table")

    assert doubt(table, "move", number=21) == "Room twenty-one?"
    assert not table.public.furnished
    assert "Room 21 is" in table.say("yes")


@pytest.mark.parametrize("correction", ["no, I said twenty-two", "I meant room 22", "twenty two"])
def test_a_correction_takes_one_step(correction):
    table = mansion(board="table")
    doubt(table, "move", number=21)

    table.say(correction)

    assert list(table.public.furnished) == [22]


def test_one_card_of_a_read_back_can_be_corrected():
    table = case()

    assert "the kitchen with the rope. There is no" in table.say(RIGHT, "no, I said the rope")


def test_a_doubtful_yes_never_confirms():
    table = case()
    table.say(RIGHT)

    assert "Are you sure?" in doubt(table, "yes")
    assert not table.public.over


def test_a_doubt_is_forgotten_after_a_silence_so_that_a_stray_yes_does_nothing():
    table = mansion()
    doubt(table, "move", number=11)

    table.silence(LAPSE_AFTER)

    assert table.say("yes") == ""


def test_a_personal_query_with_no_name_is_the_current_players_until_another_is_named():
    table = case()

    assert table.say("my cards") == "Ann, check your phone."
    assert table.say("Ben") == "Ben, check your phone."
    assert "Haji Osman" in table.told("Ben")


def test_repeat_gives_the_last_answer_again_even_after_a_change_of_volume():
    table = mansion()
    answer = table.say("room 11")

    assert table.say("louder", "repeat") == table.say("repeat") == answer


def test_what_happened_tells_the_last_public_events_and_no_secret():
    table = case()
    table.say("I suggest Encik Lim in the kitchen with the knife", "yes")

    story = table.say("what happened")

    assert "Ann suggests Encik Lim in the kitchen with the knife. Ben passes. Cy shows Ann a card." in story
    assert not table.told("Ann")


def test_undo_takes_back_a_move_unasked_only_while_it_has_shown_nothing_hidden():
    table = inside()
    assert "Does everyone agree" in table.say("undo")
    table.say("no")

    table.say("room 12", "room 11", "done", "undo", "undo")

    assert (table.public.turn, table.public.places["Ann"]) == ("Ann", 12)
    assert "Does everyone agree" in table.say("undo")


@pytest.mark.parametrize("game", ["tharong", "hidden-toys"])
def test_a_roll_cannot_be_undone(game):
    table = Table(game)
    assert "nothing to take back" in table.refuses("undo")

    table.say("roll")

    assert "A roll stands" in table.refuses("undo")


def test_a_paused_game_takes_no_move_and_asks_nothing_until_it_is_resumed():
    table = mansion()
    table.say("pause")

    assert "paused" in table.refuses("room 11")
    assert doubt(table, "move", number=11) == table.silence(HELP_AFTER) == ""
    assert "Room 11 is" in table.say("resume", "room 11")


def test_stop_silences_the_host_without_a_word():
    table = mansion()

    assert table.say("stop") == ""
    assert table.answer.hush


def test_speed_and_volume_step_up_to_a_limit():
    table = mansion()

    table.say("faster", "quieter")
    manner = table.answer.manner
    assert manner.speed > 1 > manner.volume
    assert "as far as I go" in table.say("louder", "louder", "louder")


def test_a_beginner_gets_a_tip_once_and_longer_brings_it_back():
    table = Table("hidden-toys", "Ann")
    assert 'Say "roll"' in table.heard

    assert 'Say "roll"' not in table.say("skip")
    assert 'Say "roll"' in table.say("longer", "skip")


def test_quitting_and_a_new_game_are_confirmed():
    table = mansion()

    assert "start a new one?" in table.say("new game")
    assert "Ann's turn" in table.say("no")
    assert "stop for now?" in table.say("quit")
    assert not table.answer.stop_program
    assert "saved" in table.say("yes")
    assert table.answer.stop_program


def test_help_is_offered_once_after_a_long_silence():
    table = mansion()

    assert table.silence(HELP_AFTER - 1) == ""
    assert 'say "help"' in table.silence(HELP_AFTER)
    assert table.silence(10 * HELP_AFTER) == ""


def test_the_host_nudges_once_when_a_secret_stays_unread():
    table = inside(Content("private_hint"))
    table.say("search the sofa")

    assert table.silence(NUDGE_AFTER) == "Ann, there's still something on your phone."
    assert table.silence(NUDGE_AFTER) == ""


def alone_with_an_unread_phone():
    table = Table("tharong", "Ann", bots=2)
    table.pick_seat("Ann")
    assert "check your phone" in table.say("my cards")
    assert "Shall I say your secrets aloud instead?" in table.silence(NUDGE_AFTER)
    return table


def test_a_lone_player_whose_phone_stays_unread_may_have_secrets_aloud():
    table = alone_with_an_unread_phone()

    assert "You hold" in table.say("yes")
    assert table.holds("Ann") == []
    assert "You hold" in table.say("my cards")


def test_a_lone_player_who_declines_keeps_secrets_on_the_phone():
    table = alone_with_an_unread_phone()

    table.say("no")

    assert table.holds("Ann") == ["Ann"]
    assert "You hold" not in table.say("my cards")


def test_reading_the_phone_withdraws_the_offer_to_speak_secrets():
    table = alone_with_an_unread_phone()

    table.read_secrets("Ann")

    assert table.phone("Ann").question == ""
    assert table.say("yes") == ""


def test_wait_for_me_holds_play_until_the_secret_is_read():
    table = inside(Content("private_hint"))
    table.say("search the sofa", "wait for me", "Ann")

    assert "waiting for Ann" in table.refuses("room 12")
    table.read_secrets("Ann")
    assert "Ann is ready" in table.heard
    assert "Room 12 is" in table.say("room 12")


def test_a_bot_takes_over_from_a_player_who_leaves():
    table = mansion()

    assert "bot take over for Ann, until Ann is back?" in table.say("Ann is leaving")
    assert "Ann finds the living room" in table.say("yes")
    assert table.public.turn == "Ben"
    assert (table.holds("Ann"), table.holds("Ben")) == ([], ["Ben"])
    assert "A bot is playing for Ann" in table.refuses("Ann goes to room 12")


def test_wins_and_best_scores_can_be_asked_for():
    table = case("hosted")
    assert "no wins" in table.say("the scores")

    table.say(RIGHT, "yes", "yes")

    assert table.say("Ann's record") == "Ann has won Tharong once, in round 1."


@pytest.mark.parametrize("detour", [["my cards", "Ann"], ["pause", "yes", "resume"], ["Ben says yes"]])
def test_an_accusation_awaits_its_own_players_yes_through_a_detour(detour):
    table = case()

    table.say(RIGHT, *detour)

    assert not table.public.over
    assert "Ann wins" in table.say("yes")


@pytest.mark.parametrize("detour", [["five"], ["quit", "no"], ["roll", "the kitchen"]])
def test_with_only_bots_left_the_offer_of_the_solution_stands_and_nobody_moves_for_them(detour):
    table = Table("tharong", "Ann", bots=2)
    wrong = next(weapon for weapon in ("rope", "axe") if weapon not in table.hidden.envelope)
    table.say(f"I accuse the cook in the kitchen with the {wrong}", "yes")
    moves = table.match.moves

    for line in detour:
        table.type(line)

    assert table.match.moves == moves
    assert "hear the solution?" in table.say("help")
    assert "It was" in table.say("yes")


def test_a_bots_public_cards_can_be_asked_for_and_its_secrets_cannot():
    table = Table("mansion", "Ann", bots=2)

    assert table.say("Hazel's cards") == "Hazel holds no cards."
    assert "keeps its secrets" in table.refuses("what does Hazel know")


def test_a_command_that_is_not_understood_is_answered_with_what_is_possible():
    assert '"search the sofa"' in inside().type("go to the garage")
