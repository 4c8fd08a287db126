"""All that a screen may be sent. A `TablePage` is public; a `SeatPage` is for that seat alone."""

from dataclasses import dataclass, field
from typing import Literal

from voice_host.intents import Intent, Value


@dataclass(frozen=True)
class Place:
    """A room or a space, on a grid whose origin is top left."""

    id: str
    label: str
    column: int
    row: int
    pawns: tuple[str, ...] = ()
    things: tuple[str, ...] = ()
    locked: bool = False


@dataclass(frozen=True)
class Board:
    places: tuple[Place, ...]
    # Pairs of place ids with a way between them.
    links: tuple[tuple[str, str], ...]


@dataclass(frozen=True)
class Card:
    id: str
    label: str
    group: str


@dataclass(frozen=True)
class Note:
    """A row of the notebook: something that might be part of the solution."""

    card: Card
    status: Literal["open", "ruled-out", "solution"]
    reason: str = ""


@dataclass(frozen=True)
class Option:
    value: Value
    label: str


@dataclass(frozen=True)
class Blank:
    """A slot that the player fills: from the options, or by typing if there are none."""

    slot: str
    label: str
    options: tuple[Option, ...] = ()


@dataclass(frozen=True)
class Control:
    """A move or a question on offer. A tap sends `intent` with the blanks filled in."""

    label: str
    intent: Intent
    blanks: tuple[Blank, ...] = ()


@dataclass(frozen=True)
class Message:
    """Something the host said. Numbers rise within one list, and a number is never reused in a game."""

    number: int
    text: str


@dataclass(frozen=True)
class TablePage:
    # Empty in the lobby.
    game: str
    title: str
    players: tuple[str, ...]
    turn: str | None
    # Whose turn it is, the open question or the result, in a sentence.
    status: str
    captions: tuple[Message, ...]
    # Rises whenever the moves on offer may have changed. A tap quotes it, so a stale one is refused.
    revision: int
    board: Board | None = None
    # The board in sentences.
    whereabouts: tuple[str, ...] = ()
    speaking: bool = False


@dataclass(frozen=True)
class SeatPage:
    player: str
    hand: tuple[Card, ...]
    secrets: tuple[Message, ...]
    # The number of the last secret that this seat has read.
    read: int
    moves: tuple[Control, ...] = ()
    questions: tuple[Control, ...] = ()
    notebook: tuple[Note, ...] = ()
    # The player's own marks, by card id.
    marks: dict[str, str] = field(default_factory=dict)
