"""What a seat can work out about the money and the furniture."""

from voice_host.games.mansion.config import CLUE_USES, MansionConfig
from voice_host.games.mansion.state import Hint, MansionView


def hints_heard(view: MansionView) -> list[Hint]:
    return [*view.public.hints.values(), *view.seen.hints.values()]


def hiding_places(config: MansionConfig, view: MansionView) -> list[int]:
    """The pieces that could still hold the money."""
    public, hints = view.public, hints_heard(view)
    room_of = {piece: room.name for room in public.furnished.values() for piece in room.furniture}
    unexplored = [name for name in config.rooms if name not in room_of.values()]

    def could_hold(piece: int) -> bool:
        if piece in public.opened:
            return public.opened[piece] == "money"
        # The money asks for an item first.
        if piece in public.asked and public.asked[piece][0] not in config.items:
            return False
        rooms = [room_of[piece]] if piece in room_of else unexplored
        return any(all(hint.allows(piece, room) for hint in hints) for room in rooms)

    return [piece for piece in config.pieces if could_hold(piece)]


def worth_searching(view: MansionView, piece: int) -> bool:
    """Whether a search by this seat, with the cards in its hand, could turn up something new."""
    public = view.public
    if piece in public.asked:
        held = not public.hosted or set(public.asked[piece]) <= set(public.hands[view.player])
        return held and piece not in view.seen.hints
    if public.opened.get(piece) == "clue":
        return public.clues_given[piece] < CLUE_USES
    return piece not in public.opened
