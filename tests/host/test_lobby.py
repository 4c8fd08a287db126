"""From hello to the first turn, by voice."""

import pytest

from tests.support.table import SCREEN, Table, wording
from voice_host.core.happenings import Joined, NameTyped
from voice_host.games import GAMES


def lobby(*utterances, printing=True):
    table = Table(printing=printing)
    table.say(*utterances)
    return table


def test_the_lobby_asks_which_game_which_board_who_plays_and_which_rules():
    table = lobby()

    assert table.heard.facts("which_game")["titles"][:3] == ["Mansion", "Tharong", "Hidden Toys"]
    assert table.say("mansion").has("which_board")
    assert table.say("yes").has("who_plays_table")
    assert table.say("Ann, Ben and Cy").only("names_right", names=["Ann", "Ben", "Cy"])
    assert table.say("yes").has("usual_rules")
    assert "trapdoor" in table.say("no").facts("house_rule")["question"]
    assert table.say("yes").has("goes_first", player="Ann")
    assert (table.public.board, table.public.house_rules) == ("table", ["trapdoor"])


@pytest.mark.parametrize(
    ("words", "names"),
    [
        ("ann ben and cy", ["Ann", "Ben", "Cy"]),
        ("Mary Jane, Zoë and O'Neil.", ["Mary Jane", "Zoë", "O'Neil"]),
        ("It's Nurul and Xiuying", ["Nurul", "Xiuying"]),
        ("red and green", ["Red", "Green"]),
    ],
)
def test_any_name_is_read_back_and_then_understood_in_play(words, names):
    table = lobby("mansion", "no", words, "yes", "yes")

    assert table.public.players == names
    assert table.say(f"{names[1]}'s cards").only("holds_nothing", player=names[1])


def test_a_misheard_name_can_be_said_alone_spelled_typed_on_a_phone_or_replaced_by_a_colour():
    table = lobby("mansion", "no", "shove on and Ben")

    assert table.say("no").has("first_name")
    assert table.say("shove on").has("name_added", names=["Shove On"])
    assert table.say("undo").has("name_removed", names=["Shove On"])
    table.say("S-I-O-B-H-A-N", "purple")
    table.handle(Joined(SCREEN))
    table.handle(NameTyped(SCREEN, "Xiuying"))

    assert table.say("that's everyone").has("names_right", names=["Siobhan", "Purple", "Xiuying"])


@pytest.mark.parametrize("ending", ["that's all", "that's it", "done"])
def test_the_words_that_end_a_list_of_names_are_not_a_name(ending):
    table = lobby("mansion", "no", "Anne and Ben", "no", "Ann", "Ben")

    assert table.say(ending).has("names_right", names=["Ann", "Ben"])


def test_a_count_of_players_is_not_taken_for_names_nor_too_many_bots_blamed_on_them():
    assert not lobby("mansion", "no").type("Ann and two bots").has("names_right")
    assert lobby("play Tharong with nine bots").heard.has("too_many_bots", most=5)


def test_two_players_cannot_share_a_name():
    assert lobby("mansion", "no", "Ann and ann").heard.has("same_name", name="Ann")


def test_bots_fill_the_empty_seats_of_a_hosted_game():
    table = lobby("play Tharong", "no", "Ann", "yes", "yes", printing=False)

    assert len(table.public.players) == 3
    assert table.heard.has("hand")


def test_opponents_and_their_level_can_be_asked_for_with_the_game():
    table = lobby("play mansion with three expert opponents", "Ann", "yes", "yes")

    assert list(table.match.bots.values()) == ["expert"] * 3


@pytest.mark.parametrize(("reply", "seats"), [("yes", 3), ("sure", 3), ("no", 1), ("one", 2), ("3 bots", 4)])
def test_a_lone_player_may_have_opponents_or_play_alone(reply, seats):
    assert len(lobby("hidden toys", "no", "Ann", "yes", reply, "yes").public.players) == seats


def test_the_lobby_sees_that_every_seat_has_a_phone_and_then_starts():
    table = lobby("mansion", "no", "Ann and Ben", "yes", "yes", printing=False)

    assert table.heard.has("need_phones", names=["Ann", "Ben"])
    code = " ".join(table.answer.invitation.code)
    assert table.heard.has("how_to_pair", address="127.0.0.1:8080", code=code)
    table.pick_seat("Ann")
    assert not table.heard.has("opening")
    table.pick_seat("Ben")
    assert table.heard.has("turn_in_foyer", player="Ann")


def test_the_table_may_start_without_phones():
    assert lobby("mansion", "no", "Ann and Ben", "yes", "yes", "start", printing=False).heard.has(
        "turn_in_foyer", player="Ann"
    )


def test_a_new_game_goes_back_through_the_lobby():
    table = Table("mansion")

    assert table.say("let's play Tharong", "yes").has("chosen_game", title="Tharong")
    assert table.say("new game").has("which_game")


@pytest.mark.parametrize(
    "words", ["help", "repeat", "what can I say", "whose turn is it", "my cards", "play again"]
)
@pytest.mark.parametrize("stage", [[], ["mansion"], ["mansion", "no"], ["mansion", "no", "Ann and Ben"]])
def test_nothing_said_in_the_lobby_leaves_the_table_stuck_or_the_host_silent(stage, words):
    table = lobby(*stage)
    question = table.screen.status

    assert table.say(words)
    assert table.screen.status == question


@pytest.mark.parametrize("game", GAMES)
def test_every_game_can_be_started_by_its_title(game):
    title = Table(game).match.kit.config.title

    assert lobby(title, "no", "Ann, Ben and Cy", "yes", "yes").match.kit.game.name == game


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("names", ["Ann", "Ann, Ben and Cy"])
def test_going_back_asks_each_earlier_question_again_and_the_lobby_still_ends(game, names):
    table = lobby(game.replace("-", " "), "no", names, printing=False)
    for _ in range(3):
        before = table.screen.status
        table.say("yes")
        if table.answer.game or table.screen.status == before:
            break
        if before != wording("names_right", names=names.replace(" and", ",").split(", ")):
            table.choose("Back")
            assert table.screen.status == before
            table.say("yes")
    table = lobby(game.replace("-", " "), "no", names, "yes", printing=False)

    while "Back" in [control.label for control in table.screen.choices]:
        table.choose("Back")

    assert table.heard.has("which_game")
    table.say("mansion", "no", "that's everyone", "yes")
    assert ", ".join(table.screen.players) == names.replace(" and", ",")
