"""Tharong's rules: setting up, and the course of a turn."""

from collections.abc import Iterator, Mapping
from math import ceil
from random import Random

from voice_host.core.intents import Intent
from voice_host.games.events import Event, news, secret
from voice_host.games.protocol import Level, Prompt, Rules, Setup, Speaker
from voice_host.games.state import Chance, State
from voice_host.games.tharong import case, corridor, hunt, legality
from voice_host.games.tharong.config import TharongConfig
from voice_host.games.tharong.interviews import questioning
from voice_host.games.tharong.puzzle import LINES
from voice_host.games.tharong.state import TharongHidden, TharongPublic, TharongSeen, TharongState


class TharongRules(Rules[TharongConfig, TharongPublic, TharongHidden, TharongSeen]):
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

    discreet = frozenset({"solve", "guess"})
    settings = frozenset({"choose_cards", "deductions"})
    final = Rules.final | {"solve", "guess"}

    def set_up(self, setup: Setup) -> tuple[TharongState, list[Event]]:
        config, players, chance = self.config, list(setup.players), Chance(setup.seed)
        hidden = case.deal(config, players, hunt.draw(config, setup, chance.draw()), chance.draw())
        laps = ceil(len(config.weapons) / len(config.rooms))
        rooms = chance.draw().sample(list(config.rooms) * laps, len(config.weapons))
        public = TharongPublic(
            players=players,
            board=setup.board,
            house_rules=list(setup.house_rules),
            turn=players[0],
            ends_at_case=setup.options.get("ending") == "case",
            spaces=dict.fromkeys(players, 0),
            rooms=dict.fromkeys(players),
            weapons=dict(zip(config.weapons, rooms, strict=True)),
            hand_sizes={player: len(hand) for player, hand in hidden.hands.items()},
            experts=[bot for bot, level in setup.bots.items() if level == "expert"],
            rewards_solving=setup.options.get("puzzle") != "booklet",
            deductions=setup.options.get("deductions") != "off",
        )
        events = [
            news("opening"),
            news("cast", suspects=[f"{suspect}-in-full" for suspect in config.suspects]),
        ]
        events.append(_roll_for_first(public, chance.draw()) if public.hosted else news("lay_out"))
        events += [secret(player, "hand", cards=hand) for player, hand in hidden.hands.items()]
        seen = {player: TharongSeen(list(hand)) for player, hand in hidden.hands.items()}
        state = State(public, hidden, seen, chance)
        events[2:2] = questioning.begin(config, state)
        return state, events

    def mover(self, public: TharongPublic, intent: Intent) -> str:
        return legality.mover(public, intent)

    def legal_actions(self, public: TharongPublic, player: str) -> list[Intent]:
        return legality.legal_actions(self.config, public, player)

    def synonyms(self, public: TharongPublic, action: Intent) -> list[Intent]:
        there = [
            suspect for suspect, room in public.witnesses.items() if action == Intent("move", {"room": room})
        ]
        return [Intent("move", {"suspect": suspect}) for suspect in there]

    def resolve(self, public: TharongPublic, player: str, intent: Intent) -> Intent:
        return legality.resolve(self.config, public, player, intent)

    def perform(self, state: TharongState, player: str, action: Intent) -> Iterator[Event]:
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
                yield from hunt.arrive(state, player) if public.hunters else ()
                yield from questioning.after_move(public, player)
            case "question" | "ask_about":
                yield from questioning.ask(config, state, player, action)
            case "stay":
                public.stage = "moved"
                yield news("stays", player=player, room=str(public.rooms[player]))
                yield from hunt.arrive(state, player)
            case "take_riddle":
                yield from hunt.take_riddle(state, player)
            case "solve":
                yield from hunt.solve(state, player, int(action.slots["number"]))
            case "guess":
                yield from hunt.guess(config, state, player, str(action.slots["words"]))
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

    def prompt(self, public: TharongPublic) -> Prompt:
        return questioning.widened(self._turn_prompt(public), public)

    def _turn_prompt(self, public: TharongPublic) -> Prompt:
        player, here = public.turn, public.rooms[public.turn]
        if public.choosing:
            return Prompt(news("choose_a_card", player=public.choosing, other=player), frozenset({"number"}))
        if public.hunters and public.stage != "rolled":
            return _hunt_prompt(public)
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

    def read_back(self, public: TharongPublic, player: str, action: Intent, speaker: Speaker) -> Event | None:
        if action.name == "accuse":
            return news("confirm_accusation", player=player, **action.slots)
        if action.name == "suggest" and not public.hosted and speaker != "certain":
            return news("confirm_suggestion", player=player, **action.slots)
        if action.name == "guess":
            return news("confirm_guess", player=player, **action.slots)
        # On a real board turns slip by in silence, and a room may hold a secret for whoever enters.
        if action.name == "move" and public.hunters and not public.hosted and speaker == "assumed":
            return news("confirm_room", player=player, **action.slots)
        return None

    def is_spent(self, public: TharongPublic) -> bool:
        if (
            not public.hosted
            or public.choosing
            or questioning.open_questions(public, public.turn, public.stage)
        ):
            return False
        if public.hunters:
            return public.stage in ("moved", "acted") and not public.hunters[public.turn].has_clue
        # A suggestion that nobody can disprove is the very moment to think.
        disproved = public.stage == "acted" and public.suggestions[-1].shower is not None
        return disproved or (public.stage == "moved" and public.rooms[public.turn] is None)

    def skip_turn(self, state: TharongState) -> list[Event]:
        if holder := state.public.choosing:
            return list(case.show(self.config, state, holder, None))
        return super().skip_turn(state)

    def step_out(self, state: TharongState, player: str) -> list[Event]:
        public = state.public
        public.choosers = [other for other in public.choosers if other != player]
        owed = self.skip_turn(state) if public.choosing and player in (public.choosing, public.turn) else []
        return owed + super().step_out(state, player)

    def note_bots(self, public: TharongPublic, bots: Mapping[str, Level]) -> None:
        public.experts = [bot for bot, level in bots.items() if level == "expert"]

    def spoiled(self, state: TharongState) -> list[str]:
        if not state.public.hunters:
            return []
        puzzle, seats = state.hidden.puzzle, state.seen.values()
        met = {
            letter for seen in seats for letter in (*seen.solved, seen.riddle.letter if seen.riddle else "")
        }
        return [puzzle.verse.lines[-1], *(card.riddle.riddle for card in puzzle.cards if card.letter in met)]

    def solution(self, hidden: TharongHidden) -> Event:
        return news("solution", **case.facts(hidden.envelope))

    def redeal(self, state: TharongState, player: str, random: Random) -> TharongHidden:
        return case.redeal(self.config, state, player, random)


