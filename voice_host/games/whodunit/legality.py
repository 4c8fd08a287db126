"""Which moves are legal, and which of them a player's words mean.

A turn may end without a word: once it has gone far enough, the next player's first move closes it.
"""

from collections.abc import Callable
from itertools import product

from voice_host.core.intents import Intent
from voice_host.games.events import Incomplete, Refusal, news
from voice_host.games.protocol import turn_correction, unknown_move
from voice_host.games.whodunit import corridor
from voice_host.games.whodunit.case import CHOICES, facts
from voice_host.games.whodunit.config import CaseConfig
from voice_host.games.whodunit.interviews import questioning
from voice_host.games.whodunit.state import CasePublic, Stage

# For the moves beyond rolling, walking and ending a turn: (the player, their stage) -> those that are legal,
# and (the player, their stage, their words) -> the one that is meant.
Deeds = Callable[[str, Stage], list[Intent]]
DeedResolver = Callable[[str, Stage, Intent], Intent]

END_TURN = Intent("end_turn")
OUTSIDE_TURNS = ("choose_cards", "set_turn", "deductions")


def may_follow(public: CasePublic) -> bool:
    """Whether the next player may begin."""
    return public.stage in ("moved", "acted") and not public.choosing


def begins_turn(public: CasePublic, player: str, intent: Intent) -> bool:
    """Whether this move closes the turn in progress and opens the next."""
    if player != public.next_player or not may_follow(public) or intent.name in OUTSIDE_TURNS:
        return False
    # A lone survivor follows themselves.
    return player != public.turn or _opens(public, intent)


def _opens(public: CasePublic, intent: Intent) -> bool:
    """Whether only a new turn could hold this move."""
    if public.is_next_players(intent):
        return True
    if public.hosted:
        return intent.name in ("roll", "stay")
    return (public.stage == "acted" or public.searching) and intent.name in ("move", "suggest", "stay")


def mover(public: CasePublic, intent: Intent) -> str:
    if intent.name == "choose_cards":
        return public.actor
    return (
        public.next_player
        if may_follow(public) and _opens(public, _spell_out(public, intent))
        else public.actor
    )


def legal_actions(config: CaseConfig, public: CasePublic, player: str, deeds: Deeds) -> list[Intent]:
    choice = Intent("choose_cards", {"chooser": "host" if player in public.choosers else "player"})
    if public.choosing:
        return [*(Intent("show", {"number": n}) for n in CHOICES if player == public.choosing), choice]
    actions = _turn_actions(config, public, player, public.stage, deeds) if player == public.turn else []
    if player == public.next_player != public.turn and may_follow(public):
        actions = _turn_actions(config, public, player, "start", deeds)
    return actions if public.searching else [*actions, choice]


def _turn_actions(
    config: CaseConfig, public: CasePublic, player: str, stage: Stage, deeds: Deeds
) -> list[Intent]:
    actions = [Intent("roll")] if public.hosted and stage == "start" else []
    open_rooms = corridor.open_rooms(config, public, player, stage)
    if stage == ("rolled" if public.hosted else "start"):
        actions += [Intent("move", {"room": room}) for room in open_rooms]
    return actions + deeds(player, stage)


def case_deeds(config: CaseConfig, public: CasePublic, player: str, stage: Stage) -> list[Intent]:
    open_rooms = corridor.open_rooms(config, public, player, stage)
    here = public.rooms[player]
    rooms = (
        [here] if stage == "moved" and here else open_rooms if stage == "start" and not public.hosted else []
    )
    actions = [Intent("suggest", facts(cards)) for cards in product(config.suspects, rooms, config.weapons)]
    if stage in ("moved", "acted") or not public.hosted:
        actions.append(END_TURN)
    actions += map(questioning.as_move, questioning.open_questions(public, player, stage))
    return actions + config.accusations


