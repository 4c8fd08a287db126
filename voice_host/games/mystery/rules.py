"""A mystery's rules: the case, and then the writer's hunt if there is one."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from random import Random

from voice_host.core.commands import Agreement, NameIs, Risk, Who
from voice_host.core.intents import Intent
from voice_host.games.commands import FINAL, UNDOABLE, move
from voice_host.games.events import Event, Refusal, news, secret
from voice_host.games.mystery import house_hunt
from voice_host.games.mystery.config import MysteryConfig
from voice_host.games.mystery.state import MysteryPublic, MysteryState, Trail
from voice_host.games.protocol import Level, Prompt, Setup, Speaker
from voice_host.games.state import Chance, State
from voice_host.games.whodunit import case, opening
from voice_host.games.whodunit.interviews.evening import PASTIMES
from voice_host.games.whodunit.rules import CASE_MOVES, CaseRules
from voice_host.games.whodunit.state import Account, CaseHidden, CaseSeen

MOVES = (
    *CASE_MOVES,
    move("take_riddle", UNDOABLE, Who.ON_TURN, Agreement.NEVER, Risk.MOVE, NameIs.SPEAKER),
    move("solve", FINAL, Who.ON_TURN, Agreement.NEVER, Risk.MOVE, NameIs.SPEAKER),
    move("guess", FINAL, Who.ON_TURN, Agreement.NEVER, Risk.MOVE, NameIs.SPEAKER),
)


class MysteryRules(CaseRules[MysteryConfig, MysteryPublic, CaseHidden, CaseSeen]):
    def set_up(self, setup: Setup) -> tuple[MysteryState, list[Event]]:
        short = replace(setup, options={**setup.options, "ending": "case"})
        # A seed's first draw is for a game's own puzzle, and the writer has fixed this one's.
        dealt, events = opening.set_up(self.config, short, Chance(setup.seed, draws=1))
        state = State(MysteryPublic(**vars(dealt.public)), dealt.hidden, dealt.seen, dealt.chance)
        state.hidden.evening = _with_own_pastimes(self.config, state.hidden.evening)
        if setup.earlier:
            events = [news("opening_again") if event.kind == "opening" else event for event in events]
        people = [player for player in setup.players if player not in setup.bots]
        if state.public.hosted and people == [state.public.turn]:
            state.public.awaits_hand = people[0]
            events = [event for event in events if (event.kind, event.to) != ("hand", people[0])]
        if self.config.hunt and people and setup.options.get("ending") != "case":
            state.public.trail = Trail(people)
        return state, events

    def keeps_turns(self, public: MysteryPublic) -> bool:
        return not house_hunt.under_way(public)

    def note_bots(self, public: MysteryPublic, bots: Mapping[str, Level]) -> None:
        super().note_bots(public, bots)
        people = [player for player in public.players if player not in bots]
        if public.trail and people:
            public.trail.seekers = people
            if house_hunt.under_way(public) and public.turn not in people:
                public.turn = people[0]

    def mover(self, public: MysteryPublic, intent: Intent) -> str:
        return public.turn if house_hunt.under_way(public) else super().mover(public, intent)

    def legal_actions(self, public: MysteryPublic, player: str) -> list[Intent]:
        if house_hunt.under_way(public):
            return list(house_hunt.ACTIONS)
        return super().legal_actions(public, player)

    def resolve(self, public: MysteryPublic, player: str, intent: Intent) -> Intent:
        if self.config.hunt and (trail := house_hunt.under_way(public)):
            return house_hunt.resolve(self.config.hunt, trail, intent)
        if intent.name in ("solve", "guess", "take_riddle"):
            raise Refusal("case_first" if public.trail else "not_now")
        return super().resolve(public, player, intent)

    def read_back(self, public: MysteryPublic, player: str, action: Intent, speaker: Speaker) -> Event | None:
        return None if house_hunt.under_way(public) else super().read_back(public, player, action, speaker)

    def prompt(self, public: MysteryPublic) -> Prompt:
        if self.config.hunt and (trail := house_hunt.under_way(public)):
            return house_hunt.prompt(self.config.hunt, trail)
        return super().prompt(public)

    def perform(self, state: MysteryState, player: str, action: Intent) -> Iterator[Event]:
        public = state.public
        if self.config.hunt and (trail := house_hunt.under_way(public)):
            yield from house_hunt.answer(self.config.hunt, public, trail, action)
            return
        events = list(super().perform(state, player, action))
        if action.name == "roll" and player == public.awaits_hand:
            public.awaits_hand = None
            events.insert(1, secret(player, "hand", cards=state.seen[player].hand))
        yield from events
        if public.over and public.trail:
            if not public.solution_told:
                public.solution_told = True
                yield news("truth", **case.facts(state.hidden.envelope))
            yield house_hunt.begin(public, public.trail)

    def after_giving_up(self, public: MysteryPublic) -> list[Event]:
        return house_hunt.after_giving_up(self.config.hunt, public)

    def redeal(self, state: MysteryState, player: str, random: Random) -> CaseHidden:
        return case.redeal(self.config, state, player, random)


def _with_own_pastimes(config: MysteryConfig, evening: Mapping[str, Account]) -> dict[str, Account]:
    """The stock pastime that was drawn picks one of the writer's, so a seed deals alike with or without."""
    return {
        suspect: replace(account, pastime=own[PASTIMES.index(account.pastime) % len(own)])
        if (own := config.lore.pastimes.get(suspect))
        else account
        for suspect, account in evening.items()
    }
