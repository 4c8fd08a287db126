"""Draws hints, each true at the moment it is given."""

from collections.abc import Iterable
from random import Random

from voice_host.games.mansion.config import CLUE_USES
from voice_host.games.mansion.state import Hint, MansionState, named


def public_hint(state: MansionState, piece: int) -> Hint:
    if piece not in state.public.hints:
        random = state.chance.draw()
        in_a_room = random.random() < 1 / 3
        state.public.hints[piece] = (
            _not_in_room(state, 1, random) if in_a_room else _not_in_piece(state, random)
        )
    return state.public.hints[piece]


def private_hint(state: MansionState, piece: int) -> Hint:
    hint = state.hidden.hints.get(piece)
    if hint is None or (hint.kind == "clue_in" and int(hint.about[0]) not in _with_cards(state)):
        hint = _draw_private(state, len(state.hidden.contents[piece].cards), state.chance.draw())
        state.hidden.hints[piece] = hint
    return hint


def _draw_private(state: MansionState, price: int, random: Random) -> Hint:
    hidden = state.hidden
    heads = random.random() < 1 / 2
    if price == 2:
        return (
            Hint("in_piece", [str(hidden.money)])
            if heads
            else Hint("in_room", [hidden.room_name(hidden.money)])
        )
    if price == 1:
        needed = random.choice(hidden.contents[hidden.money].cards)
        return Hint("needs", [needed]) if heads else _not_in_room(state, 2, random, hidden.hints.values())
    clues = _with_cards(state)
    return (
        Hint("clue_in", [str(random.choice(clues))])
        if heads and clues
        else _not_in_room(state, 1, random, hidden.hints.values())
    )


def _with_cards(state: MansionState) -> list[int]:
    if not state.hidden.deck:
        return []
    return [
        piece
        for piece, content in state.hidden.contents.items()
        if content.holds == "clue" and state.public.clues_given.get(piece, 0) < CLUE_USES
    ]


def _not_in_room(state: MansionState, count: int, random: Random, private: Iterable[Hint] = ()) -> Hint:
    hidden = state.hidden
    rooms = [room.name for room in hidden.rooms.values() if hidden.money not in room.furniture]
    return Hint("not_in_room", _freshest_first(state, rooms, random, private)[:count])


def _not_in_piece(state: MansionState, random: Random) -> Hint:
    money = state.hidden.money
    pieces = named([piece for piece in state.hidden.contents if piece != money])
    return Hint("not_in_piece", _freshest_first(state, pieces, random, ())[:1])


def _freshest_first(
    state: MansionState, choices: list[str], random: Random, private: Iterable[Hint]
) -> list[str]:
    """Prefer what has not been told yet. A public hint takes no account of the private ones."""
    stale = {name for hint in (*state.public.hints.values(), *private) for name in hint.about}
    stale.update(named(list(state.public.opened)))
    return sorted(random.sample(choices, len(choices)), key=stale.__contains__)
