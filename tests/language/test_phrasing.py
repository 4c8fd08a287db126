"""Intents back to sentences, and what the recognisers are told."""

from itertools import pairwise

import pytest

from voice_host.core.intents import Intent, Verdict
from voice_host.language.phrases import vocabulary

CASE = {"suspect": "pak-tani", "room": "kitchen", "weapon": "rope"}


def test_a_phrase_is_the_plain_way_to_say_it(mansion, tharong):
    assert mansion.phrase(Intent("search", {"furniture": 121})) == "search the sofa"
    assert mansion.phrase(Intent("move", {"number": 21})) == "room twenty-one"
    assert tharong.phrase(Intent("suggest", CASE)) == "I suggest Pak Tani in the kitchen with the rope"
    assert (
        tharong.phrase(Intent("suggest", {"player": "Ben", "room": "bedroom-2"}))
        == "Ben suggests in bedroom two"
    )


@pytest.mark.parametrize(
    "intent",
    [Intent("fly"), Intent("yes"), Intent("search", {"furniture": 1}), Intent("move", {"number": 1000})],
)
def test_what_cannot_be_said_now_has_no_phrase(mansion, intent):
    assert mansion.phrase(intent) is None


@pytest.mark.parametrize("game", ["mansion", "tharong"])
def test_every_example_is_a_command_that_any_player_can_say_in_their_own_name(request, game):
    table = request.getfixturevalue(game).awaiting("yes_no", "number", "name")
    examples = vocabulary.examples(table.grammar, table.expectation)
    assert len(examples) > 30
    for text in examples:
        reading = table.overhear(text)
        assert reading.verdict is Verdict.ACT, text
        named = Intent(reading.intent.name, {**reading.intent.slots, "player": "Zoë"})
        assert table.overhear(table.phrase(named)).intent == named


def test_word_pairs_cover_what_may_be_said_and_no_unawaited_answer(mansion):
    pairs = vocabulary.word_pairs(mansion.grammar, mansion.expectation)
    for text in ("host i'll search the pool table", "ben's cards", "enter a hundred and twenty four"):
        assert set(pairwise(text.split())) <= pairs
    assert ("sofa", "search") not in pairs
    assert ("yes",) not in pairs
