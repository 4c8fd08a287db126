"""Mansion's rules: setting up, and the course of a turn."""

from collections.abc import Iterator
from random import Random

from voice_host.core.commands import Agreement, NameIs, Risk, Who
from voice_host.core.intents import Intent
from voice_host.games.commands import FINAL, UNDOABLE, move
from voice_host.games.events import TABLE, Event, news
from voice_host.games.mansion import actions, legality
from voice_host.games.mansion.building import build, rebuild
from voice_host.games.mansion.config import FOYER, KEY, MansionConfig
from voice_host.games.mansion.state import (
    CardQuestion,
    MansionHidden,
    MansionPublic,
    MansionSeen,
    MansionState,
    named,
)
from voice_host.games.protocol import Claim, Prompt, Rules, Setup
from voice_host.games.state import Chance, State

MOVES = (
    move("move", UNDOABLE, Who.ON_TURN, Agreement.NEVER, Risk.MOVE, NameIs.SPEAKER),
    move("search", UNDOABLE, Who.ON_TURN, Agreement.NEVER, Risk.MOVE, NameIs.SPEAKER),
    move("talk", FINAL, Who.ON_TURN, Agreement.NEVER, Risk.MOVE, NameIs.SUBJECT),
    move("take", UNDOABLE, Who.ON_TURN, Agreement.NEVER, Risk.MOVE, NameIs.SUBJECT),
    move("searcher", UNDOABLE, Who.ON_TURN, Agreement.NEVER, Risk.MOVE, NameIs.SUBJECT),
)


