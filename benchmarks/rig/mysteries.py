"""Generated mysteries of any size."""

from benchmarks.rig.table import shelf
from voice_host.games.mystery.config import HouseHunt, WordRiddle, WrittenCard, laid_out
from voice_host.storage.mysteries import mystery_kit


def generated(suspects, places, things, hunt=False):
    sizes = {"suspects": suspects, "places": places, "things": things}
    cards = {kind: [WrittenCard(f"{kind[:-1]} {n + 1}") for n in range(size)] for kind, size in sizes.items()}
    riddles = HouseHunt(riddles=[WordRiddle(riddle="Who?", answers=["me"])] * 2, hiding_place="here")
    config = laid_out("Generated", "It is gone.", "took it", cards, riddles if hunt else None)
    return mystery_kit(f"{suspects}x{places}x{things}", config, shelf().mysteries)
