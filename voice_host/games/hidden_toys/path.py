"""Where a roll can take a pawn, and what each such place is called."""

from dataclasses import dataclass

from voice_host.core.intents import Intent
from voice_host.games.hidden_toys.config import PAVILION, ToysConfig
from voice_host.games.hidden_toys.state import ToysPublic

WAYS = {"forward": 1, "back": -1}


@dataclass(frozen=True)
class Stop:
    space: int
    # What a pawn that stops here looks under.
    covers: list[str]
    way: str = ""
    # The next hiding place that way, which names a stop with nothing on it.
    toward: str = ""

    @property
    def label(self) -> list[str]:
        return self.covers or [f"toward-{self.toward}"]


def covers_at(config: ToysConfig, public: ToysPublic, space: int) -> list[str]:
    own = public.colours[public.turn]
    pawns = [colour for colour, at in public.spaces.items() if at == space and colour != own]
    return [config.arrows[space], *pawns] if space in config.arrows else pawns


def next_place(config: ToysConfig, space: int, step: int) -> str:
    ahead = ((space + step * far) % config.spaces for far in range(1, config.spaces + 1))
    return next(config.arrows[beyond] for beyond in ahead if beyond in config.arrows)


def stops(config: ToysConfig, public: ToysPublic) -> list[Stop]:
    """For a number, one each way. For the skateboard, every space with something to look under."""
    if isinstance(public.face, int):
        ends = {
            way: (public.space_of(public.turn) + step * public.face) % config.spaces
            for way, step in WAYS.items()
        }
        return [
            Stop(end, covers_at(config, public, end), way, next_place(config, end, WAYS[way]))
            for way, end in ends.items()
        ]
    everywhere = (Stop(space, covers_at(config, public, space)) for space in range(config.spaces))
    return sorted((stop for stop in everywhere if stop.covers), key=lambda stop: -len(stop.covers))


def reaches_gate(config: ToysConfig, public: ToysPublic) -> bool:
    """The gate needs no exact roll."""
    if isinstance(public.face, int):
        return config.steps(public.space_of(public.turn), config.gate) <= public.face
    return public.face == "skateboard"


def stop_meant(config: ToysConfig, public: ToysPublic, intent: Intent) -> Stop | None:
    options, names = stops(config, public), set(intent.slots.values())
    if PAVILION in names:
        return min(options, key=lambda stop: config.steps(stop.space, config.gate))
    exact = (stop for stop in options if names and names <= {stop.way, *stop.covers})
    heading = (stop for stop in options if not stop.covers and names == {stop.toward})
    return next(exact, None) or next(heading, None)


def move_to(config: ToysConfig, public: ToysPublic, stop: Stop) -> Intent:
    """The move, in the words that a child would use for it."""
    name = stop.covers[0] if stop.covers else stop.toward
    namings = [
        Intent("move", {"pawn" if name in config.pawns else "place": name}),
        *(Intent("move", {"pawn": colour}) for colour in stop.covers[1:]),
        Intent("move", {"way": stop.way}),
    ]
    # Two arrows of one hiding place are as good as each other.
    meanings = ((naming, stop_meant(config, public, naming)) for naming in namings)
    return next((n for n, meant in meanings if meant and (meant == stop or not stop.way)), namings[0])
