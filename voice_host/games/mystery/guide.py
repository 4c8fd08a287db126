"""A mystery's answers and sheets, where they differ from any case's."""

from collections.abc import Sequence
from dataclasses import replace

from voice_host.core.commands import NameIs
from voice_host.core.intents import Intent, Value
from voice_host.core.pages import Board
from voice_host.games.commands import ASK_THE_GUIDE, Query, question
from voice_host.games.events import TABLE, Event, Refusal, news
from voice_host.games.mystery import house_hunt
from voice_host.games.mystery.config import MysteryConfig
from voice_host.games.mystery.state import MysteryPublic, MysteryView
from voice_host.games.paper import PaperGame
from voice_host.games.protocol import Button
from voice_host.games.whodunit import questions
from voice_host.games.whodunit.guide import CaseGuide
from voice_host.games.whodunit.state import CaseSeen


class MysteryGuide(CaseGuide[MysteryConfig, MysteryPublic, CaseSeen]):
    def answer(self, view: MysteryView, query: Intent) -> list[Event]:
        hunt, trail = self.config.hunt, house_hunt.under_way(view.public)
        if hunt and trail and query.name == "hint":
            return [house_hunt.hint(hunt.riddles[trail.solved], trail.misses)]
        if hunt and trail and query.name == "read_riddle":
            return [house_hunt.prompt(hunt, replace(trail, misses=0)).event]
        if query.name == "read_riddle":
            raise Refusal("case_first" if view.public.trail else "not_now")
        return super().answer(view, query)

    def names(self, public: MysteryPublic) -> dict[str, dict[str, Value]]:
        hunt, trail = self.config.hunt, house_hunt.under_way(public)
        return house_hunt.names(hunt, trail) if hunt and trail else {}

    def reminder(self, public: MysteryPublic) -> list[Event]:
        hunt, trail = self.config.hunt, house_hunt.under_way(public)
        return house_hunt.so_far(hunt, trail) if hunt and trail and trail.misses else []

    def lesson(self, public: MysteryPublic) -> Event:
        return news("hunt_rules") if house_hunt.under_way(public) else super().lesson(public)

    def circumstances(self, public: MysteryPublic) -> list[str]:
        return ["riddles"] if house_hunt.under_way(public) else super().circumstances(public)

    def questions(self, public: MysteryPublic) -> list[Intent]:
        return [Intent("read_riddle")] if house_hunt.under_way(public) else super().questions(public)

    def at_play(self, public: MysteryPublic) -> str:
        return TABLE if house_hunt.under_way(public) else super().at_play(public)

    def buttons(self, view: MysteryView, legal: Sequence[Intent]) -> list[Button]:
        if house_hunt.under_way(view.public):
            return [
                Button(each, news("do_pass_riddle") if each == house_hunt.PASS else None) for each in legal
            ]
        return super().buttons(view, legal)

    def ending(self, story: Sequence[Event], solution: Event) -> Event:
        return next((event for event in story if event.kind == "house_hunt_ends"), solution)

    def debrief(self, view: MysteryView, solution: Event) -> list[Event]:
        # A party that is running off to the treasure has finished with the cards.
        trail = view.public.trail
        return [] if trail and trail.begun else super().debrief(view, solution)

    def tension(self, public: MysteryPublic) -> Event | None:
        return None if house_hunt.under_way(public) else super().tension(public)

    def board(self, public: MysteryPublic) -> Board:
        board = super().board(public)
        *places, between = board.places
        return replace(board, places=(*places, replace(between, label="On the way")))

    def on_paper(self) -> PaperGame:
        paper = super().on_paper()
        notes = dict(zip(("suspects", "places", "things"), paper.notes.values(), strict=True))
        return replace(paper, notes=notes)


def _verse(config: MysteryConfig, view: MysteryView, query: Intent) -> list[Event]:
    return [news("rule_verse")]


QUESTIONS = (
    *questions.QUESTIONS,
    question("standing", Query(questions.standing, once_over="result"), NameIs.SPEAKER),
    question("verse", _verse, NameIs.SPEAKER),
    question("read_riddle", Query(ASK_THE_GUIDE, once_over="refused"), NameIs.SPEAKER),
)
