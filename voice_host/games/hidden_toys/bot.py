"""Hidden Toys' bots. Easy sees one roll ahead, normal heads for what it lacks, and expert plans its round."""

from itertools import product
from math import exp, prod
from random import Random

from voice_host.core.intents import Intent
from voice_host.games.hidden_toys import path
from voice_host.games.hidden_toys.config import ToysConfig
from voice_host.games.hidden_toys.guide import still_possible, unseen
from voice_host.games.hidden_toys.legality import TO_PAVILION, other_pawns
from voice_host.games.hidden_toys.path import Stop
from voice_host.games.hidden_toys.race import Race
from voice_host.games.hidden_toys.state import ToysView
from voice_host.games.protocol import Level

# A rival is close once it has this few covers left to look under.
CLOSE = 1
# A lead of this many turns makes the odds of winning a race about three to one.
LUCK = 1.3


def choose(config: ToysConfig, view: ToysView, level: Level, random: Random) -> Intent:
    """Stop where there is something new to look under, and go to the pavilion once nothing is."""
    public, wanted, answers = view.public, unseen(config, view), _answers(config, view, level)
    if public.at_pavilion:
        return Intent("accuse", dict(zip(config.groups, random.choice(answers), strict=True)))
    if public.face is None:
        return Intent("roll")
    if public.face == "magnifying-glass":
        pawns = [pawn for pawn in other_pawns(config, public) if pawn in wanted] or other_pawns(
            config, public
        )
        return Intent("look", {"pawn": _pawn(config, view, level, pawns, random)})
    if len(answers) == 1:
        return TO_PAVILION
    stops = path.stops(config, public)
    random.shuffle(stops)
    if level == "easy":
        return path.move_to(
            config, public, max(stops, key=lambda stop: any(c in wanted for c in stop.covers))
        )
    if level == "normal":
        return path.move_to(config, public, max(stops, key=lambda stop: _appeal(config, view, stop)))
    return _planned_move(config, view, stops, 1 / len(answers))


def _answers(config: ToysConfig, view: ToysView, level: Level) -> list[tuple[str, ...]]:
    wrong = [] if level == "easy" else [(animal, toy) for _, animal, toy in view.public.wrong]
    return [answer for answer in product(*still_possible(config, view).values()) if answer not in wrong]


def _pawn(config: ToysConfig, view: ToysView, level: Level, pawns: list[str], random: Random) -> str:
    """The glass is best spent on a pawn that would be hard to land on."""
    public, here = view.public, view.public.space_of(view.player)
    if level == "easy":
        return random.choice(pawns)
    if level == "normal":
        return max(pawns, key=lambda pawn: config.steps(here, public.spaces[pawn]))
    race = Race(config, public, view.player)
    return min(pawns, key=lambda pawn: race.turns_left(here, [pawn]))


def _appeal(config: ToysConfig, view: ToysView, stop: Stop) -> tuple[int, int]:
    """How much is new there, then how near the next new thing is."""
    wanted = unseen(config, view)
    marks = [*config.arrows.items(), *((space, pawn) for pawn, space in view.public.spaces.items())]
    later = [space for space, cover in marks if cover in wanted and cover not in stop.covers] or [config.gate]
    return len(set(stop.covers) & set(wanted)), -min(config.steps(stop.space, space) for space in later)


def _planned_move(config: ToysConfig, view: ToysView, stops: list[Stop], guess: float) -> Intent:
    """The quickest way to be sure, unless a guess now has the better chance against a rival who is close."""
    public, me = view.public, view.player
    race = Race(config, public, me)
    # Words cannot tell every two stops apart, so each move is judged by where it really leads.
    moves = [path.move_to(config, public, stop) for stop in stops]
    ends = [(move, end) for move in moves if (end := path.stop_meant(config, public, move))]
    move, end = min(ends, key=lambda option: race.turns_left(option[1].space, option[1].covers))
    covers = len(config.hiding_places) + len(config.pawns)
    close = [p for p in public.still_in if p != me and covers - len(public.looked[p]) <= CLOSE]
    if not close or not path.reaches_gate(config, public):
        return move
    mine = race.turns_left(end.space, end.covers)
    # The rivals move first, which is worth half a turn.
    leads = (Race(config, public, p).turns_left(public.space_of(p), []) - mine - 0.5 for p in close)
    return TO_PAVILION if guess > prod(1 / (1 + exp(-lead / LUCK)) for lead in leads) else move
