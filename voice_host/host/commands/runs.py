"""What a record's `run` may be: a plain function, or one of these, which the dispatcher treats apart."""

from collections.abc import Callable
from dataclasses import dataclass

from voice_host.core.intents import Intent
from voice_host.games.events import Event
from voice_host.host.conversation.dialogue import Command, Question
from voice_host.host.game.kits import AnyView
from voice_host.host.table import TableState

Act = Callable[[TableState, Command], None]


@dataclass(frozen=True)
class ReadsBack:
    """It asks for itself whether it was misheard, since it may have a better question to put."""

    act: Act


@dataclass(frozen=True)
class Proposal:
    """`propose` refuses what cannot be done, and words the question that needs a yes, if one does."""

    propose: Callable[[TableState, Command], Question | None]
    act: Act


@dataclass(frozen=True)
class Ask:
    """A question about the game, answered from the asker's view."""

    answer: Callable[[TableState, AnyView, Intent], list[Event]]


Run = Act | ReadsBack | Proposal | Ask
