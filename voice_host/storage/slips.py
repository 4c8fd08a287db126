"""Mistakes in the player's files that a game can be played with. `play` warns of them, and `check` fails."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

_noticed: ContextVar[list[str]] = ContextVar("slips")


@contextmanager
def noticing() -> Iterator[list[str]]:
    """Gathers the slips in whatever is loaded meanwhile, each once."""
    slips: list[str] = []
    token = _noticed.set(slips)
    try:
        yield slips
    finally:
        _noticed.reset(token)


def note(slip: str) -> None:
    if slip not in (slips := _noticed.get([])):
        slips.append(slip)
