"""What a game must bring: a config, its rules, a guide for questions and screens, and a bot."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from random import Random
from typing import (
    Annotated,
    Any,
    ClassVar,
    Generic,
    Literal,
    NamedTuple,
    Protocol,
    Self,
    TypeVar,
    runtime_checkable,
)

from pydantic import AfterValidator, BaseModel, ConfigDict, ValidationInfo, model_validator

from voice_host.core.intents import Intent, Thing, Value
from voice_host.core.pages import Board
from voice_host.games.commands import GameCommand
from voice_host.games.config_checks import check_seats, split_at_commas
from voice_host.games.events import TABLE, Event, Refusal, news, secret
from voice_host.games.paper import PaperGame
from voice_host.games.state import BoardKind, HiddenT, PublicT, SeenT, State, View

Level = Literal["easy", "normal", "expert"]
Status = Literal["open", "ruled-out", "solution"]
# How the host knows whose move it heard: by the turn alone, by a name, or beyond doubt.
Speaker = Literal["assumed", "named", "certain"]
# `aliases: a, b` is two, with or without the brackets.
Names = Annotated[list[str], AfterValidator(split_at_commas)]
# The context for a config from a file. One from a save must open, even if it would now be refused.
NEWLY_WRITTEN = "newly written"


class Section(BaseModel):
    """Part of a file that people edit. A misspelt key is an error, not a silent default."""

    model_config = ConfigDict(extra="forbid", frozen=True)


class Config(Section):
    title: str
    aliases: Names = []
    fewest_players: int
    most_players: int
    youngest_starts: bool = False
    # For a table that is choosing: what it is, about how long it takes, and from what age.
    blurb: str = "a mystery of who, where and with what"
    minutes: int = 30
    from_age: int = 8
    # Each house rule, with the question that offers it.
    house_rules: dict[str, str] = {}
    # Those that are the usual rules for one person on the hosted board.
    solo_rules: ClassVar[tuple[str, ...]] = ()

    @model_validator(mode="after")
    def _is_fit_to_play(self, info: ValidationInfo) -> Self:
        if info.context == NEWLY_WRITTEN:
            self.check()
        return self

    def check(self) -> None:
        """Raises ValueError for what a game could begin with, but not be played properly with."""
        check_seats(self.fewest_players, self.most_players)

    def rule_facts(self) -> dict[str, Value]:
        """The settings that an answer about the rules may quote."""
        return {}

    @abstractmethod
    def glossary(self) -> dict[str, str]:
        """What to call each id that stands in an event."""

    @abstractmethod
    def spoken_names(self) -> dict[str, dict[str, Value]]:
        """The configured names for the grammar's lists, so that a renamed thing is understood."""


ConfigT = TypeVar("ConfigT", bound=Config)


def without_article(name: str) -> str:
    return name.removeprefix("the ").removeprefix("a ").removeprefix("an ")


def as_label(name: str) -> str:
    bare = without_article(name)
    # A word such as "iPad" keeps its own capitals.
    return bare[:1].upper() + bare[1:] if bare.partition(" ")[0].islower() else bare


@dataclass(frozen=True)
class Setup:
    players: Sequence[str]
    board: BoardKind
    seed: int
    house_rules: Sequence[str] = ()
    options: Mapping[str, str] = field(default_factory=dict)
    # What recent games have spoiled, newest first (see `Rules.spoiled`).
    spoiled: Sequence[str] = ()
    # The seats that bots play.
    bots: Mapping[str, Level] = field(default_factory=dict)
    # The last game of this kind this evening. What its players chose for themselves carries over.
    earlier: Any = None


@dataclass(frozen=True)
class Prompt:
    """What the game is waiting for."""

    event: Event
    # The bare answers that count just now.
    awaiting: frozenset[str] = frozenset()
    # Said only on request, for a table that keeps its own turns.
    silent: bool = False
    # The answers that it lists, in order, so that "the first one" means something.
    offered: tuple[Mapping[str, Value], ...] = ()
    # It holds up something that is waiting, so it is put again after any aside.
    is_question: bool = False


class Claim(NamedTuple):
    """The question whether a move was one player's, and the action that says that it was."""

    question: Event
    action: Intent


