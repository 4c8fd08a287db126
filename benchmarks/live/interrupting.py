"""Real people answer the host, and speak over it: `python -m benchmarks.live.interrupting CORPUS`.

Our echo canceller, ear and turn-taking run on a simulated clock, with and without cues and ambience.
"""

import argparse
import csv
import random
from collections import Counter
from itertools import cycle
from pathlib import Path
from typing import get_args

import numpy as np

from benchmarks.live.room import Room
from voice_host.core.intents import BARE_ANSWERS, Expectation, Intent, Reading, Verdict
from voice_host.core.speech import Cue, Speech
from voice_host.hearing.ear import Ear, open_ear
from voice_host.sound.echo import EchoCanceller
from voice_host.sound.files import read_sound
from voice_host.sound.samples import BLOCK, HEARING_RATE, SPEAKING_RATE, Samples, resample, silence
from voice_host.speaking.ambience import Ambience
from voice_host.speaking.clips import Delivery, lines, with_quick_start
from voice_host.speech_loop.barge_in import BargeIn
from voice_host.storage.settings import load_settings

QUESTIONS = ["Is that the one you meant?", "Who will go next, Ann?", "Shall I tell you more?"]
STORY = "A lamp burns all night long beside the window of the old house on the hill."
GAMES = ["mansion", "tharong", "hidden-toys"]
# From the loudspeaker's callback to the microphone's.
DELAY = np.zeros(5 * BLOCK, np.float32)


def trials(corpus: Path, count: int) -> list[tuple[Samples, dict[str, str]]]:
    """Adults' numbers and their yes, no and stop, in equal shares."""
    with (corpus / "labels.tsv").open(encoding="utf-8") as file:
        rows = list(csv.DictReader(file, delimiter="\t"))
    random.Random(1).shuffle(rows)
    chosen = [
        row for kind in ("number", "word") for row in [r for r in rows if r["set"] == kind][: count // 2]
    ]
    return [(read_sound(corpus / row["file"]), row) for row in chosen]


def host_sound(text: str, cue: Cue | None = None, game: str | None = None) -> Samples:
    (line, *rest) = with_quick_start(lines(Speech(text, cue), load_settings(), Delivery()))
    sound = np.concatenate([line.clip(), *(each.clip() for each in rest)])
    return resample(Ambience(game).under(sound, 1, last=True), SPEAKING_RATE, HEARING_RATE)


def listen(ear: Ear, canceller: EchoCanceller, room: Room, host: Samples, player: Samples) -> list[Reading]:
    """The host falls silent when the floor says so, as it does live."""
    ear.reset()
    length = (max(len(host), len(player)) + 2 * HEARING_RATE) // BLOCK * BLOCK
    played = np.pad(host, (len(DELAY), length))
    player = np.pad(player, (0, length))
    floor, readings = BargeIn(), []
    for at in range(0, length, BLOCK):
        now, here = at / HEARING_RATE, slice(at, at + BLOCK)
        mic = room.echo(played[here]) + player[here]
        cleaned = canceller.clean(mic, played[len(DELAY) :][here].copy())
        readings += map(floor.with_due_doubt, ear.hear(cleaned))
        floor.voice(ear.speech_seconds, now, 0 if at < len(host) else None)
        if floor.yielded(now):
            played[at + len(DELAY) + 2 * BLOCK :] = 0
    return readings


def outcome(readings: list[Reading], label: dict[str, str]) -> str:
    def is_right(intent: Intent) -> bool:
        return str(intent.slots.get("number")) == label["value"] or intent.name == label["text"]

    if any(reading.verdict is Verdict.ACT and not is_right(reading.intent) for reading in readings):
        return "wrong act"
    return "right" if any(reading.intent and is_right(reading.intent) for reading in readings) else "missed"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpus", type=Path)
    parser.add_argument("--echo-db", type=float, default=10)
    parser.add_argument("--clips", type=int, default=60)
    arguments = parser.parse_args()
    ear, canceller, room = (
        open_ear(load_settings()),
        EchoCanceller(),
        Room(arguments.corpus, arguments.echo_db),
    )
    ear.expect(Expectation("mansion", awaiting=BARE_ANSWERS))
    # The room is learnt during the welcome.
    listen(ear, canceller, room, host_sound(f"{STORY} {' '.join(QUESTIONS)}"), DELAY)
    tallies: dict[str, Counter[str]] = {}
    clips = trials(arguments.corpus, arguments.clips)
    for (clip, label), question, cue, game in zip(
        clips, cycle(QUESTIONS), cycle(get_args(Cue)), cycle(GAMES)
    ):
        asked = len(host_sound(question)) + len(DELAY)
        scenes = {
            "The host is silent": (DELAY, HEARING_RATE),
            "As the question ends": (host_sound(question), asked),
            "The same, with cue and ambience": (host_sound(question, cue, game), asked),
            "Over the host": (host_sound(STORY), HEARING_RATE),
            "Over the host, with cue and ambience": (host_sound(STORY, cue, game), HEARING_RATE),
        }
        for scene, (host, start) in scenes.items():
            player = np.concatenate([silence(start / HEARING_RATE, HEARING_RATE), room.player(clip)])
            result = outcome(listen(ear, canceller, room, host, player), label)
            tallies.setdefault(scene, Counter())[result] += 1
    for scene, tally in tallies.items():
        print(f"{scene}: {tally['right']} of {len(clips)} right, {tally['wrong act']} wrong acts")


if __name__ == "__main__":
    main()
