"""Checks the suspects' accounts over many deals, and races bots that use cards, testimony or both."""

import argparse
from collections import Counter
from dataclasses import replace
from random import Random
from statistics import median

from benchmarks.rig.testimony import faults_in
from voice_host.core.intents import Intent
from voice_host.games.protocol import Setup
from voice_host.games.whodunit import bot, corridor
from voice_host.games.whodunit.case import facts
from voice_host.games.whodunit.config import CaseConfig
from voice_host.games.whodunit.interviews import advice, questioning
from voice_host.games.whodunit.knowledge import not_crossed_off
from voice_host.games.whodunit.state import CaseView
from voice_host.storage.game_files import shelf_with


def both(config: CaseConfig, view: CaseView, random: Random) -> Intent:
    return bot.choose(config, view, "normal", random)


def cards(config: CaseConfig, view: CaseView, random: Random) -> Intent:
    return both(config, replace(view, public=replace(view.public, witnesses={})), random)


def testimony(config: CaseConfig, view: CaseView, random: Random) -> Intent:
    """It never suggests, and accuses on a guess once no suspect has more to tell."""
    public, possible = view.public, not_crossed_off(config, view, undisproved=True)

    def is_worth_a_visit(room: str) -> bool:
        there = replace(public, rooms={view.player: room}, stage="moved", questioned=[])
        return advice.best_question(replace(view, public=there), possible) is not None

    if question := advice.best_question(view, possible):
        return questioning.as_move(question)
    if not any(map(is_worth_a_visit, config.rooms)):
        return Intent("accuse", facts([random.choice(left) for left in possible.values()]))
    if public.stage == "rolled":
        rooms = corridor.open_rooms(config, public, view.player, "rolled")
        return Intent("move", {"room": max(rooms, key=is_worth_a_visit)})
    return Intent("roll" if public.stage == "start" else "end_turn")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", nargs="?", default="tharong")
    parser.add_argument("--deals", type=int, default=10_000)
    parser.add_argument("--games", type=int, default=600)
    arguments = parser.parse_args()
    kit = shelf_with(arguments.game)[1]
    config = kit.config
    assert isinstance(config, CaseConfig)
    faulty = sum(bool(faults_in(config, Random(seed))) for seed in range(arguments.deals))
    print(f"{faulty} of {arguments.deals} deals have a fault in their testimony")
    seats, wins, rounds = {each.__name__: each for each in (both, cards, testimony)}, Counter(), []
    for seed in range(arguments.games):
        random = Random(seed)
        players = random.sample(list(seats), len(seats))
        state, _ = kit.rules.set_up(Setup(players, "hosted", seed, ["interviews"], {"ending": "case"}))
        while not state.public.over:
            player = state.public.actor
            kit.rules.apply_action(state, player, seats[player](config, state.view(player), random))
        wins[state.public.winner] += 1
        rounds.append(state.public.round)
    print(f"Wins of {arguments.games}: {dict(wins)}; median {median(rounds)} rounds")


if __name__ == "__main__":
    main()
