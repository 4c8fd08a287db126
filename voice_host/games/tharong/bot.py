"""Tharong's bot."""

from random import Random

from voice_host.games.protocol import Level
from voice_host.games.tharong import corridor, hunt_bot
from voice_host.games.tharong.case import facts
from voice_host.games.tharong.config import TharongConfig
from voice_host.games.tharong.knowledge import still_possible
from voice_host.games.tharong.state import TharongView
from voice_host.intents import Intent


def choose(config: TharongConfig, view: TharongView, level: Level, random: Random) -> Intent:
    """Ask about cards that it has not seen, and accuse when one of each is left."""
    public, me = view.public, view.player
    if public.choosing:
        return Intent("show", {"number": random.choice(list(view.seen.offer))})
    if public.hunters:
        return hunt_bot.choose(config, view, level, random)
    possible = still_possible(config, view)
    if all(len(cards) == 1 for cards in possible.values()):
        return Intent("accuse", facts([cards[0] for cards in possible.values()]))
    if public.stage == "start":
        return Intent("roll")
    if public.stage == "rolled":
        reach = corridor.within_reach(config, public)
        unseen = [
            room for room in corridor.open_rooms(config, public, me, "rolled") if room in possible["room"]
        ]
        near = [room for room in unseen if room in reach]
        rooms = near or unseen[:1] or reach or corridor.open_rooms(config, public, me, "rolled")
        return Intent("move", {"room": random.choice(rooms)})
    if public.stage == "moved" and (here := public.rooms[me]):
        return Intent(
            "suggest", facts([random.choice(possible["suspect"]), here, random.choice(possible["weapon"])])
        )
    return Intent("end_turn")
