"""Says the same commands in the same noisy room to the table's microphone and into a phone."""

import argparse
import sys
import time
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

from benchmarks.hearing.conditions import staged
from benchmarks.hearing.playing import Outcome, ear_for, expectation, play
from benchmarks.hearing.report import is_asked_about, is_right, is_wrong_act, share
from benchmarks.hearing.trials import Trial, commands
from voice_host.hearing.ear import Ear
from voice_host.sound.samples import HEARING_RATE


def main() -> None:
    parser = argparse.ArgumentParser("python -m benchmarks.hearing.near", description=__doc__)
    parser.add_argument("corpus", type=Path, help="a folder with noise/ and rir/")
    parser.add_argument("--every", type=int, default=1, metavar="N", help="say only every Nth command")
    options = parser.parse_args()
    if not all((options.corpus / folder).is_dir() for folder in ("noise", "rir")):
        parser.error(f"{options.corpus} needs the folders noise and rir")
    if options.every < 1:
        parser.error("--every must be 1 or more")

    ear, chosen = ear_for("whisper"), list(commands())[:: options.every]
    table, phone = [], []
    for done, trial in enumerate(chosen, 1):
        table.append(play(ear, trial, "table", options.corpus))
        phone.append(into_a_phone(ear, trial, options.corpus))
        print(f"\r{done} of {len(chosen)}", end="", file=sys.stderr)
    print(file=sys.stderr)
    print(*rows({"The table's microphone": table, "A phone": phone}), sep="\n")
    for miss in (each for each in phone if not is_right_at_once(each)):
        (reading,) = miss.utterances
        print(f"{miss.trial.voice}: '{miss.trial.source}' was '{reading.text}', {reading.verdict}")


def into_a_phone(ear: Ear, trial: Trial, corpus: Path) -> Outcome:
    clip = trial.sound()
    sound, began = staged(clip, "near", corpus), time.process_time()
    reading = ear.read_recording(sound, expectation(trial.game, trial.asking))
    return Outcome(trial, "near", [reading], len(clip) / HEARING_RATE, False, time.process_time() - began)


def is_right_at_once(outcome: Outcome) -> bool:
    return is_right(outcome) and not is_asked_about(outcome)


def rows(columns: Mapping[str, Sequence[Outcome]]) -> Iterator[str]:
    yield f"| Measure | {' | '.join(columns)} |"
    yield "|---" * (1 + len(columns)) + "|"
    for title, test, only_held_out in (
        ("Right at once", is_right_at_once, False),
        ("Right at once, held-out voices", is_right_at_once, True),
        ("Right after at most one confirmation", is_right, False),
        ("Wrong acts", is_wrong_act, False),
    ):
        cells = (
            share([test(each) for each in column if each.trial.held_out or not only_held_out])
            for column in columns.values()
        )
        yield f"| {title} | {' | '.join(cells)} |"


if __name__ == "__main__":
    main()