def _hunt_prompt(public: TharongPublic) -> Prompt:
    player, hunter = public.turn, public.hunters[public.turn]
    if hunter.has_clue:
        return Prompt(
            news("turn_to_answer" if public.stage == "start" else "may_answer", player=player),
            frozenset({"number"}),
        )
    if public.stage != "start":
        return Prompt(news("may_end_hunt", player=player, other=public.next_player))
    goal = "guess" if hunter.lines == LINES else "fetch" if hunter.has_riddle else "find"
    return Prompt(news(f"turn_to_{goal}", player=player))


def _roll_for_first(public: TharongPublic, random: Random) -> Event:
    """The highest roll starts. Those who tie for it roll again."""
    contenders = public.players
    while True:
        rolls = {player: random.randint(1, 6) + random.randint(1, 6) for player in contenders}
        best = max(rolls.values())
        contenders = [player for player, total in rolls.items() if total == best]
        if len(contenders) == 1:
            public.turn = contenders[0]
            return news("rolled_highest", player=public.turn, count=best)


def _set_chooser(config: TharongConfig, state: TharongState, player: str, chooses: bool) -> Iterator[Event]:
    public = state.public
    public.choosers = [other for other in public.choosers if other != player] + [player] * chooses
    yield news("will_choose" if chooses else "host_chooses", player=player)
    if public.choosing == player and not chooses:
        yield from case.show(config, state, player, None)
