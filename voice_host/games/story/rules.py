"""The course of a story: the acts, the clock, the turn in the middle, and the ending."""

from collections.abc import Iterator
from random import Random

from voice_host.core.commands import Agreement, NameIs, Risk, Who
from voice_host.core.intents import Intent
from voice_host.games.commands import FINAL, move
from voice_host.games.events import Event, Refusal, news
from voice_host.games.mystery import house_hunt
from voice_host.games.mystery.state import Trail
from voice_host.games.protocol import Prompt, Rules, Setup, Speaker
from voice_host.games.state import Chance, State
from voice_host.games.story import acts, evening, meaning, notes
from voice_host.games.story.config import DIFFICULTIES, MINUTES_A_STEP, StoryConfig
from voice_host.games.story.detective import SLOTS
from voice_host.games.story.state import NothingSecret, StoryHidden, StoryPublic, StoryState

MOVES = tuple(
    move(name, FINAL, Who.ON_TURN, Agreement.NEVER, risk, NameIs.SPEAKER)
    for name, risk in {
        "move": Risk.MOVE,
        "examine": Risk.MOVE,
        "question": Risk.SETTING,
        "ask_about": Risk.SETTING,
        "confront": Risk.MOVE,
        "accuse": Risk.GAME,
        "guess": Risk.MOVE,
    }.items()
)
# The option that leaves out the case, and plays only the riddles.
ONLY_THE_HUNT = "hunt"
# The host mentions the clock as it passes each of these, in steps. A first wrong accusation leaves the last.
WARNINGS = (20, 10, 5)


class StoryRules(Rules[StoryConfig, StoryPublic, StoryHidden, NothingSecret]):
    harmless = frozenset({"returns", "people_here", "worth_a_look", "nothing_more_here", "you_are_in"})
    roll = None

    def set_up(self, setup: Setup) -> tuple[StoryState, list[Event]]:
        chance = Chance(setup.seed)
        public, hidden = evening.make_up(self.config, setup, chance.draw())
        state = State(public, hidden, {player: NothingSecret() for player in setup.players}, chance)
        if self.config.hunt and ONLY_THE_HUNT in setup.options:
            public.trail = Trail(list(setup.players), begun=True, solver=public.turn)
            public.solution_told = True
            return state, [news("only_the_hunt")]
        if self.config.hunt and setup.options.get("ending") != "case":
            public.trail = Trail(list(setup.players))
        is_known = self._marker in setup.spoiled
        events = [
            news("story_opens_again" if is_known else "story_opens"),
            news("story_task", count=public.time * MINUTES_A_STEP),
            *[news("two_fibbers")] * (public.fibbers > 1),
            *acts.arrive(public, public.here),
        ]
        return state, events

    @property
    def _marker(self) -> str:
        return f"story/{self.config.title}"

    def keeps_turns(self, public: StoryPublic) -> bool:
        return False

    def legal_actions(self, public: StoryPublic, player: str) -> list[Intent]:
        return list(house_hunt.ACTIONS) if house_hunt.under_way(public) else meaning.legal_actions(public)

    def synonyms(self, public: StoryPublic, action: Intent) -> list[Intent]:
        return meaning.synonyms(public, action)

    def resolve(self, public: StoryPublic, player: str, intent: Intent) -> Intent:
        if self.config.hunt and (trail := house_hunt.under_way(public)):
            return house_hunt.resolve(self.config.hunt, trail, intent)
        if intent.name == "guess":
            raise Refusal("case_first" if public.trail else "not_now")
        return meaning.resolve(self.config, public, intent)

    def read_back(self, public: StoryPublic, player: str, action: Intent, speaker: Speaker) -> Event | None:
        if action.name != "accuse":
            return None
        kind = "confirm_last_accusation" if _is_last_chance(public) else "confirm_accusation"
        return news(kind, count=DIFFICULTIES[public.level].wrong_accusation * MINUTES_A_STEP, **action.slots)

    def prompt(self, public: StoryPublic) -> Prompt:
        if self.config.hunt and (trail := house_hunt.under_way(public)):
            return house_hunt.prompt(self.config.hunt, trail)
        if not public.time_left:
            return Prompt(news("must_accuse"), frozenset({"name"}))
        event = news("what_next", room=public.here, count=public.time_left * MINUTES_A_STEP)
        return Prompt(event, frozenset({"name"}), silent=True)

    def perform(self, state: StoryState, player: str, action: Intent) -> Iterator[Event]:
        config, public, slots = self.config, state.public, action.slots
        if config.hunt and (trail := house_hunt.under_way(public)):
            yield from house_hunt.answer(config.hunt, public, trail, action)
            return
        had, was_busy = public.time_left, _has_more_here(public)
        match action.name:
            case "move":
                yield from acts.move(config, public, action)
            case "examine":
                yield from acts.examine(config, state, action)
            case "question":
                yield from acts.question(config, state, str(slots["suspect"]), str(slots["topic"]))
            case "ask_about":
                yield from acts.ask_about(config, state, action)
            case "confront":
                evidence = next((str(value) for slot, value in slots.items() if slot != "suspect"), "")
                yield from acts.confront(config, state, str(slots["suspect"]), evidence)
            case _:
                yield from self._accuse(state, action)
        if public.over:
            public.solution_told = True
            yield from self.after_giving_up(public)
            return
        public.pass_turn()
        yield from _time_passes(state, had)
        unvisited = [place for place in public.places if place not in public.visited]
        if was_busy and unvisited and public.time_left and not _has_more_here(public):
            yield news("still_to_visit", rooms=unvisited)

    def _accuse(self, state: StoryState, action: Intent) -> Iterator[Event]:
        public, hidden = state.public, state.hidden
        suspect, place, thing = (str(action.slots[slot]) for slot in SLOTS)
        if is_right := (suspect, place, thing) == hidden.truth:
            yield news("story_solved")
        elif _is_last_chance(public):
            yield news("story_lost", suspect=suspect)
        else:
            left = public.time_left - DIFFICULTIES[public.level].wrong_accusation
            public.spent = public.time - max(left, min(WARNINGS[-1], public.time_left))
            public.wrong_accusations.append((suspect, place, thing))
            public.talking_to = ""
            yield news("story_wrong", suspect=suspect, count=public.time_left * MINUTES_A_STEP)
            return
        public.finish(public.turn if is_right else None)
        yield self.solution(hidden)
        yield from _what_showed_it(state)
        if is_right and public.time_left:
            yield news("time_to_spare", count=public.time_left * MINUTES_A_STEP)

    def solution(self, hidden: StoryHidden) -> Event:
        suspect, room, weapon = hidden.truth
        motive = hidden.clue(suspect, "motive")
        assert motive
        return news(
            "story_solution",
            suspect=suspect,
            room=room,
            weapon=weapon,
            method=hidden.method,
            motive=motive.text,
            fibbers=[clue.people[0] for clue in hidden.clues if clue.kind == "proof"],
        )

    def after_giving_up(self, public: StoryPublic) -> list[Event]:
        return house_hunt.after_giving_up(self.config.hunt, public)

    def spoiled(self, state: StoryState) -> list[str]:
        if not state.public.visited:
            return []
        return [self._marker, *evening.used_up(state.hidden)]

    def redeal(self, state: StoryState, player: str, random: Random) -> StoryHidden:
        """With one seat, there is nobody to keep a secret from."""
        return state.hidden


