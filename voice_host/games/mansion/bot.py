"""Mansion's bots. Easy searches everything, normal follows up its leads, and expert weighs every errand."""

from random import Random

from voice_host.core.intents import Intent
from voice_host.games.mansion.config import KEY, MansionConfig
from voice_host.games.mansion.knowledge import cards_needed, hiding_places, worth_searching
from voice_host.games.mansion.legality import step_toward
from voice_host.games.mansion.planning import Prospects
from voice_host.games.mansion.state import MansionView
from voice_host.games.protocol import Level

# A fight over the same two cards can go round for ever. After this round, every bot just searches on.
STALEMATE = 20


def choose(config: MansionConfig, view: MansionView, level: Level, random: Random) -> Intent:
    public, me = view.public, view.player
    if public.round > STALEMATE:
        level = "easy"
    if level == "expert":
        outlook = Prospects(config, view)
        if takes := public.takes():
            card, other = max(takes, key=lambda take: outlook.take_worth(*take))
            return Intent("take", {"card": card, "other": other})
        if action := outlook.best_action():
            return action
    places = hiding_places(config, view)
    suspects = [piece for piece in places if piece in public.asked]
    hand = public.hands[me]
    wanted = {card for piece in suspects for card in public.asked[piece]}
    if level != "easy":
        wanted.update(cards_needed(view))
    wanted = (wanted | ({KEY} if public.found_locked else set())) - set(hand)
    if takes := public.takes():
        card, other = max(takes, key=lambda take: (take[0] in wanted, take[0] not in hand, random.random()))
        return Intent("take", {"card": card, "other": other})
    worthwhile = [piece for piece in config.pieces if worth_searching(view, piece)]
    lead = None if level == "easy" else _follow_a_lead(config, view, places, random)
    return (
        lead
        or _search(config, view, worthwhile, suspects, random)
        or _talk(view, wanted, random)
        or Intent("end_turn")
    )


def _follow_a_lead(
    config: MansionConfig, view: MansionView, places: list[int], random: Random
) -> Intent | None:
    """Go back to a piece that asked for cards now in hand, else talk for those that a likely piece wants."""
    public, hand = view.public, set(view.public.hands[view.player])
    suspects = [piece for piece in places if piece in public.asked]
    payable = [piece for piece in suspects if worth_searching(view, piece)]
    if action := _search(config, view, payable, suspects, random, explore=False):
        return action
    likely = [piece for piece in suspects if len(public.asked[piece]) > 1 or len(places) <= 2 * len(suspects)]
    drawn = {card for cards in public.hands.values() for card in cards}
    wanted = {card for piece in likely if set(public.asked[piece]) <= drawn for card in public.asked[piece]}
    return _talk(view, wanted - hand, random)


def _search(
    config: MansionConfig,
    view: MansionView,
    pieces: list[int],
    first: list[int],
    random: Random,
    *,
    explore: bool = True,
) -> Intent | None:
    """Search one of these pieces, or walk to the nearest, or to a room that nobody has entered."""
    public, me = view.public, view.player
    if at_hand := [piece for piece in public.at_hand(me) if piece in pieces]:
        return Intent("search", {"furniture": max(at_hand, key=lambda p: (p in first, random.random()))})
    shut = [] if KEY in public.hands[me] else public.found_locked
    distances = config.distances(public.places[me], shut)
    errands = [
        room
        for room in config.numbers
        if room in distances
        and (
            any(p in pieces for p in public.furnished[room].furniture)
            if room in public.furnished
            else explore
        )
    ]
    if not errands:
        return None
    goal = min(errands, key=lambda room: (distances[room], random.random()))
    return step_toward(config, public.places[me], goal, shut)


def _talk(view: MansionView, wanted: set[str], random: Random) -> Intent | None:
    public = view.public
    rivals = [other for other in public.rivals_with_cards(view.player) if wanted & set(public.hands[other])]
    return Intent("talk", {"other": random.choice(rivals)}) if rivals else None
