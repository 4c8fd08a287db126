"""The cards: the deal, suggestions, disproof and accusations."""

from collections.abc import Iterator, Sequence
from random import Random

from voice_host.games.events import Event, news, secret
from voice_host.games.whodunit import tactics
from voice_host.games.whodunit.config import CaseConfig
from voice_host.games.whodunit.interviews import questioning
from voice_host.games.whodunit.interviews.evening import evening_of
from voice_host.games.whodunit.state import Accusation, CaseHidden, CaseState, Suggestion

CHOICES = (1, 2, 3)
# Enough swaps to mix twenty-two cards well.
SWAPS = 200


def deal(config: CaseConfig, players: Sequence[str], random: Random) -> CaseHidden:
    envelope = [random.choice(cards) for cards in config.groups.values()]
    pack = [card for card in config.cards if card not in envelope]
    random.shuffle(pack)
    # Sorted, so that the order of a hand tells nothing.
    hands = {p: sorted(pack[seat :: len(players)], key=config.cards.index) for seat, p in enumerate(players)}
    return CaseHidden(envelope, hands)


def facts(cards: Sequence[str]) -> dict[str, str]:
    return dict(zip(("suspect", "room", "weapon"), cards, strict=True))


def suggest(config: CaseConfig, state: CaseState, player: str, cards: list[str]) -> Iterator[Event]:
    public = state.public
    public.stage = "acted"
    public.weapons[cards[2]] = cards[1]
    yield news("suggested" if public.hosted else "suggested_table", player=player, **facts(cards))
    suggestion = Suggestion(player, cards, [], None, public.round)
    public.suggestions.append(suggestion)
    for other in public.left_of(player):
        if set(cards) & set(state.hidden.hands[other]):
            suggestion.shower = other
            break
        suggestion.passed.append(other)
    if suggestion.shower is None:
        yield news("nobody_disproves")
        return
    if suggestion.passed:
        yield news("passed", players=suggestion.passed)
    if suggestion.shower in public.choosers:
        yield _offer(state, suggestion.shower)
    else:
        yield from show(config, state, suggestion.shower, None)


def _matching(state: CaseState, holder: str) -> list[str]:
    return [card for card in state.public.suggestions[-1].cards if card in state.hidden.hands[holder]]


def _offer(state: CaseState, holder: str) -> Event:
    numbers = state.chance.draw().sample(CHOICES, len(CHOICES))
    offer = state.seen[holder].offer = dict(sorted(zip(numbers, _matching(state, holder), strict=False)))
    state.public.choosing = holder
    return secret(
        holder,
        f"offer_{len(offer)}",
        other=state.public.turn,
        **{f"number{index}": number for index, number in enumerate(offer)},
        **{f"card{index}": card for index, card in enumerate(offer.values())},
    )


def show(config: CaseConfig, state: CaseState, holder: str, number: int | None) -> Iterator[Event]:
    """A number that stands for no card lets the host pick: a refusal would tell how many match."""
    public, seen = state.public, state.seen[holder]
    asker, index = public.turn, len(public.suggestions) - 1
    matching = _matching(state, holder)
    known = {card for earlier, card in seen.shown.items() if public.suggestions[earlier].player == asker}
    picked = state.chance.draw().choice([card for card in matching if card in known] or matching)
    if holder in public.experts:
        picked = tactics.least_telling(config, state.view(holder))
    card = seen.offer.get(number or 0, picked)
    seen.offer, public.choosing = {}, None
    seen.shown[index] = state.seen[asker].shown[index] = card
    yield news("shows", player=holder, other=asker)
    yield secret(asker, "was_shown", other=holder, card=card)
    yield secret(holder, "showed", other=asker, card=card)


def accuse(state: CaseState, player: str, cards: list[str]) -> Iterator[Event]:
    public, envelope = state.public, state.hidden.envelope
    yield news("accused", player=player, **facts(cards))
    if cards == envelope:
        public.solution_told = True
        yield news("case_solved", player=player, **facts(cards))
        yield from questioning.unmasking(state)
        for seen in state.seen.values():
            seen.envelope = list(envelope)
        if public.ends_at_case:
            public.finish(player)
            yield news("case_won", player=player)
        return
    public.wrong_accusations.append(Accusation(player, cards, len(public.suggestions), public.round))
    public.out.append(player)
    public.rooms[player] = None
    state.seen[player].envelope = list(envelope)
    yield news("accused_wrongly", player=player)
    yield from [news("still_shows_cards", player=player)] * bool(public.still_in)
    yield secret(player, "envelope", **facts(envelope))
    if public.still_in:
        public.pass_turn()
    else:
        public.finish(None)
        yield news("all_wrong")


def redeal(config: CaseConfig, state: CaseState, player: str, random: Random) -> CaseHidden:
    """Swap unseen cards two at a time, keeping each swap that agrees with what this seat has seen."""
    hidden = state.hidden
    envelope, hands = list(hidden.envelope), {other: list(hand) for other, hand in hidden.hands.items()}
    piles = [hand for other, hand in hands.items() if other != player]
    # What a seat has been told is tied to the envelope, so then only the hands change.
    heard = state.seen[player].statements
    if not state.seen[player].envelope and not state.public.solution_told and not heard:
        piles.append(envelope)
    spots = [(pile, index) for pile in piles for index in range(len(pile))]
    for _ in range(SWAPS):
        (one, i), (two, j) = random.sample(spots, 2)
        one[i], two[j] = two[j], one[i]
        if not _agrees(config, state, player, envelope, hands):
            one[i], two[j] = two[j], one[i]
    settled = heard or state.public.solution_told or not hidden.evening
    evening = hidden.evening if settled else evening_of(config, envelope, random)
    return CaseHidden(envelope, hands, evening)


def _agrees(
    config: CaseConfig, state: CaseState, player: str, envelope: list[str], hands: dict[str, list[str]]
) -> bool:
    if any(card not in group for card, group in zip(envelope, config.groups.values(), strict=True)):
        return False
    for index, suggestion in enumerate(state.public.suggestions):
        if any(card in hands[other] for other in suggestion.passed for card in suggestion.cards):
            return False
        shown = state.seen[player].shown.get(index)
        if suggestion.shower and not set([shown] if shown else suggestion.cards) & set(
            hands[suggestion.shower]
        ):
            return False
    return all(accusation.cards != envelope for accusation in state.public.wrong_accusations)
