"""Whether tables of equal bots always reach a winner, and in how many rounds, at every number of seats."""

import argparse
from typing import get_args

from voice_host.commands.simulation import tally
from voice_host.games import GAMES
from voice_host.games.protocol import Level
from voice_host.storage.game_files import load_shelf


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=GAMES)
    parser.add_argument("--games", type=int, default=1000)
    parser.add_argument("--levels", nargs="+", choices=get_args(Level), default=get_args(Level))
    parser.add_argument("--seats", nargs="+", type=int)
    parser.add_argument("--puzzle", choices=["fresh", "booklet"], default="fresh")
    arguments = parser.parse_args()
    kit = load_shelf().kits[arguments.game]
    for level in arguments.levels:
        for seats in arguments.seats or range(kit.config.fewest_players, kit.config.most_players + 1):
            result = tally(kit, [level] * seats, arguments.games, 0, {"puzzle": arguments.puzzle})
            print(
                f"{arguments.game}, {seats} {level}: {result.finished} of {result.games} finished;",
                f"median {result.median_rounds} rounds, longest {result.most_rounds}",
                flush=True,
            )


if __name__ == "__main__":
    main()
