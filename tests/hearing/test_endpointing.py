"""How long the ear waits for more, by the words so far and the legal moves."""

import pytest

from tests.support.grammars import heard_grammar
from voice_host.core.intents import Expectation, Intent
from voice_host.hearing.endpointing import Timing
from voice_host.language import understand
from voice_host.language.phrases.outlook import Outlook, outlook

TIMING = Timing()
MOVES = (
    *(Intent("move", {"number": room}) for room in (12, 20, 21)),
    Intent("search", {"furniture": 124}),
    Intent("take", {"card": "key", "other": "Ben"}),
)


@pytest.mark.parametrize(
    ("text", "pause"),
    [
        ("yes", TIMING.finished),
        ("help", TIMING.finished),
        ("no", TIMING.may_turn),
        ("room twenty-one", TIMING.finished),
        ("room twelve", TIMING.finished),
        ("search one two four", TIMING.finished),
        ("room twenty", TIMING.may_grow),
        ("enter one two", TIMING.may_grow),
        ("room fifty-six", TIMING.may_grow),
        ("take the key", TIMING.finished),
        ("take the map", TIMING.may_add),
        ("search the", TIMING.unfinished),
        ("well done", TIMING.astray),
    ],
)
def test_the_wait_is_short_only_when_no_more_words_could_matter(text, pause):
    expectation = Expectation("mansion", frozenset({"yes_no"}), {"player": {"Ben": "Ben"}}, MOVES)
    intent = understand(text, heard_grammar("mansion"), expectation).intent
    assert TIMING.patience(outlook(text, heard_grammar("mansion"), expectation), text, intent, MOVES) == pause


@pytest.mark.parametrize("text", ["I suggest the farmer", "I suggest it was the cook with the rope"])
def test_part_of_a_suggestion_may_be_added_to_in_any_order(text):
    assert outlook(text, heard_grammar("tharong"), Expectation("tharong")) is Outlook.MAY_ADD
