"""Which moves of the hunt are legal, beyond rolling and moving."""

import re

from voice_host.core.intents import Intent
from voice_host.games.events import Refusal
from voice_host.games.protocol import unknown_move
from voice_host.games.tharong.hunt_state import TharongPublic
from voice_host.games.tharong.puzzle import ANSWERS, LINES
from voice_host.games.whodunit.legality import END_TURN
from voice_host.games.whodunit.state import Stage

# Room for "in the big wooden bookshelf in the library", but not for a list of places.
LONGEST_GUESS = 4
SMALL_WORDS = frozenset(
    re.split(
        r"\s+",
        "a an the it it's its is i think maybe probably must be hidden somewhere his tok dalang's that of to "
        "in inside on at by under underneath behind near next down up",
    )
)


def legal_actions(public: TharongPublic, player: str, stage: Stage) -> list[Intent]:
    hunter = public.hunters[player]
    actions = [Intent("solve", {"number": answer}) for answer in ANSWERS if hunter.has_clue]
    if stage == "start":
        actions += [Intent("stay")] * bool(public.rooms[player])
        actions += [Intent("guess", {"words": "under the floor"})] * bool(
            hunter.lines and not hunter.may_not_guess
        )
    if stage in ("start", "moved") and public.rooms[player] and hunter.lines < LINES:
        actions.append(Intent("take_riddle"))
    return [*actions, END_TURN]


def resolve(public: TharongPublic, player: str, stage: Stage, intent: Intent) -> Intent:
    hunter = public.hunters[player]
    match intent.name:
        case "solve" | "number":
            if not hunter.has_clue:
                raise Refusal("clue_first" if hunter.has_riddle else "riddle_first", player=player)
            if intent.slots.get("number") not in ANSWERS:
                raise Refusal("answer_range", first=ANSWERS[0], last=ANSWERS[-1])
            return Intent("solve", {"number": intent.slots["number"]})
        case "guess":
            return _guess(public, player, stage, str(intent.slots.get("words", "")))
        case "stay" | "take_riddle" if stage == "rolled":
            raise Refusal("move_first", player=player)
        case "stay" | "take_riddle" if not public.rooms[player]:
            raise Refusal("room_first", player=player)
        case "take_riddle" if hunter.lines == LINES:
            raise Refusal("verse_is_whole", player=player)
        case "stay" | "take_riddle":
            if Intent(intent.name) not in legal_actions(public, player, stage):
                raise Refusal("turn_is_spent", player=player)
            return Intent(intent.name)
        case "suggest" | "accuse":
            raise Refusal("case_is_closed")
    raise unknown_move(intent)


def _guess(public: TharongPublic, player: str, stage: Stage, guess: str) -> Intent:
    if not public.hunters[player].lines:
        raise Refusal("line_first", player=player)
    if stage != "start":
        raise Refusal("guess_takes_a_turn", player=player)
    if public.hunters[player].may_not_guess:
        raise Refusal("another_line_first", player=player)
    words = re.findall(r"[\w']+", re.sub(r"(?i)^\W*well\W+(?=\w)", "", guess).casefold())
    telling = [word for word in words if word not in SMALL_WORDS]
    if not 0 < len(telling) <= LONGEST_GUESS or {"or", "and"} & set(words):
        raise Refusal("one_place")
    return Intent("guess", {"words": " ".join(words)})
