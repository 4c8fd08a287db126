"""Whisper's repeats are folded, and a player's are not."""

import pytest

from voice_host.hearing.whisper.repeats import fold_repeats, is_repeated


@pytest.mark.parametrize(
    ("text", "runaway", "once"),
    [
        ("Search the sofa. Search the sofa.", False, "Search the sofa."),
        ("Enter 71. Enter 71. Enter 7", True, "Enter 71."),
        ("Search 222. Search 222. Search 22", True, "Search 222."),
        ("Stop. Stop. Stop. St", True, "Stop."),
    ],
)
def test_a_repeated_sentence_is_said_once(text, runaway, once):
    assert fold_repeats(text, runaway=runaway) == once


@pytest.mark.parametrize("text", ["Two, two, two.", "2. 2. 2.", "222", "twelve twelve", "Room 12. Room 13."])
def test_repeated_digits_and_corrections_are_left_alone(text):
    assert fold_repeats(text, runaway=False) == text


def test_a_guess_that_comes_round_again_is_known_but_single_digits_are_not():
    assert is_repeated("Five two seven. Five two")
    assert not is_repeated("Two. Two. Two.")
    assert not is_repeated("Five two. Seven.")
