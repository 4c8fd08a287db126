"""One game in progress: its seats, its moves, its bots, and what can be taken back."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field, replace
from random import Random
from typing import Any

from voice_host.core.commands import Risk
from voice_host.core.intents import Intent
from voice_host.games.events import Event, Incomplete, Refusal
from voice_host.games.protocol import Level, Prompt, Setup
from voice_host.games.state import Public
from voice_host.games.story.rules import ONLY_THE_HUNT
from voice_host.host.game.kits import AnyState, Kit

UNDO_DEPTH = 10
# The option that marks a game in which everyone shares one seat.
TOGETHER = "together"


@dataclass(frozen=True)
class Stamp:
    """Which save a game is in, and when it was last played. Whoever saves the game gives it this."""

    name: str
    day: str = field(compare=False)
    time: str = field(compare=False)


@dataclass(frozen=True)
class Summary:
    """What later games need to know of this one."""

    game: str
    humans: list[str]
    over: bool
    winner: str | None
    # 0 on a real board and in a story, where the host does not count them.
    rounds: int
    spoiled: list[str]
    seats: int = 0
    # The table has left it on purpose: unfinished, for another game, or after its ending.
    put_away: bool = field(default=False, compare=False)
    stamp: Stamp | None = None
    story: bool = False
    together: bool = False
    # Only the riddles of the story's mystery are played.
    hunt: bool = False

    @property
    def way(self) -> str:
        """How it is played. The lines that speak of a saved game have a wording for each way."""
        return "hunt" if self.hunt else "story" if self.story else "together" if self.together else ""

    def is_like(self, other: "Summary") -> bool:
        """The same game, played in the same way by the same people."""
        return (self.game, self.way, self.humans) == (other.game, other.way, other.humans)


@dataclass(frozen=True)
class Checkpoint:
    """The packed state before a move that only the table's consent can take back."""

    state: Any
    moves: int


