"""Who is at the table, and what each has asked the host to do in their turn. It is saved with the game."""

from dataclasses import dataclass, field


@dataclass
class Attendance:
    rolled_for: list[str] = field(default_factory=list)
    # Who misses their next turn.
    to_skip: list[str] = field(default_factory=list)
    # Whose seat a bot is minding.
    stood_in_for: list[str] = field(default_factory=list)
    # Who is waiting for the next game.
    next_game: list[str] = field(default_factory=list)

    def set_rolled_for(self, player: str, wanted: bool) -> None:
        self.rolled_for = _with(self.rolled_for, player, wanted)

    def set_to_skip(self, player: str, wanted: bool) -> None:
        self.to_skip = _with(self.to_skip, player, wanted)

    def set_stood_in_for(self, player: str, wanted: bool) -> None:
        self.stood_in_for = _with(self.stood_in_for, player, wanted)

    def promise_next_game(self, player: str) -> None:
        self.next_game = _with(self.next_game, player, True)


def _with(players: list[str], player: str, wanted: bool) -> list[str]:
    return [other for other in players if other != player] + [player] * wanted
