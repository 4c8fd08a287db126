"""Kills in mid-game, made as the benchmarks make them."""

from benchmarks.rig.kills import (
    DEVICE,
    Outcome,
    pair,
    phone,
    seats_held,
    standing,
    survives_kills,
    told,
    twin_game,
)

__all__ = [
    "DEVICE",
    "Outcome",
    "pair",
    "phone",
    "seats_held",
    "standing",
    "survives_kills",
    "told",
    "twin_game",
]
