"""Other ways to look again at a doubtful utterance: `python -m benchmarks.hearing.second_looks CORPUS`.

Each way hears the same clips at the table. A clip that raises no doubt is heard once, for all of them.
"""

import argparse
from collections.abc import Iterator, Sequence
from pathlib import Path

import numpy as np

from benchmarks.hearing import report
from benchmarks.hearing.playing import Outcome, play
from benchmarks.hearing.trials import Trial, trials
from voice_host.hearing.aliases import heard_grammar
from voice_host.hearing.ear import Ear
from voice_host.hearing.whisper.transcribing import Whisper
from voice_host.models import whisper_folder, whisper_small_folder
from voice_host.sound.samples import HEARING_RATE, Samples, resample

# On top of the product's own slowing, this lowers a voice by about a quarter.
LOWERING = 1.2


class LookingAgain(Whisper):
    """It counts its further looks, in which the voice may be `lowered`."""

    def __init__(self, lowered: float = 1, second_opinion: Path | None = None) -> None:
        super().__init__(whisper_folder(), 1, second_opinion)
        self._lowered, self.further_looks = lowered, 0

    def _further_look(self, sound: Samples):
        self.further_looks += 1
        return super()._further_look(resample(sound, HEARING_RATE, round(HEARING_RATE * self._lowered)))


def heard_each_way(chosen: Sequence[Trial], ways: Sequence[LookingAgain], corpus: Path) -> Iterator[list]:
    ears = [Ear(way, heard_grammar) for way in ways]
    for trial in chosen:
        before = ways[0].further_looks
        usual = play(ears[0], trial, "table", corpus)
        doubted = ways[0].further_looks > before
        yield [usual, *(play(ear, trial, "table", corpus) if doubted else usual for ear in ears[1:])]


def row(name: str, outcomes: Sequence[Outcome]) -> str:
    commands = [each for each in outcomes if each.trial.meaning]
    counts = (
        f"{sum(map(report.is_right, commands))} of {len(commands)}",
        sum(map(report.is_asked_about, outcomes)),
        sum(map(report.is_wrong_act, outcomes)),
        f"{np.percentile([each.processor_seconds for each in outcomes], 95):.1f} s",
    )
    return f"| {name} | {' | '.join(map(str, counts))} |"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpus", type=Path)
    parser.add_argument("--sets", nargs="+", choices=("children", "adults"), default=("children", "adults"))
    parser.add_argument("--every", type=int, default=4, metavar="N", help="of the adults' clips")
    options = parser.parse_args()
    every = trials(options.corpus)
    children = [trial for trial in every if trial.group == "number-child"]
    adults = [trial for trial in every if trial.group in report.ADULTS][:: options.every]
    usual, lowered = LookingAgain(), LookingAgain(lowered=LOWERING)
    small = LookingAgain(second_opinion=whisper_small_folder())
    print("| Further looks | Right | Confirmations | Wrong acts | Processor, 95th percentile |")
    print("|---|---|---|---|---|")
    sets = {
        "children": (
            children,
            {"Children: as they are": usual, "Children: lowered": lowered, "Children: small": small},
        ),
        "adults": (adults, {"Adults: as they are": usual, "Adults: small": small}),
    }
    for chosen, ways in map(sets.get, options.sets):
        columns = zip(*heard_each_way(chosen, list(ways.values()), options.corpus), strict=True)
        print(*map(row, ways, columns), sep="\n", flush=True)


if __name__ == "__main__":
    main()
