"""The one decision: which candidate was meant, how surely, and whether to act, ask or let it pass.

A candidate's cues are weighed and summed, and the sums compete in a softmax (multinomial logistic
regression). One candidate always stands for talk. Those that mean the same pool their shares.
`python -m benchmarks.decision` fits the weights.
"""

import math
from collections.abc import Hashable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from voice_host.core.commands import Risk
from voice_host.core.intents import Choice, Intent, Verdict
from voice_host.language.weights import WEIGHTS


class Thresholds(NamedTuple):
    """The least chance of being meant at which a reading is acted on, and asked about."""

    act: float
    ask: float


# For text that was surely meant for the host, which gets its best guess; for text that is overheard; and for
# sound, where a wrong word is likelier than the lines that were fitted on can show.
THRESHOLDS = {
    Risk.NOTHING: (Thresholds(0.15, 0.10), Thresholds(0.60, 0.60), Thresholds(0.55, 0.35)),
    Risk.SETTING: (Thresholds(0.62, 0.12), Thresholds(0.68, 0.40), Thresholds(0.80, 0.30)),
    Risk.MOVE: (Thresholds(0.80, 0.12), Thresholds(0.84, 0.40), Thresholds(0.88, 0.25)),
    Risk.GAME: (Thresholds(0.82, 0.12), Thresholds(0.88, 0.40), Thresholds(0.90, 0.25)),
}


# The lines that were fitted on have no speakers, so these two weights are stated as ratios of chances. The
# player whose turn it is gives about nine moves in ten, and does no more than half of the talking.
IN_THE_MOVERS_VOICE, IN_ANOTHERS_VOICE = "in the mover's voice", "in another's voice"
STATED = {IN_THE_MOVERS_VOICE: (0, math.log(0.9 / 0.5)), IN_ANOTHERS_VOICE: (0, math.log(0.1 / 0.5))}


@dataclass(frozen=True)
class Candidate:
    """One thing that an utterance may mean. With no intent, it is talk, or a sentence that broke off."""

    intent: Intent | None
    cues: Mapping[str, float]
    risk: Risk = Risk.NOTHING
    # Equal for candidates that would begin by doing the same.
    meaning: Hashable = None
    then: tuple[Intent, ...] = ()
    corrects: bool = False
    choice: Choice | None = None
    # A value was only nearly said, so it is never acted on unasked.
    needs_asking: bool = False
    # It is played unasked only if it was said to the host.
    needs_addressing: bool = False
    # A value that the game lacks, as it was said.
    unknown: str = ""
    # The words that it stands for, if they are not the utterance's own.
    sentence: str = field(default="", compare=False)

    @property
    def is_move(self) -> bool:
        return bool(self.cues.get("move") or self.cues.get("guess: move"))


class Decision(NamedTuple):
    candidate: Candidate
    chance: float
    verdict: Verdict


def chances(candidates: Sequence[Candidate], *, addressed: bool) -> list[float]:
    sums = [
        sum(
            (WEIGHTS.get(cue) or STATED.get(cue, (0, 0)))[not addressed] * size
            for cue, size in each.cues.items()
        )
        for each in candidates
    ]
    odds = [math.exp(total - max(sums)) for total in sums]
    return [each / sum(odds) for each in odds]


def decide(candidates: Sequence[Candidate], *, addressed: bool, has_sound: bool = False) -> Decision | None:
    """None if there is nothing but talk to choose from."""
    pools: dict[Hashable, list[tuple[float, Candidate]]] = {}
    for chance, candidate in zip(chances(candidates, addressed=addressed), candidates, strict=True):
        if candidate.intent:
            then = tuple(frozenset(each.slots.values()) or each.name for each in candidate.then)
            pools.setdefault((candidate.meaning, then), []).append((chance, candidate))
    if not pools:
        return None
    pool = max(pools.values(), key=lambda pool: sum(chance for chance, _ in pool))
    chance, (_, best) = sum(chance for chance, _ in pool), max(pool, key=lambda pair: pair[0])
    limits = THRESHOLDS[best.risk][2 if has_sound else 0 if addressed else 1]
    if chance >= limits.act and not (best.needs_asking or (best.needs_addressing and not addressed)):
        return Decision(best, chance, Verdict.ACT)
    # Nobody is interrupted to be asked about a move that would then be refused.
    is_futile = best.cues.get("illegal") and not (addressed or best.cues.get("bare"))
    return Decision(
        best, chance, Verdict.CONFIRM if chance >= limits.ask and not is_futile else Verdict.IGNORE
    )
