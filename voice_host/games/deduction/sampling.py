"""Draws whole deals that agree with the evidence, for questions that the counts alone cannot answer."""

from dataclasses import dataclass
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from voice_host.games.deduction.deals import Deals, deals_for
from voice_host.games.deduction.evidence import ENVELOPE, Cards, Evidence
from voice_host.games.deduction.subsets import Masks, growing_splits

SIZE = 500
Weights = NDArray[np.float64]


@dataclass(frozen=True)
class Sample:
    evidence: Evidence
    # The rivals in the order in which they answer, then the envelope, then the seat itself.
    holders: list[str]
    # By deal and card, an index into `holders`.
    places: NDArray[np.int16]
    # They add up to 1.
    weights: Weights

    def typical(self, count: int) -> list[dict[str, str]]:
        """A few deals, spread evenly by weight, as card -> holder."""
        rows = np.searchsorted(self.weights.cumsum(), (np.arange(count) + 0.5) / count)
        cards = self.evidence.cards
        return [dict(zip(cards, (self.holders[i] for i in self.places[row]), strict=True)) for row in rows]

    def likeliest_case(self) -> tuple[Cards, float]:
        inside = self.places == self.holders.index(ENVELOPE)
        _, first, case = np.unique(inside @ (1 << np.arange(inside.shape[1])), True, True)
        chances = np.bincount(case, self.weights)
        cards = self.evidence.cards
        return tuple(cards[i] for i in np.flatnonzero(inside[first[chances.argmax()]])), float(chances.max())


@lru_cache(maxsize=16)
def sample_for(evidence: Evidence, bluffing: float = 1.0) -> Sample:
    """The same evidence gives the same sample.

    With `bluffing` below 1, a hand is that much less likely for each card in it that its holder asked for.
    """
    deals, random = deals_for(evidence), np.random.default_rng(len(evidence.history))
    holders = [*evidence.rivals, ENVELOPE, evidence.seat]
    if not isinstance(deals, Deals):
        return Sample(evidence, holders, deals.places(SIZE, random), np.full(SIZE, 1 / SIZE))
    # The first hand takes one draw for all deals and the last is what remains, so the longest lists go there.
    first, last, *middle = sorted(deals.hands, key=lambda holder: -len(deals.hands[holder]))
    order = [first, *middle, last]
    rests = growing_splits([deals.hands[holder] for holder in order[:0:-1]], len(deals.unseen))
    left, weights, drawn = np.array([deals.everything], np.int32), np.ones(SIZE), {}
    for holder, rest in zip(order, reversed(rests), strict=False):
        hands = deals.hands[holder]
        row, column = np.nonzero(hands & ~left[:, None] == 0)
        ways = rest[left[row] ^ hands[column]].astype(np.float64)
        believed = ways * _credence(deals, holder, hands, bluffing)[column]
        totals = np.bincount(row, believed)
        # Each deal's options are scaled to fill one unit, so that one search draws for every deal.
        spots = random.uniform(1e-9, 1 - 1e-9, SIZE) + np.arange(len(left))
        drawn[holder] = hands[column[np.searchsorted((believed / totals[row]).cumsum(), spots)]]
        weights *= totals / np.bincount(row, ways)
        left = left ^ drawn[holder]
    drawn[last] = left
    weights *= _credence(deals, last, left, bluffing)

    places = np.zeros((SIZE, len(evidence.cards)), np.int16)
    places[:] = [holders.index(deals.seen[card]) if card in deals.seen else 0 for card in evidence.cards]
    bits = np.array([deals.mask([card]) for card in evidence.cards], np.int32)
    for holder, hands in drawn.items():
        places[hands[:, None] & bits != 0] = holders.index(holder)
    return Sample(evidence, holders, places, weights / weights.sum())


def _credence(deals: Deals, holder: str, hands: Masks, bluffing: float) -> Weights:
    # The middle card is the room, which is named by standing in it and so tells little.
    chosen = {
        card for entry in deals.evidence.disproofs if entry.asker == holder for card in entry.cards[::2]
    }
    credence = np.ones(len(hands))
    for card in sorted(chosen & set(deals.unseen)):
        credence[hands & deals.mask([card]) != 0] *= bluffing
    return credence
