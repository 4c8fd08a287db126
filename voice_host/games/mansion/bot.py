"""Mansion's bot."""

from random import Random

from voice_host.games.mansion.config import KEY, MansionConfig
from voice_host.games.mansion.knowledge import hiding_places, worth_searching
from voice_host.games.mansion.legality import go_to
from voice_host.games.mansion.state import MansionView
from voice_host.games.protocol import Level
from voice_host.intents import Intent


def choose(config: MansionConfig, view: MansionView, level: Level, random: Random) -> Intent:
    """Search what is at hand, walk to the nearest thing worth doing, and talk for the cards it lacks."""
    public, me = view.public, view.player
    hand = public.hands[me]
    suspects = [piece for piece in hiding_places(config, view) if piece in public.asked]
    wanted = {card for piece in suspects for card in public.asked[piece]}
    if public.found_locked:
        wanted.add(KEY)
    wanted -= set(hand)
    if takes := public.takes():
        card, other = max(takes, key=lambda take: (take[0] in wanted, take[0] not in hand, random.random()))
        return Intent("take", {"card": card, "other": other})

    if here := [piece for piece in public.at_hand(me) if worth_searching(view, piece)]:
        return Intent("search", {"furniture": max(here, key=lambda p: (p in suspects, random.random()))})
    shut = [] if KEY in hand else public.found_locked
    distances = config.distances(public.places[me], shut)
    errands = [
        room
        for room in config.numbers
        if room in distances
        and (
            room not in public.furnished
            or any(worth_searching(view, p) for p in public.furnished[room].furniture)
        )
    ]
    if errands:
        goal = min(errands, key=lambda room: (distances[room], random.random()))
        back = config.distances(goal, shut)
        return go_to(min(config.exits[public.places[me]], key=lambda room: back.get(room, len(back))))
    if rivals := [other for other in public.rivals_with_cards(me) if wanted & set(public.hands[other])]:
        return Intent("talk", {"other": random.choice(rivals)})
    return Intent("end_turn")
