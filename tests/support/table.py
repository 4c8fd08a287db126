"""The table for dialogue tests, which the benchmarks play at too."""

from benchmarks.rig.table import (
    ADDRESS,
    SCREEN,
    Lines,
    Table,
    device_of,
    known_kinds,
    new_host,
    plain_shelf,
    shelf,
    spoken,
    wording,
)

__all__ = [
    "ADDRESS",
    "SCREEN",
    "Lines",
    "Table",
    "device_of",
    "known_kinds",
    "new_host",
    "plain_shelf",
    "shelf",
    "spoken",
    "wording",
]
