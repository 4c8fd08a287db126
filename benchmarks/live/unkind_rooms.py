"""Speaking over the host where its echo is hard to cancel: `python -m benchmarks.live.unkind_rooms CORPUS`.

The host says lines from a game of Mansion. In each room it also says them with nobody there.
"""

import argparse
from collections import Counter
from pathlib import Path

from benchmarks.live.interrupting import WELCOME, answers, commands, score
from benchmarks.live.own_voice import answers as game_answers
from benchmarks.live.room import Room
from benchmarks.live.simulated_table import Scene, SimulatedTable, Telling, telling
from voice_host.core.intents import BARE_ANSWERS, Expectation
from voice_host.hearing.ear import Ear, open_ear
from voice_host.sound.echo import EchoCanceller
from voice_host.sound.samples import HEARING_RATE, Samples
from voice_host.storage.settings import load_settings

ROOMS: dict[str, dict[str, float]] = {
    "kind": {"echo_db": 10},
    "drifting": {"echo_db": 10, "drift_ppm": 100},
    # The host's peaks are at 0.7.
    "clipping": {"echo_db": 10, "clips_at": 0.25},
    "moved": {"echo_db": 10},
    "loud": {"echo_db": 20},
    "unlearnt": {"echo_db": 10},
}
LINES = 8
# Seconds into a line at which the player begins.
STARTS = [1.0, 2.0, 3.0]


def host_lines(held_out: bool) -> list[Telling]:
    """Long enough to be spoken over, and full of words that are commands."""
    fitting = [text for text in dict.fromkeys(game_answers("mansion")) if 80 < len(text) < 170]
    return [telling(text) for text in fitting[held_out::2][:LINES]]


def visit(name: str, ear: Ear, arguments: argparse.Namespace) -> None:
    table = SimulatedTable(ear, Room(arguments.corpus, **ROOMS[name]))
    table.play(Scene(telling(WELCOME)))
    said = host_lines(arguments.held_out)

    def next_line(turn: int) -> Telling:
        if name == "moved":
            table.room.move_laptop()
        elif name == "unlearnt":
            table.canceller = EchoCanceller()
        return said[turn % len(said)]

    def over_host(player: Samples, turn: int) -> Scene:
        return Scene(next_line(turn), player, STARTS[turn % len(STARTS)])

    ear.expect(Expectation("mansion", awaiting=BARE_ANSWERS))
    table.stops = 0
    alone = Counter(
        each.verdict.value for turn in range(len(said)) for each in table.play(Scene(next_line(turn)))
    )
    seconds = sum(len(line.sound) for line in said) / HEARING_RATE
    own = f"{alone['act']} acts, {alone['confirm']} questions and {table.stops} stops in {seconds:.0f} s"
    half = arguments.clips // 2
    clips = answers(arguments.corpus, half, arguments.held_out) + commands(half, arguments.held_out)
    print(f"{name}: {score(table, clips, over_host)}. On its own voice: {own}", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpus", type=Path)
    parser.add_argument(
        "--clips", type=int, default=24, help="half are real answers, and half whole commands"
    )
    parser.add_argument("--held-out", action="store_true", help="clips and lines that are kept out of tuning")
    parser.add_argument("--rooms", nargs="+", choices=ROOMS, default=ROOMS)
    arguments = parser.parse_args()
    ear = open_ear(load_settings())
    for name in arguments.rooms:
        visit(name, ear, arguments)


if __name__ == "__main__":
    main()
