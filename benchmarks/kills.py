"""Kills the real program at random, and checks how it resumes: `python -m benchmarks.kills [N]`."""

import json
import sys
from collections import Counter
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from tests.support.kills import survives_a_kill
from voice_host.games import GAMES


def main(kills: int = 200) -> int:
    random, games, outcomes = Random(0), list(GAMES), []
    for number in range(kills):
        with TemporaryDirectory() as folder:
            outcomes.append(survives_a_kill(games[number % len(games)], random, Path(folder)))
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
