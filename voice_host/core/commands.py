"""The record that declares a command, a move or a question. The host and each game have a table of them.

The dispatcher, the phone's buttons, the help and understanding all read these records. No field has a
default, so nothing is allowed because somebody forgot to forbid it.
"""

from dataclasses import dataclass
from enum import Enum, IntEnum, auto
from typing import Generic, TypeVar


class Stage(Enum):
    """Where the evening stands. The lobby's stages are its questions."""

    WHICH_GAME = auto()
    WHICH_BOARD = auto()
    WHO_PLAYS = auto()
    SAME_PLAYERS = auto()
    NEXT_NAME = auto()
    NICKNAME = auto()
    WHO_SITS_OUT = auto()
    NAMES_RIGHT = auto()
    OPPONENTS = auto()
    USUAL_RULES = auto()
    HOUSE_RULE = auto()
    PHONES = auto()

    PLAYING = auto()
    PAUSED = auto()
    # "Wait for me", until a secret has been read.
    READING = auto()
    # Everyone who is at the table is out of the game.
    NOBODY_IN = auto()
    OVER = auto()


ALWAYS = frozenset(Stage)
PLAYING = frozenset({Stage.PLAYING})
UNDER_WAY = PLAYING | {Stage.READING, Stage.NOBODY_IN}
IN_GAME = UNDER_WAY | {Stage.PAUSED, Stage.OVER}
IN_LOBBY = ALWAYS - IN_GAME


class Who(Enum):
    """Who may give it from a phone. Aloud anyone may, since the table hears it and can object."""

    ANYONE = auto()
    # A seat, about itself.
    OWN_SEAT = auto()
    ON_TURN = auto()
    # Anyone else needs the mover's consent.
    LAST_MOVER = auto()
    # Nobody says it: it is what a yes or a no to the host leads to.
    HOST = auto()


class Agreement(Enum):
    """When the table must agree. The device that asked never answers for the table."""

    NEVER = auto()
    IF_SECRET_SHOWN = auto()
    IF_UNFINISHED = auto()
    # Unless one person plays alone, and so is the table.
    TABLE = auto()
    # Even then, since a seat may hold a rival's secrets.
    ALWAYS = auto()


class Risk(IntEnum):
    """What it costs if it was not meant."""

    NOTHING = 0
    SETTING = 1
    MOVE = 2
    # The host always asks before it acts.
    GAME = 3


class NameIs(Enum):
    """Whom a player's name in the sentence stands for."""

    # "Ben suggests...", "Ben's cards".
    SPEAKER = auto()
    # "Where is Ben?", "talk to Ben".
    SUBJECT = auto()


@dataclass(frozen=True)
class Move:
    """A command that the game's rules perform."""

    # It stands, even if the whole table would have it back.
    final: bool
    # It helps rivals when it is said aloud.
    discreet: bool


RunT_co = TypeVar("RunT_co", covariant=True)


@dataclass(frozen=True)
class CommandSpec(Generic[RunT_co]):
    name: str
    run: RunT_co
    stages: frozenset[Stage]
    who: Who
    agreement: Agreement
    risk: Risk
    names: NameIs

    @property
    def is_move(self) -> bool:
        return isinstance(self.run, Move)
