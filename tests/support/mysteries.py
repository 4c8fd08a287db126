"""A small mystery, as a parent writes it."""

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
