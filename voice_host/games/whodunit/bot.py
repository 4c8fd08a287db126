"""The case's bots. Easy crosses off, normal deduces, and expert also chooses its questions and its moment."""

from random import Random

from voice_host.core.intents import Intent
from voice_host.games.protocol import Level
from voice_host.games.whodunit import corridor, tactics
from voice_host.games.whodunit.case import facts
from voice_host.games.whodunit.config import CaseConfig
from voice_host.games.whodunit.interviews import advice, questioning
from voice_host.games.whodunit.knowledge import not_crossed_off, not_disproved
from voice_host.games.whodunit.state import CaseView


def choose(config: CaseConfig, view: CaseView, level: Level, random: Random) -> Intent:
    """Ask about cards that could be in the envelope, and accuse when one of each is left."""
    public, expert = view.public, level == "expert"
    if public.choosing:
        offer = view.seen.offer
        card = tactics.least_telling(config, view) if expert else random.choice(list(offer.values()))
        return Intent("show", {"number": next(number for number in offer if offer[number] == card)})
    possible = (
        not_crossed_off(config, view, undisproved=True) if level == "easy" else not_disproved(config, view)
    )
    if all(len(cards) == 1 for cards in possible.values()):
        return Intent("accuse", facts([cards[0] for cards in possible.values()]))
    if public.stage == "start":
        return Intent("roll")
    if public.stage == "rolled":
        room = (
            tactics.best_room(config, view) if expert else _any_room(config, view, possible["room"], random)
        )
        return Intent("move", {"room": room})
    if public.stage == "moved" and (question := advice.best_question(view, possible)):
        return questioning.as_move(question)
    if public.stage == "moved" and (here := public.rooms[view.player]):
        cards = (random.choice(possible["suspect"]), here, random.choice(possible["weapon"]))
        return Intent("suggest", facts(tactics.best_suggestion(config, view, here) if expert else cards))
    if expert and (case := tactics.gamble(config, view)):
        return Intent("accuse", facts(case))
    return Intent("end_turn")


def _any_room(config: CaseConfig, view: CaseView, possible: list[str], random: Random) -> str:
    reach = corridor.within_reach(config, view.public)
    rooms = corridor.open_rooms(config, view.public, view.player, "rolled")
    wanted = [room for room in rooms if room in possible]
    return random.choice([room for room in wanted if room in reach] or wanted[:1] or reach or rooms)