def _is_last_chance(public: StoryPublic) -> bool:
    cannot_pay = public.time_left <= DIFFICULTIES[public.level].wrong_accusation
    return not public.time_left or (cannot_pay and bool(public.wrong_accusations))


def _has_more_here(public: StoryPublic) -> bool:
    unasked = (each for each in public.present if not public.found(each, "alibi"))
    return bool(public.worth_a_look(public.here)) or any(unasked)


def _time_passes(state: StoryState, had: int) -> Iterator[Event]:
    public, turn = state.public, state.hidden.twist
    # Colour takes no time, so a small mystery could run out of things to do before the turn was due.
    if not public.twist and max(public.spent, len(public.clues)) >= public.turn_due_at:
        public.twist = turn
        public.clues.append(turn)
        yield notes.told(f"turn_{turn.kind}", turn)
    if not public.time_left:
        yield news("time_is_up")
    elif had - public.time_left <= 2 and any(had > mark >= public.time_left for mark in WARNINGS):
        yield news("clock", count=public.time_left * MINUTES_A_STEP)


def _what_showed_it(state: StoryState) -> Iterator[Event]:
    """The culprit's lie, and the clues to the place and the thing, whether or not they were found."""
    public, hidden = state.public, state.hidden
    culprit, place, thing = hidden.truth
    alibi = hidden.clue(culprit, "alibi")
    assert alibi
    yield news("the_lie_was", suspect=culprit, room=alibi.place)
    if public.check_of(culprit):
        yield news("second_lie_was", suspect=culprit)
    signs = [public.places[place], thing]
    found = [each for each in signs if public.found(each)]
    missed = [each for each in signs if each not in found]
    yield from [news("signs_found", things=found)] * bool(found)
    yield from [news("signs_missed", things=missed)] * bool(missed)
