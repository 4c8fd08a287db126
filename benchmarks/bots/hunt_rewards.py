"""How often the solver of Tharong's case also wins the hunt, among three equal bots."""

import argparse

from voice_host.games.protocol import Setup
from voice_host.host.game.match import Match
from voice_host.host.lobby.plan import LEVELS
from voice_host.storage.game_files import load_shelf


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=200)
    games, kit = parser.parse_args().games, load_shelf().kits["tharong"]
    for level in LEVELS.values():
        wins, bots = 0, dict.fromkeys("ABC", level)
        for seed in range(games):
            match, _ = Match.begin(kit, Setup(list(bots), "hosted", seed), bots)
            events = [event for move in match.bot_moves(alone=True) for event in move]
            (solver,) = (event.facts["player"] for event in events if event.kind == "case_solved")
            wins += solver == match.public.winner
        print(f"{level}: the solver won {wins} of {games}")


if __name__ == "__main__":
    main()
