"""How a command that plays treats a slip in the player's files."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager

from voice_host.storage.slips import noticing


@contextmanager
def warning_of_slips() -> Iterator[list[str]]:
    with noticing() as slips:
        yield slips
    for slip in slips:
        print(f"Warning: {slip}", file=sys.stderr)
