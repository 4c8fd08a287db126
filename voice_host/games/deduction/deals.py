"""The deals that agree with a seat's evidence: counted exactly, each as likely as any other."""

from collections.abc import Iterable
from functools import cached_property, lru_cache
from itertools import product

import numpy as np
from numpy.typing import NDArray

from voice_host.games.deduction.estimate import Estimate
from voice_host.games.deduction.evidence import ENVELOPE, Cards, Cleared, Evidence, FailedAccusation
from voice_host.games.deduction.subsets import Masks, of_size, splits

# Each unseen card doubles the work of counting.
MOST_UNSEEN = 19


class Deals:
    """Chances are ratios of whole numbers, so 0 and 1 are exact, and mean impossible and certain."""

    def __init__(self, evidence: Evidence) -> None:
        self.evidence = evidence
        self.seen = evidence.seen
        self.unseen = [card for card in evidence.cards if card not in self.seen]
        bits = self._bits = {card: 1 << index for index, card in enumerate(self.unseen)}
        self.everything = (1 << len(self.unseen)) - 1
        self._cases = self._open_cases()
        # What each holder could have of the unseen cards, taken alone.
        self.hands = {rival: self._possible_hands(rival) for rival in evidence.rivals}
        self.hands[ENVELOPE] = np.array([bits[a] | bits[b] | bits[c] for a, b, c in self._cases], np.int32)
        self._counts: dict[str, NDArray[np.int64]] = {}
        self._chances: dict[str, dict[str, float]] = {}
        possible = all(len(hands) for hands in self.hands.values())
        self.count = int(self._count_by_hand(ENVELOPE).sum()) if possible else 0
        if not self.count:
            raise ValueError("no deal agrees with the evidence")

    def mask(self, cards: Iterable[str]) -> int:
        return sum(self._bits[card] for card in cards if card in self._bits)

    @cached_property
    def cases(self) -> dict[Cards, float]:
        """What the envelope could hold, each with its chance."""
        counts = self._count_by_hand(ENVELOPE).tolist()
        return {case: count / self.count for case, count in zip(self._cases, counts, strict=True) if count}

    @property
    def in_envelope(self) -> dict[str, float]:
        return self.chances(ENVELOPE)

    def chances(self, holder: str) -> dict[str, float]:
        """For each card, the chance that this holder has it."""
        if holder not in self._chances:
            self._chances[holder] = self._work_out_chances(holder)
        return self._chances[holder]

    def holders(self, card: str) -> dict[str, float]:
        """Where a card could be, likeliest first."""
        chances = {holder: self.chances(holder)[card] for holder in (self.evidence.seat, *self.hands)}
        return {holder: chance for holder, chance in sorted(chances.items(), key=lambda c: -c[1]) if chance}

    def _work_out_chances(self, holder: str) -> dict[str, float]:
        chances = {card: float(self.seen.get(card) == holder) for card in self.evidence.cards}
        if holder in self.hands:
            holds = self.hands[holder][:, None] >> np.arange(len(self.unseen)) & 1
            counts = (self._count_by_hand(holder) @ holds).tolist()
            chances |= {card: count / self.count for card, count in zip(self.unseen, counts, strict=True)}
        return chances

    def _count_by_hand(self, holder: str) -> NDArray[np.int64]:
        if holder not in self._counts:
            others = splits(
                [hands for other, hands in self.hands.items() if other != holder], len(self.unseen)
            )
            self._counts[holder] = others[self.everything ^ self.hands[holder]].astype(np.int64)
        return self._counts[holder]

    def _open_cases(self) -> list[Cards]:
        if self.evidence.envelope:
            return [self.evidence.envelope]
        failed = {entry.cards for entry in self.evidence.history if isinstance(entry, FailedAccusation)}
        out = {*self.seen, *(entry.card for entry in self.evidence.history if isinstance(entry, Cleared))}
        groups = ([card for card in group if card not in out] for group in self.evidence.groups)
        return [case for case in product(*groups) if case not in failed]

    def _possible_hands(self, rival: str) -> Masks:
        known = {card for card, holder in self.seen.items() if holder == rival}
        lacks, one_of = 0, set()
        for entry in self.evidence.disproofs:
            if rival in entry.passed:
                lacks |= self.mask(entry.cards)
            elif rival == entry.shower and known.isdisjoint(entry.cards):
                one_of.add(self.mask(entry.cards))
        hands = of_size(len(self.unseen), dict(self.evidence.hand_sizes)[rival] - len(known))
        fits = hands & lacks == 0
        for cards in one_of:
            fits &= hands & cards != 0
        return np.compress(fits, hands)


def is_countable(evidence: Evidence) -> bool:
    return len(evidence.cards) - len(evidence.seen) <= MOST_UNSEEN


@lru_cache(maxsize=64)
def deals_for(evidence: Evidence) -> Deals | Estimate:
    return Deals(evidence) if is_countable(evidence) else Estimate(evidence)
