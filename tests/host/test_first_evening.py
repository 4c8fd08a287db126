"""What people who have read nothing say on their first evening."""

import pytest

from tests.support.mysteries import PICNIC, write_mystery
from tests.support.table import Table
from voice_host.host.host import Recalled, Started
from voice_host.host.lobby import Plan
from voice_host.models.sentence_encoder import CachedScorer
from voice_host.storage.game_files import load_shelf


def detective():
    return Table("tharong", "Ann", bots=2, rules=["interviews"])


@pytest.mark.parametrize(
    ("words", "answer"),
    [
        ("the murder one", "Tharong it is"),
        ("ok let's do the one with the toys", "Hidden Toys it is"),
        ("I'd like a murder mystery where I question the suspects", "Tharong"),
        ("which ones can I play alone?", "any of the games alone"),
        ("which one is for kids", "For young children"),
    ],
)
def test_a_game_is_found_by_what_it_is_like(words, answer):
    assert answer in Table().type(words).split("Which game")[0]


def test_a_lone_player_may_say_so_before_choosing():
    table = Table()
    table.type("it's just me")

    assert "opponents" in table.type("Mansion")


@pytest.mark.parametrize(
    "words",
    [
        "um so there's me, I'm Sarah, and my husband Tom and our little one Mia, she's six",
        "Sarah, Tom and Mia, who is only 6",
        "Sarah, Tom, and Mia aged six",
    ],
)
def test_an_age_is_no_player(words):
    table = Table()
    table.say("hidden toys", "no")

    assert table.type(words) == "Sarah, Tom and Mia. Is that right?"


@pytest.mark.parametrize("words", ["take me to {}", "{}", "{} please"])
def test_a_suspect_named_after_the_roll_is_walked_to_and_not_accused(words):
    table = detective()
    table.say("roll")
    suspect = next(said.event.facts for said in table.said if said.event.kind == "witness_in_reach")
    table.type(words.format(table.name(suspect["suspect"])))

    assert (table.public.rooms["Ann"], table.question) == (suspect["room"], None)


def test_help_says_which_move_a_question_belongs_to():
    table = detective()
    table.say("I accuse the cook")

    assert 'accuse Mak Minah". To drop it, say "cancel". In which room?' in table.type(
        "what are you asking me?"
    )


def test_a_suspect_who_is_called_to_from_afar_is_pointed_out():
    assert "so go there first" in detective().type("Mak Minah, where were you last night?")


def test_a_detective_may_ask_who_is_left_and_who_is_lying():
    table = detective()
    table.say("roll")
    met = next(said.event.facts for said in table.said if said.event.kind == "witness_in_reach")
    table.say(f"go to {table.name(met['room'])}", "where were you")

    assert table.name(met["suspect"]) not in table.type("who haven't I spoken to")
    assert [said.event.kind for said in table.said].count("witness_is_in") == 5
    assert "Nothing that you have been told conflicts" in table.type("is anybody lying?")


@pytest.mark.parametrize(
    ("words", "kind"),
    [
        ("where's Gran", "at_the_start"),
        ("how many cards has Gran got", "card_count"),
        ("what did Gran suggest", "no_suggestion_yet"),
        ("what did Gran show me", "shown_nothing"),
        ("cross off Gran", "marked_no"),
    ],
)
def test_a_player_who_is_also_a_suspect_can_be_asked_about(home, words, kind):
    write_mystery(home, PICNIC)
    table = Table("picnic", "Zoë,Gran,Cy", own_shelf=load_shelf(CachedScorer))
    table.type(words)

    assert table.said[0].event.kind == kind


def test_a_correction_that_comes_too_late_goes_on_to_the_take_back_it_asks_for():
    table = Table("mansion", "Ann,Ben")
    table.say("room eleven")

    table.type("oh wait no, I meant room twelve, can I take that back?")

    assert table.question.event.kind == "agree_to_undo"


def test_a_place_in_the_next_game_is_remembered_on_the_next_evening():
    first = Table("tharong")
    first.type("Joe wants to join")
    first.say("yes")
    table = Table(started=Started(Plan(), [first.match.summary()], saved=first.answer.game))

    assert "Ann, Ben, Cy and Joe" in table.say("no", "mansion", "no")


def test_an_earlier_game_that_will_not_open_leaves_this_one_in_play():
    table = Table("mansion")
    playing = table.match

    assert "cannot open that game" in table.handle(Recalled(None))
    assert table.match is playing


def test_one_wish_said_twice_is_asked_about_once():
    assert (
        Table("tharong").type("we need to stop, it's bedtime, can we finish tomorrow?")
        == "Shall I stop for now?"
    )


def test_asking_whether_one_may_play_alone_settles_nothing():
    table = Table()

    assert "any of the games alone" in table.type("can I play on my own?")
    assert "Who" in table.say("Mansion", "no")
