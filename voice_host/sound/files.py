"""Reads recordings, and writes what was played."""

import wave
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import chain
from pathlib import Path
from tempfile import TemporaryFile
from typing import BinaryIO

import numpy as np
import soundfile

from voice_host.core.errors import BadInput, Fault
from voice_host.sound.samples import HEARING_RATE, Downmix, Resampler, Samples

LONGEST_HOURS = 4
LARGEST_PIPED = 4 << 30
BLOCK_FRAMES = 1 << 16
# What libsndfile gives for a file that does not say.
UNKNOWN_LENGTH = 2**63 - 1


def read_sound(path: Path, rate: int = HEARING_RATE) -> Samples:
    """A WAV, FLAC or Ogg file of any rate, depth and channel count, as mono at 16 kHz."""
    return np.concatenate(list(sound_blocks(path, rate)))


def sound_blocks(path: Path, rate: int = HEARING_RATE) -> Iterator[Samples]:
    """The same a few seconds at a time, since hours would fill the memory. A bad file is refused at once."""
    blocks = _blocks(path, rate)
    return chain([next(blocks)], blocks)


class _ForwardOnlyFile(soundfile.SoundFile):  # type: ignore[misc]
    def seekable(self) -> bool:
        """Else soundfile seeks after each read, which fails in a FLAC that was written to a pipe."""
        return False


def _blocks(path: Path, rate: int) -> Iterator[Samples]:
    too_long = BadInput(f"{path} is longer than the limit of {LONGEST_HOURS} hours.")
    try:
        with _seekable(path) as file, _ForwardOnlyFile(file) as sound:
            allowance = LONGEST_HOURS * 3600 * sound.samplerate
            if allowance < sound.frames < UNKNOWN_LENGTH:
                raise too_long
            downmix, resampler = Downmix(), Resampler(sound.samplerate, rate)
            while len(frames := sound.read(BLOCK_FRAMES, dtype="float32", always_2d=True)):
                if (allowance := allowance - len(frames)) < 0:
                    raise too_long
                # A float file may hold anything, and one NaN would deafen the recogniser.
                yield resampler.convert(downmix.mono(np.nan_to_num(frames).clip(-1, 1)))
    except OSError as error:
        raise BadInput(f"Cannot read {path}: {error.strerror}.") from error
    except soundfile.SoundFileError as error:
        raise BadInput(f"{path} is not a WAV, FLAC or Ogg recording, or is damaged.") from error
    yield resampler.finish()


@contextmanager
def _seekable(path: Path) -> Iterator[BinaryIO]:
    """libsndfile must seek, so what comes through a pipe waits in a file that has no name."""
    with path.open("rb") as file:
        if file.seekable():
            yield file
            return
        with TemporaryFile() as copy:
            while chunk := file.read(BLOCK_FRAMES):
                copy.write(chunk)
                if copy.tell() > LARGEST_PIPED:
                    raise BadInput(f"{path} is larger than the limit of {LARGEST_PIPED >> 30} GB for a pipe.")
            copy.seek(0)
            yield copy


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
