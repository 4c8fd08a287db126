"""Builds a mansion that can be won: names, furniture, locks, and what each piece holds."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import chain, repeat
from random import Random

from voice_host.games.mansion.config import FEWEST_PIECES, FOYER, MOST_PIECES, MansionConfig
from voice_host.games.mansion.state import Content, MansionHidden, MansionState, Room


def build(config: MansionConfig, house_rules: Sequence[str], random: Random) -> MansionHidden:
    rooms = _furnish(config, random)
    lockable = [number for number in config.numbers if number != config.first_room]
    locked = random.sample(lockable, random.randint(1, 2))
    # The keys are in the deck, so the whole deck must be within reach of a player who has none.
    while len(reachable := _reachable(config, rooms, locked)) < config.holds.clues:
        locked.pop()
    clues = random.sample(reachable, config.holds.clues)
    others = _shuffled([piece for piece in config.pieces if piece not in clues], random)
    contents = {piece: Content("clue") for piece in clues}
    contents |= zip(
        others, chain(_treasures(config, house_rules, random), repeat(Content("nothing"))), strict=False
    )
    deck = random.sample(config.deck, len(config.deck))
    return MansionHidden(rooms, locked, dict(sorted(contents.items())), deck)


def _shuffled(pieces: list[int], random: Random) -> list[int]:
    return random.sample(pieces, len(pieces))


def _furnish(config: MansionConfig, random: Random) -> dict[int, Room]:
    furniture = {name: config.fixed_in(name) for name in config.rooms}
    for piece in _shuffled(config.loose, random):
        bare = [name for name, pieces in furniture.items() if len(pieces) < FEWEST_PIECES]
        roomy = [name for name, pieces in furniture.items() if len(pieces) < MOST_PIECES]
        furniture[random.choice(bare or roomy)].append(piece)
    names = random.sample(list(furniture), len(furniture))
    return {number: Room(name, furniture[name]) for number, name in zip(config.numbers, names, strict=True)}


def _reachable(config: MansionConfig, rooms: dict[int, Room], locked: list[int]) -> list[int]:
    open_rooms = config.distances(FOYER, locked)
    return [piece for number, room in rooms.items() if number in open_rooms for piece in room.furniture]


def _treasures(config: MansionConfig, house_rules: Sequence[str], random: Random) -> list[Content]:
    """Most needed first: a box with lost pieces drops the last ones."""
    items, people, holds = list(config.items), list(config.people), config.holds

    def two_cards() -> list[str]:
        return [random.choice(items), random.choice(people)]

    return [
        Content("money", two_cards()),
        *[Content("trapdoor")] * ("trapdoor" in house_rules),
        *(Content("private_hint", two_cards()) for _ in range(holds.two_card_hints)),
        *(Content("private_hint", [random.choice(items + people)]) for _ in range(holds.one_card_hints)),
        *[Content("private_hint")] * holds.private_hints,
        *[Content("public_hint")] * holds.public_hints,
    ]


def rebuild(state: MansionState, player: str, random: Random) -> MansionHidden:
    """Shuffle the deck and whatever lies in unsearched pieces, keeping this seat's hints true."""
    public, hidden = state.public, state.hidden
    hints = [*public.hints.values(), *state.seen[player].hints.values()]
    pointed_at = {piece for hint in hints if hint.kind == "clue_in" for piece in hint.about}
    touched = {*public.opened, *public.asked}
    free = [piece for piece in hidden.contents if piece not in touched and str(piece) not in pointed_at]
    contents = hidden.contents | {
        piece: hidden.contents[other] for piece, other in zip(free, _shuffled(free, random), strict=True)
    }
    rebuilt = replace(hidden, contents=contents, deck=random.sample(hidden.deck, len(hidden.deck)))
    if hidden.money in free:
        spots = [p for p in free if all(hint.allows(p, hidden.room_name(p)) for hint in hints)]
        old, new = rebuilt.money, random.choice(spots)
        contents[old], contents[new] = contents[new], contents[old]
    return rebuilt
