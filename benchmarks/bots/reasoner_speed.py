"""CPU time of the envelope's probabilities and of an expert's move, with six seats and nothing cached."""

from collections.abc import Callable
from functools import partial
from time import process_time

import numpy as np

from voice_host.games.deduction.deals import Deals, deals_for
from voice_host.games.deduction.evidence import Evidence
from voice_host.games.deduction.information import gains
from voice_host.games.deduction.sampling import sample_for
from voice_host.games.protocol import Level, Setup
from voice_host.games.whodunit.config import CaseConfig
from voice_host.games.whodunit.knowledge import evidence_of
from voice_host.host.game_in_progress import Match
from voice_host.storage.game_files import load_shelf

GAMES = 8
# An expert's move is timed at every this many suggestions.
STRIDE = 5


def milliseconds(job: Callable[[], object]) -> float:
    for cached in (deals_for, sample_for, gains):
        cached.cache_clear()
    began = process_time()
    job()
    return 1000 * (process_time() - began)


def envelope_chances(evidence: Evidence) -> dict[str, float]:
    return Deals(evidence).in_envelope


def reference_job() -> None:
    """Fixed work of the same kind, to compare machines by: passes over half a million integers."""
    numbers = np.arange(1 << 19, dtype=np.uint32)
    for _ in range(100):
        np.multiply(numbers, numbers, out=numbers)


def main() -> None:
    kit = load_shelf().kits["tharong"]
    assert isinstance(kit.config, CaseConfig)
    # Easy bots play longest, so their games hold every stage from the deal to a crowded history.
    bots: dict[str, Level] = dict.fromkeys("ABCDEF", "easy")
    envelope, moves, reference = [], [], []
    for seed in range(GAMES):
        match, _ = Match.begin(kit, Setup(list(bots), "hosted", seed, options={"ending": "case"}), bots)
        while not match.public.over:
            public = match.state.public
            if public.stage == "rolled":
                evidence = evidence_of(kit.config, match.state.view(public.turn))
                envelope.append(milliseconds(partial(envelope_chances, evidence)))
                if len(public.suggestions) % STRIDE == 0:
                    moves.append(milliseconds(partial(match.advice, public.turn, "expert")))
                    reference.append(milliseconds(reference_job))
            match.bot_move()
    unit = float(np.median(reference))
    print(f"reference job: median {unit:.1f} ms")
    for name, times in (("envelope", envelope), ("expert's move", moves)):
        median, high, most = np.percentile(times, [50, 95, 100])
        print(
            f"{name}: {len(times)} positions; median {median:.1f} ms, 95th percentile {high:.1f} ms",
            f"({high / unit:.2f} of the reference), longest {most:.1f} ms",
        )


if __name__ == "__main__":
    main()
