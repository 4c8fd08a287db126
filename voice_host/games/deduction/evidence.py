"""All that one seat knows of the deal. It is frozen, so that what follows from it can be cached."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

# The holder of the three cards that nobody was dealt. No spoken name looks like this.
ENVELOPE = "<envelope>"

Cards = tuple[str, ...]


@dataclass(frozen=True)
class Disproof:
    """How a suggestion was answered."""

    asker: str
    cards: Cards
    passed: tuple[str, ...]
    shower: str | None
    # The card, if this seat saw it.
    shown: str | None = None
    round: int = 0


@dataclass(frozen=True)
class FailedAccusation:
    accuser: str
    cards: Cards
    round: int = 0


@dataclass(frozen=True)
class Cleared:
    """A card known not to be in the envelope, by other means than the cards."""

    card: str
    round: int = 0


Entry = Disproof | FailedAccusation | Cleared


@dataclass(frozen=True)
class Evidence:
    # The envelope holds one card of each group.
    groups: tuple[Cards, ...]
    # Every seat, clockwise, with the size of its hand.
    hand_sizes: tuple[tuple[str, int], ...]
    seat: str
    hand: Cards
    history: tuple[Entry, ...] = ()
    # Its cards, if this seat has looked inside.
    envelope: Cards = ()

    @property
    def cards(self) -> list[str]:
        return [card for group in self.groups for card in group]

    @property
    def rivals(self) -> list[str]:
        """In the order in which they answer this seat."""
        seats = [seat for seat, _ in self.hand_sizes]
        index = seats.index(self.seat)
        return seats[index + 1 :] + seats[:index]

    @property
    def disproofs(self) -> list[Disproof]:
        return [entry for entry in self.history if isinstance(entry, Disproof)]

    @property
    def seen(self) -> dict[str, str]:
        """Each card that this seat has seen in a hand, with its holder."""
        shown = {entry.shown: entry.shower for entry in self.disproofs if entry.shown and entry.shower}
        return shown | dict.fromkeys(self.hand, self.seat)

    def until(self, entries: int) -> "Evidence":
        return replace(self, history=self.history[:entries], envelope=())

    def imagined_for(self, rival: str, deal: Mapping[str, str]) -> "Evidence":
        """What a rival would have seen, had the cards been dealt so."""

        def as_they_saw(entry: Disproof | FailedAccusation) -> Disproof | FailedAccusation:
            if isinstance(entry, FailedAccusation):
                return entry
            if entry.asker != rival:
                return replace(entry, shown=None)
            held = (card for card in entry.cards if deal[card] == entry.shower)
            return replace(entry, shown=entry.shown or next(held, None))

        hand = tuple(card for card in self.cards if deal[card] == rival)
        history = tuple(as_they_saw(entry) for entry in self.history if not isinstance(entry, Cleared))
        return Evidence(self.groups, self.hand_sizes, rival, hand, history)