class Rules(ABC, Generic[ConfigT, PublicT, HiddenT, SeenT]):
    """Only `perform` sees what is hidden, so no refusal, prompt or list of moves can give it away."""

    # Events that show nothing hidden. A move that yields only these can be undone.
    harmless: ClassVar[frozenset[str]]
    # Slots that a bare number may fill, when the host has asked for one.
    numbered_slots: ClassVar[frozenset[str]] = frozenset({"number"})
    # The move that opens a turn, and that the host makes for whoever says "roll for me".
    roll: ClassVar[Intent | None] = Intent("roll")

    def __init__(self, config: ConfigT) -> None:
        self.config = config

    @abstractmethod
    def set_up(self, setup: Setup) -> tuple[State[PublicT, HiddenT, SeenT], list[Event]]: ...

    def keeps_turns(self, public: PublicT) -> bool:
        return True

    def mover(self, public: PublicT, intent: Intent) -> str:
        """Whose move this is when nobody is named."""
        return public.actor

    def claim(self, public: PublicT, player: str) -> Claim | None:
        """None unless the game is waiting to be told who made the last move."""
        return None

    @abstractmethod
    def legal_actions(self, public: PublicT, player: str) -> list[Intent]: ...

    def synonyms(self, public: PublicT, action: Intent) -> list[Intent]:
        """Other words that `resolve` takes for this legal action, as a room's name for its number."""
        return []

    @abstractmethod
    def resolve(self, public: PublicT, player: str, intent: Intent) -> Intent:
        """The legal action that the player's words mean. Raises Refusal or Incomplete."""

    def may_follow_roll(self, public: PublicT, player: str, intent: Intent) -> bool:
        """For a player who has yet to roll: whether the right roll would allow this move."""
        return False

    def reaches(self, public: PublicT, action: Intent) -> bool:
        """False for the actor's legal move that falls short of what it names."""
        return True

    @abstractmethod
    def perform(self, state: State[PublicT, HiddenT, SeenT], player: str, action: Intent) -> Iterator[Event]:
        """Change the state by a resolved action."""

    def apply_action(self, state: State[PublicT, HiddenT, SeenT], player: str, intent: Intent) -> list[Event]:
        if state.public.over:
            raise Refusal("game_is_over")
        return list(self.perform(state, player, self.resolve(state.public, player, intent)))

    @abstractmethod
    def prompt(self, public: PublicT) -> Prompt: ...

    def read_back(self, public: PublicT, player: str, action: Intent, speaker: Speaker) -> Event | None:
        """The question to ask before this action, if it needs a yes."""
        return None

    @abstractmethod
    def solution(self, hidden: HiddenT) -> Event: ...

    def after_giving_up(self, public: PublicT) -> list[Event]:
        """Once the solution is told, a game may still have a part to play."""
        return []

    @abstractmethod
    def redeal(self, state: State[PublicT, HiddenT, SeenT], player: str, random: Random) -> HiddenT:
        """Other hidden facts that agree with all that this seat has seen."""

    def is_spent(self, public: PublicT) -> bool:
        """Whether the turn is open only in case its player has a last word."""
        return False

    def skip_turn(self, state: State[PublicT, HiddenT, SeenT]) -> list[Event]:
        """Go on without whoever is awaited."""
        state.public.pass_turn()
        return []

    def step_out(self, state: State[PublicT, HiddenT, SeenT], player: str) -> list[Event]:
        """On a real board no bot can stand in, so the player's turns are passed over."""
        state.public.away.append(player)
        return self.skip_turn(state) if state.public.turn == player and self.keeps_turns(state.public) else []

    def note_bots(self, public: PublicT, bots: Mapping[str, Level]) -> None:
        """The bots, or their levels, have changed."""

    def spoiled(self, state: State[PublicT, HiddenT, SeenT]) -> list[str]:
        """Content that this game has used up, for later ones to avoid."""
        return []


@runtime_checkable
class SeatsLatecomers(Protocol):
    """Rules under which a new pawn can be added in mid-game."""

    def seat_latecomer(self, state: Any, player: str) -> list[Event]: ...


@dataclass(frozen=True)
class Finding:
    """What a seat knows of one thing that might be part of the solution."""

    card: str
    group: str
    status: Status
    reason: Event | None = None
    # What a suspect has told this seat.
    said: Sequence[Event] = ()


@dataclass(frozen=True)
class Button:
    """A legal move, as a phone shows it. Without a label it reads as it would be said."""

    action: Intent
    label: Event | None = None
    note: Event | None = None
    # It gets less than it names, as a walk toward a room that is too far.
    falls_short: bool = False
    # The label that names its `card`, for when the envelope is open.
    secret: Event | None = None


