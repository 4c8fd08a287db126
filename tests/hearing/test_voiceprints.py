"""Voiceprints from the real Whisper, and what the host concludes from them."""

from dataclasses import replace

import numpy as np
import pytest

from benchmarks.rig.flite import flite
from tests.support.grammars import heard_grammar
from voice_host.core.intents import Expectation
from voice_host.hearing.whisper.transcribing import Whisper
from voice_host.hearing.whisper.voiceprints import FirstLayers, Projection
from voice_host.language.speakers import are_one_voice, are_two_voices, whose
from voice_host.models import whisper_folder

pytestmark = pytest.mark.slow

EARLIER = ("I'll go to the kitchen", "roll for me", "cross off the dagger", "whose turn is it")
LATER = "what are my cards"


@pytest.fixture(scope="module")
def hear():
    layers, projection = FirstLayers(whisper_folder()), Projection()
    return lambda sound: projection.voiceprint(layers.hear(np.pad(sound, 4000)))


@pytest.fixture(scope="module")
def known(hear):
    return {voice: [hear(flite(text, voice)) for text in EARLIER] for voice in ("awb", "rms", "slt", "kal16")}


def test_each_player_is_named_and_someone_unheard_is_not(hear, known):
    for name in known:
        voice = hear(flite(LATER, name))
        assert whose(voice, known) == whose(voice, {name: known[name]}) == name
    assert whose(hear(flite(LATER, "slt")), {"rms": known["rms"], "awb": known["awb"], "slt": []}) is None


def test_one_voice_at_two_seats_is_noticed_and_names_neither(hear, known):
    first, second = known["rms"][:2], known["rms"][2:]
    assert are_one_voice(first, second)
    assert not are_two_voices(first, second)
    assert whose(hear(flite(LATER, "rms")), {"Ann": first, "Ben": second}) is None
    assert are_two_voices(first, known["slt"])
    assert not are_one_voice(first, known["slt"])


@pytest.mark.parametrize("length", [0, 16_000])
def test_silence_is_nobody(hear, known, length):
    assert whose(hear(np.zeros(length, np.float32)), known) is None


def test_every_pass_carries_the_print_that_the_benchmark_measures_and_it_changes_no_word(whisper, hear):
    sound, without = flite(LATER), Whisper(whisper_folder(), voices=False)
    for each in (whisper, without):
        each.expect(heard_grammar(None), Expectation())
    first, plain = (each.transcribe(np.pad(sound, 4000)) for each in (whisper, without))
    assert first.voice.numbers == pytest.approx(hear(sound).numbers, abs=0.01)
    assert first.decode_again().voice == first.voice
    assert replace(first, voice=None, decode_again=None) == replace(plain, decode_again=None)
