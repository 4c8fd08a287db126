"""How likely each piece is to hold the money, and which cards the money will ask for."""

from math import prod

from voice_host.games.mansion.config import MansionConfig
from voice_host.games.mansion.knowledge import cards_needed, hiding_places
from voice_host.games.mansion.state import MansionView


def money_odds(config: MansionConfig, view: MansionView) -> dict[int, float]:
    """A piece that asks as the money would is suspect in so far as few other pieces ask like that."""
    holds, others = config.holds, len(config.pieces) - 1
    needed = cards_needed(view)
    item_share = len(config.items) / (len(config.items) + len(config.people))
    # By the number of cards asked for so far.
    lookalikes = {1: holds.two_card_hints + holds.one_card_hints * item_share, 2: holds.two_card_hints}

    def weight(piece: int) -> float:
        if not (asked := view.public.asked.get(piece)):
            return 1.0
        tallies = prod(
            len(config.items if card in config.items else config.people) for card in asked if card in needed
        )
        return tallies * others / max(lookalikes[len(asked)], 1 / others)

    weights = {piece: weight(piece) for piece in hiding_places(config, view)}
    total = sum(weights.values())
    return {piece: share / total for piece, share in weights.items()}


def price_odds(
    config: MansionConfig, view: MansionView, piece: int
) -> tuple[dict[str, float], dict[str, float]]:
    """Were the money in this piece: the chance that it asks for each item, and for each person."""
    known = [*view.public.asked.get(piece, []), *cards_needed(view)]

    def among(cards: dict[str, str]) -> dict[str, float]:
        options = [card for card in known if card in cards][:1] or list(cards)
        return dict.fromkeys(options, 1 / len(options))

    return among(config.items), among(config.people)
