"""The course of a turn in a case."""

from collections.abc import Iterator, Mapping
from functools import partial

from voice_host.core.commands import Agreement, NameIs, Risk, Who
from voice_host.core.intents import Intent
from voice_host.games.commands import FINAL, UNDOABLE, move
from voice_host.games.events import Event, news
from voice_host.games.protocol import Level, Prompt, Rules, Speaker
from voice_host.games.state import State
from voice_host.games.whodunit import case, corridor, legality
from voice_host.games.whodunit.config import CaseConfig, CaseConfigT
from voice_host.games.whodunit.interviews import questioning
from voice_host.games.whodunit.state import CaseHidden, CaseHiddenT, CasePublicT, CaseSeenT, CaseState, Stage

CASE_MOVES = (
    move("roll", FINAL, Who.ON_TURN, Agreement.NEVER, Risk.MOVE, NameIs.SPEAKER),
    move("move", UNDOABLE, Who.ON_TURN, Agreement.NEVER, Risk.MOVE, NameIs.SPEAKER),
    move("stay", UNDOABLE, Who.ON_TURN, Agreement.NEVER, Risk.MOVE, NameIs.SPEAKER),
    move("suggest", UNDOABLE, Who.ON_TURN, Agreement.NEVER, Risk.MOVE, NameIs.SPEAKER),
    move("show", UNDOABLE, Who.ON_TURN, Agreement.NEVER, Risk.MOVE, NameIs.SPEAKER),
    move("accuse", FINAL, Who.ON_TURN, Agreement.NEVER, Risk.GAME, NameIs.SPEAKER),
    move("question", UNDOABLE, Who.ON_TURN, Agreement.NEVER, Risk.SETTING, NameIs.SPEAKER),
    move("ask_about", UNDOABLE, Who.ON_TURN, Agreement.NEVER, Risk.SETTING, NameIs.SPEAKER),
    move("choose_cards", UNDOABLE, Who.OWN_SEAT, Agreement.NEVER, Risk.MOVE, NameIs.SPEAKER),
    move("deductions", UNDOABLE, Who.ANYONE, Agreement.TABLE, Risk.MOVE, NameIs.SPEAKER),
)


