"""People answer the host, and speak over it: `python -m benchmarks.live.interrupting CORPUS`."""

import argparse
import csv
import random
from collections import Counter
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple, get_args

import numpy as np

from benchmarks.hearing import trials
from benchmarks.hearing.playing import expectation
from benchmarks.live.room import Room
from benchmarks.live.simulated_table import DELAY, NOTHING, Scene, SimulatedTable, Telling, outcome, telling
from voice_host.core.intents import BARE_ANSWERS, Expectation, Intent
from voice_host.core.speech import Cue
from voice_host.hearing.ear import open_ear
from voice_host.sound.files import read_sound
from voice_host.sound.samples import HEARING_RATE, Samples, silence
from voice_host.storage.settings import load_settings

QUESTIONS = ["Is that the one you meant?", "Who will go next, Ann?", "Shall I tell you more?"]
STORY = "A lamp burns all night long beside the window of the old house on the hill."
WELCOME = f"{STORY} {' '.join(QUESTIONS)}"
GAMES = ["mansion", "tharong", "hidden-toys"]
CUES = get_args(Cue)
SILENT = Telling(NOTHING)
# Seconds from the end of talk to a command.
GAPS = [0.2, 0.3, 0.4]


class Clip(NamedTuple):
    sound: Samples
    meaning: Intent
    expectation: Expectation


def answers(corpus: Path, count: int, held_out: bool) -> list[Clip]:
    """Real adults' numbers and their yes, no and stop, in equal shares."""
    with (corpus / "labels.tsv").open(encoding="utf-8") as file:
        rows = list(csv.DictReader(file, delimiter="\t"))
    random.Random(1).shuffle(rows)
    asking, clips = Expectation("mansion", awaiting=BARE_ANSWERS), []
    for kind in ("number", "word"):
        for row in [each for each in rows if each["set"] == kind][30 * held_out :][: count // 2]:
            meaning = Intent(row["text"]) if kind == "word" else Intent(kind, {kind: int(row["value"])})
            clips.append(Clip(read_sound(corpus / row["file"]), meaning, asking))
    return clips


def commands(count: int, held_out: bool) -> list[Clip]:
    """Whole commands of every game, in the hearing benchmark's synthetic voices."""
    whole = [each for each in trials.commands() if each.held_out == held_out and not each.asking]
    random.Random(1).shuffle(whole)
    return [Clip(each.sound(), each.meaning, expectation(each.game, False)) for each in whole[:count]]


def answering(host: Telling, player: Samples) -> Scene:
    return Scene(host, player, (len(host.sound) + DELAY) / HEARING_RATE)


def after_talk(room: Room, player: Samples, turn: int, held_out: bool) -> Scene:
    talk = [each for each in trials.chatter() if each.held_out == held_out]
    clip = talk[7 * turn % len(talk)].sound()
    clip = clip[: np.flatnonzero(np.abs(clip) > 0.03 * np.abs(clip).max())[-1]]
    # Talk is cut from 0.1 s before its first loud moment, and so is a command.
    first = max(0, np.flatnonzero(np.abs(clip) > 0.1 * np.abs(clip).max())[0] - HEARING_RATE // 10)
    wait = silence((len(clip) - first) / HEARING_RATE + GAPS[turn % len(GAPS)], HEARING_RATE)
    onset = np.flatnonzero(np.abs(player) > 0.03 * np.abs(player).max())[0]
    both, ringing = np.concatenate([wait, player[onset:], silence(1, HEARING_RATE)]), room.player(clip)
    both[: len(ringing)] += ringing[: len(both)]
    return Scene(SILENT, both, 1)


def scenes(room: Room, held_out: bool) -> dict[str, Callable[[Samples, int], Scene]]:
    """Each takes the player's sound and its place in the run. Those that say so are for whole commands."""

    def adorned(text: str, turn: int) -> Telling:
        return telling(text, CUES[turn % len(CUES)], GAMES[turn % len(GAMES)])

    return {
        "The host is silent": lambda player, _: Scene(SILENT, player, 1),
        "As the question ends": lambda player, turn: answering(telling(QUESTIONS[turn % 3]), player),
        "The same, with cue and ambience": lambda player, turn: answering(
            adorned(QUESTIONS[turn % 3], turn), player
        ),
        "Over the host": lambda player, _: Scene(telling(STORY), player, 1),
        "Over the host, with cue and ambience": lambda player, turn: Scene(adorned(STORY, turn), player, 1),
        "Commands in silence": lambda player, _: Scene(SILENT, player, 1),
        "Commands over the host": lambda player, turn: Scene(telling(STORY), player, 0.5 + turn % 7 / 3),
        "Commands as the host is cut off": lambda player, _: Scene(telling(STORY), player, 1.5, hushed=1.5),
        "Commands begun 0.3 s before a push to talk": lambda player, _: Scene(
            telling(STORY), player, 1.2, pushed=1.5
        ),
        "Commands close behind talk": lambda player, turn: after_talk(room, player, turn, held_out),
    }


def score(table: SimulatedTable, clips: list[Clip], staging: Callable[[Samples, int], Scene]) -> str:
    tally: Counter[str] = Counter()
    for turn, clip in enumerate(clips):
        table.ear.expect(clip.expectation)
        tally[outcome(table.play(staging(table.room.player(clip.sound), turn)), clip.meaning)] += 1
    return f"{tally['right']} of {len(clips)} right, {tally['wrong act']} wrong acts"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpus", type=Path)
    parser.add_argument("--echo-db", type=float, default=10)
    parser.add_argument("--clips", type=int, default=60, help="real answers; there are half as many commands")
    parser.add_argument(
        "--held-out", action="store_true", help="clips and voices that are kept out of tuning"
    )
    parser.add_argument("--scenes", nargs="+", help="only the scenes of these names")
    arguments = parser.parse_args()
    table = SimulatedTable(open_ear(load_settings()), Room(arguments.corpus, arguments.echo_db))
    # The room is learnt during the welcome.
    table.play(Scene(telling(WELCOME)))
    short = answers(arguments.corpus, arguments.clips, arguments.held_out)
    whole = commands(arguments.clips // 2, arguments.held_out)
    for name, staging in scenes(table.room, arguments.held_out).items():
        if name in (arguments.scenes or [name]):
            print(f"{name}: {score(table, whole if 'Commands' in name else short, staging)}", flush=True)


if __name__ == "__main__":
    main()
