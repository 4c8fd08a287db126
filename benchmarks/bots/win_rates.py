"""How often one bot beats two of a lower level, with seats rotated. An equal would win a third."""

import argparse
from math import sqrt
from time import process_time

from voice_host.commands.simulation import tally
from voice_host.games import GAMES
from voice_host.games.protocol import Level
from voice_host.storage.game_files import load_shelf

PAIRINGS: list[tuple[Level, Level]] = [("expert", "easy"), ("expert", "normal"), ("normal", "easy")]
Z_95 = 1.96


def wilson_interval(wins: int, games: int) -> tuple[float, float]:
    middle = (wins + Z_95**2 / 2) / (games + Z_95**2)
    margin = Z_95 * sqrt(wins * (games - wins) / games + Z_95**2 / 4) / (games + Z_95**2)
    return middle - margin, middle + margin


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=GAMES)
    parser.add_argument("--games", type=int, default=5000)
    parser.add_argument("--ending", choices=["case", "inheritance"], default="case")
    parser.add_argument("--level", choices=["expert", "normal"], help="only this level's pairings")
    parser.add_argument("--against", choices=["normal", "easy"], help="only the pairings with these rivals")
    arguments = parser.parse_args()
    kit, games = load_shelf().kits[arguments.game], arguments.games
    for one, two in PAIRINGS:
        if arguments.level in (None, one) and arguments.against in (None, two):
            began = process_time()
            result = tally(kit, [one, two, two], games, 0, {"ending": arguments.ending})
            low, high = wilson_interval(result.wins[one], games)
            print(
                f"{arguments.game}, {one} against two {two}: {result.wins[one] / games:.1%}",
                f"({low:.1%} to {high:.1%}); {result.finished} of {games} finished;",
                f"median {result.median_rounds:g} rounds; {process_time() - began:.0f} s of CPU",
                flush=True,
            )


if __name__ == "__main__":
    main()
