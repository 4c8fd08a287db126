"""Mistakes in the player's files. `check` fails for any.

A slip leaves the game as its writer meant it, so `play` only warns. Any other mistake stops a new game, but
never a saved one.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

from voice_host.core.errors import BadInput

_noticed: ContextVar[list[str]] = ContextVar("slips")
_forgiving = ContextVar("forgiving", default=False)


@contextmanager
def noticing() -> Iterator[list[str]]:
    """Gathers the slips in whatever is loaded meanwhile, each once."""
    slips: list[str] = []
    token = _noticed.set(slips)
    try:
        yield slips
    finally:
        _noticed.reset(token)


@contextmanager
def forgiving() -> Iterator[None]:
    """Meanwhile every mistake is only a slip."""
    token = _forgiving.set(True)
    try:
        yield
    finally:
        _forgiving.reset(token)


def refuse(mistake: BadInput) -> None:
    if not _forgiving.get():
        raise mistake
    note(str(mistake))


def note(slip: str) -> None:
    if slip not in (slips := _noticed.get([])):
        slips.append(slip)
