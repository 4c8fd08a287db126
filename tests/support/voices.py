"""Real voiceprints of flite's voices, for tests that give the host a transcript instead of sound."""

from dataclasses import replace
from functools import cache
from zlib import crc32

from benchmarks.rig.flite import flite
from voice_host.hearing.whisper.voiceprints import FirstLayers, Projection
from voice_host.models import whisper_folder

VOICES = {"Ann": "slt", "Ben": "rms", "Cy": "awb", "a guest": "kal16"}
SENTENCES = (
    "I should like to have a good look round the kitchen",
    "Could you tell me which cards I am holding just now",
    "Let us try the big cupboard on the other side",
    "We have not been upstairs since the game began",
    "Somebody must have left it under the yellow cushion",
)


def voiceprint(who, words=""):
    """It is made from a whole sentence, so that it is clear enough however short the words are."""
    return replace(_print_of(VOICES[who], SENTENCES[crc32(words.encode()) % len(SENTENCES)]))


@cache
def _print_of(voice, sentence):
    return Projection().voiceprint(_layers().hear(flite(sentence, voice)))


@cache
def _layers():
    return FirstLayers(whisper_folder())
