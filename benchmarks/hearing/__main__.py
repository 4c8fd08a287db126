"""Plays every trial in both conditions, and prints the table of figures."""

import argparse
import json
import random
import signal
import sys
from contextlib import suppress
from functools import partial
from multiprocessing import cpu_count, get_context
from pathlib import Path

from benchmarks.hearing import report
from benchmarks.hearing.playing import Outcome, play_both
from benchmarks.hearing.trials import trials
from voice_host.core.errors import BadInput, Fault

GROUPS = ("command", "chatter", "number", "number-child", "long-number", "word", "digit", "talk")


def main() -> None:
    parser = argparse.ArgumentParser("python -m benchmarks.hearing", description=__doc__)
    parser.add_argument("corpus", type=Path, help="a folder with labels.tsv, noise/ and rir/")
    parser.add_argument("--recognizer", choices=("whisper", "vosk", "pocketsphinx"), default="whisper")
    parser.add_argument("--sets", nargs="+", choices=GROUPS, default=set(GROUPS) - {"digit"})
    parser.add_argument("--every", type=int, default=1, metavar="N", help="play only every Nth trial")
    parser.add_argument("--jobs", type=int, default=cpu_count(), help="processes, of one thread each")
    parser.add_argument("--mistakes", type=Path, metavar="FILE", help="list what went wrong, as JSON Lines")
    options = parser.parse_args()
    if not (options.corpus / "labels.tsv").is_file():
        parser.error(f"{options.corpus} has no labels.tsv")
    if min(options.every, options.jobs) < 1:
        parser.error("--every and --jobs must be 1 or more")

    chosen = [trial for trial in trials(options.corpus) if trial.group in options.sets][:: options.every]
    # So that a run cut short by Ctrl-C is still a fair sample.
    random.Random(0).shuffle(chosen)
    outcomes: list[Outcome] = []
    pool = get_context("spawn").Pool(options.jobs, signal.signal, (signal.SIGINT, signal.SIG_IGN))
    with pool, suppress(KeyboardInterrupt):
        work = partial(play_both, recognizer=options.recognizer, corpus=options.corpus)
        for done, pair in enumerate(pool.imap(work, chosen), 1):
            outcomes += pair
            print(f"\r{done} of {len(chosen)}", end="", file=sys.stderr)
    print(file=sys.stderr)
    print(*report.table(outcomes), sep="\n")
    if options.mistakes:
        options.mistakes.write_text("".join(_mistake(each) for each in outcomes))


def _mistake(outcome: Outcome) -> str:
    trial = outcome.trial
    if (report.is_right(outcome) and not report.is_asked_about(outcome)) or not (
        trial.meaning or outcome.readings
    ):
        return ""
    readings = [(reading.verdict, str(reading.intent)) for reading in outcome.readings]
    line = {"set": trial.group, "condition": outcome.condition, "voice": trial.voice, "said": trial.source}
    return json.dumps(line | {"heard": outcome.texts, "readings": readings}) + "\n"


if __name__ == "__main__":
    try:
        main()
    except (BadInput, Fault) as error:
        sys.exit(str(error))
