"""CPU time of an expert's move and of a hint, with nothing cached: in Tharong and the largest mystery."""

from functools import partial

import numpy as np

from benchmarks.bots.reasoner_speed import milliseconds
from tests.support.mysteries import generated
from tests.support.table import shelf
from voice_host.games.deduction.reasons import reasons_for
from voice_host.games.protocol import Level, Setup
from voice_host.host.game_in_progress import Match

GAMES = 2
# A position is timed at every this many suggestions.
STRIDE = 5


def main() -> None:
    for kit in (shelf().kits["tharong"], generated(12, 12, 12)):
        times: dict[str, list[float]] = {"expert's move": [], "hint": []}
        for seed, seats in enumerate([3, 4, 5, 6] * GAMES):
            # Easy bots play longest.
            bots: dict[str, Level] = dict.fromkeys("ABCDEF"[:seats], "easy")
            match, _ = Match.begin(kit, Setup(list(bots), "hosted", seed, options={"ending": "case"}), bots)
            for _ in match.bot_moves(alone=True):
                public = match.state.public
                if public.stage == "rolled" and not public.over and len(public.suggestions) % STRIDE == 0:
                    move = partial(match.advice, public.turn, "expert")
                    hint = partial(kit.guide.hint, match.state.view(public.turn))
                    for name, job in zip(times, (move, hint), strict=True):
                        reasons_for.cache_clear()
                        times[name].append(milliseconds(job))
        for name, each in times.items():
            median, high, most = np.percentile(each, [50, 95, 100])
            print(
                f"{kit.game.name}, {name}: {len(each)} positions; median {median:.1f} ms,",
                f"95th percentile {high:.1f} ms, longest {most:.1f} ms",
            )


if __name__ == "__main__":
    main()
