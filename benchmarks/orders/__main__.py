"""Runs `voice-host hear --grammar` on the corpus's coffee orders, in light and heavy kitchen noise."""

import argparse
import csv
import json
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from itertools import compress
from pathlib import Path
from typing import Any

import soundfile

from benchmarks.hearing.conditions import with_noise
from benchmarks.hearing.report import share
from benchmarks.hearing.trials import is_held_out
from voice_host.sound.files import read_sound
from voice_host.sound.samples import HEARING_RATE, Samples

HERE = Path(__file__).parent
# How far the noise lies below the speech, in decibels.
CONDITIONS = {"light": 24, "heavy": 6}
NOISES = ("doing_the_dishes", "running_tap")
Slots = dict[str, str]


def orders(corpus: Path, decibels: int) -> Iterator[tuple[str, Samples, Slots]]:
    noises = [read_sound(corpus / "noise" / f"{name}.flac") for name in NOISES]
    with (HERE / "labels.tsv").open(newline="") as labels:
        for place, row in enumerate(csv.DictReader(labels, delimiter="\t")):
            (path,) = (corpus / "talk" / "coffee").glob(f"{row.pop('clip')}*")
            sound = with_noise(read_sound(path), noises[place % len(noises)], decibels)
            yield path.name, sound, {slot: value for slot, value in row.items() if value}


def heard(files: list[Path]) -> list[dict[str, Any]]:
    command = [sys.executable, "-m", "voice_host", "hear", "--grammar", HERE / "grammar.yaml", *files]
    return [json.loads(line) for line in subprocess.check_output(command).splitlines()]


def main() -> None:
    parser = argparse.ArgumentParser("python -m benchmarks.orders", description=__doc__)
    parser.add_argument("corpus", type=Path, help="a folder with talk/coffee/ and noise/")
    corpus = parser.parse_args().corpus
    for condition, decibels in CONDITIONS.items():
        with tempfile.TemporaryDirectory() as folder:
            meant = {}
            for name, sound, slots in orders(corpus, decibels):
                soundfile.write(Path(folder, name), sound, HEARING_RATE)
                meant[Path(folder, name)] = slots
            lines = heard(list(meant))
        right, at_once, wrong = [], [], []
        for path, slots in meant.items():
            own = [line for line in lines if line["file"] == str(path)]
            right.append([line["slots"] for line in own if line["intent"]] == [slots])
            at_once.append(right[-1] and all(line["verdict"] != "confirm" for line in own))
            wrong.append(any(line["verdict"] == "act" and line["slots"] != slots for line in own))
            if not right[-1]:
                print(slots, *own, sep="\n  ", file=sys.stderr)
        held_out = [is_held_out(f"talk/coffee/{path.name}") for path in meant]
        for measure, results in (
            ("every slot right", right),
            ("with no confirmation", at_once),
            ("wrong acts", wrong),
        ):
            print(
                f"{condition}, {measure}: {share(results)}; held out {share([*compress(results, held_out)])}"
            )


if __name__ == "__main__":
    main()