class Guide(ABC, Generic[ConfigT, PublicT, SeenT]):
    """Answers questions and fills screens, from a view alone."""

    # The events that judge a player's answer, and whether it was right.
    verdicts: ClassVar[Mapping[str, bool]] = {}

    def __init__(self, config: ConfigT) -> None:
        self.config = config

    @abstractmethod
    def board(self, public: PublicT) -> Board: ...

    @abstractmethod
    def on_paper(self) -> PaperGame: ...

    @abstractmethod
    def whereabouts(self, public: PublicT, player: str) -> Event: ...

    @abstractmethod
    def hand(self, view: View[PublicT, SeenT]) -> dict[str, str]:
        """The seat's cards, each with its group."""

    @abstractmethod
    def notebook(self, view: View[PublicT, SeenT]) -> list[Finding]: ...

    @abstractmethod
    def hint(self, view: View[PublicT, SeenT]) -> list[Event]: ...

    @abstractmethod
    def debrief(self, view: View[PublicT, SeenT], solution: Event) -> list[Event]:
        """After the game: what this seat could have known, and when, in one to three sentences."""

    @abstractmethod
    def things(self, public: PublicT) -> list[Thing]:
        """What the player on turn may describe instead of naming: "the nearest", "where Ann is"."""

    def names(self, public: PublicT) -> dict[str, dict[str, Value]]:
        """What has come to be named in this game, beyond its config's names, for the grammar's lists."""
        return {}

    def value_of(self, mentioned: Value) -> Value:
        """The value in a command that an id in an event stands for."""
        return mentioned.removesuffix("-in-full") if isinstance(mentioned, str) else mentioned

    def aim(self, view: View[PublicT, SeenT], intent: Intent) -> Intent:
        """Fill in what only the seat knows, as in "go toward my clue". A refusal must not give it away."""
        return intent

    def tension(self, public: PublicT) -> Event | None:
        """A word for the table when the end looks near."""
        return None

    def reminder(self, public: PublicT) -> list[Event]:
        """What a table that comes back to the game must hear again, though the prompt leaves it out."""
        return []

    def lesson(self, public: PublicT) -> Event:
        """The rules, for this stage of the game."""
        return news("rules")

    def circumstances(self, public: PublicT) -> list[str]:
        """Whatever, beside the board and the house rules, changes the answer about a rule."""
        return []

    def questions(self, public: PublicT) -> list[Intent]:
        """The game's own queries that a phone should offer."""
        return []

    def at_play(self, public: PublicT) -> str:
        """The one seat whose phone may move, or TABLE if any may."""
        return public.actor

    def buttons(self, view: View[PublicT, SeenT], legal: Sequence[Intent]) -> list[Button]:
        """Those of the seat's legal moves that are worth a tap."""
        return [Button(action) for action in legal]

    def open_hands(self, public: PublicT) -> dict[str, list[tuple[str, str]]]:
        """Where cards lie face up: each player's, with their groups. A card may come twice."""
        return {}

    def ending(self, story: Sequence[Event], solution: Event) -> Event:
        """What the last screen tells, given all that the table has heard."""
        return solution

    def cards(self, view: View[PublicT, SeenT]) -> list[Event]:
        hand = list(self.hand(view))
        return [secret(view.player, "hand" if hand else "no_hand", cards=hand)]

    def knowledge(self, view: View[PublicT, SeenT]) -> list[Event]:
        ruled_out = [finding.card for finding in self.notebook(view) if finding.status == "ruled-out"]
        return [secret(view.player, "ruled_out" if ruled_out else "nothing_ruled_out", cards=ruled_out)]

    def whats_left(self, view: View[PublicT, SeenT]) -> list[Event]:
        groups: dict[str, list[str]] = {}
        for finding in self.notebook(view):
            if finding.status != "ruled-out":
                groups.setdefault(finding.group, []).append(finding.card)
        return [
            secret(view.player, "left" if len(cards) > 1 else "one_left", group=group, cards=cards)
            for group, cards in groups.items()
        ]

    def answer(self, view: View[PublicT, SeenT], query: Intent) -> list[Event]:
        """Answer a question that is declared as the guide's.

        Raises Anonymous if it is personal and the view is the table's.
        """
        match query.name:
            case "where_am_i":
                return [self.whereabouts(view.public, subject_of(view, query))]
            case "where_is_everyone":
                return self.everyone(view.public)
            case "cards":
                return self.cards(view)
            case "knowledge" | "who_has":
                return self.knowledge(view)
            case "whats_left":
                events, group = self.whats_left(view), f"{query.slots.get('group')}s"
                return [event for event in events if event.facts.get("group") == group] or events
            case _:
                return self.hint(view)

    def everyone(self, public: PublicT) -> list[Event]:
        # Players who cannot be told apart ("You move your own pawns") share one sentence.
        events = [self.whereabouts(public, player) for player in public.players]
        return [event for index, event in enumerate(events) if event not in events[:index]]


def subject_of(view: View[Any, Any], query: Intent) -> str:
    """Whom a question is about: the player that it names, or else its asker."""
    return str(query.slots.get("other") or view.player)


@dataclass(frozen=True)
class Game:
    name: str
    config: type[Config]
    state: type[State[Any, Any, Any]]
    rules: type[Rules[Any, Any, Any, Any]]
    guide: type[Guide[Any, Any, Any]]
    # (config, the seat's view, level, the bot's own dice) -> its move on the hosted board.
    bot: Callable[[Any, View[Any, Any], Level, Random], Intent]
    # Its own moves and questions.
    commands: tuple[GameCommand, ...]
    # The grammar that it shares with others, if it has none under its own name.
    grammar: str = ""
    # It is the detective's story of the game that has this name.
    is_story: bool = False


def turn_correction(public: PublicT, intent: Intent) -> Intent:
    """Resolve "it's Ben's turn", which puts the host right when turns have slipped by in silence."""
    if public.hosted:
        raise Refusal("turns_are_mine", other=public.turn)
    other = str(intent.slots.get("other", TABLE))
    if other not in public.players:
        raise Refusal("no_such_player", players=public.players)
    public.require_in(other)
    return Intent("set_turn", {"other": other})


def unknown_move(intent: Intent) -> Refusal:
    return Refusal("nothing_asked" if intent.name in ("yes", "no", "answer") else "not_now")
