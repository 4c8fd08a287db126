"""A game's state, in three parts: what all know, what nobody knows, and what each seat has seen.

A view is the first part with one seat's share of the third, so it cannot hold another's secret.
"""

from dataclasses import dataclass, field
from random import Random
from typing import Generic, Literal, TypeVar

from voice_host.games.events import TABLE, Anonymous, Event, Refusal, news

BoardKind = Literal["hosted", "table"]


@dataclass
class Chance:
    """Dice that can be saved: each draw follows from the seed and the number of draws before it."""

    seed: int
    draws: int = 0

    def draw(self) -> Random:
        self.draws += 1
        return Random(f"{self.seed}/{self.draws}")


@dataclass(kw_only=True)
class Public:
    """What every game's table knows. Players are listed clockwise."""

    players: list[str]
    board: BoardKind
    house_rules: list[str]
    turn: str
    turns_taken: dict[str, int] = field(default_factory=dict)
    out: list[str] = field(default_factory=list)
    over: bool = False
    winner: str | None = None
    solution_told: bool = False
    # Those who have stepped out from a real board.
    away: list[str] = field(default_factory=list)

    @property
    def hosted(self) -> bool:
        return self.board == "hosted"

    @property
    def actor(self) -> str:
        """Whom the game is waiting for."""
        return self.turn

    @property
    def round(self) -> int:
        return self.turns_taken.get(self.turn, 0) + 1

    @property
    def still_in(self) -> list[str]:
        return [player for player in self.players if player not in self.out]

    @property
    def next_player(self) -> str:
        order = [player for player in (*self.left_of(self.turn), self.turn) if player not in self.out]
        return min(order, key=self.away.__contains__, default=self.turn)

    def left_of(self, player: str) -> list[str]:
        seat = self.players.index(player)
        return self.players[seat + 1 :] + self.players[:seat]

    def pass_turn(self) -> None:
        self.turns_taken[self.turn] = self.round
        self.turn = self.next_player

    def add_player(self, player: str) -> None:
        """Last in this round."""
        self.players.append(player)
        self.turns_taken[player] = self.round - 1

    def hand_turn_to(self, player: str) -> Event:
        while self.turn != player:
            self.pass_turn()
        return news("turn_set")

    def finish(self, winner: str | None) -> None:
        self.over = True
        self.winner = winner

    def require_in(self, player: str) -> None:
        if player in self.out:
            raise Refusal("player_is_out", player=player, other=self.turn)
        if player in self.away:
            raise Refusal("already_away", name=player)

    def require_turn(self, player: str) -> None:
        self.require_in(player)
        if player != self.turn:
            raise Refusal(
                "out_of_turn" if self.hosted else "out_of_turn_table", player=player, other=self.turn
            )


PublicT = TypeVar("PublicT", bound=Public)
HiddenT = TypeVar("HiddenT")
SeenT = TypeVar("SeenT")
PublicT_co = TypeVar("PublicT_co", bound=Public, covariant=True)
SeenT_co = TypeVar("SeenT_co", covariant=True)


@dataclass(frozen=True)
class View(Generic[PublicT_co, SeenT_co]):
    public: PublicT_co
    # TABLE if nobody knows who is asking.
    seat: str
    _seen: SeenT_co | None

    @property
    def player(self) -> str:
        if self.seat == TABLE:
            raise Anonymous
        return self.seat

    @property
    def seen(self) -> SeenT_co:
        if self._seen is None:
            raise Anonymous
        return self._seen


@dataclass
class State(Generic[PublicT, HiddenT, SeenT]):
    public: PublicT
    hidden: HiddenT
    seen: dict[str, SeenT]
    chance: Chance

    def view(self, player: str) -> View[PublicT, SeenT]:
        return View(self.public, player, self.seen.get(player))
