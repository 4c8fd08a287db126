"""Fits the decision's weights and writes them, or with --check compares them with those that are committed.

It then reports, on the lines that were kept apart, how often a reading of a given chance was right.
"""

import argparse
import sys
from collections.abc import Sequence
from itertools import pairwise
from multiprocessing import get_context
from pathlib import Path

from benchmarks.decision.cases import Case, from_commands, from_line
from benchmarks.decision.fitting import fit
from benchmarks.hearing.report import share
from benchmarks.talk.lines import SETS, Line, fitting_lines, lines_in
from voice_host.language import decision, weights

BANDS = (0.35, 0.5, 0.7, 0.85, 0.95, 1.01)
HEADING = '''"""The weight of each cue when the host is addressed, and when it overhears.

`python -m benchmarks.decision` writes this file, from the project's own model-written lines.
"""

WEIGHTS: dict[str, tuple[float, float]] = {
'''


def cases_of(lines: Sequence[Line]) -> list[Case]:
    by_moment = sorted(lines, key=lambda line: (line.game, line.before))
    with get_context("spawn").Pool() as pool:
        return [case for cases in pool.imap(from_line, by_moment, 100) for case in cases]


def as_source(fitted: dict[str, tuple[float, float]]) -> str:
    return HEADING + "".join(f'    "{cue}": {pair},\n' for cue, pair in fitted.items()) + "}\n"


def print_calibration(cases: Sequence[Case]) -> None:
    decided = [
        (case, decision.decide(case.candidates, addressed=case.addressed))
        for case in cases
        if case.weight >= 1
    ]
    print("| Chance given | Mean chance | Right |\n|---|---|---|")
    for low, high in pairwise(BANDS):
        band = [(case, each) for case, each in decided if each and low <= each.chance < high]
        right = [case.right[case.candidates.index(each.candidate)] for case, each in band]
        mean = sum(each.chance for _, each in band) / len(band)
        print(f"| {low:.0%} to {min(high, 1):.0%} | {mean:.1%} | {share(right)} |")


def main() -> None:
    parser = argparse.ArgumentParser("python -m benchmarks.decision", description=__doc__)
    parser.add_argument("--check", action="store_true", help="write nothing, and fail if the weights differ")
    options = parser.parse_args()
    fitted = fit([*cases_of(fitting_lines()), *from_commands()])
    committed = dict(weights.WEIGHTS)
    if not options.check:
        Path(weights.__file__).write_text(as_source(fitted), encoding="utf-8")
    elif committed.keys() != fitted.keys() or any(
        abs(old - new) > 0.05 for cue in fitted for old, new in zip(committed[cue], fitted[cue], strict=True)
    ):
        sys.exit("The committed weights are not those that the lines give.")
    weights.WEIGHTS.update(fitted)
    print_calibration(cases_of(lines_in(SETS / "replies-apart.tsv")))


if __name__ == "__main__":
    main()