class CaseRules(Rules[CaseConfigT, CasePublicT, CaseHiddenT, CaseSeenT]):
    """A game adds `set_up` and `redeal`, which make its own state, and whatever follows the case."""

    harmless = frozenset(
        {
            "entered",
            "placed",
            "witness_here",
            "walked",
            "walked_almost",
            "turn_ended",
            "turn_set",
            "will_choose",
            "host_chooses",
            "deductions_on",
            "deductions_off",
        }
    )

    def mover(self, public: CasePublicT, intent: Intent) -> str:
        return legality.mover(public, intent)

    def legal_actions(self, public: CasePublicT, player: str) -> list[Intent]:
        return legality.legal_actions(self.config, public, player, partial(self.deeds, public))

    def deeds(self, public: CasePublicT, player: str, stage: Stage) -> list[Intent]:
        """What is legal at this stage of the player's turn, beyond rolling and walking."""
        return legality.case_deeds(self.config, public, player, stage)

    def synonyms(self, public: CasePublicT, action: Intent) -> list[Intent]:
        there = [
            suspect for suspect, room in public.witnesses.items() if action == Intent("move", {"room": room})
        ]
        return [Intent("move", {"suspect": suspect}) for suspect in there]

    def resolve(self, public: CasePublicT, player: str, intent: Intent) -> Intent:
        return legality.resolve(self.config, public, player, intent, partial(self.deed, public))

    def may_follow_roll(self, public: CasePublicT, player: str, intent: Intent) -> bool:
        room = intent.slots.get("room") or public.witnesses.get(str(intent.slots.get("suspect")))
        return intent.name == "move" and room in corridor.open_rooms(self.config, public, player, "start")

    def reaches(self, public: CasePublicT, action: Intent) -> bool:
        walks = action.name == "move" and public.hosted
        return not walks or action.slots.get("room") in corridor.within_reach(self.config, public)

    def deed(self, public: CasePublicT, player: str, stage: Stage, intent: Intent) -> Intent:
        """Which of `deeds` the words mean, once it is known to be the player's turn."""
        return legality.case_deed(self.config, public, player, stage, intent)

    def perform(
        self, state: State[CasePublicT, CaseHiddenT, CaseSeenT], player: str, action: Intent
    ) -> Iterator[Event]:
        config, public = self.config, state.public
        if legality.begins_turn(public, player, action):
            public.pass_turn()
        cards = [str(action.slots.get(group)) for group in config.groups]
        match action.name:
            case "roll":
                yield from corridor.roll(state, player)
                yield from questioning.after_roll(config, public, player)
            case "move":
                yield from corridor.move(config, public, player, str(action.slots["room"]))
                yield from questioning.after_move(public, player)
            case "question" | "ask_about":
                yield from questioning.ask(config, state, player, action)
            case "suggest":
                corridor.place(config, public, player, cards[1])
                yield from case.suggest(config, state, player, cards)
            case "show":
                yield from case.show(config, state, player, int(action.slots["number"]))
            case "accuse":
                yield from case.accuse(state, player, cards)
            case "choose_cards":
                yield from _set_chooser(config, state, player, action.slots["chooser"] == "player")
            case "deductions":
                public.deductions = action.slots["state"] == "on"
                yield news("deductions_on" if public.deductions else "deductions_off")
            case "end_turn":
                public.pass_turn()
                yield news("turn_ended", player=player)
            case "set_turn":
                yield public.hand_turn_to(str(action.slots["other"]))

    def prompt(self, public: CasePublicT) -> Prompt:
        return questioning.widened(self._turn_prompt(public), public)

    def _turn_prompt(self, public: CasePublicT) -> Prompt:
        player, here = public.turn, public.rooms[public.turn]
        if public.choosing:
            return Prompt(news("choose_a_card", player=public.choosing, other=player), frozenset({"number"}))
        if public.stage == "start":
            if not public.hosted:
                return Prompt(news("turn_table", player=player))
            return Prompt(
                news("turn_in_room", player=player, room=here) if here else news("turn", player=player)
            )
        if public.stage == "rolled":
            reach = corridor.within_reach(self.config, public)
            rooms = reach or corridor.open_rooms(self.config, public, player, "rolled")[:2]
            event = news("can_reach" if reach else "cannot_reach", rooms=rooms)
            return Prompt(event, frozenset({"name"}), offered=tuple({"room": room} for room in rooms))
        if public.stage == "moved" and here:
            cards = {"suspects": list(self.config.suspects), "weapons": list(self.config.weapons)}
            return Prompt(news("may_suggest", player=player, **cards))
        return Prompt(
            news("may_end" if public.hosted else "may_end_table", player=player, other=public.next_player)
        )

    def read_back(self, public: CasePublicT, player: str, action: Intent, speaker: Speaker) -> Event | None:
        if action.name == "accuse":
            return news("confirm_accusation", player=player, **action.slots)
        if action.name == "suggest" and not public.hosted and speaker != "certain":
            return news("confirm_suggestion", player=player, **action.slots)
        return None

    def is_spent(self, public: CasePublicT) -> bool:
        if not public.hosted or public.choosing:
            return False
        # A suggestion that nobody can disprove is the very moment to think.
        disproved = public.stage == "acted" and public.suggestions[-1].shower is not None
        return disproved or (public.stage == "moved" and public.rooms[public.turn] is None)

    def skip_turn(self, state: State[CasePublicT, CaseHiddenT, CaseSeenT]) -> list[Event]:
        if holder := state.public.choosing:
            return list(case.show(self.config, state, holder, None))
        return super().skip_turn(state)

    def step_out(self, state: State[CasePublicT, CaseHiddenT, CaseSeenT], player: str) -> list[Event]:
        public = state.public
        public.choosers = [other for other in public.choosers if other != player]
        owed = self.skip_turn(state) if public.choosing and player in (public.choosing, public.turn) else []
        return owed + super().step_out(state, player)

    def note_bots(self, public: CasePublicT, bots: Mapping[str, Level]) -> None:
        public.experts = [bot for bot, level in bots.items() if level == "expert"]

    def solution(self, hidden: CaseHidden) -> Event:
        return news("solution", **case.facts(hidden.envelope))


def _set_chooser(config: CaseConfig, state: CaseState, player: str, chooses: bool) -> Iterator[Event]:
    public = state.public
    public.choosers = [other for other in public.choosers if other != player] + [player] * chooses
    yield news("will_choose" if chooses else "host_chooses", player=player)
    if public.choosing == player and not chooses:
        yield from case.show(config, state, player, None)
