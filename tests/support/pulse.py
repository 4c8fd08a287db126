"""Gives a test its own virtual microphone and loudspeaker."""

import tempfile
from collections.abc import Iterator
from pathlib import Path

import pytest

from benchmarks.rig.pulse import AUDIBLE, PATIENCE_SECONDS, RAW, Pulse, wait_until
from voice_host.app.checkup.first_run import MARK

__all__ = ["AUDIBLE", "PATIENCE_SECONDS", "RAW", "Pulse", "pulse", "wait_until"]


@pytest.fixture
def pulse(home: Path) -> Iterator[Pulse]:
    """On a machine that has had its first run."""
    (home / MARK).touch()
    # pytest's own folders can be too long for a socket's path.
    with tempfile.TemporaryDirectory() as folder:
        server = Pulse(Path(folder))
        yield server
        server.close()