class MansionRules(Rules[MansionConfig, MansionPublic, MansionHidden, MansionSeen]):
    numbered_slots = frozenset({"number", "furniture"})
    harmless = frozenset({"entered", "entered_foyer", "described", "took", "turn_ended", "question_dropped"})
    roll = None

    def set_up(self, setup: Setup) -> tuple[MansionState, list[Event]]:
        config, players = self.config, list(setup.players)
        chance = Chance(setup.seed)
        public = MansionPublic(
            players=players, board=setup.board, house_rules=list(setup.house_rules), turn=players[0]
        )
        events = [news("opening")]
        if public.hosted:
            public.places = dict.fromkeys(players, FOYER)
            public.hands = {player: [] for player in players}
            public.actions_left = config.actions
        else:
            events.append(news("lay_out"))
            if config.lost:
                events.append(news("leave_out", pieces=named(config.lost)))
            events.append(news("goes_first", player=players[0], number=config.first_room))
        hidden = build(config, setup.house_rules, chance.draw())
        return State(public, hidden, {player: MansionSeen() for player in players}, chance), events

    def keeps_turns(self, public: MansionPublic) -> bool:
        return public.hosted

    def mover(self, public: MansionPublic, intent: Intent) -> str:
        return public.turn if public.hosted or len(public.players) == 1 else TABLE

    def claim(self, public: MansionPublic, player: str) -> Claim | None:
        if not (asked := public.question) or asked.card or asked.is_late:
            return None
        question = news("was_that_them", name=player, piece=str(asked.about))
        return Claim(question, Intent("searcher", {"other": player}))

    def legal_actions(self, public: MansionPublic, player: str) -> list[Intent]:
        return legality.legal_actions(self.config, public, player)

    def synonyms(self, public: MansionPublic, action: Intent) -> list[Intent]:
        number = action.slots.get("number")
        if action.name == "move" and number in public.furnished:
            return [Intent("move", {"room": public.label(int(number))})]
        if action.name == "search":
            piece = int(action.slots["furniture"])
            kinds = self.config.furniture[piece].kinds
            return [
                Intent("search", {"number": piece}),
                *(Intent("search", {"kind": kind}) for kind in kinds),
            ]
        if action.name == "take":
            return [Intent("talk", action.slots)]
        if action.name == "talk":
            return [
                Intent("talk", {**action.slots, "card": card})
                for card in public.hands[str(action.slots["other"])]
            ]
        return []

    def resolve(self, public: MansionPublic, player: str, intent: Intent) -> Intent:
        return legality.resolve(self.config, public, player, intent)

    def reaches(self, public: MansionPublic, action: Intent) -> bool:
        room = action.slots.get("number")
        shut = action.name == "move" and room in public.found_locked and room not in public.furnished
        return not (shut and public.hosted) or KEY in public.hands[public.turn]

    def perform(self, state: MansionState, player: str, action: Intent) -> Iterator[Event]:
        public, slots = state.public, action.slots
        question, public.question = public.question, None
        if question and action.name in ("move", "search"):
            yield from actions.put_aside(public, question, action)
        public.just_returned = action.name == "move" and slots.get("number") in public.furnished
        match action.name:
            case "move":
                yield from actions.move(state, player, int(slots.get("number", FOYER)))
            case "search":
                yield from actions.search(state, player, int(slots["furniture"]))
            case "talk":
                yield from actions.talk(state, player, str(slots["other"]))
            case "take":
                yield actions.take(state, player, str(slots["card"]), str(slots["other"]))
            case "yes" | "no" if question:
                if question.searcher == TABLE:
                    question.searcher = player
                yield from actions.reply(state, question, action.name == "yes")
            case "searcher" if question:
                # A late answer leaves a question about a card open.
                public.question = question if question.card else None
                piece = public.unclaimed.pop() if question.card else question.about
                yield from actions.reward(state, str(slots["other"]), piece)
            case "end_turn":
                yield news("turn_ended", player=player)
        if public.unclaimed and not public.question:
            public.question = CardQuestion(public.unclaimed.pop(), None, TABLE, is_late=True)
        if public.hosted and not public.over:
            self._spend(public, action)

    def skip_turn(self, state: MansionState) -> list[Event]:
        state.public.may_take_from = []
        self._spend(state.public, Intent("end_turn"))
        return []

    def seat_latecomer(self, state: MansionState, player: str) -> list[Event]:
        public = state.public
        public.add_player(player)
        state.seen[player] = MansionSeen()
        if public.hosted:
            public.places[player], public.hands[player] = FOYER, []
        return [news("is_in", player=player, room="foyer")]

    def _spend(self, public: MansionPublic, action: Intent) -> None:
        if action.name != "take":
            public.actions_left = 0 if action.name == "end_turn" else public.actions_left - 1
        if public.actions_left == 0 and not public.may_take_from:
            public.pass_turn()
            public.actions_left = self.config.actions

    def prompt(self, public: MansionPublic) -> Prompt:
        if not public.hosted:
            return self._table_prompt(public)
        player = public.turn
        if public.may_take_from:
            cards = legality.cards_on_offer(public)
            offered = tuple({"card": card} for card in cards)
            return Prompt(news("take_which", cards=cards), frozenset({"name"}), offered=offered)
        here = public.places[player]
        if here == FOYER:
            return Prompt(news("turn_in_foyer", player=player, number=self.config.first_room))
        # Nobody can see this board, so the prompt says what is left to do: pieces if any, else doors.
        when = (
            "turn"
            if public.actions_left == self.config.actions
            else "action"
            if public.actions_left == 1
            else "actions"
        )
        pieces = named(public.unspent(here))
        exits = [public.label(room) for room in self.config.exits[here]]
        kind = (
            when
            if when != "turn" and pieces and not public.just_returned
            else f"{when}_with_{'pieces' if pieces else 'doors'}"
        )
        return Prompt(
            news(
                kind,
                player=player,
                room=public.label(here),
                count=public.actions_left,
                pieces=pieces,
                exits=exits,
            )
        )

    def _table_prompt(self, public: MansionPublic) -> Prompt:
        if public.question is None:
            return Prompt(news("say_a_number"), frozenset({"number"}), silent=True)
        card = public.question.card
        if card is None:
            asking = "who_searched_earlier" if public.question.is_late else "who_searched"
            event = news(asking, piece=str(public.question.about))
            return Prompt(event, frozenset({"number", "name", "player"}), is_question=True)
        kind = "have_key" if card == KEY else "have_item" if card in self.config.items else "have_person"
        awaiting = {"number", "yes_no", *("name", "player") * bool(public.unclaimed)}
        return Prompt(news(kind, card=card), frozenset(awaiting), is_question=True)

    def solution(self, hidden: MansionHidden) -> Event:
        return news("solution", piece=str(hidden.money), room=hidden.room_name(hidden.money))

    def redeal(self, state: MansionState, player: str, random: Random) -> MansionHidden:
        return rebuild(state, player, random)
