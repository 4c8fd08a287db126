"""How a command that plays treats a slip in the player's files."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext

from voice_host.storage.slips import forgiving, noticing


@contextmanager
def warning_of_slips(*, resuming: bool = False) -> Iterator[list[str]]:
    """A saved game is taken up whatever the mistake."""
    with noticing() as slips, forgiving() if resuming else nullcontext():
        yield slips
    for slip in slips:
        print(f"Warning: {slip}", file=sys.stderr)
