"""Synthetic players, through the real detector and the real Whisper."""

from dataclasses import replace
from functools import partial

import numpy as np
import pytest

from tests.support.grammars import heard_grammar
from tests.support.pulse import wait_until
from tests.support.speech import flite
from voice_host.core.intents import BARE_ANSWERS, Expectation, Intent, Verdict
from voice_host.core.words import plain
from voice_host.hearing.ear import Ear, open_recognizer
from voice_host.hearing.judging import judge
from voice_host.models.sentence_encoder import CachedScorer
from voice_host.sound.samples import HEARING_RATE, resample, silence
from voice_host.speaking.piper_voice import speak
from voice_host.storage.settings import load_settings

pytestmark = pytest.mark.slow

MANSION, THARONG = Expectation("mansion"), Expectation("tharong")
SOFA = Intent("search", {"furniture": 121})


def scene(*parts):
    """Lines to say, and seconds of silence."""
    sounds = [flite(part) if isinstance(part, str) else silence(part, HEARING_RATE) for part in (0.5, *parts)]
    return np.concatenate(sounds)


def piper(text):
    return resample(*speak(text, "en_US-ljspeech-medium", steady=True), HEARING_RATE)


def verdicts(readings):
    return [(reading.verdict, reading.intent) for reading in readings if reading.intent]


def test_commands_are_picked_out_of_talk_whatever_the_size_of_the_blocks(ear):
    ear.expect(MANSION)
    sound = scene(
        "did you search the sofa",
        2,
        "search the sofa",
        2,
        "I bet it's in room twelve",
        2,
        "room twenty one",
        2,
    )
    readings = [reading for block in np.array_split(sound, 701) for reading in ear.hear(block)]
    assert verdicts(readings) == [(Verdict.ACT, SOFA), (Verdict.ACT, Intent("move", {"number": 21}))]


@pytest.mark.parametrize(
    "suspect", ["Pak Tani", "Mak Minah", "Cikgu Rosli", "Haji Osman", "Puan Salmah", "Encik Lim"]
)
def test_the_malay_names_are_heard(ear, suspect):
    ear.expect(THARONG)
    said = piper(f"I suggest {suspect} in the library with the dagger.")
    (reading,) = ear.hear(said) + ear.flush()
    case = {"suspect": suspect.lower().replace(" ", "-"), "room": "library", "weapon": "dagger"}
    assert reading.intent == Intent("suggest", case)


def test_an_unknown_room_is_not_bent_by_its_sound_either(ear):
    ear.expect(THARONG)
    assert verdicts(ear.hear(scene("I suggest the farmer in the garage with the rope", 2))) == []


def test_repeated_digits_are_all_kept_and_a_long_number_is_not_cut_down(ear):
    ear.expect(Expectation("mansion", BARE_ANSWERS))
    readings = ear.hear(scene("search two two two", 2, "enter one five two seven", 2))
    assert [reading.intent for reading in readings if reading.intent] == [Intent("search", {"number": 222})]


def test_a_finished_command_ends_at_once_but_a_number_may_go_on(ear):
    ear.expect(MANSION)
    assert verdicts(ear.hear(scene("search the sofa", 0.55))) == [(Verdict.ACT, SOFA)]
    assert ear.hear(scene("room twenty", 0.55)) == []
    assert verdicts(ear.hear(scene(0.5))) == [(Verdict.ACT, Intent("move", {"number": 20}))]


def test_a_pause_for_thought_does_not_cut_a_command_in_two(ear):
    ear.expect(THARONG)
    (reading,) = ear.hear(scene("I suggest the farmer in the", 1.1, "library with the dagger", 2))
    assert reading.intent == Intent("suggest", {"suspect": "pak-tani", "room": "library", "weapon": "dagger"})


def test_a_yes_in_the_first_instant_is_heard(ear):
    ear.expect(Expectation("mansion", frozenset({"yes_no"})))
    assert verdicts(ear.hear(flite("yes")) + ear.flush()) == [(Verdict.ACT, Intent("yes"))]


def test_a_quiet_voice_is_heard(ear):
    ear.expect(MANSION)
    assert verdicts(ear.hear(scene("search the sofa", 1) / 30)) == [(Verdict.ACT, SOFA)]


def test_reset_drops_a_half_heard_utterance(ear):
    ear.expect(MANSION)
    assert ear.hear(scene("search the sofa")) == []
    ear.reset()
    assert ear.hear(scene(1)) + ear.flush() == []


