"""Newcomers, old hands, and a table that must go to bed."""

import pytest

from tests.support.table import Table
from voice_host.host.lobby.plan import NAMELESS

GAMES = ["mansion", "tharong", "hidden-toys"]


def alone(game):
    table = Table()
    table.say(game, "just me")
    return table


def test_a_lone_player_is_told_that_bots_will_play():
    assert alone("tharong").heard.has("bots_will_join", count=2)


def test_a_board_that_comes_with_the_game_is_not_asked_about():
    assert Table().say("play Mansion with our own board").kinds == ["chosen_game", "who_plays_table"]


def test_a_newcomer_hears_the_goal_and_the_tips_that_the_others_were_spared():
    table = Table("hidden-toys", "Ann,Ben")
    tip = table.tip(table.match.prompt.event.kind)
    table.say("we know how to play")
    assert tip not in table.said[-1].text

    assert table.say("I've never played").has("rule_goal")
    assert tip in table.said[-1].text


@pytest.mark.parametrize("words", ["skip", "we know how to play"])
def test_skipping_the_opening_loses_no_secret(words):
    table = alone("tharong")
    table.say("yes")
    dealt = [said.event for said in table.said if said.to == NAMELESS and said.matters]

    heard = table.say(words)

    assert table.answer.hush
    assert dealt
    assert all(event in heard.events for event in dealt)


@pytest.mark.parametrize("game", GAMES)
def test_at_bedtime_a_game_is_saved_or_ended_with_its_answer(game):
    table = Table(game)

    assert table.say("that's enough, bedtime").only("confirm_quit")
    assert table.say("tell us the answer").only("confirm_reveal")
    assert table.say("yes").has(table.match.kit.rules.solution(table.match.state.hidden).kind)
    assert table.say("quit").only("confirm_goodbye")
    assert Table(game).say("that's enough, bedtime", "save it").only("saved_goodbye")


def test_the_time_that_is_left_shrinks_as_the_game_goes_on():
    table = Table("tharong")
    at_first = table.say("how long is left").facts("time_left_about")["count"]
    for _ in range(20):
        table.say(table.next_words())

    assert table.say("how long is left").facts("time_left_about")["count"] < at_first


def test_what_should_i_do_next_gets_a_hint():
    assert Table("hidden-toys").say("what should I do next").has("hint_look")
