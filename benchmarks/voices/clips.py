"""Reads a folder of speakers, and says which of them the fit never hears."""

from itertools import groupby
from pathlib import Path

import numpy as np

from benchmarks.hearing.conditions import AFTER, BEFORE, FRAME
from voice_host.core.errors import BadInput
from voice_host.hearing.endpointing import Timing
from voice_host.sound.files import read_sound
from voice_host.sound.samples import HEARING_RATE, Samples

SUFFIXES = {".aif", ".aiff", ".au", ".caf", ".flac", ".mp3", ".oga", ".ogg", ".opus", ".sph", ".wav"}
HELD_OUT_EVERY = 5
MOST_CLIPS, PIECE = 12, 3 * HEARING_RATE
# The ear keeps about this much sound after the speech: the detector runs on, and then it waits for a pause.
RUN_ON = HEARING_RATE // 4


def speakers_in(folder: Path) -> list[Path]:
    if not folder.is_dir():
        raise BadInput(f"{folder} is not a folder.")
    return sorted(path for path in folder.iterdir() if path.is_dir() and not path.name.startswith("."))


def held_out(speakers: list[Path]) -> list[Path]:
    """Every fifth speaker of each group. A folder's name gives its group, as in child-0053."""
    groups = groupby(speakers, lambda speaker: speaker.name.partition("-")[0])
    return [speaker for _, group in groups for speaker in list(group)[::HELD_OUT_EVERY]]


def clips_of(speaker: Path) -> list[Samples]:
    """Without the silence around them. A long file makes several clips, and a silent one makes none."""
    paths = sorted(path for path in speaker.rglob("[!.]*") if path.suffix.lower() in SUFFIXES)
    sounds = map(read_sound, paths[:MOST_CLIPS])
    pieces = (piece for sound in sounds for piece in np.array_split(sound, max(1, len(sound) // PIECE)))
    return [_trimmed(piece) for piece in pieces if piece[: len(piece) // FRAME * FRAME].any()][:MOST_CLIPS]


def as_the_ear_cuts(staged: Samples, length: int) -> Samples:
    """The part of a staged clip, of `length` samples before staging, that would reach the recogniser."""
    return staged[BEFORE - round(Timing().lead_in * HEARING_RATE) : BEFORE + length + min(RUN_ON, AFTER)]


def _trimmed(sound: Samples) -> Samples:
    power = np.mean(sound[: len(sound) // FRAME * FRAME].reshape(-1, FRAME) ** 2, axis=1)
    loud = np.flatnonzero(power >= power.max() / 300)
    return sound[loud[0] * FRAME : (loud[-1] + 1) * FRAME]
