"""Other ways to look again at a doubtful utterance: `python -m benchmarks.hearing.second_looks CORPUS`.

Each way hears the same clips at the table. A clip that raises no doubt is heard once, for all of them.
"""

import argparse
import tempfile
from collections.abc import Iterator, Sequence
from pathlib import Path

import numpy as np
from huggingface_hub import snapshot_download

from benchmarks.hearing import report
from benchmarks.hearing.playing import Outcome, play
from benchmarks.hearing.trials import Trial, trials
from voice_host.core.intents import Expectation
from voice_host.hearing.aliases import heard_grammar
from voice_host.hearing.ear import Ear
from voice_host.hearing.whisper.transcribing import LONGER_WINDOW, Whisper
from voice_host.language import Grammar
from voice_host.models import catalogue, whisper_folder
from voice_host.models.conversion import convert_whisper
from voice_host.sound.samples import HEARING_RATE, Samples, resample

# On top of the product's own slowing, this lowers a voice by about a quarter.
LOWERING = 1.2


class LookingAgain(Whisper):
    """Whisper base, whose further looks are `lowered`, or are taken by `other`."""

    def __init__(self, lowered: float = 1, other: Whisper | None = None) -> None:
        super().__init__(whisper_folder(), threads=1)
        self._lowered, self._other = lowered, other
        self.further_looks = 0

    def expect(self, grammar: Grammar, expectation: Expectation) -> None:
        super().expect(grammar, expectation)
        if self._other:
            self._other.expect(grammar, expectation)

    def _look(self, sound: Samples, window: float, prompt=None):
        if window != LONGER_WINDOW:
            return super()._look(sound, window, prompt)
        self.further_looks += 1
        sound = resample(sound, HEARING_RATE, round(HEARING_RATE * self._lowered))
        return (self._other or super())._look(sound, window)


def whisper_small() -> Whisper:
    checkpoint = snapshot_download("openai/whisper-small", allow_patterns=list(catalogue.WHISPER_FILES))
    with tempfile.TemporaryDirectory() as folder:
        convert_whisper(Path(checkpoint), Path(folder))
        return Whisper(Path(folder), threads=1)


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
    parser.add_argument("--every", type=int, default=3, metavar="N", help="of the adults' clips")
    options = parser.parse_args()
    every = trials(options.corpus)
    numbered = [trial for trial in every if trial.group in ("number-child", "long-number")]
    children = [trial for trial in numbered if Path(trial.source).name.startswith("so_")]
    adults = [trial for trial in every if trial.group in report.ADULTS][:: options.every]
    usual, lowered = LookingAgain(), LookingAgain(lowered=LOWERING)
    small = LookingAgain(other=whisper_small())
    print("| Further looks | Right | Confirmations | Wrong acts | Processor, 95th percentile |")
    print("|---|---|---|---|---|")
    for chosen, ways in (
        (children, {"Children: as they are": usual, "Children: lowered": lowered, "Children: small": small}),
        (adults, {"Adults: as they are": usual, "Adults: small": small}),
    ):
        columns = zip(*heard_each_way(chosen, list(ways.values()), options.corpus), strict=True)
        print(*map(row, ways, columns), sep="\n", flush=True)


if __name__ == "__main__":
    main()
