"""Mysteries for tests: a small one as a parent writes it, and generated ones of any size."""

from tests.support.table import shelf
from voice_host.games.mystery.config import HouseHunt, WordRiddle, WrittenCard, laid_out
from voice_host.storage.mysteries import mystery_kit

PICNIC = """\
title: The Spoilt Picnic
story: The hamper is open, and the pie has gone.
crime: ate the pie
suspects: [Gran, Zoë, {name: Cousin Ted, also: [Edward], about: never full}, the vicar]
places: [the orchard, the boathouse, the porch, the cellar]
things: [the fishing rod, the long spoon, an umbrella]
"""
HUNT = """\
hunt:
  riddles:
    - {riddle: "I am cold inside.", answer: the fridge, also: [refrigerator], hint: I hold the milk.}
    - {riddle: "How many legs has a spider?", answer: eight}
  hiding_place: under the stairs
"""


def write_mystery(home, text=PICNIC, name="picnic.yaml", encoding="utf-8"):
    path = home / "mysteries" / name
    path.parent.mkdir(exist_ok=True)
    path.write_bytes(text.encode(encoding))
    return path


def generated(suspects, places, things, hunt=False):
    sizes = {"suspects": suspects, "places": places, "things": things}
    cards = {kind: [WrittenCard(f"{kind[:-1]} {n + 1}") for n in range(size)] for kind, size in sizes.items()}
    riddles = HouseHunt(riddles=[WordRiddle(riddle="Who?", answers=["me"])] * 2, hiding_place="here")
    config = laid_out("Generated", "It is gone.", "took it", cards, riddles if hunt else None)
    return mystery_kit(f"{suspects}x{places}x{things}", config, shelf().mysteries)
