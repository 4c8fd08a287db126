"""What a seat knows without any reasoning: the cards it has seen, and its own undisproved suggestions."""

from voice_host.games.tharong.config import TharongConfig
from voice_host.games.tharong.state import TharongView


def holders_seen(view: TharongView) -> dict[str, str]:
    """Each card that this seat has set eyes on, with its holder."""
    holders = {card: str(view.public.suggestions[index].shower) for index, card in view.seen.shown.items()}
    return holders | dict.fromkeys(view.seen.hand, view.player)


def still_possible(config: TharongConfig, view: TharongView) -> dict[str, list[str]]:
    """The cards of each group that could be in the envelope."""
    seen = holders_seen(view)
    certain = set(view.seen.envelope)
    for suggestion in view.public.suggestions:
        if suggestion.player == view.player and suggestion.shower is None:
            certain.update(card for card in suggestion.cards if card not in seen)
    return {
        group: [card for card in cards if card in certain] or [card for card in cards if card not in seen]
        for group, cards in config.groups.items()
    }
