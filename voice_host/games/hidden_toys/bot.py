"""Hidden Toys' bot."""

from random import Random

from voice_host.games.hidden_toys import path
from voice_host.games.hidden_toys.config import ToysConfig
from voice_host.games.hidden_toys.guide import still_possible, unseen
from voice_host.games.hidden_toys.legality import TO_PAVILION, other_pawns
from voice_host.games.hidden_toys.state import ToysView
from voice_host.games.protocol import Level
from voice_host.intents import Intent


def choose(config: ToysConfig, view: ToysView, level: Level, random: Random) -> Intent:
    """Stop where there is something new to look under, and go to the pavilion once nothing is."""
    public, wanted = view.public, unseen(config, view)
    if public.at_pavilion:
        return Intent(
            "accuse", {group: random.choice(cards) for group, cards in still_possible(config, view).items()}
        )
    if public.face is None:
        return Intent("roll")
    if public.face == "magnifying-glass":
        pawns = other_pawns(config, public)
        return Intent("look", {"pawn": random.choice([pawn for pawn in pawns if pawn in wanted] or pawns)})
    if not wanted:
        return TO_PAVILION
    stop = max(
        path.stops(config, public), key=lambda s: (any(c in wanted for c in s.covers), random.random())
    )
    return path.move_to(config, public, stop)
