"""Dice and pawns: where a player may go, and going there."""

from collections.abc import Iterator

from voice_host.games.events import Event, Refusal, news
from voice_host.games.whodunit.config import CaseConfig
from voice_host.games.whodunit.state import CasePublic, CaseState, Stage


def _occupant(public: CasePublic, player: str, room: str) -> str | None:
    """Who keeps this player out, under the house rule. On a real board the players see to it.

    It lapses in a search, where a pawn could sit on what a rival needs for ever.
    """
    if "one-to-a-room" not in public.house_rules or not public.hosted or public.searching:
        return None
    return next((other for other in public.left_of(player) if public.rooms[other] == room), None)


def _barred(public: CasePublic, player: str, stage: Stage) -> str | None:
    """The room in which the player's turn began. In a search they may stay or go back."""
    if public.searching:
        return None
    return public.rooms[player] if stage == "start" else public.began_in


def open_rooms(config: CaseConfig, public: CasePublic, player: str, stage: Stage) -> list[str]:
    """The rooms that a player may head for, however far, nearest first."""
    barred = _barred(public, player, stage)
    rooms = [room for room in config.rooms if room != barred and not _occupant(public, player, room)]
    return sorted(rooms, key=lambda room: distance(config, public, player, room)) if public.hosted else rooms


def require_open(public: CasePublic, player: str, stage: Stage, room: str) -> None:
    if room == _barred(public, player, stage):
        raise Refusal("must_change_room", player=player, room=room)
    if other := _occupant(public, player, room):
        raise Refusal("room_is_taken", other=other, room=room)


def distance(config: CaseConfig, public: CasePublic, player: str, room: str) -> int:
    return abs(config.offset(public.spaces[player], room))


def within_reach(config: CaseConfig, public: CasePublic) -> list[str]:
    rooms = open_rooms(config, public, public.turn, "rolled")
    return [room for room in rooms if distance(config, public, public.turn, room) <= public.roll]


def roll(state: CaseState, player: str) -> Iterator[Event]:
    random = state.chance.draw()
    state.public.roll = random.randint(1, 6) + random.randint(1, 6)
    state.public.stage = "rolled"
    yield news("rolled", player=player, count=state.public.roll)


def move(config: CaseConfig, public: CasePublic, player: str, room: str) -> Iterator[Event]:
    public.stage = "moved"
    offset = config.offset(public.spaces[player], room)
    if public.hosted and abs(offset) > public.roll:
        steps = public.roll if offset > 0 else -public.roll
        public.spaces[player] = (public.spaces[player] + steps) % config.corridor
        public.rooms[player] = None
        left = abs(offset) - public.roll
        yield news("walked" if left > 1 else "walked_almost", player=player, room=room, count=left)
    else:
        place(config, public, player, room)
        yield news("entered" if public.hosted else "placed", player=player, room=room)


def place(config: CaseConfig, public: CasePublic, player: str, room: str) -> None:
    public.spaces[player] = config.rooms[room].door
    public.rooms[player] = room
