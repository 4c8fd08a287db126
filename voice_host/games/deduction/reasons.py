"""Why a card must be where it is, in single steps that a person can follow.

The steps are a pencil's, and find most of what counting deals finds, but not all.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from typing import Literal

from voice_host.games.deduction.evidence import (
    ENVELOPE,
    Cards,
    Cleared,
    Disproof,
    Entry,
    Evidence,
    FailedAccusation,
)

Step = Literal[
    # Why a holder has a card.
    "seen",
    "only_one_to_show",
    "fills_the_hand",
    "nowhere_else",
    "last_of_its_group",
    # Why a holder lacks one.
    "passed",
    "placed",
    "hand_is_full",
    "group_is_settled",
    "accusation_failed",
    "testimony",
]


@dataclass(frozen=True)
class Reason:
    step: Step
    holder: str
    # The other cards that the step rests on.
    cards: Cards = ()


class Reasons:
    def __init__(self, evidence: Evidence) -> None:
        self._evidence = evidence
        self._sizes = dict(evidence.hand_sizes)
        # By card, in the order in which they became known.
        self.has: dict[str, Reason] = {}
        # By holder, then card.
        self.lacks: dict[str, dict[str, Reason]] = {holder: {} for holder in (*self._sizes, ENVELOPE)}
        for card in evidence.hand:
            self._place(card, Reason("seen", evidence.seat))
        self._follow(())
        for count, entry in enumerate(evidence.history, start=1):
            if isinstance(entry, Disproof):
                self._note(entry)
            elif isinstance(entry, Cleared):
                self.lacks[ENVELOPE].setdefault(entry.card, Reason("testimony", ENVELOPE))
            self._follow(evidence.history[:count])
        for card in evidence.envelope:
            self._place(card, Reason("seen", ENVELOPE))
        self._follow(evidence.history)

    def _note(self, entry: Disproof) -> None:
        for seat in entry.passed:
            for card in entry.cards:
                self.lacks[seat][card] = Reason("passed", seat)
        if entry.shown and entry.shower:
            self._place(entry.shown, Reason("seen", entry.shower))

    def _place(self, card: str, reason: Reason) -> None:
        if card not in self.has or reason.step == "seen":
            self.has[card] = reason
        for holder, lacking in self.lacks.items():
            if holder != reason.holder:
                lacking.setdefault(card, Reason("placed", holder))

    def _follow(self, history: tuple[Entry, ...]) -> None:
        while True:
            for card, reason in list(self._exclusions(history)):
                self.lacks[reason.holder].setdefault(card, reason)
            found = next(((c, reason) for c, reason in self._placements(history) if c not in self.has), None)
            if found is None:
                return
            self._place(*found)

    def _held(self, holder: str) -> Cards:
        return tuple(card for card, reason in self.has.items() if reason.holder == holder)

    def _open(self, holder: str, cards: Cards | list[str]) -> list[str]:
        return [card for card in cards if card not in self.lacks[holder]]

    def _exclusions(self, history: tuple[Entry, ...]) -> Iterator[tuple[str, Reason]]:
        for seat, size in self._sizes.items():
            if len(held := self._held(seat)) == size:
                others = (card for card in self._open(seat, self._evidence.cards) if card not in held)
                yield from ((card, Reason("hand_is_full", seat, held)) for card in others)
        inside = self._held(ENVELOPE)
        for group in self._evidence.groups:
            for found in set(group) & set(inside):
                others = (card for card in self._open(ENVELOPE, group) if card != found)
                yield from ((card, Reason("group_is_settled", ENVELOPE, (found,))) for card in others)
        for entry in history:
            if isinstance(entry, FailedAccusation):
                right = tuple(card for card in entry.cards if card in inside)
                if len(right) == len(entry.cards) - 1:
                    (wrong,) = set(entry.cards) - set(right)
                    yield wrong, Reason("accusation_failed", ENVELOPE, right)

    def _placements(self, history: tuple[Entry, ...]) -> Iterator[tuple[str, Reason]]:
        """The plainest steps first."""
        for group in self._evidence.groups:
            if len(left := self._open(ENVELOPE, group)) == 1:
                yield left[0], Reason("last_of_its_group", ENVELOPE)
        for entry in history:
            if (
                isinstance(entry, Disproof)
                and entry.shower
                and len(left := self._open(entry.shower, entry.cards)) == 1
            ):
                others = tuple(card for card in entry.cards if card not in left)
                yield left[0], Reason("only_one_to_show", entry.shower, others)
        for card in self._evidence.cards:
            if len(holders := [holder for holder, lacking in self.lacks.items() if card not in lacking]) == 1:
                yield card, Reason("nowhere_else", holders[0])
        for seat, size in self._sizes.items():
            if len(left := self._open(seat, self._evidence.cards)) == size:
                yield from ((card, Reason("fills_the_hand", seat)) for card in left)


@lru_cache(maxsize=16)
def reasons_for(evidence: Evidence) -> Reasons:
    return Reasons(evidence)
