"""Reads recordings, and writes what was played."""

import wave
from collections.abc import Iterator
from contextlib import suppress
from itertools import chain
from pathlib import Path

import numpy as np
import soundfile

from voice_host.core.errors import BadInput, Fault
from voice_host.sound.samples import HEARING_RATE, Resampler, Samples

LONGEST_HOURS = 4
BLOCK_FRAMES = 1 << 16


def read_sound(path: Path, rate: int = HEARING_RATE) -> Samples:
    """A WAV, FLAC or Ogg file of any rate, depth and channel count, as mono at 16 kHz."""
    return np.concatenate(list(sound_blocks(path, rate)))


def sound_blocks(path: Path, rate: int = HEARING_RATE) -> Iterator[Samples]:
    """The same a few seconds at a time, since hours would fill the memory. A bad file is refused at once."""
    blocks = _blocks(path, rate)
    return chain([next(blocks)], blocks)


def _blocks(path: Path, rate: int) -> Iterator[Samples]:
    try:
        with path.open("rb") as file, soundfile.SoundFile(file) as sound:
            if sound.frames > LONGEST_HOURS * 3600 * sound.samplerate:
                raise BadInput(f"{path} is longer than the limit of {LONGEST_HOURS} hours.")
            resampler = Resampler(sound.samplerate, rate)
            while len(frames := sound.read(BLOCK_FRAMES, dtype="float32", always_2d=True)):
                # A float file may hold anything, and one NaN would deafen the recogniser.
                yield resampler.convert(np.nan_to_num(frames).clip(-1, 1).mean(axis=1))
    except OSError as error:
        raise BadInput(f"Cannot read {path}: {error.strerror}.") from error
    except soundfile.SoundFileError as error:
        raise BadInput(f"{path} is not a WAV, FLAC or Ogg recording, or is damaged.") from error
    yield resampler.finish()


class WavWriter:
    """A mono WAV that is whole after every write, so a killed host still leaves one that plays."""

    def __init__(self, path: Path, rate: int) -> None:
        self._path = path
        try:
            self._file = path.open("wb")
        except OSError as error:
            raise BadInput(f"Cannot write {path}: {error.strerror}.") from error
        self._wav = wave.open(self._file, "wb")  # noqa: SIM115
        self._wav.setparams((1, 2, rate, 0, "NONE", ""))

    def write(self, samples: Samples) -> None:
        try:
            self._wav.writeframes((samples.clip(-1, 1) * 32767).astype(np.int16).tobytes())
            self._file.flush()
        except OSError as error:
            raise Fault(f"Cannot write {self._path}: {error.strerror}.") from error

    def close(self) -> None:
        # Every write was flushed, so a fault here has been reported already.
        with suppress(OSError), self._file:
            self._wav.close()
