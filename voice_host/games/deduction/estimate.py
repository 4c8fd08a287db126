"""Chances for a pack with too many unseen cards to count its deals.

Whatever `reasons.py` proves is exactly 0 or 1, and nothing else is. The rest is fitted so that each card has
one holder and each hand its size, leaning toward the cards that a holder may have shown.
"""

from functools import cached_property
from itertools import product
from math import prod

import numpy as np
from numpy.typing import NDArray

from voice_host.games.deduction.evidence import ENVELOPE, Cards, Evidence, FailedAccusation
from voice_host.games.deduction.reasons import reasons_for

ROUNDS = 20
# Keeps what is merely likely from passing for certain.
MARGIN = 1e-4


class Estimate:
    """Answers as `Deals` does."""

    def __init__(self, evidence: Evidence) -> None:
        self.evidence = evidence
        self._holders = [*evidence.rivals, ENVELOPE, evidence.seat]
        lacks = reasons_for(evidence).lacks
        allowed = np.array([[card not in lacks[each] for card in evidence.cards] for each in self._holders])
        fitted = np.clip(self._fitted(allowed), MARGIN, 1 - MARGIN)
        # By holder and card.
        self.table: NDArray[np.float64] = np.where(allowed & (allowed.sum(axis=0) > 1), fitted, allowed)

    def _fitted(self, allowed: NDArray[np.bool_]) -> NDArray[np.float64]:
        evidence, cards, sizes = self.evidence, self.evidence.cards, dict(self.evidence.hand_sizes)
        shows = sorted({(e.shower, e.cards) for e in evidence.disproofs if e.shower and not e.shown})
        rows = np.array([[self._holders.index(shower)] for shower, _ in shows], int).reshape(-1, 1)
        columns = np.array([[cards.index(card) for card in named] for _, named in shows], int).reshape(-1, 3)
        in_group = np.array([[card in group for card in cards] for group in evidence.groups], float)
        envelope = self._holders.index(ENVELOPE)
        wanted = np.array([sizes.get(holder, len(evidence.groups)) for holder in self._holders])
        table = allowed / allowed.sum(axis=0)
        for _ in range(ROUNDS):
            # Whoever showed one of three cards holds at least one of them.
            shortfall = np.clip(table[rows, columns].sum(axis=1, keepdims=True), MARGIN, 1)
            np.divide.at(table, (rows, columns), np.sqrt(shortfall))
            table *= (wanted / table.sum(axis=1))[:, None]
            table[envelope] /= in_group @ table[envelope] @ in_group
            table /= table.sum(axis=0)
        return np.asarray(table)

    @cached_property
    def cases(self) -> dict[Cards, float]:
        chances = self.in_envelope
        failed = {entry.cards for entry in self.evidence.history if isinstance(entry, FailedAccusation)}
        groups = ([card for card in group if chances[card]] for group in self.evidence.groups)
        weights = {case: prod(chances[c] for c in case) for case in product(*groups) if case not in failed}
        total = sum(weights.values())
        return {case: weight / total for case, weight in weights.items()}

    @property
    def in_envelope(self) -> dict[str, float]:
        return self.chances(ENVELOPE)

    def chances(self, holder: str) -> dict[str, float]:
        return dict(zip(self.evidence.cards, self.table[self._holders.index(holder)].tolist(), strict=True))

    def holders(self, card: str) -> dict[str, float]:
        chances = zip(self._holders, self.table[:, self.evidence.cards.index(card)].tolist(), strict=True)
        return {holder: chance for holder, chance in sorted(chances, key=lambda c: -c[1]) if chance}

    def places(self, count: int, random: np.random.Generator) -> NDArray[np.int16]:
        """By deal and card, its holder's row. Each card is placed alone, so hands may be off their size."""
        envelope, first = self._holders.index(ENVELOPE), 0
        hands = self.table.copy()
        hands[envelope] = MARGIN**2
        edges = (hands / hands.sum(axis=0)).cumsum(axis=0)
        places = (random.random((count, 1, edges.shape[1])) > edges[:-1]).sum(axis=1).astype(np.int16)
        for group in self.evidence.groups:
            chances = self.table[envelope, first : first + len(group)]
            places[np.arange(count), first + random.choice(len(group), count, p=chances / chances.sum())] = (
                envelope
            )
            first += len(group)
        return np.asarray(places, np.int16)
