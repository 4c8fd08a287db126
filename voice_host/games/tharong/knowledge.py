"""What a seat knows: at a glance, or with all that can be worked out."""

from voice_host.games.deduction.deals import deals_for
from voice_host.games.deduction.evidence import Disproof, Evidence, FailedAccusation
from voice_host.games.tharong.config import TharongConfig
from voice_host.games.tharong.state import TharongView

# The cards of each group that could be in the envelope.
Possible = dict[str, list[str]]


def holders_seen(view: TharongView) -> dict[str, str]:
    """Each card that this seat has set eyes on, with its holder."""
    holders = {card: str(view.public.suggestions[index].shower) for index, card in view.seen.shown.items()}
    return holders | dict.fromkeys(view.seen.hand, view.player)


def not_crossed_off(config: TharongConfig, view: TharongView, *, undisproved: bool = False) -> Possible:
    """By the cards seen and, if asked, the seat's own suggestions that nobody could disprove."""
    seen = holders_seen(view)
    certain = set(view.seen.envelope)
    for suggestion in view.public.suggestions:
        if undisproved and suggestion.player == view.player and suggestion.shower is None:
            certain.update(card for card in suggestion.cards if card not in seen)
    return {
        group: [card for card in cards if card in certain] or [card for card in cards if card not in seen]
        for group, cards in config.groups.items()
    }


def not_disproved(config: TharongConfig, view: TharongView) -> Possible:
    """By everything that the seat has seen and heard."""
    chances = deals_for(evidence_of(config, view)).in_envelope
    return {group: [card for card in cards if chances[card]] for group, cards in config.groups.items()}


def evidence_of(config: TharongConfig, view: TharongView) -> Evidence:
    public, seen = view.public, view.seen
    history: list[Disproof | FailedAccusation] = [
        Disproof(s.player, tuple(s.cards), tuple(s.passed), s.shower, seen.shown.get(index), s.round)
        for index, s in enumerate(public.suggestions)
    ]
    for wrong in reversed(public.wrong_accusations):
        position = len(history) if wrong.after is None else wrong.after
        history.insert(position, FailedAccusation(wrong.player, tuple(wrong.cards), wrong.round))
    return Evidence(
        groups=tuple(map(tuple, config.groups.values())),
        hand_sizes=tuple((player, public.hand_sizes[player]) for player in public.players),
        seat=view.player,
        hand=tuple(seen.hand),
        history=tuple(history),
        envelope=tuple(seen.envelope),
    )
