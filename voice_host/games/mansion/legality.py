"""Which Mansion moves are legal, and which of them a player's words mean."""

from voice_host.core.intents import Intent
from voice_host.games.events import Incomplete, Refusal, news
from voice_host.games.mansion.config import FOYER, MansionConfig
from voice_host.games.mansion.state import MansionPublic, named
from voice_host.games.protocol import unknown_move


def legal_actions(config: MansionConfig, public: MansionPublic, player: str) -> list[Intent]:
    searches = [Intent("search", {"furniture": piece}) for piece in public.at_hand(player)]
    if not public.hosted:
        return [*_replies(public), *(go_to(room) for room in config.numbers), *searches]
    if player != public.turn:
        return []
    if public.may_take_from:
        return [Intent("take", {"card": card, "other": other}) for card, other in public.takes()]
    return [
        *searches,
        *(go_to(room) for room in reversed(config.exits[public.places[player]])),
        *(Intent("talk", {"other": other}) for other in public.rivals_with_cards(player)),
        Intent("end_turn"),
    ]


def go_to(room: int) -> Intent:
    return Intent("move", {"room": "foyer"} if room == FOYER else {"number": room})


def step_toward(config: MansionConfig, here: int, goal: int, shut: list[int]) -> Intent:
    back = config.distances(goal, shut)
    return go_to(min(config.exits[here], key=lambda room: back.get(room, len(back))))


def _replies(public: MansionPublic) -> list[Intent]:
    if public.question is None:
        return []
    searchers = [Intent("searcher", {"other": other}) for other in public.players]
    if public.question.card:
        return [Intent("yes"), Intent("no"), *searchers * bool(public.unclaimed)]
    return searchers


def resolve(config: MansionConfig, public: MansionPublic, player: str, intent: Intent) -> Intent:
    intent = _spell_out(public, intent)
    if public.hosted:
        public.require_turn(player)
        if public.may_take_from:
            return _take(public, player, intent)
    elif intent in _replies(public):
        return intent
    match intent.name:
        case "move":
            return _move(config, public, player, intent)
        case "search":
            return _search(config, public, player, intent)
        case "talk" | "take" | "end_turn" | "set_turn" if not public.hosted:
            raise Refusal("yours_to_do")
        case "talk":
            return _talk(public, player, intent)
        case "take":
            raise Refusal("nothing_to_take")
        case "end_turn":
            return Intent("end_turn")
    raise unknown_move(intent)


def _spell_out(public: MansionPublic, intent: Intent) -> Intent:
    """A bare number or name, as the move that it stands for."""
    slots = intent.slots
    if intent.name == "number":
        return Intent("move" if int(slots["number"]) < 100 else "search", slots)
    if intent.name == "talk" and public.may_take_from:
        return Intent("take", slots)
    if intent.name != "answer":
        return intent
    if public.may_take_from:
        return Intent("take", slots)
    if "other" in slots and public.question:
        return Intent("searcher", {"other": slots["other"]})
    if "furniture" in slots or "kind" in slots:
        return Intent("search", slots)
    return Intent("move", slots) if "room" in slots else intent


def room_meant(config: MansionConfig, public: MansionPublic, intent: Intent) -> int:
    if "number" in intent.slots:
        number = int(intent.slots["number"])
        if number not in config.numbers:
            raise Refusal("no_such_room", number=number, numbers=config.numbers)
        return number
    name = intent.slots.get("room")
    for number in [FOYER, *public.furnished]:
        if public.label(number) == name:
            return number
    if name not in config.rooms:
        raise Incomplete(intent, "number", news("which_room"))
    raise Refusal("room_not_found", room=str(name))


def _move(config: MansionConfig, public: MansionPublic, player: str, intent: Intent) -> Intent:
    if public.hosted and not intent.slots and len(doors := config.exits[public.places[player]]) == 1:
        return go_to(doors[0])
    room = room_meant(config, public, intent)
    if not public.hosted:
        if room == FOYER:
            raise Refusal("foyer_is_bare", number=config.first_room)
        return go_to(room)
    here = public.places[player]
    if room not in config.exits[here]:
        exits = [public.label(beyond) for beyond in config.exits[here]]
        kind = "already_there" if room == here else "no_doorway"
        raise Refusal(kind, player=player, room=public.label(room), exits=exits)
    return go_to(room)


def _search(config: MansionConfig, public: MansionPublic, player: str, intent: Intent) -> Intent:
    at_hand = public.at_hand(player)
    code = intent.slots.get("furniture", intent.slots.get("number"))
    kind = intent.slots.get("kind")
    of_kind = [piece for piece in config.pieces if kind is None or kind in config.furniture[piece].kinds]
    if code is None:
        meant = of_kind
    elif kind and code in (1, 2) and len(of_kind) == 2:
        # "Black armchair one or black armchair two?" "Two."
        meant = [of_kind[int(code) - 1]]
    elif code in config.pieces:
        meant = [int(code)]
    else:
        raise Refusal("piece_is_lost" if code in config.lost else "no_such_piece", number=code)
    fitting = [piece for piece in meant if piece in at_hand]
    if len(fitting) == 1:
        return Intent("search", {"furniture": fitting[0]})
    if fitting:
        raise Incomplete(intent, "furniture", news("which_piece", pieces=named(fitting)))
    wanted = str(meant[0]) if len(meant) == 1 else f"the {kind or 'furniture'}"
    if not public.hosted:
        raise Refusal("not_furnished", piece=wanted)
    if not at_hand:
        raise Refusal("foyer_is_bare", number=config.first_room)
    raise Refusal("not_in_this_room", piece=wanted, pieces=named(at_hand))


def _talk(public: MansionPublic, player: str, intent: Intent) -> Intent:
    rivals = public.rivals_with_cards(player)
    if not rivals:
        raise Refusal("nobody_to_talk_to")
    holders = [rival for rival in rivals if intent.slots.get("card") in public.hands[rival]] or rivals
    other = intent.slots.get("other", holders[0] if len(holders) == 1 else None)
    if other is None:
        raise Incomplete(intent, "other", news("talk_to_whom", others=rivals))
    if other not in rivals:
        raise Refusal("cannot_talk_to", others=rivals)
    return Intent("talk", {"other": other})


def _take(public: MansionPublic, player: str, intent: Intent) -> Intent:
    card, other = intent.slots.get("card"), intent.slots.get("other")
    fitting = [(c, o) for c, o in public.takes() if card in (c, None) and other in (o, None)]
    if intent.name != "take" or not fitting:
        raise Refusal("take_first", player=player, cards=cards_on_offer(public))
    if len(fitting) == 1:
        return Intent("take", {"card": fitting[0][0], "other": fitting[0][1]})
    if card is None:
        raise Incomplete(intent, "card", news("take_which", cards=list(dict.fromkeys(c for c, _ in fitting))))
    raise Incomplete(intent, "other", news("take_from_whom", others=[holder for _, holder in fitting]))


def cards_on_offer(public: MansionPublic) -> list[str]:
    return list(dict.fromkeys(card for card, _ in public.takes()))
