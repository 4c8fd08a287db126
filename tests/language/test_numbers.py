"""Numbers are heard as said."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from voice_host.core.intents import Intent, Verdict
from voice_host.core.numbers import SMALL, spell


def ways(number: int) -> list[str]:
    digits = str(number)
    return [digits, "-".join(digits), " ".join(SMALL[int(digit)] for digit in digits), spell(number)]


@pytest.mark.parametrize(
    ("number", "words"),
    [
        (0, "zero"),
        (-3, "minus three"),
        (124, "one hundred and twenty-four"),
        (1005, "one thousand and five"),
        (2_300_100, "two million three hundred thousand one hundred"),
    ],
)
def test_a_number_is_spelled_with_its_and_and_no_comma(number, words):
    assert spell(number) == words


def test_every_number_up_to_999_is_heard_as_said(mansion):
    for number in range(1000):
        for text in ways(number):
            assert mansion.overhear(f"enter {text}").intent == Intent("number", {"number": number}), text


@pytest.mark.parametrize(
    ("text", "number"),
    [
        ("one twenty-four", 124),
        ("a hundred and twenty-four", 124),
        ("1 24", 124),
        ("three oh six", 306),
        ("two eleven", 211),
        ("triple two", 222),
        ("one double three", 133),
        ("twenty, um, one", 21),
    ],
)
def test_people_say_numbers_in_many_ways(mansion, text, number):
    reading = mansion.overhear(f"enter {text}")
    assert (reading.verdict, reading.intent.slots) == (Verdict.ACT, {"number": number})


@settings(max_examples=60, derandomize=True, deadline=None)
@given(st.integers(1000, 999_999), st.sampled_from(["", "enter", "room", "search", "go to"]))
def test_a_long_number_is_never_cut_down(mansion, number, verb):
    for text in ways(number):
        assert mansion.awaiting("number").read(f"{verb} {text}").intent is None, text


@pytest.mark.parametrize("text", ["zero one two four", "twelve twelve", "one two um three four", "1,000"])
def test_four_digits_are_too_many_however_they_are_said(mansion, text):
    assert mansion.read(f"enter {text}").intent is None


def test_a_damaged_code_stays_a_search(mansion):
    assert mansion.overhear("search two two").intent == Intent("search", {"number": 22})


@pytest.mark.parametrize("text", ["room twelve too", "enter 5.2", "enter a four"])
def test_a_repaired_number_is_never_acted_on_unasked(mansion, text):
    assert mansion.overhear(text).verdict is not Verdict.ACT