def test_hiss_dice_and_broken_samples_are_no_command(ear):
    ear.expect(Expectation("mansion", BARE_ANSWERS))
    hiss = np.random.default_rng(0).normal(0, 0.1, 3 * HEARING_RATE).astype(np.float32)
    dice = hiss * 8 * np.exp(-(np.arange(len(hiss)) % 2400) / 80).astype(np.float32)
    sound = np.concatenate([hiss, dice, np.full(1000, np.nan, np.float32), scene(1)])
    assert verdicts(ear.hear(sound) + ear.flush()) == []


def test_the_sound_rescues_a_miswritten_command_and_stops_one_that_was_not_said(whisper):
    grammar = heard_grammar("mansion")
    whisper.expect(grammar, MANSION)
    heard = whisper.transcribe(scene("search the telescope", 0.3))
    for text in ("Search the telephone.", "Search the sofa."):
        judged = judge(replace(heard, text=text), grammar, MANSION)
        assert judged.reading.intent == Intent("search", {"furniture": 214})
    rescued = judge(replace(heard, text="Search the tell us cope."), grammar, MANSION)
    assert verdicts([rescued.reading]) == [(Verdict.ACT, Intent("search", {"furniture": 214}))]


def test_a_number_is_written_as_it_was_said(ear):
    ear.expect(MANSION)
    readings = ear.hear(scene("search two hundred and twenty two", 2))
    assert verdicts(readings) == [(Verdict.ACT, Intent("search", {"number": 222}))]


def test_a_pause_after_a_whole_part_of_a_suggestion_loses_nothing(ear):
    ear.expect(THARONG)
    (reading,) = ear.hear(scene("I suggest the farmer", 1, "in the library with the dagger", 1))
    assert reading.intent == Intent("suggest", {"suspect": "pak-tani", "room": "library", "weapon": "dagger"})


def test_a_command_after_a_false_start_is_heard(ear):
    ear.expect(MANSION)
    assert verdicts(ear.hear(scene("let's talk to", 1, "search the sofa", 2))) == [(Verdict.ACT, SOFA)]


def test_a_compulsory_name_is_needed_for_a_command_but_not_after_the_button(ear):
    ear.expect(replace(MANSION, name_required=True))
    assert verdicts(ear.hear(scene("search the sofa", 2))) == []
    assert verdicts(ear.hear(scene("host", 0.7, "search the sofa", 2))) == [(Verdict.ACT, SOFA)]
    ear.attend()
    assert verdicts(ear.hear(scene("search the sofa", 2, "search the piano", 2))) == [(Verdict.ACT, SOFA)]


def test_echo_starts_no_utterance_but_a_first_word_under_it_is_kept(ear):
    ear.expect(MANSION)
    assert ear.hear(scene("search the piano", 1), only_echo=True) == []
    sound = scene("search the sofa", 1)
    first_word = np.arange(len(sound)) < 0.85 * HEARING_RATE
    (reading,) = ear.hear(sound, only_echo=first_word)
    assert (plain(reading.text), reading.intent) == (("search", "the", "sofa"), SOFA)


@pytest.mark.parametrize(
    ("ending", "heard"), [("search the sofa", [(Verdict.CONFIRM, SOFA)]), ("one two four", [])]
)
def test_a_command_close_behind_talk_is_asked_about_but_a_number_is_not(ear, ending, heard):
    ear.expect(Expectation("mansion", BARE_ANSWERS))
    assert verdicts(ear.hear(scene("my sister baked a lovely cake", 0.25, ending, 1.5))) == heard


@pytest.mark.parametrize("dozing", [False, True])
def test_a_command_may_begin_just_before_the_push_but_earlier_talk_is_dropped(ear, dozing):
    ear.expect(replace(MANSION, name_required=True))
    sound = scene("my sister baked a cake", 0.3, "search the sofa", 1)
    push = len(scene("my sister baked a cake", 0.3 + 0.5))
    if dozing:
        ear.doze()
    assert ear.hear(sound[:push]) == []
    ear.attend()
    (reading,) = ear.hear(sound[push:])
    assert (plain(reading.text), reading.verdict) == (("search", "the", "sofa"), Verdict.ACT)


def test_a_dozing_ear_reads_nothing(ear):
    ear.expect(MANSION)
    ear.doze()
    assert ear.hear(scene("search the sofa", 1)) == []
    ear.attend()
    assert ear.hear(scene(1)) == []


def test_talk_that_newer_speech_has_overtaken_is_not_transcribed(ear):
    ear.expect(MANSION)
    talk = (
        "my grandmother had a house just like this one and every summer we would go and stay with her there"
    )
    stale, command = ear.catch_up(scene(talk, 1, "search the sofa", 1))
    assert (stale.text, command.intent) == ("", SOFA)


