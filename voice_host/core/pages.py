"""All that a screen may be sent. A `TablePage` is public; a `SeatPage` is for that seat alone."""

from dataclasses import dataclass, field
from typing import Literal

from voice_host.core.intents import Intent, Value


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
    # The id of what stands here, for a game that has a picture of it.
    picture: str = ""
    # Whether the roll that is waiting to be used reaches it.
    in_reach: bool = False
    # Those of `things` that have nothing more to give.
    emptied: tuple[str, ...] = ()


@dataclass(frozen=True)
class Board:
    places: tuple[Place, ...]
    # Pairs of place ids with a way between them.
    links: tuple[tuple[str, str], ...]
    # The id of each pawn's picture, by the name that it has in `Place.pawns`.
    pawn_pictures: dict[str, str] = field(default_factory=dict)


@dataclass(frozen=True)
class Card:
    id: str
    label: str
    group: str
    # The group's id. Its picture stands in for a card that has none of its own.
    kind: str = ""


@dataclass(frozen=True)
class OpenHand:
    """Cards that lie face up."""

    player: str
    cards: tuple[Card, ...]


@dataclass(frozen=True)
class Note:
    """A row of the notebook: something that might be part of the solution."""

    card: Card
    status: Literal["open", "ruled-out", "solution"]
    reason: str = ""
    # What a suspect has told this seat, in order.
    said: tuple[str, ...] = ()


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
    # What to know before tapping, and whether the move gets less than it names.
    note: str = ""
    falls_short: bool = False
    # The card that a numbered button stands for, and its label then. Drawn only while the envelope is open.
    secret: Option | None = None


@dataclass(frozen=True)
class Message:
    """Something the host said. Numbers rise within one list, and a number is never reused in a game."""

    number: int
    text: str
    # The ids that it mentions, for those who cannot read.
    about: tuple[str, ...] = ()
    # It says why something cannot be done just now, so the next move may make it untrue.
    refusal: bool = False


@dataclass(frozen=True)
class Ending:
    winner: str | None
    result: str
    # None until the table has been told it.
    solution: Message | None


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
    # The lobby's answers, which any joined device may give.
    choices: tuple[Control, ...] = ()
    # Whether the lobby will take a name typed on a phone.
    wants_names: bool = False
    hands: tuple[OpenHand, ...] = ()
    ending: Ending | None = None
    # The plain facts of the last few moves, oldest first. One that judged an answer is about "yes" or "no".
    last_moves: tuple[Message, ...] = ()
    # Everyone shares one seat, which has no secrets, and every device acts for it.
    together: bool = False
    is_story: bool = False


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
    # The latest answers to this seat's taps that hold nothing hidden. They are numbered with the secrets.
    replies: tuple[Message, ...] = ()
    # What the host has asked this seat alone, such as "Are you sure?".
    question: str = ""
    # The question that `moves` answer, be it that one or the table's. The table's has the number 0.
    prompt: Message | None = None
    # What came of this seat's last move, if that staked an answer, or of a right answer by anyone since.
    # It has its caption's number, and is about "yes" or "no", too.
    verdict: Message | None = None
    # How many of the last secrets were told in one go, and so are heard again together.
    last_secret_lines: int = 1
    # Whether this is the only person in the game, whose secrets need no seal.
    alone: bool = False
    stepped_out: bool = False
    # Whether a wrong answer has put this player out of the game.
    out: bool = False


@dataclass(frozen=True)
class Invitation:
    """How to pair a phone."""

    address: str
    code: str

    @property
    def url(self) -> str:
        return f"{self.address}/#join={self.code}"

    def link(self, token: str) -> str:
        """Whoever opens this gets the token's seat, so it is as secret as the player's cards."""
        return f"{self.address}/#seat={token}"


@dataclass(frozen=True)
class OtherSeat:
    player: str
    taken: bool
    # Whether this device has asked for it; and whether it is this device's, with a bot minding it.
    wanted: bool
    kept: bool = False
    # This device held it in an earlier game, so its page asks "Still Cy?".
    offered: bool = False


@dataclass(frozen=True)
class DevicePage:
    """All that one device may see."""

    # Changes with each game, so that a page left uncovered covers itself.
    sitting: str
    table: TablePage
    mine: tuple[SeatPage, ...]
    seats: tuple[OtherSeat, ...]
    # The names that it has typed in the lobby, and those of its seats that another device wants.
    offered: tuple[str, ...] = ()
    requests: tuple[str, ...] = ()
    is_table_view: bool = False
