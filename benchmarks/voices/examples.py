"""What the encoder makes of each fitted speaker's clips, at several speeds and lengths, in random rooms."""

from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from os import cpu_count
from pathlib import Path
from typing import NamedTuple

import numpy as np

from benchmarks.voices.clips import clips_of, held_out, speakers_in
from benchmarks.voices.rooms import in_a_random_room
from voice_host.hearing.whisper.voiceprints import FirstLayers, pooled, seconds_in
from voice_host.models import whisper_folder
from voice_host.sound.samples import HEARING_RATE, Samples, resample

SEED = 0
# Slower or faster, a voice is someone else's, which triples the speakers. Each speed takes so many clips.
SPEEDS = {1.0: 10, 0.9: 6, 1.1: 6}
# So many speakers also share one room and microphone, as players do.
AT_A_TABLE, NO_TABLE = 8, -1


class Examples(NamedTuple):
    """Each array has a row for each utterance."""

    numbers: np.ndarray
    seconds: np.ndarray
    speaker: np.ndarray
    speed: np.ndarray
    clip: np.ndarray
    table: np.ndarray


def examples(folder: Path) -> Examples:
    speakers = speakers_in(folder)
    clips = [clips_of(speaker) for speaker in speakers if speaker not in held_out(speakers)]
    talk, layers = [clip for own in clips for clip in own], FirstLayers(whisper_folder())
    with ThreadPoolExecutor(cpu_count()) as pool:
        heard = pool.map(lambda at: _heard(at, clips[at], talk, layers), range(len(clips)))
        return Examples(*map(np.array, zip(*(row for rows in heard for row in rows), strict=True)))


def _heard(speaker: int, clips: Sequence[Samples], talk: Sequence[Samples], layers: FirstLayers) -> list:
    chance, table, rows = np.random.default_rng([SEED, 0, speaker]), speaker // AT_A_TABLE, []
    for at, clip in enumerate(clips):
        sound = in_a_random_room(_piece(clip, chance), talk, np.random.default_rng([SEED, 1, table]))
        rows += [(*part, speaker, 1.0, at, table) for part in _parts(layers.hear(sound))]
    for speed, most in SPEEDS.items():
        for at in chance.permutation(len(clips))[:most]:
            clip = resample(clips[at], round(HEARING_RATE * speed), HEARING_RATE)
            # The shortest window takes half the time, and teaches the fit that the window does not matter.
            early = layers.hear(in_a_random_room(_piece(clip, chance), talk, chance), window=0)
            rows += [(*part, speaker, speed, at, NO_TABLE) for part in _parts(early)]
    return rows


def _piece(clip: Samples, chance: np.random.Generator) -> Samples:
    length = min(len(clip), round(HEARING_RATE * chance.uniform(0.4, 3.0)))
    start = chance.integers(len(clip) - length + 1)
    return clip[start : start + length]


def _parts(early: np.ndarray) -> list[tuple[np.ndarray, float]]:
    """The halves cost no further pass, and show how a voice varies from word to word."""
    halves = np.array_split(early, 2) if seconds_in(early) >= 0.5 else []
    return [(pooled(part), seconds_in(part)) for part in (early, *halves)]
