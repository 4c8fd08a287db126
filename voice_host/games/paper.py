"""A game on paper, for a table that has no box."""

from dataclasses import dataclass, field


@dataclass(frozen=True)
class Area:
    """A room or a space. Units are the game's own; the sheet is scaled to fit."""

    label: str
    left: float
    top: float
    width: float = 1
    height: float = 1
    shaded: bool = False


@dataclass(frozen=True)
class PaperGame:
    areas: list[Area]
    # Pairs of areas, by index, with a door between them.
    doors: list[tuple[int, int]]
    # What else the table needs, and how to read the board.
    legend: list[str]
    # The note sheet's rows, by heading.
    notes: dict[str, list[str]]
    cutouts: list[str] = field(default_factory=list)


def ring(count: int) -> list[tuple[int, int]]:
    """An even number of grid cells round a rectangle, clockwise from its top left corner."""
    width = count // 4
    height = count // 2 - width
    return [
        *((column, 0) for column in range(width)),
        *((width, row) for row in range(height)),
        *((width - column, height) for column in range(width)),
        *((0, height - row) for row in range(height)),
    ]
