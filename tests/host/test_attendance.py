"""Coming and going, taking back, and the pace of a turn."""

from random import Random

import pytest

from tests.support.table import Table, device_of, plain_shelf
from voice_host.core.happenings import Quiet, Written
from voice_host.games import GAMES
from voice_host.games.events import TABLE
from voice_host.host.commands.pace import LAST_CHANCE_READING
from voice_host.host.host import Started
from voice_host.host.lobby.plan import Plan
from voice_host.storage.saves import SaveFile

SUGGESTION = "I suggest the cook with the rope"


def at(game, *before, players="Ann,Ben", **options):
    table = Table(game, players, seed=3, **{"bots": None, **options})
    table.say(*before)
    return table


def position(table):
    return table.match.kit.pack(table.match.state)


@pytest.mark.parametrize("game", ["mansion", "hidden-toys"])
def test_a_latecomer_gets_a_new_pawn_and_a_turn(game):
    table = at(game, "Priya wants to join", "yes")

    assert table.match.humans == ["Ann", "Ben", "Priya"]
    assert table.say("skip Ann", "skip Ben", "whose turn is it").has("whose_turn", player="Priya")


@pytest.mark.parametrize("remark", ["Come on, Rover.", "And the Hendersons.", "We went to Margate."])
def test_a_strange_name_in_talk_is_no_latecomer(remark):
    assert at("mansion").say(remark) == ""


def test_a_latecomer_to_a_dealt_game_takes_a_bots_seat_with_its_hand():
    table = at("tharong")
    hand = table.hidden.hands["Hazel"]

    assert table.say("can my friend join in").has("who_is_joining")
    assert table.say("her name is Priya").has("offer_seat", name="Priya", bot="Hazel")
    table.say("yes")
    table.pick_seat("Priya")

    assert (table.match.bots, [card.id for card in table.phone("Priya").hand]) == ({}, hand)
    assert table.name(hand[0]) in table.phone("Priya").secrets[0].text


def test_with_no_seat_free_a_latecomer_plays_in_the_next_game():
    table = at("tharong", "Priya wants to join", "yes", players="Ann,Ben,Cy")
    assert "Priya" not in table.public.players

    table.say("play again", "yes")

    assert table.match.humans == ["Ann", "Ben", "Cy", "Priya"]


def test_a_phone_can_neither_take_a_bots_seat_nor_send_a_rival_away_in_private():
    table = at("tharong")

    for text in ("Priya wants to join", "Ben is leaving"):
        table.handle(Written(device_of("Ann"), "Ann", text, table.screen.revision))

    assert table.question.event.kind == "offer_seat"
    assert [said.role for said in table.said] == ["refusal"]


def test_a_player_comes_back_to_their_phone_and_to_all_that_their_seat_has_learnt():
    table = at("hidden-toys", "Ann is leaving", "yes")
    seen = dict(table.match.state.seen["Ann"].under)
    assert len(seen) > 1

    assert table.say("Ann is back").has("is_back", name="Ann")

    assert table.holds("Ann") == ["Ann"]
    assert all(table.name(card) in table.told("Ann") for card in seen.values())


def test_on_a_real_board_an_absent_players_turns_are_passed_over():
    table = at("hidden-toys", "Ben is leaving", "yes", "pass", players="Ann,Ben,Cy", board="table")
    assert table.public.turn == "Cy"

    table.say("Ben is back", "pass", "pass")

    assert table.public.turn == "Ben"


def test_no_question_is_asked_twice_over():
    table = at("mansion", "Ben is leaving", "I'm leaving")

    assert table.say("Ben").kinds.count("confirm_leaving") == 1


def test_another_game_keeps_the_people_and_their_phones():
    table = at("tharong", "let's play Hidden Toys instead", "yes")

    assert table.say("no").has("same_players", names=["Ann", "Ben"])
    table.say("yes", "yes")

    assert (table.match.kit.game.name, table.holds("Ann"), table.holds("Ben")) == (
        "hidden-toys",
        ["Ann"],
        ["Ben"],
    )


def test_the_bots_level_is_changed_by_voice():
    table = at("tharong", "make the bots harder")
    assert table.match.bots == {"Hazel": "normal"}

    table.say("put the bots on expert")

    assert (table.match.bots, table.public.experts) == ({"Hazel": "expert"}, ["Hazel"])


