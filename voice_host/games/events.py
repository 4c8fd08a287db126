"""What a game tells: events, each with its audience, and the two ways it turns a move down."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from voice_host.core.intents import Intent, Value

# The audience of whatever is public, and the speaker when nobody knows who spoke.
TABLE = "table"

Fact = Value | Sequence[Value]


@dataclass(frozen=True)
class Event:
    """`kind` names a line in the game's lines.yaml, and `facts` fill it in."""

    kind: str
    to: str
    facts: Mapping[str, Fact]


def news(kind: str, /, **facts: Fact) -> Event:
    return Event(kind, TABLE, facts)


def secret(to: str, kind: str, /, **facts: Fact) -> Event:
    if to == TABLE:
        raise ValueError(f"the secret '{kind}' has no seat to go to")
    return Event(kind, to, facts)


class Refusal(Exception):
    """The move is not allowed. The line says why, and what is possible instead."""

    def __init__(self, kind: str, /, **facts: Fact) -> None:
        super().__init__(kind)
        self.event = news(kind, **facts)


class Incomplete(Exception):
    """The move lacks a slot. The host asks for it, and tries `kept` again with the answer."""

    def __init__(self, kept: Intent, slot: str, question: Event) -> None:
        super().__init__(slot)
        self.kept = kept
        self.slot = slot
        self.question = question


class Anonymous(Exception):
    """The answer depends on who is asking, and nobody has said."""
