"""A mystery's answers and sheets, where they differ from Tharong's."""

from dataclasses import replace

from voice_host.core.intents import Intent
from voice_host.core.pages import Board
from voice_host.games.events import Event, Refusal, news
from voice_host.games.mystery import house_hunt
from voice_host.games.mystery.config import MysteryConfig
from voice_host.games.paper import PaperGame
from voice_host.games.tharong.guide import TharongGuide
from voice_host.games.tharong.state import TharongPublic, TharongView


class MysteryGuide(TharongGuide):
    config: MysteryConfig

    def answer(self, view: TharongView, query: Intent) -> list[Event]:
        hunt, trail = self.config.hunt, house_hunt.under_way(view.public)
        if hunt and trail and query.name == "hint":
            return [house_hunt.hint(hunt.riddles[trail.solved], trail.misses)]
        if hunt and trail and query.name == "read_riddle":
            return [house_hunt.prompt(hunt, replace(trail, misses=0)).event]
        if query.name == "read_riddle" and not view.public.trail:
            raise Refusal("not_now")
        return super().answer(view, query)

    def lesson(self, public: TharongPublic) -> Event:
        return news("hunt_rules") if house_hunt.under_way(public) else super().lesson(public)

    def circumstances(self, public: TharongPublic) -> list[str]:
        return ["riddles"] if house_hunt.under_way(public) else super().circumstances(public)

    def questions(self, public: TharongPublic) -> list[Intent]:
        return [Intent("read_riddle")] if house_hunt.under_way(public) else super().questions(public)

    def tension(self, public: TharongPublic) -> Event | None:
        return None if house_hunt.under_way(public) else super().tension(public)

    def board(self, public: TharongPublic) -> Board:
        board = super().board(public)
        *places, between = board.places
        return replace(board, places=(*places, replace(between, label="On the way")))

    def on_paper(self) -> PaperGame:
        paper = super().on_paper()
        notes = dict(zip(("suspects", "places", "things"), paper.notes.values(), strict=True))
        return replace(paper, notes=notes)
