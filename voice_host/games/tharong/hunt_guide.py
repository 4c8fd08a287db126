"""What the hunt adds to the answers and screens of the case."""

from collections.abc import Mapping, Sequence
from typing import ClassVar

from voice_host.core.intents import Intent
from voice_host.games.events import Event, Refusal, news, secret
from voice_host.games.tharong.config import TharongConfig
from voice_host.games.tharong.hunt_state import TharongPublic, TharongSeen, TharongView
from voice_host.games.tharong.puzzle import LINES
from voice_host.games.whodunit.guide import CaseGuide

MOST_OF_THE_VERSE = 4


class TharongGuide(CaseGuide[TharongConfig, TharongPublic, TharongSeen]):
    verdicts: ClassVar[Mapping[str, bool]] = {
        **CaseGuide.verdicts,
        "answered_wrongly": False,
        "guessed_wrongly": False,
        **dict.fromkeys(("answered", "earned_line", "earned_last_line"), True),
    }

    def answer(self, view: TharongView, query: Intent) -> list[Event]:
        if query.name == "read_riddle" and not view.public.hunters:
            raise Refusal("case_first")
        if query.name in ("read_riddle", "knowledge", "whats_left") and view.public.hunters:
            return _hunt_notes(view)
        if query.name == "hint" and view.public.hunters:
            return [_hunt_hint(view)]
        return super().answer(view, query)

    def aim(self, view: TharongView, intent: Intent) -> Intent:
        if intent.name != "move" or intent.slots.get("toward") != "clue":
            return intent
        if not view.public.hunters:
            raise Refusal("case_first")
        if (held := view.seen.riddle) is None or held.clue:
            raise Refusal("clue_is_fetched" if held else "no_clue_to_fetch", player=view.player)
        # On a real board a move says where the pawn has arrived.
        if not view.public.hosted:
            raise Refusal("dice_are_yours")
        return Intent("move", {"room": held.clue_room})

    def lesson(self, public: TharongPublic) -> Event:
        return news("hunt_rules") if public.hunters else super().lesson(public)

    def circumstances(self, public: TharongPublic) -> list[str]:
        return ["hunt"] if public.hunters else super().circumstances(public)

    def questions(self, public: TharongPublic) -> list[Intent]:
        return [] if public.hunters else super().questions(public)

    def ending(self, story: Sequence[Event], solution: Event) -> Event:
        return next((event for event in story if event.kind == "inheritance_found"), solution)

    def tension(self, public: TharongPublic) -> Event | None:
        if public.hunters:
            leader = max(public.hunters, key=lambda player: public.hunters[player].lines)
            lines = public.hunters[leader].lines
            return news("tension_verse", player=leader) if MOST_OF_THE_VERSE <= lines < LINES else None
        return super().tension(public)


def _hunt_notes(view: TharongView) -> list[Event]:
    me, seen, held = view.player, view.seen, view.seen.riddle
    events = [
        secret(me, "verse_line", number=line + 1, text=text) for line, text in sorted(seen.lines.items())
    ]
    events += [secret(me, "plainer_hint", text=hint) for hint in seen.hints]
    if held and held.clue:
        events.append(secret(me, "clue", riddle=held.text, text=held.clue))
        events += [secret(me, "already_tried", numbers=held.tried)] * bool(held.tried)
    elif held:
        events += [secret(me, "riddle", letter=held.letter, text=held.text), _hunt_hint(view)]
    return events or [secret(me, "no_riddle_yet")]


def _hunt_hint(view: TharongView) -> Event:
    me, held = view.player, view.seen.riddle
    if held is None:
        return secret(me, "hint_guess" if len(view.seen.lines) == LINES else "no_riddle_yet")
    if not held.clue:
        return secret(me, "clue_lies_in", room=held.clue_room)
    return secret(me, "riddle_hint", text=held.hint) if held.hint else secret(me, "answer_for_a_hint")
