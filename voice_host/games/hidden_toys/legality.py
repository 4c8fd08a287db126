"""Which Hidden Toys moves are legal, and which of them a player's words mean."""

from itertools import product

from voice_host.core.intents import Intent
from voice_host.games.events import Incomplete, Refusal, news
from voice_host.games.hidden_toys import path
from voice_host.games.hidden_toys.config import PAVILION, ToysConfig
from voice_host.games.hidden_toys.state import ToysPublic
from voice_host.games.protocol import turn_correction, unknown_move

TO_PAVILION = Intent("move", {"place": PAVILION})


def other_pawns(config: ToysConfig, public: ToysPublic) -> list[str]:
    return [colour for colour in config.pawns if colour != public.colours[public.turn]]


def legal_actions(config: ToysConfig, public: ToysPublic, player: str) -> list[Intent]:
    if player != public.turn:
        return []
    if public.at_pavilion:
        answers = product(config.animals, config.toys)
        return [
            *(Intent("accuse", {"animal": animal, "toy": toy}) for animal, toy in answers),
            Intent("end_turn"),
        ]
    peeks = [Intent("look", {"pawn": colour}) for colour in other_pawns(config, public)]
    if not public.hosted:
        places = [Intent("look", {"place": place}) for place in config.hiding_places]
        both = [Intent("look", {**place.slots, **peek.slots}) for place in places for peek in peeks]
        return [*places, *peeks, *both, TO_PAVILION, Intent("end_turn")]
    if public.face is None:
        return [Intent("roll")]
    if public.face == "magnifying-glass":
        return peeks
    moves = [path.move_to(config, public, stop) for stop in path.stops(config, public)]
    moves = [move for index, move in enumerate(moves) if move not in moves[:index]]
    return moves + [TO_PAVILION] * path.reaches_gate(config, public)


def resolve(config: ToysConfig, public: ToysPublic, player: str, intent: Intent) -> Intent:
    if intent.name == "set_turn":
        return turn_correction(public, intent)
    slots = dict(intent.slots)
    if (other := slots.pop("other", None)) in public.colours:
        slots["pawn"] = public.colours[str(other)]
    if intent.name == "recolour":
        return _recolouring(config, public.colours[player], player, slots.get("pawn"))
    public.require_turn(player)
    if intent.name == "end_turn" and (public.at_pavilion or not public.hosted):
        return Intent("end_turn")
    if intent.name == "accuse" or (intent.name == "answer" and slots.keys() & config.groups.keys()):
        return _accusation(config, public, Intent("accuse", slots))
    if intent.name not in ("roll", "move", "look", "answer", "end_turn"):
        raise unknown_move(intent)
    if public.at_pavilion:
        raise Refusal("answer_first")
    if not public.hosted:
        return _on_the_table(config, public, Intent(intent.name, slots))
    if public.face is None:
        if intent.name != "roll":
            raise Refusal("roll_first", player=player)
        return Intent("roll")
    if slots.get("pawn") == public.colours[player]:
        raise Refusal("own_pawn", player=player, pawn=slots["pawn"], pawns=other_pawns(config, public))
    if "cover" in slots and not isinstance(public.face, int):
        slots.pop("cover")
        if "pawn" not in slots:
            raise Incomplete(
                Intent(intent.name, slots), "pawn", news("which_pawn", pawns=other_pawns(config, public))
            )
    if public.face == "magnifying-glass":
        if set(slots) != {"pawn"} or slots["pawn"] not in other_pawns(config, public):
            raise Refusal("pick_a_pawn", pawns=other_pawns(config, public))
        return Intent("look", slots)
    return _move(config, public, Intent("move", slots))


def _recolouring(config: ToysConfig, own: str, player: str, wanted: object) -> Intent:
    if wanted == own:
        raise Refusal("pawn", player=player, pawn=f"{own}-in-full")
    if wanted not in config.pawns:
        others = [colour for colour in config.pawns if colour != own]
        raise Incomplete(Intent("recolour"), "pawn", news("which_of", options=others))
    return Intent("recolour", {"pawn": str(wanted)})


def _move(config: ToysConfig, public: ToysPublic, intent: Intent) -> Intent:
    if intent.slots.get("place") == PAVILION:
        return TO_PAVILION
    if path.stop_meant(config, public, intent):
        return intent
    if public.face == "skateboard":
        raise Refusal("pick_anywhere")
    one, other = path.stops(config, public)
    raise Refusal("out_of_reach", one=one.label, two=other.label)


def _on_the_table(config: ToysConfig, public: ToysPublic, intent: Intent) -> Intent:
    if intent.name == "roll" or "way" in intent.slots:
        raise Refusal("die_is_yours")
    if intent.slots.get("place") == PAVILION:
        return TO_PAVILION
    if (own := public.colours[public.turn]) in intent.slots.values():
        raise Refusal("own_pawn", player=public.turn, pawn=own, pawns=other_pawns(config, public))
    covers = {*config.hiding_places, *other_pawns(config, public)}
    if not intent.slots or not set(intent.slots.values()) <= covers:
        raise Refusal("look_where")
    return Intent("look", intent.slots)


def _accusation(config: ToysConfig, public: ToysPublic, intent: Intent) -> Intent:
    if public.hosted and not public.at_pavilion:
        raise Refusal("pavilion_first")
    for group, cards in config.groups.items():
        if intent.slots.get(group) not in cards:
            raise Incomplete(intent, group, news(f"which_{group}"))
    return Intent("accuse", {group: intent.slots[group] for group in config.groups})
