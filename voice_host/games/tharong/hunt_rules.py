"""Tharong's rules: the case, and then the hunt for the inheritance."""

from collections.abc import Iterator
from random import Random

from voice_host.core.commands import Agreement, NameIs, Risk, Who
from voice_host.core.intents import Intent
from voice_host.games.commands import DISCREET, UNDOABLE, move
from voice_host.games.events import Event, Refusal, news
from voice_host.games.protocol import Prompt, Setup, Speaker
from voice_host.games.state import Chance, State
from voice_host.games.tharong import hunt, hunt_legality
from voice_host.games.tharong.config import TharongConfig
from voice_host.games.tharong.hunt_state import TharongHidden, TharongPublic, TharongSeen, TharongState
from voice_host.games.tharong.puzzle import LINES
from voice_host.games.whodunit import case, opening
from voice_host.games.whodunit.rules import CASE_MOVES, CaseRules
from voice_host.games.whodunit.state import Stage

MOVES = (
    *CASE_MOVES,
    move("take_riddle", UNDOABLE, Who.ON_TURN, Agreement.NEVER, Risk.MOVE, NameIs.SPEAKER),
    move("solve", DISCREET, Who.ON_TURN, Agreement.NEVER, Risk.MOVE, NameIs.SPEAKER),
    move("guess", DISCREET, Who.ON_TURN, Agreement.NEVER, Risk.MOVE, NameIs.SPEAKER),
)


class TharongRules(CaseRules[TharongConfig, TharongPublic, TharongHidden, TharongSeen]):
    def set_up(self, setup: Setup) -> tuple[TharongState, list[Event]]:
        chance = Chance(setup.seed)
        puzzle = hunt.draw(self.config, setup, chance.draw())
        dealt, events = opening.set_up(self.config, setup, chance)
        public = TharongPublic(**vars(dealt.public), rewards_solving=setup.options.get("puzzle") != "booklet")
        seen = {player: TharongSeen(**vars(share)) for player, share in dealt.seen.items()}
        return State(public, TharongHidden(**vars(dealt.hidden), puzzle=puzzle), seen, chance), events

    def deeds(self, public: TharongPublic, player: str, stage: Stage) -> list[Intent]:
        return (hunt_legality.legal_actions if public.hunters else super().deeds)(public, player, stage)

    def deed(self, public: TharongPublic, player: str, stage: Stage, intent: Intent) -> Intent:
        if public.hunters:
            return hunt_legality.resolve(public, player, stage, intent)
        if intent.name in ("solve", "guess", "take_riddle"):
            raise Refusal("case_first")
        return super().deed(public, player, stage, intent)

    def perform(self, state: TharongState, player: str, action: Intent) -> Iterator[Event]:
        public = state.public
        yield from super().perform(state, player, action)
        match action.name:
            case "accuse" if public.solution_told and not public.over:
                yield from hunt.begin(state, player)
            case "move" if public.hunters:
                yield from hunt.arrive(state, player)
            case "stay":
                public.stage = "moved"
                yield news("stays", player=player, room=str(public.rooms[player]))
                yield from hunt.arrive(state, player)
            case "take_riddle":
                yield from hunt.take_riddle(state, player)
            case "solve":
                yield from hunt.solve(state, player, int(action.slots["number"]))
            case "guess":
                yield from hunt.guess(self.config, state, player, str(action.slots["words"]))

    def prompt(self, public: TharongPublic) -> Prompt:
        return _hunt_prompt(public) if public.hunters and public.stage != "rolled" else super().prompt(public)

    def read_back(self, public: TharongPublic, player: str, action: Intent, speaker: Speaker) -> Event | None:
        if action.name == "guess":
            return news("confirm_guess", player=player, **action.slots)
        # On a real board turns slip by in silence, and a room may hold a secret for whoever enters.
        if action.name == "move" and public.hunters and not public.hosted and speaker == "assumed":
            return news("confirm_room", player=player, **action.slots)
        return super().read_back(public, player, action, speaker)

    def is_spent(self, public: TharongPublic) -> bool:
        if public.hunters and public.hosted:
            return public.stage in ("moved", "acted") and not public.hunters[public.turn].has_clue
        return super().is_spent(public)

    def spoiled(self, state: TharongState) -> list[str]:
        if not state.public.hunters:
            return []
        puzzle, seats = state.hidden.puzzle, state.seen.values()
        met = {
            letter for seen in seats for letter in (*seen.solved, seen.riddle.letter if seen.riddle else "")
        }
        return [puzzle.verse.lines[-1], *(card.riddle.riddle for card in puzzle.cards if card.letter in met)]

    def redeal(self, state: TharongState, player: str, random: Random) -> TharongHidden:
        cards = case.redeal(self.config, state, player, random)
        return TharongHidden(**vars(cards), puzzle=hunt.redraw(self.config, state, player, random))


def _hunt_prompt(public: TharongPublic) -> Prompt:
    player, hunter = public.turn, public.hunters[public.turn]
    # A guess begins a turn: this one, or else the next.
    guesser = hunter if public.stage == "start" else public.hunters[public.next_player]
    awaiting = frozenset({"hiding_place"} if guesser.lines and not guesser.may_not_guess else ())
    if hunter.has_clue:
        return Prompt(
            news("turn_to_answer" if public.stage == "start" else "may_answer", player=player),
            awaiting | {"number"},
        )
    if public.stage != "start":
        return Prompt(news("may_end_hunt", player=player, other=public.next_player), awaiting)
    goal = "guess" if hunter.lines == LINES else "fetch" if hunter.has_riddle else "find"
    return Prompt(news(f"turn_to_{goal}", player=player), awaiting)
