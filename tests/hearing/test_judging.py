"""Verdicts on the slips that Whisper makes in noise, given its text and its scores."""

import pytest

from tests.support.grammars import heard_grammar
from voice_host.core.intents import BARE_ANSWERS, Expectation, Intent, Verdict
from voice_host.hearing.judging import in_view_of, judge
from voice_host.hearing.recognizer import Guess, Transcript

NAMES = {"player": {"Ann": "Ann", "Ben": "Ben"}}


def judged(game, text, score, guesses=(), awaiting=frozenset()):
    """Each guess is far likelier with the sound than with silence."""
    guessed = tuple(Guess(words, fit, fit - 2, fit - 15) for words, fit in dict(guesses).items())
    expectation = Expectation(game, awaiting, NAMES)
    return judge(Transcript(text, score, guessed), heard_grammar(game), expectation)


def heard(*transcript):
    reading = judged(*transcript).reading
    return reading.verdict, reading.intent


def test_one_small_word_that_changes_the_meaning_gets_a_question():
    assert heard("mansion", "And my turn.", -1, {"End my turn.": -5}) == (Verdict.CONFIRM, Intent("end_turn"))


@pytest.mark.parametrize("score", [-3, -9])
def test_a_number_behind_a_longer_one_is_not_even_asked_about(score):
    guesses = {"Enter one five two seven.": -1, "Enter one five two.": score}
    assert heard("mansion", "Enter one five two seven.", -1, guesses, BARE_ANSWERS)[0] is Verdict.IGNORE


@pytest.mark.parametrize(("score", "verdict"), [(-2.5, Verdict.CONFIRM), (-4.5, Verdict.IGNORE)])
def test_a_denial_drops_a_command_unless_the_command_fits_the_sound_as_well(score, verdict):
    guesses = {"I suggest it was the cook.": score}
    assert heard("tharong", "I suggest it wasn't the cook.", -2, guesses)[0] is verdict


def test_a_denial_that_is_part_of_a_garbled_name_drops_nothing():
    guesses = {"I suggest it was Encik Lim.": -4.5}
    assert heard("tharong", "I suggest it wasn't Ciklim.", -2, guesses)[0] is Verdict.CONFIRM


def test_a_word_beside_a_doubtful_number_does_not_make_it_sure():
    guesses = {"Zero nine one.": -5, "Eight zero nine one.": -3}
    assert heard("mansion", "It's zero nine one.", -3, guesses, BARE_ANSWERS)[0] is Verdict.CONFIRM


@pytest.mark.parametrize(
    ("words", "verdict"), [("Room two one.", Verdict.CONFIRM), ("Room twelve.", Verdict.ACT)]
)
def test_a_second_look_settles_a_number_but_not_a_run_of_digits(words, verdict):
    first, second = (
        judged("mansion", text, -1, {words: -1, "Room three.": rival})
        for text, rival in (("Room.", -1), (words, -12))
    )

    assert (first.reading.verdict, second.reading.verdict) == (Verdict.CONFIRM, Verdict.ACT)
    assert in_view_of(first, second).reading.verdict is verdict


@pytest.mark.parametrize(("score", "answered"), [(-2, True), (-15, False)])
def test_a_question_that_the_recogniser_is_unsure_of_is_let_pass(score, answered):
    assert bool(heard("mansion", "Which doors are locked right now?", score)[1]) is answered


def test_a_name_written_as_an_ordinary_word_is_found_in_a_players_own_words():
    assert heard("mansion", "I'll have a look behind the night.", -2)[1] == Intent(
        "search", {"furniture": 232}
    )
    assert heard("mansion", "I slept through the night.", -2)[1] is None


def test_a_command_that_is_written_as_it_was_said_stands_though_its_guess_scored_lower():
    assert heard("mansion", "Stop.", -1.1, {"Stop.": -3.3, "Start.": -9})[1] == Intent("stop")


@pytest.mark.parametrize(
    ("written", "guess", "meant"), [("Paraphone.", "Pair a phone.", "pair"), ("Latter.", "Louder.", "louder")]
)
def test_a_strange_word_that_sounds_like_a_command_is_that_command(written, guess, meant):
    assert heard("mansion", written, -2, {guess: -4.5})[1] == Intent(meant)


def test_a_yes_that_was_written_as_another_word_is_never_acted_on():
    assert heard("mansion", "Up.", -1, {"Yep.": -1.5}, BARE_ANSWERS)[0] is not Verdict.ACT