def test_an_unusual_name_is_understood_as_it_was_taken_down(ear):
    ear.expect(Expectation(awaiting=frozenset({"dictation"})))
    (taken,) = ear.hear(scene("Zainab", 2))
    name = taken.intent.slots["words"]
    ear.expect(Expectation("mansion", names={"player": {"Ann": "Ann", name: name}}))
    (reading,) = ear.hear(scene("let's talk to Zainab", 2))
    assert reading.intent == Intent("talk", {"other": name})


def test_a_filler_beside_a_number_may_be_a_digit_so_it_is_not_acted_on(ear):
    ear.expect(Expectation("mansion", BARE_ANSWERS))
    (reading,) = ear.hear(scene("now six two four", 2))
    assert reading.verdict is not Verdict.ACT


def test_endless_repeats_do_not_crowd_out_the_number(whisper):
    whisper.expect(heard_grammar("mansion"), MANSION)
    heard = whisper.transcribe(piper("Enter two two two."))
    assert ("enter", "two", "two", "two") in [plain(guess.text) for guess in heard.guesses]


def test_half_a_sentence_is_not_finished_by_a_guess(ear):
    ear.expect(THARONG)
    assert (
        ear.hear(np.concatenate([piper("I suggest the treasurer in the library with the"), scene(0.5)])) == []
    )
    (reading,) = ear.hear(np.concatenate([piper("dagger."), scene(1)]))
    assert reading.intent.slots == {"suspect": "haji-osman", "room": "library", "weapon": "dagger"}


def test_a_breath_in_dead_silence_does_not_end_a_command(ear):
    ear.expect(MANSION)
    first, second = (piper(words) for words in ("Search the pinball", "machine."))
    sound = np.concatenate([scene(), first, silence(0.15, HEARING_RATE), second, scene(1)])
    assert verdicts(ear.hear(sound)) == [(Verdict.ACT, Intent("search", {"furniture": 143}))]


def test_the_sound_supports_what_was_said_and_not_what_whisper_expected(whisper):
    whisper.expect(heard_grammar("tharong"), THARONG)
    hiss = np.random.default_rng(0).normal(0, 0.1, HEARING_RATE).astype(np.float32)
    said, recited = (
        max(guess.score - guess.unheard for guess in whisper.transcribe(sound).guesses)
        for sound in (scene("I suggest Haji Osman"), hiss)
    )
    assert said > 8.0 > recited


def test_whisper_looks_at_a_sound_three_times_at_most(whisper):
    whisper.expect(heard_grammar("mansion"), MANSION)
    third = whisper.transcribe(scene("search the sofa", 0.2)).decode_again().decode_again()
    assert (plain(third.text), third.decode_again) == (("search", "the", "sofa"), None)


def test_a_command_ends_sooner_once_its_sound_has_died_away(ear):
    def samples_heard():
        ear.reset()
        ear.expect(MANSION)
        sound = scene("search the sofa", 1)
        return next(at for at in range(0, len(sound), 256) if ear.hear(sound[at : at + 256]))

    sooner = samples_heard()
    ear.timing = replace(ear.timing, hushed_finished=ear.timing.finished)
    assert sooner < samples_heard()


def test_a_live_ear_understands_own_words_again_on_coming_back_to_a_game(whisper):
    ear = Ear(whisper, partial(heard_grammar, scoring=partial(CachedScorer, patient=False)))
    sound = scene("could I have a look behind the sofa please", 2)
    for expectation in (MANSION, Expectation(), MANSION):
        ear.expect(expectation)
    wait_until(lambda: [reading.intent for reading in ear.hear(sound)] == [SOFA], "its own words")


def test_with_a_second_opinion_another_model_takes_the_further_looks_and_not_the_first(whisper):
    advised = open_recognizer(load_settings().model_copy(update={"second_opinion": True}))
    for each in (whisper, advised):
        each.expect(heard_grammar("mansion"), MANSION)
    usual, first = (each.transcribe(scene("search the sofa", 0.2)) for each in (whisper, advised))
    second = first.decode_again()

    assert first.score == usual.score
    assert second.score != usual.decode_again().score
    assert plain(second.text) == ("search", "the", "sofa")


def test_a_phones_recording_has_its_own_expectation_and_no_voiceprint_and_spares_the_rooms_utterance(ear):
    ear.expect(MANSION)
    room = scene("search the sofa", 1.5)
    half = len(room) // 3
    assert not ear.hear(room[:half])

    asked = replace(MANSION, awaiting=BARE_ANSWERS, name_required=True)
    reading = ear.read_recording(scene("twenty one", 3), asked)

    assert (reading.intent, reading.addressed, reading.voice) == (
        Intent("number", {"number": 21}),
        True,
        None,
    )
    assert verdicts(ear.hear(room[half:])) == [(Verdict.ACT, SOFA)]