def resolve(
    config: CaseConfig, public: CasePublic, player: str, intent: Intent, deed: DeedResolver
) -> Intent:
    intent = _spell_out(public, intent)
    if intent.name == "deductions":
        return Intent("deductions", {"state": "off" if intent.slots.get("state") == "off" else "on"})
    if intent.name == "choose_cards":
        return Intent(
            "choose_cards", {"chooser": "player" if intent.slots.get("chooser") == "player" else "host"}
        )
    if public.choosing:
        if intent.name != "show" or player != public.choosing or intent.slots.get("number") not in CHOICES:
            raise Refusal("awaiting_card", player=public.choosing)
        return Intent("show", {"number": intent.slots["number"]})
    if intent.name == "set_turn":
        return turn_correction(public, intent)
    stage = public.stage
    if begins_turn(public, player, intent):
        stage = "start"
    elif player in public.still_in and player != public.turn and may_follow(public) and not public.hosted:
        raise Refusal("out_of_turn_table", player=player, other=public.next_player)
    else:
        public.require_turn(player)
    match intent.name:
        case "roll":
            return _roll(public, stage)
        case "move":
            return _move(config, public, player, stage, intent)
        case "end_turn":
            if public.hosted and stage in ("start", "rolled") and not public.searching:
                raise Refusal("must_move" if stage == "rolled" else "roll_first", player=player)
            return END_TURN
    return deed(player, stage, intent)


def case_deed(config: CaseConfig, public: CasePublic, player: str, stage: Stage, intent: Intent) -> Intent:
    match intent.name:
        case "stay":
            raise Refusal("no_staying")
        case "question" | "ask_about":
            return questioning.resolve(public, player, stage, intent)
        case "suggest":
            return _suggest(config, public, player, stage, intent)
        case "accuse":
            return _case(config, intent)
    raise unknown_move(intent)


def _spell_out(public: CasePublic, intent: Intent) -> Intent:
    """A bare number or name, as the move that it stands for."""
    if intent.name == "number" and public.choosing:
        return Intent("show", intent.slots)
    after_roll = intent.name == "answer" and set(intent.slots) == {"suspect"} and public.stage == "rolled"
    room = public.witnesses.get(str(intent.slots.get("suspect")))
    if room and (intent.name == "move" or after_roll):
        return Intent("move", {"room": intent.slots.get("room", room)})
    if intent.name == "answer" and set(intent.slots) == {"room"}:
        return Intent("move", intent.slots)
    if intent.name == "answer" and intent.slots.keys() & {"suspect", "weapon"}:
        # Where no suggestion can be meant, a whole case is an accusation, which is read back first.
        spent = public.hosted and public.stage == "acted" and len(intent.slots) == 3
        return Intent("accuse" if spent else "suggest", intent.slots)
    return intent


def _roll(public: CasePublic, stage: Stage) -> Intent:
    if not public.hosted:
        raise Refusal("dice_are_yours")
    if stage != "start":
        raise Refusal(
            "already_rolled" if stage == "rolled" else "turn_is_spent", player=public.turn, count=public.roll
        )
    return Intent("roll")


def _move(config: CaseConfig, public: CasePublic, player: str, stage: Stage, intent: Intent) -> Intent:
    if public.hosted and stage == "start":
        if "room" in intent.slots:
            corridor.require_open(public, player, stage, _card(config, intent, "room"))
        raise Refusal("roll_first", player=player)
    # On the table board a player may put the host right about where they are.
    if stage == "acted" or (stage == "moved" and (public.hosted or public.searching)):
        raise Refusal("turn_is_spent" if public.searching else "already_moved", player=player)
    room = _card(config, intent, "room")
    corridor.require_open(public, player, stage, room)
    return Intent("move", {"room": room})


def _suggest(config: CaseConfig, public: CasePublic, player: str, stage: Stage, intent: Intent) -> Intent:
    if stage == "acted":
        raise Refusal("already_suggested", player=player)
    here = public.rooms[player] if stage == "moved" else None
    if here is None and public.hosted:
        raise Refusal(
            {"start": "roll_first", "rolled": "move_first"}.get(stage, "not_in_a_room"), player=player
        )
    if here and intent.slots.get("room", here) != here:
        raise Refusal("wrong_room", player=player, room=here)
    if here:
        intent = Intent("suggest", {**intent.slots, "room": here})
    elif "room" in intent.slots:
        corridor.require_open(public, player, stage, _card(config, intent, "room"))
    return _case(config, intent)


def _case(config: CaseConfig, intent: Intent) -> Intent:
    return Intent(intent.name, {group: _card(config, intent, group) for group in config.groups})


def _card(config: CaseConfig, intent: Intent, group: str) -> str:
    card = intent.slots.get(group)
    if card is None:
        raise Incomplete(intent, group, news(f"which_{group}"))
    if card not in config.groups[group]:
        raise Refusal("no_such_card", group=group, cards=config.groups[group])
    return str(card)
