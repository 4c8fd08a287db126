"""Keeps the computer from sleeping during play, when nobody touches its keyboard for an hour."""

from collections.abc import Iterator
from contextlib import contextmanager

from wakepy import keep


@contextmanager
def kept_awake() -> Iterator[bool]:
    """Yields whether it worked. A machine with no desktop offers no way, and does not sleep either."""
    with keep.running(on_fail="pass") as mode:
        yield bool(mode.active)
