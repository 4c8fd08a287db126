"""How a game declares its moves and its questions, and the moves that every game has."""

from collections.abc import Callable, Collection
from dataclasses import dataclass
from typing import Any, Literal

from voice_host.core.commands import IN_GAME, PLAYING, Agreement, CommandSpec, Move, NameIs, Risk, Who
from voice_host.core.intents import Intent
from voice_host.games.events import Event
from voice_host.games.state import View

# (config, the asker's view, the question) -> its answer.
Answerer = Callable[[Any, View[Any, Any], Intent], list[Event]]


@dataclass(frozen=True)
class Topic:
    """What a question is about when it names nothing: the value that was last mentioned."""

    slot: str
    # config -> the values that would do.
    values: Callable[[Any], Collection[str]]
    # Only these public lines count, however long ago. Otherwise any line does, if it was said just now.
    told_in: tuple[str, ...] = ()


@dataclass(frozen=True)
class Query:
    """A question, and the function that answers it. Without one, the game's guide does."""

    answer: Answerer | None
    # What becomes of it when the game is over: the same answer, a refusal, or who won.
    once_over: Literal["answered", "refused", "result"] = "answered"
    # The host adds the latest moves that touched its subject.
    with_story: bool = False
    topic: Topic | None = None


GameCommand = CommandSpec[Move | Query]

ASK_THE_GUIDE = None
UNDOABLE = Move(final=False, discreet=False)
FINAL = Move(final=True, discreet=False)
DISCREET = Move(final=True, discreet=True)


def move(name: str, kind: Move, who: Who, agreement: Agreement, risk: Risk, names: NameIs) -> GameCommand:
    return CommandSpec(name, kind, PLAYING, who, agreement, risk, names)


def question(name: str, answer: Query | Answerer | None, names: NameIs) -> GameCommand:
    """It costs nothing, and is answered from the asker's own view."""
    query = answer if isinstance(answer, Query) else Query(answer)
    return CommandSpec(name, query, IN_GAME, Who.OWN_SEAT, Agreement.NEVER, Risk.NOTHING, names)


# The rules work out which move a bare yes, no, name or number stands for.
BARE_REPLIES = ("yes", "no", "answer", "number")
IN_EVERY_GAME = (
    *(move(name, UNDOABLE, Who.ON_TURN, Agreement.NEVER, Risk.MOVE, NameIs.SPEAKER) for name in BARE_REPLIES),
    move("end_turn", UNDOABLE, Who.ON_TURN, Agreement.NEVER, Risk.MOVE, NameIs.SPEAKER),
    move("set_turn", UNDOABLE, Who.ANYONE, Agreement.TABLE, Risk.MOVE, NameIs.SUBJECT),
    question("where_am_i", ASK_THE_GUIDE, NameIs.SUBJECT),
    question("where_is_everyone", ASK_THE_GUIDE, NameIs.SPEAKER),
    question("cards", ASK_THE_GUIDE, NameIs.SPEAKER),
    question("knowledge", ASK_THE_GUIDE, NameIs.SPEAKER),
    question("whats_left", ASK_THE_GUIDE, NameIs.SPEAKER),
    question("hint", Query(ASK_THE_GUIDE, once_over="refused"), NameIs.SPEAKER),
)
