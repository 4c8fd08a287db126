"""What a seat knows: at a glance, or with all that can be worked out."""

from collections.abc import Iterator

from voice_host.games.deduction.deals import deals_for
from voice_host.games.deduction.evidence import Cleared, Disproof, Evidence, FailedAccusation
from voice_host.games.events import Event
from voice_host.games.whodunit.config import CaseConfig
from voice_host.games.whodunit.interviews.testimony import cleared_by
from voice_host.games.whodunit.state import CaseView

# The cards of each group that could be in the envelope.
Possible = dict[str, list[str]]


def holders_seen(view: CaseView) -> dict[str, str]:
    """Each card that this seat has set eyes on, with its holder."""
    holders = {card: str(view.public.suggestions[index].shower) for index, card in view.seen.shown.items()}
    return holders | dict.fromkeys(view.seen.hand, view.player)


def cleared_by_testimony(config: CaseConfig, view: CaseView) -> dict[str, Event]:
    return cleared_by(config, view.seen.statements, holders_seen(view))


def not_crossed_off(config: CaseConfig, view: CaseView, *, undisproved: bool = False) -> Possible:
    """By the cards seen and, if asked, testimony and the seat's own undisproved suggestions."""
    seen = holders_seen(view)
    certain = set(view.seen.envelope)
    for suggestion in view.public.suggestions:
        if undisproved and suggestion.player == view.player and suggestion.shower is None:
            certain.update(card for card in suggestion.cards if card not in seen)
    out = {*seen, *(cleared_by_testimony(config, view) if undisproved else ())}
    return {
        group: [card for card in cards if card in certain] or [card for card in cards if card not in out]
        for group, cards in config.groups.items()
    }


def not_disproved(config: CaseConfig, view: CaseView) -> Possible:
    """By everything that the seat has seen and heard."""
    chances = deals_for(evidence_of(config, view)).in_envelope
    return {group: [card for card in cards if chances[card]] for group, cards in config.groups.items()}


def evidence_of(config: CaseConfig, view: CaseView) -> Evidence:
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
        history=tuple(_with_testimony(config, view, history) if seen.statements else history),
        envelope=tuple(seen.envelope),
    )


def _with_testimony(
    config: CaseConfig, view: CaseView, history: list[Disproof | FailedAccusation]
) -> Iterator[Disproof | FailedAccusation | Cleared]:
    """Each card that testimony clears, at the moment when the seat could first have cleared it."""
    held, cleared, suggestions = set(view.seen.hand), set[str](), 0

    def newly_cleared(round_: int) -> Iterator[Cleared]:
        heard = [each for each in view.seen.statements if each.after <= suggestions]
        for card in cleared_by(config, heard, held) if heard else ():
            if card not in cleared:
                cleared.add(card)
                yield Cleared(card, max(round_, heard[-1].round))

    yield from newly_cleared(0)
    for entry in history:
        yield entry
        if isinstance(entry, Disproof):
            suggestions += 1
            held.update(filter(None, [entry.shown]))
            yield from newly_cleared(entry.round)
