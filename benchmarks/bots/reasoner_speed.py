"""CPU time of the reasoner's jobs, with nothing cached: in Tharong, and in the largest mystery."""

from collections import defaultdict
from collections.abc import Callable
from functools import partial
from time import process_time

import numpy as np

from benchmarks.rig.mysteries import generated
from benchmarks.rig.table import shelf
from voice_host.games.deduction.deals import deals_for
from voice_host.games.deduction.evidence import Evidence
from voice_host.games.deduction.information import gains
from voice_host.games.deduction.reasons import reasons_for
from voice_host.games.deduction.sampling import sample_for
from voice_host.games.protocol import Level, Setup
from voice_host.games.whodunit.config import CaseConfig
from voice_host.games.whodunit.knowledge import evidence_of
from voice_host.host.game.kits import Kit
from voice_host.host.game.match import Match

SEATS = [3, 4, 5, 6, 6, 6] * 2
# A position is timed at every this many suggestions.
STRIDE = 5


def milliseconds(job: Callable[[], object]) -> float:
    for cached in (deals_for, sample_for, gains, reasons_for):
        cached.cache_clear()
    began = process_time()
    job()
    return 1000 * (process_time() - began)


def envelope_chances(evidence: Evidence) -> dict[str, float]:
    return deals_for(evidence).in_envelope


def reference_job() -> None:
    """Fixed work of the same kind, to compare machines by: passes over half a million integers."""
    numbers = np.arange(1 << 19, dtype=np.uint32)
    for _ in range(100):
        np.multiply(numbers, numbers, out=numbers)


def timings(kit: Kit) -> dict[str, list[float]]:
    assert isinstance(kit.config, CaseConfig)
    times = defaultdict(list)
    for seed, seats in enumerate(SEATS):
        # Easy bots play longest, so their games hold every stage from the deal to a crowded history.
        bots: dict[str, Level] = dict.fromkeys("ABCDEF"[:seats], "easy")
        match, _ = Match.begin(kit, Setup(list(bots), "hosted", seed, options={"ending": "case"}), bots)
        for _ in match.bot_moves(alone=True):
            public = match.state.public
            if public.stage == "rolled" and not public.over and len(public.suggestions) % STRIDE == 0:
                view = match.state.view(public.turn)
                jobs: dict[str, Callable[[], object]] = {
                    "reference": reference_job,
                    "envelope": partial(envelope_chances, evidence_of(kit.config, view)),
                    "expert's move": partial(match.advice, public.turn, "expert"),
                    "hint": partial(kit.guide.hint, view),
                }
                for name, job in jobs.items():
                    times[name].append(milliseconds(job))
    return times


def main() -> None:
    for kit in (shelf().kits["tharong"], generated(12, 12, 12)):
        times = timings(kit)
        unit = float(np.median(times.pop("reference")))
        print(f"{kit.game.name}, beside a reference job of {unit:.1f} ms:")
        for name, each in times.items():
            median, high, most = np.percentile(each, [50, 95, 100])
            print(
                f"  {name}: {len(each)} positions; median {median:.1f} ms, 95th percentile {high:.1f} ms",
                f"({high / unit:.1f} reference jobs), longest {most:.1f} ms",
            )


if __name__ == "__main__":
    main()
