"""When the host gives way to a player, and when it takes a voice for its own."""

import pytest

from voice_host.core.intents import Intent, Reading, Verdict
from voice_host.speech_loop.barge_in import GRUDGE_SECONDS, LONGEST_WAIT_SECONDS, BargeIn, SpeechSpan
from voice_host.speech_loop.interrupted_lines import UNANSWERED_SECONDS, InterruptedLines
from voice_host.speech_loop.own_voice import WARY_SECONDS, OwnVoice, Spoken, is_own_voice, may_be_a_leak


def interrupt(floor, at, *, command=False):
    """Half a second of speech over a host that began at zero. Returns whether the host gave way."""
    floor.voice(0.5, at + 0.5, 0)
    yielded = floor.yielded(at + 0.5)
    if command:
        floor.commanded()
    floor.voice(0, at + 1, 0)
    assert not floor.yielded(at + 1)
    return yielded


def test_the_host_gives_way_to_a_word_but_not_to_a_cough():
    floor = BargeIn()
    floor.voice(0.1, 1.1, 0)
    assert not floor.yielded(1.1)
    floor.voice(0.2, 1.2, 0)
    assert floor.yielded(1.2)


@pytest.mark.parametrize(
    ("text", "telling_since", "verdict"),
    [
        ("Forty-two.", 0, Verdict.CONFIRM),
        ("Forty-two.", None, Verdict.ACT),
        ("Enter forty-two.", 0, Verdict.ACT),
    ],
)
def test_a_bare_number_said_over_the_host_is_asked_about(text, telling_since, verdict):
    floor = BargeIn()
    floor.voice(0.5, 1.5, telling_since)

    heard = Reading(text, Verdict.ACT, Intent("number", {"number": 42}))
    assert floor.with_due_doubt(heard).verdict is verdict


@pytest.mark.parametrize(
    ("command", "drowned_at", "verdict"),
    [("roll", 9.9, Verdict.CONFIRM), ("roll", 5, Verdict.ACT), ("stop", 9.9, Verdict.ACT)],
)
def test_a_command_that_the_echo_may_have_drowned_in_part_is_asked_about(command, drowned_at, verdict):
    floor = BargeIn()
    floor.voice(0.5, 10.5, 0)

    assert floor.with_due_doubt(Reading(command, Verdict.ACT, Intent(command)), drowned_at).verdict is verdict


def test_talk_that_began_before_the_answer_does_not_hold_it_up():
    floor = BargeIn()
    floor.voice(0.1, 1.1, None)
    floor.voice(1, 2, 1.5)

    assert not floor.yielded(2)


def test_the_host_waits_neither_for_a_long_speech_nor_for_an_ear_that_has_stalled():
    floor = BargeIn()
    floor.voice(1, 2, 0)
    assert not floor.yielded(2 + LONGEST_WAIT_SECONDS)
    floor.voice(5, 6, 0)
    assert not floor.yielded(6)


def test_endless_chatter_stops_the_host_twice_and_no_more_until_it_has_died_down():
    floor = BargeIn()

    assert [interrupt(floor, at) for at in range(1, 200, 10)] == [True, True] + [False] * 18
    assert interrupt(floor, 200 + GRUDGE_SECONDS)


def test_commands_never_wear_out_its_patience():
    floor = BargeIn()

    assert all(interrupt(floor, at, command=True) for at in range(1, 20, 2))


@pytest.mark.parametrize(
    ("answer", "at_once", "later"),
    [(None, [], ["the rest"]), ("no", ["the rest"], []), ("yes", [], []), ("by phone", [], [])],
)
def test_a_needless_question_does_not_lose_what_the_host_was_telling(answer, at_once, later):
    aside = InterruptedLines()
    aside.heard(Reading("so far", Verdict.CONFIRM, Intent("search")), ["the rest"])
    aside.host_spoke()
    assert aside.take(100, idle=False) == []
    if answer in ("yes", "no"):
        aside.heard(Reading(answer, Verdict.ACT, Intent(answer)), [])
    if answer:
        aside.host_spoke()

    assert aside.take(101, idle=True) == at_once
    assert aside.take(101 + UNANSWERED_SECONDS, idle=True) == later


@pytest.mark.parametrize(
    ("text", "began", "ended", "own"),
    [
        ("Room eleven.", 0.2, 0.9, True),
        ("yes", 4.3, 4.7, True),
        ("Search the sofa.", 0.2, 0.9, False),
        # The host had moved on, had finished, or was outlasted.
        ("Room eleven.", 3.0, 3.8, False),
        ("yes", 5.05, 5.3, False),
        ("yes", 4.9, 5.5, False),
    ],
)
def test_only_what_the_host_was_saying_just_then_is_taken_for_its_echo(text, began, ended, own):
    spoken = [Spoken("Room 11 is next, so if you want to go in there now, just say yes.", 0, 5, 5)]

    assert is_own_voice(Reading(text, Verdict.ACT), SpeechSpan(began, ended), spoken) == own


def test_a_doubtful_scrap_under_the_hosts_voice_is_not_worth_a_question():
    spoken = [Spoken("A lamp burns all night.", 0, 2, 2)]
    scrap = Reading("I'm.", Verdict.CONFIRM, Intent("yes"))

    assert is_own_voice(scrap, SpeechSpan(1, 1.2), spoken)
    assert not is_own_voice(scrap, SpeechSpan(2.1, 2.3), spoken)
    assert not is_own_voice(Reading("Stop.", Verdict.ACT, Intent("stop")), SpeechSpan(1, 1.2), spoken)


@pytest.mark.parametrize(
    ("text", "leaky_at", "leak"),
    [("The plan.", 3.2, True), ("Stop.", 3.2, False), ("The planter.", 2.9, False)],
)
def test_after_a_hiccup_the_hosts_words_are_ignored_even_out_of_their_time(text, leaky_at, leak):
    spoken = [Spoken("The planter holds nothing.", 0, 2, 2)]

    assert may_be_a_leak(Reading(text, Verdict.ACT), leaky_at, SpeechSpan(3, 3.6), spoken) == leak


def test_a_host_that_keeps_hearing_itself_heeds_for_a_while_only_what_outlasts_it():
    guard = OwnVoice()

    def ignores(text, at, length=0.6):
        spoken = [Spoken("Room eleven.", at, at + 1, at + 1)]
        return guard.is_echo(Reading(text, Verdict.ACT), SpeechSpan(at + 0.1, at + length), spoken, 0)

    assert [ignores(text, 10) for text in ("Yes.", "Room eleven.", "Yes.")] == [False, True, False]
    assert [ignores(text, 20) for text in ("Room eleven.", "Yes.")] == [True, True]
    assert not ignores("Search the sofa.", 30, length=2)
    assert not ignores("Yes.", 11 + WARY_SECONDS)
