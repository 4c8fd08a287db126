"""Counts how often the host names the speaker, at tables of four who have each been heard four times."""

import argparse
import json
import sys
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from os import cpu_count
from pathlib import Path

from benchmarks.hearing.conditions import CONDITIONS, staged
from benchmarks.voices.clips import as_the_ear_cuts, clips_of, held_out, speakers_in
from benchmarks.voices.tables import LENGTHS, PLAYERS, TIMES_HEARD, tally, utterances
from voice_host.core.errors import BadInput, Fault
from voice_host.core.intents import Voiceprint
from voice_host.hearing.whisper.voiceprints import FirstLayers, Projection
from voice_host.models import whisper_folder
from voice_host.sound.samples import Samples

# Each column's count, and the count that it is a share of.
COLUMNS = {
    "Named": ("named", "trials"),
    "Named wrongly": ("named_wrongly", "trials"),
    "A fifth person named": ("strangers_named", "strangers"),
    "One voice taken for one": ("one_as_one", "trials"),
    "One for two": ("one_as_two", "trials"),
    "Two for two": ("two_as_two", "trials"),
    "Two for one": ("two_as_one", "trials"),
}


def main() -> None:
    options = _options()
    folders = speakers_in(options.folder)
    folders = held_out(folders) if options.held_out else folders
    clips = [clips_of(folder) for folder in folders if folder.name.startswith(tuple(options.only))]
    clips = [own for own in clips if len(own) > TIMES_HEARD]
    if len(clips) < PLAYERS:
        raise BadInput(
            f"{options.folder} needs {PLAYERS} speakers' folders, each with {TIMES_HEARD + 1} clips."
        )
    layers, projection = FirstLayers(whisper_folder()), Projection()

    def hear(clip: Samples, condition: str) -> Voiceprint:
        sound = as_the_ear_cuts(staged(clip, condition, options.speech), len(clip))
        return projection.voiceprint(layers.hear(sound))

    if not options.json:
        print(f"{len(clips)} speakers\n")
        print("| Condition | Speech | Trials", *COLUMNS, sep=" | ", end=" |\n")
        print("|---" * (3 + len(COLUMNS)) + "|")
    for condition in CONDITIONS:
        with ThreadPoolExecutor(cpu_count()) as pool:
            speakers = list(pool.map(partial(utterances, hear=partial(hear, condition=condition)), clips))
        for seconds in LENGTHS:
            print((_line if options.json else _row)(condition, seconds, tally(speakers, seconds)), flush=True)


def _options() -> argparse.Namespace:
    parser = argparse.ArgumentParser("python -m benchmarks.voices", description=__doc__)
    parser.add_argument("folder", type=Path, help="a folder with a folder of sound files for each speaker")
    parser.add_argument("--speech", type=Path, required=True, metavar="CORPUS", help="has noise/ and rir/")
    parser.add_argument("--held-out", action="store_true", help="only the speakers that the fit leaves out")
    parser.add_argument(
        "--only", nargs="+", default=[""], metavar="START", help="only folders named START..."
    )
    parser.add_argument("--json", action="store_true", help="print the counts as JSON Lines")
    return parser.parse_args()


def _line(condition: str, seconds: float, counts: Counter[str]) -> str:
    figures = {name: int(counts[name]) for name in ("trials", "named", "named_wrongly")}
    return json.dumps({"condition": condition, "seconds": seconds} | figures)


def _row(condition: str, seconds: float, counts: Counter[str]) -> str:
    shares = (
        f"{counts[part] / counts[whole]:.1%}" if counts[whole] else "" for part, whole in COLUMNS.values()
    )
    return f"| {condition} | {seconds} s | {counts['trials']} | {' | '.join(shares)} |"


if __name__ == "__main__":
    try:
        main()
    except (BadInput, Fault) as error:
        sys.exit(str(error))
