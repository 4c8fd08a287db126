"""Memory over hours of recorded play: `python -m benchmarks.live.memory CORPUS [--hours 3]`."""

import argparse
import os
import random
import tempfile
import time
from collections.abc import Iterator
from contextlib import closing, suppress
from itertools import cycle
from pathlib import Path

import numpy as np
import psutil

from benchmarks.hearing.conditions import staged
from benchmarks.live.commands import GAME, rooms, searches
from benchmarks.rig.program import running
from voice_host.sound.files import WavWriter, read_sound
from voice_host.sound.samples import HEARING_RATE, Samples, silence

PARTS = 6


def evening(corpus: Path) -> Iterator[Samples]:
    """Without end: a command about every half minute, and real talk after every third."""
    chance = random.Random(1)
    talk = sorted((corpus / "talk").rglob("*.flac"))
    for turn, command in enumerate(cycle([*rooms(), *searches()])):
        yield staged(command.sound, "quiet", corpus)
        yield silence(chance.uniform(15, 35), HEARING_RATE)
        if turn % 3 == 0:
            yield staged(read_sound(chance.choice(talk))[: 15 * HEARING_RATE], "table", corpus)


def record(path: Path, corpus: Path, hours: float) -> None:
    left = hours * 3600 * HEARING_RATE
    with closing(WavWriter(path, HEARING_RATE)) as wav:
        for sound in evening(corpus):
            wav.write(sound)
            if (left := left - len(sound)) <= 0:
                return


def watch(process, recording: Path) -> np.ndarray:
    """Rows of the share of the recording that has been read, and the resident megabytes."""
    watched, size, rows = psutil.Process(process.pid), recording.stat().st_size, []
    while process.poll() is None:
        with suppress(psutil.Error):
            megabytes = watched.memory_info().rss / 1e6
            rows += [
                (file.position / size, megabytes)
                for file in watched.open_files()
                if file.path == str(recording)
            ]
        time.sleep(0.2)
    return np.array(rows)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpus", type=Path)
    parser.add_argument("--hours", type=float, default=3)
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name).resolve()
        record(recording := folder / "evening.wav", arguments.corpus, arguments.hours)
        files = ["--input", recording, "--output", folder / "played.wav"]
        with running(folder, *GAME, *files, env=os.environ | {"VOICE_HOST_HOME": name}) as host:
            rows = watch(host.process, recording)
            print(f"Exit status {host.process.returncode}; the host said {len(host.said())} lines.")
    for part in range(PARTS):
        megabytes = rows[(rows[:, 0] * PARTS).astype(int) == part, 1]
        until = arguments.hours * (part + 1) / PARTS
        print(f"To hour {until:.1f}: median {np.median(megabytes):.0f} MB, peak {megabytes.max():.0f} MB")


if __name__ == "__main__":
    main()
