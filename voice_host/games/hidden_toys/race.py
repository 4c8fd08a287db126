"""How many turns a player needs, with the best play, to see what is left and reach the pavilion."""

from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from voice_host.games.hidden_toys.config import Face, ToysConfig
from voice_host.games.hidden_toys.state import ToysPublic

# Enough to settle which stop is best; the estimates hardly move after that.
SWEEPS = 16


class Race:
    """The other pawns are taken to stand still."""

    def __init__(self, config: ToysConfig, public: ToysPublic, player: str) -> None:
        looked = public.looked[player]
        self.unseen = [cover for cover in (*config.hiding_places, *config.pawns) if cover not in looked]
        found = [0] * config.spaces
        for space, cover in [*config.arrows.items(), *((at, pawn) for pawn, at in public.spaces.items())]:
            found[space] |= self._mask([cover])
        pawns = tuple(self._mask([pawn]) for pawn in config.pawns if pawn in self.unseen)
        self._turns = _turns(tuple(found), pawns, tuple(config.die), config.gate)

    def turns_left(self, space: int, after_seeing: list[str]) -> float:
        everything = self._mask(self.unseen)
        return float(self._turns[everything & ~self._mask(after_seeing), space])

    def _mask(self, covers: list[str]) -> int:
        return sum(1 << index for index, cover in enumerate(self.unseen) if cover in covers)


@lru_cache(maxsize=64)
def _turns(
    found: tuple[int, ...], pawns: tuple[int, ...], die: tuple[Face, ...], gate: int
) -> NDArray[np.float64]:
    """Value iteration. A row is a set of covers still to see, as a bit mask, and a column is a space."""
    spaces, sets = np.arange(len(found)), np.arange(1 << max(found).bit_length())
    to_gate = np.minimum((spaces - gate) % len(found), (gate - spaces) % len(found))
    on_landing = sets[:, None] & ~np.array(found)
    # A skateboard may stop only where there is something to look under.
    worth_a_ride = np.flatnonzero(found) if any(found) else spaces
    turns = np.zeros(on_landing.shape)
    for _ in range(SWEEPS):
        landed, total = turns[on_landing, spaces], np.zeros(turns.shape)
        for face in die:
            if face == "magnifying-glass":
                after = np.minimum.reduce([turns[sets & ~pawn] for pawn in (0, *pawns)])
            elif face == "skateboard":
                after = landed[:, worth_a_ride].min(axis=1, keepdims=True)
                after[0] = 0
            else:
                after = np.minimum(
                    landed[:, spaces - face % len(found)], landed[:, (spaces + face) % len(found)]
                )
                after[0, to_gate <= face] = 0
            total += after
        turns = 1 + total / len(die)
    return turns
