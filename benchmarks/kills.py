"""Kills the real program at random, and checks how it resumes: `python -m benchmarks.kills [N]`."""

import json
import sys
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from tests.support.kills import Outcome, survives_a_kill
from voice_host.games import GAMES


def kill(number: int) -> Outcome:
    with TemporaryDirectory() as folder:
        return survives_a_kill(list(GAMES)[number % len(GAMES)], Random(number), Path(folder))


def main(kills: int = 200) -> int:
    with ProcessPoolExecutor() as pool:
        outcomes = list(pool.map(kill, range(kills)))
    faults = Counter(fault for outcome in outcomes for fault in outcome.faults)
    report = {
        "kills": kills,
        "resumed_whole": sum(not outcome.faults for outcome in outcomes),
        "with_a_question_open": sum(outcome.question_was_open for outcome in outcomes),
        "faults": faults,
    }
    print(json.dumps(report))
    return bool(faults)


if __name__ == "__main__":
    sys.exit(main(*map(int, sys.argv[1:])))
