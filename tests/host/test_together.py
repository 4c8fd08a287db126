"""Everyone on one side: the story, and Mansion or Hidden Toys with one seat."""

import pytest

from tests.support.table import Table, device_of
from voice_host.core.happenings import Joined, NameTyped, ViewChosen, Written
from voice_host.host.host import Started
from voice_host.host.lobby.plan import NAMELESS, Plan

EIGHT = "Ann, Ben, Cy, Dee, Eve, Flo, Gus and Hal"


def after(*utterances):
    table = Table()
    table.say(*utterances)
    return table


def with_devices(game, *devices):
    table = after(f"let's play {game} together")
    for device in devices:
        table.handle(Joined(device_of(device)))
    return table


def write(table, device, text):
    return table.handle(Written(device_of(device), NAMELESS, text, table.screen.revision))


@pytest.mark.parametrize(
    ("utterances", "game", "way"),
    [
        (["the story", "tharong"], "tharong", "story"),
        (["the story of Tharong"], "tharong", "story"),
        (["play the hamster one as a story"], "hamster", "story"),
        (["halcyon", "no", "the story"], "halcyon", "story"),
        (["mansion", "the story", "halcyon"], "halcyon", "story"),
        (["tharong", "no", "Ann and Ben", "let's play together"], "tharong", "story"),
        (["let's play together", "hidden toys"], "hidden-toys", "together"),
        (["the story", "mansion", "play together"], "mansion", "together"),
        (["halcyon", "just me", "yes", "the story", "yes"], "halcyon", "story"),
    ],
)
def test_playing_together_asks_for_nothing_but_the_game(utterances, game, way):
    summary = after(*utterances).match.summary()

    assert (summary.game, summary.way, summary.seats) == (game, way, 1)


@pytest.mark.parametrize(
    ("utterances", "question", "offer"),
    [
        (["halcyon", "just me"], "usual_rules", "offer-story-alone"),
        (["tharong", "no", EIGHT], "who_sits_out", "offer-story"),
        (["hidden toys", "no", EIGHT], "who_sits_out", "offer-together"),
        (["mansion", "no", "Ann and Ben", "yes", "yes"], "need_phones", "offer-together"),
    ],
)
def test_the_lobby_offers_it_to_the_lone_the_many_and_the_phoneless(utterances, question, offer):
    assert after(*utterances).heard.has(question, offer=offer)


def test_having_no_phones_starts_no_game_whose_secrets_nobody_could_read():
    table = after("tharong", "no", "Ann, Ben and Cy", "yes", "yes")

    assert table.say("we don't have any phones").has("needs_no_phones")
    assert table.answer.game is None


def test_any_device_moves_for_the_table_and_is_answered_aloud():
    table = with_devices("hidden toys", "Ann", "tv")
    table.handle(ViewChosen(device_of("tv"), True))

    assert write(table, "tv", "roll").kinds
    assert table.match.moves == 1
    assert write(table, "Ann", "what's left").has("left")


def test_nobody_joins_or_takes_a_seat():
    table = with_devices("mansion", "Ann")

    assert table.refuses("Priya wants to join").only("anyone_may_speak")
    table.handle(NameTyped(device_of("Ann"), NAMELESS))
    assert not table.answer.seating.holders(NAMELESS)


def test_one_of_several_devices_cannot_end_the_game_by_itself():
    table = with_devices("mansion", "Ann", "Ben")
    write(table, "Ann", "reveal the answer")

    assert write(table, "Ann", "yes").has("another_must_agree")
    write(table, "Ben", "yes")
    assert table.public.over


@pytest.mark.parametrize(
    ("words", "way"), [("an easy story of halcyon", "story"), ("play mansion together", "together")]
)
def test_a_game_stays_what_it_is_when_it_is_started_over_listed_or_continued(words, way):
    table = after(words)
    options = table.match.options

    table.say("start over", "yes")
    assert (table.match.summary().way, table.match.options) == (way, options)
    assert table.say("what saved games are there").has(f"unfinished_game_{way}")

    later = Table(started=Started(Plan(), saved=table.answer.game))
    assert later.heard.has(f"want_to_continue_{way}")
    later.say("yes")
    assert later.match.summary().way == way
