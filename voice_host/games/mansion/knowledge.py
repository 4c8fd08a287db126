"""What a seat can work out about the money and the furniture."""

from voice_host.games.mansion.config import CLUE_USES, MansionConfig
from voice_host.games.mansion.state import Hint, MansionView


def hints_heard(view: MansionView) -> list[Hint]:
    return [*view.public.hints.values(), *view.seen.hints.values()]


def cards_needed(view: MansionView) -> list[str]:
    """The cards that a hint has said the money will ask for."""
    return [card for hint in view.seen.hints.values() if hint.kind == "needs" for card in hint.about]


def hiding_places(config: MansionConfig, view: MansionView) -> list[int]:
    """The pieces that could still hold the money."""
    public, hints = view.public, hints_heard(view)
    room_of = {piece: room.name for room in public.furnished.values() for piece in room.furniture}
    unexplored = [name for name in config.rooms if name not in room_of.values()]

    home = {piece: name for name, room in config.rooms.items() for piece in room.furniture}
    needed = cards_needed(view)

    def could_hold(piece: int) -> bool:
        if piece in public.opened:
            return public.opened[piece] == "money"
        # The money asks for an item and then a person, and for those that a hint has named.
        for card, cards in zip(public.asked.get(piece, []), (config.items, config.people), strict=False):
            if card not in cards or any(other in cards and other != card for other in needed):
                return False
        known = room_of.get(piece) or home.get(piece)
        rooms = [known] if known else unexplored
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