def test_swapping_colours_shows_nobody_anything_new():
    table = at("hidden-toys")
    notebooks = [[(note.card, note.status) for note in table.phone(p).notebook] for p in ("Ann", "Ben")]

    table.say("can I swap colours with Ben")

    assert table.public.colours == {"Ann": "red", "Ben": "yellow"}
    assert [
        [(note.card, note.status) for note in table.phone(p).notebook] for p in ("Ann", "Ben")
    ] == notebooks


def test_a_look_is_taken_back_if_the_table_agrees_and_the_roll_stays_as_it_fell():
    table = at("hidden-toys", "roll")
    rolled = position(table)

    assert table.say("red pawn", "undo").has("agree_to_undo")
    table.say("yes")

    assert position(table) == rolled
    assert table.refuses("undo").has("cannot_undo")


def test_an_accusation_stands():
    table = at(
        "tharong", "roll", "living room", SUGGESTION, "I accuse the cook in the library with the axe", "yes"
    )

    assert table.refuses("undo").has("accuse_stands")


def test_once_the_host_rolls_for_a_player_their_whole_turn_is_one_utterance():
    table = at("tharong", "roll for me", players="Ann", bots=2, loudspeaker=True)
    table.say(f"go to {table.name(table.answer.expectation.offered[0]['room'])} and {SUGGESTION}")
    table.handle(Quiet())

    table.silence(LAST_CHANCE_READING)

    assert (table.public.turn, table.public.round, table.public.stage) == ("Ann", 2, "rolled")


def test_the_next_roll_ends_a_turn_across_the_bots_and_until_then_its_player_may_accuse():
    table = at("tharong", "roll", "living room", SUGGESTION, "roll", "prayer room", SUGGESTION)
    assert table.say("I accuse the cook in the library with the axe").only("confirm_accusation", player="Ben")

    table.say("no", "roll")

    assert (table.public.turn, table.public.round, table.public.stage) == ("Ann", 2, "rolled")


def test_an_instruction_is_given_once_and_then_on_request():
    table = at("hidden-toys")
    assert table.tip("turn") in table.heard

    assert table.tip("turn") not in table.say("roll", "red pawn")
    assert table.tip("turn") in table.say("help")


def test_a_refusal_says_whose_pawn_it_is():
    table = Table("hidden-toys", "Ann,Ben", seed=2)
    table.say("roll")

    assert table.refuses("go to the yellow pawn").has("own_pawn", player="Ann", pawn="yellow")


DISTURBANCES = (
    "{new} wants to join",
    "{player} is leaving",
    "{player} is back",
    "skip {player}",
    "roll for {player} from now on",
    "undo",
    "undo",
    "what was my last clue",
    "{player}",
)


@pytest.mark.parametrize("seed", [1, 2])
@pytest.mark.parametrize("board", ["hosted", "table"])
@pytest.mark.parametrize("game", GAMES)
def test_no_mix_of_comings_goings_take_backs_and_restarts_sticks_or_lets_a_secret_stray(
    game, board, seed, tmp_path
):
    random, newcomers = Random(f"{game} {board} {seed}"), ["Priya", "Omar", "Lucy", "Ted"]
    table, file = (
        Table(game, board=board, seed=seed, bots=int(board == "hosted")),
        SaveFile(tmp_path / "save"),
    )
    for _ in range(70):
        if table.public.over:
            break
        moves = [move for move in table.match.legal_actions(table.public.actor) if move.name != "accuse"]
        assert moves or table.match.humans_are_out
        if table.question:
            table.type(random.choice(["yes", "yes", "no"]) if not table.question.slot else "cancel")
        elif random.random() < 0.35:
            words = random.choice(DISTURBANCES)
            assert (
                table.type(
                    words.format(new=random.choice(newcomers), player=random.choice(table.public.players))
                )
                or table.said
            )
        else:
            made = table.match.moves
            table.type(
                random.choice([*filter(None, map(table.in_words, random.sample(moves, min(9, len(moves)))))])
            )
            assert table.match.moves > made or table.question, table.heard
        if len(table.match.humans) > 1:
            assert {speech.text for speech in table.answer.aloud} <= {
                s.text for s in table.said if s.to == TABLE
            }
        for phone in ("Ann", "Ben", "Cy"):
            assert table.holds(phone) == [phone] * (phone in table.match.humans)
        if random.random() < 0.1:
            file.write(table.answer.game)
            before, saved = position(table), SaveFile(file.path).load(plain_shelf())
            table = Table(started=Started(Plan(), seating=table.answer.seating, saved=saved, resume=True))
            assert position(table) == before