@dataclass(eq=False)
class Match:
    kit: Kit
    state: AnyState
    bots: dict[str, Level]
    options: dict[str, str]
    moves: int = 0
    # Packed states, oldest first, back to the last move that showed something hidden.
    earlier: list[Any] = field(default_factory=list)
    put_away: bool = False
    checkpoint: Checkpoint | None = None
    # The earlier states were damaged in the save, and no move has been made since.
    undo_is_lost: bool = False
    stamp: Stamp | None = None

    @classmethod
    def begin(cls, kit: Kit, setup: Setup, bots: dict[str, Level]) -> tuple["Match", list[Event]]:
        state, events = kit.rules.set_up(replace(setup, bots=bots))
        return cls(kit, state, bots, dict(setup.options)), events

    @property
    def public(self) -> Public:
        public: Public = self.state.public
        return public

    @property
    def together(self) -> bool:
        return TOGETHER in self.options

    @property
    def story(self) -> bool:
        return self.kit.game.is_story

    @property
    def counts_rounds(self) -> bool:
        return self.public.hosted and not self.story

    @property
    def humans(self) -> list[str]:
        return [player for player in self.public.players if player not in self.bots]

    @property
    def humans_are_out(self) -> bool:
        """Those who have stepped out from a real board cannot play on either."""
        return set(self.humans) <= {*self.public.out, *self.public.away}

    @property
    def prompt(self) -> Prompt:
        return self.kit.rules.prompt(self.public)

    @property
    def last_mover(self) -> str | None:
        """Whose move `undo` or `take_back` would take back."""
        packed = self.earlier[-1] if self.earlier else self.checkpoint and self.checkpoint.state
        return self.kit.unpack(packed).public.actor if packed else None

    def legal_actions(self, player: str) -> list[Intent]:
        return [] if self.public.over else self.kit.rules.legal_actions(self.public, player)

    def moves_to_listen_for(self) -> tuple[tuple[Intent, ...], dict[int, int]]:
        """The actor's, then other kinds with which the next player may begin, then their synonyms.

        Also returns, for the place of each synonym, the place of the move that it stands for.
        """
        public, rules = self.public, self.kit.rules
        moves = self.legal_actions(public.actor)
        kinds = {move.name for move in moves}
        moves = moves + [move for move in self.legal_actions(public.next_player) if move.name not in kinds]
        others = [(other, at) for at, move in enumerate(moves) for other in rules.synonyms(public, move)]
        synonyms = {place: at for place, (_, at) in enumerate(others, len(moves))}
        return (*moves, *(other for other, _ in others)), synonyms

    def resolve(self, player: str, intent: Intent) -> Intent:
        if self.public.over:
            raise Refusal("game_is_over")
        return self.kit.rules.resolve(self.public, player, self.aim(player, intent))

    def aim(self, player: str, intent: Intent) -> Intent:
        return self.kit.guide.aim(self.state.view(player), intent)

    def roll_before(self, player: str, intent: Intent) -> Intent | None:
        """The roll, if that is all that this move is waiting for."""
        rules = self.kit.rules
        unrolled = rules.roll in self.legal_actions(player)
        return (
            rules.roll
            if unrolled and rules.may_follow_roll(self.public, player, self.aim(player, intent))
            else None
        )

    def reaches(self, player: str, intent: Intent) -> bool:
        with suppress(Refusal, Incomplete):
            return self.kit.rules.reaches(self.public, self.resolve(player, intent))
        return False

    def play(self, player: str, action: Intent) -> list[Event]:
        before = self.kit.pack(self.state)
        events = self._apply(player, action)
        harmless = all(event.kind in self.kit.rules.harmless for event in events)
        self.earlier = [*self.earlier, before][-UNDO_DEPTH:] if harmless else []
        if not harmless:
            self.checkpoint = None if self.kit.kind_of(action).final else Checkpoint(before, self.moves - 1)
        return events

    def play_unasked(self, player: str, action: Intent) -> list[Event]:
        """A bot's move, or a roll made for someone. The last move by a person can still be taken back."""
        if self.earlier:
            self.checkpoint = Checkpoint(self.earlier[-1], self.moves - 1)
        self.earlier = []
        if self.kit.commands[action.name].risk is Risk.GAME:
            self.checkpoint = None
        return self._apply(player, action)

    def skip_turn(self) -> list[Event]:
        before, events = self.kit.pack(self.state), self.kit.rules.skip_turn(self.state)
        self.moves += 1
        self.earlier = [*self.earlier, before][-UNDO_DEPTH:]
        if events:
            self.forget_earlier()
        return events

    def forget_earlier(self) -> None:
        self.earlier, self.checkpoint = [], None

    def seat_bot(self, player: str, level: Level) -> None:
        self.bots[player] = level
        self.kit.rules.note_bots(self.public, self.bots)

    def seat_person(self, player: str) -> None:
        self.bots.pop(player, None)
        self.public.away = [other for other in self.public.away if other != player]
        self.kit.rules.note_bots(self.public, self.bots)

    def hand_over(self, bot: str, player: str) -> None:
        """The seat, with all that it holds and has seen, goes by the newcomer's name from now on."""
        self.seat_person(bot)
        self.state = self.kit.unpack(_renamed(self.kit.pack(self.state), bot, player))

    def advice(self, player: str, level: Level) -> Intent:
        """What a bot would do in this seat. Its dice are its own, so thinking changes nothing in the game."""
        random = Random(f"{self.state.chance.seed}/bot/{self.moves}")
        return self.kit.game.bot(self.kit.config, self.state.view(player), level, random)

    def bot_move(self) -> list[Event]:
        bot = self.public.actor
        return self.play_unasked(bot, self.advice(bot, self.bots[bot]))

    def bot_moves(self, *, alone: bool = False) -> Iterator[list[Event]]:
        """Play the bots' moves up to a human's. With no human left in, they play on only if told to."""
        while not self.public.over and self.public.actor in self.bots and (alone or not self.humans_are_out):
            yield self.bot_move()

    def undo(self) -> None:
        if self.public.over:
            raise Refusal("game_is_over")
        if not self.earlier:
            raise Refusal("cannot_undo" if self.moves else "nothing_to_undo")
        self.state = self.kit.unpack(self.earlier.pop())
        self.moves -= 1

    def take_back(self) -> None:
        """The dice go back with the state, so they fall as they did."""
        assert self.checkpoint
        self.state, self.moves = self.kit.unpack(self.checkpoint.state), self.checkpoint.moves
        self.kit.rules.note_bots(self.public, self.bots)
        self.forget_earlier()

    def undo_for(self, player: str, meant: Intent) -> None:
        """Undo, unless the move that is meant instead would be refused."""
        with suppress(Incomplete):
            self.kit.rules.resolve(self.kit.unpack(self.earlier[-1]).public, player, self.aim(player, meant))
        self.undo()

    def give_up(self) -> list[Event]:
        """End the game, if it has not ended, and tell the solution."""
        solution = [] if self.public.solution_told else [self.kit.rules.solution(self.state.hidden)]
        if not self.public.over:
            self.public.finish(None)
        self.public.solution_told = True
        self.forget_earlier()
        return [*solution, *self.kit.rules.after_giving_up(self.public)]

    def summary(self) -> Summary:
        public = self.public
        spoiled = self.kit.rules.spoiled(self.state)
        rounds, seats = public.round if self.counts_rounds else 0, len(public.players)
        return Summary(
            self.kit.game.name,
            self.humans,
            public.over,
            public.winner,
            rounds,
            spoiled,
            seats,
            self.put_away,
            self.stamp,
            self.story,
            self.together,
            ONLY_THE_HUNT in self.options,
        )

    def _apply(self, player: str, action: Intent) -> list[Event]:
        events = self.kit.rules.apply_action(self.state, player, action)
        self.moves, self.undo_is_lost = self.moves + 1, False
        return events


def _renamed(packed: Any, old: str, new: str) -> Any:
    if isinstance(packed, dict):
        return {_renamed(key, old, new): _renamed(value, old, new) for key, value in packed.items()}
    if isinstance(packed, list):
        return [_renamed(each, old, new) for each in packed]
    return new if packed == old else packed
