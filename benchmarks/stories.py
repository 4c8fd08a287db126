"""Plays stories of every size, with a careful detective and with ones that leave something out.

python -m benchmarks.stories [STORIES]
"""

import sys
import time
from collections import Counter
from itertools import product
from random import Random
from statistics import median, quantiles

from benchmarks.rig.mysteries import generated
from benchmarks.rig.table import Table, shelf
from voice_host.games.protocol import Setup
from voice_host.games.story import detective, reasoning
from voice_host.games.story.config import DIFFICULTIES
from voice_host.host.host import Started
from voice_host.host.lobby.plan import Plan

SIZES = list(product(range(3, 13), repeat=3))
WAYS = {
    "Careful": (),
    "Never confronts or examines": ("confront", "examine"),
    "Never confronts": ("confront",),
    "Never examines": ("examine",),
}


def story_of(size):
    return shelf().stories.of(generated(*size))


def play(kit, level, seed, never=()):
    """Returns the state at the end, and the number of acts. It goes on guessing for as long as it may."""
    state, _ = kit.rules.set_up(Setup(["Detective"], "hosted", seed, options={"level": level, "ending": "case"}))
    public, random, acts = state.public, Random(seed), 0
    while not public.over:
        is_open = public.time_left and any(len(cards) > 1 for cards in reasoning.possible(public))
        steps = (step for step in detective.steps(public) if step.name not in never) if is_open else iter(())
        kit.rules.apply_action(state, "Detective", next(steps, None) or detective.guess(public, random))
        acts += 1
    return state, acts


def main(stories):
    kits, levels = [story_of(size) for size in SIZES], list(DIFFICULTIES)
    print("| Detective | Right at the first accusation | Right in the end |\n|---|---|---|")
    for way, never in WAYS.items():
        tally = Counter()
        for seed in range(stories):
            public = play(kits[seed % len(kits)], levels[seed % len(levels)], seed, never)[0].public
            tally.update(first=bool(public.winner) and not public.wrong_accusations, last=bool(public.winner))
        print(f"| {way} | {tally['first'] / stories:.1%} | {tally['last'] / stories:.1%} |")
    ours = filter(None, map(shelf().story_of, shelf().kits))
    for kit in (*ours, story_of((3, 3, 3))):
        acts = [play(kit, "normal", seed)[1] for seed in range(500)]
        within = sum(20 <= each <= 40 for each in acts) / len(acts)
        print(f"{kit.game.name}: {min(acts)} to {max(acts)} acts, median {median(acts)}; {within:.0%} in 20 to 40")
    costs = [cost for seed in range(5) for cost in _answer_times(seed)][1:]
    print(f"An answer: median {median(costs):.0f} ms, 99th percentile {quantiles(costs, n=100)[-1]:.0f} ms")


def _answer_times(seed):
    table = Table(rich=True, seed=seed, started=Started(Plan.for_story("halcyon", "normal", {"ending": "case"})))
    while not table.public.over:
        words, start = table.next_words(), time.process_time()
        table.type(words)
        yield 1000 * (time.process_time() - start)


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 10_000)
