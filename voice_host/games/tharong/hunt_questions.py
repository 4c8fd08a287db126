"""What anyone may ask about the hunt, beside the questions of the case."""

from voice_host.core.commands import NameIs
from voice_host.core.intents import Intent
from voice_host.games.commands import ASK_THE_GUIDE, Query, question
from voice_host.games.events import Event, Refusal, news, secret
from voice_host.games.tharong.config import TharongConfig
from voice_host.games.tharong.hunt_state import TharongView
from voice_host.games.whodunit import questions


def _verse(config: TharongConfig, view: TharongView, query: Intent) -> list[Event]:
    if not view.public.hunters:
        raise Refusal("case_first")
    lines = sorted(view.seen.lines.items())
    events = [secret(view.player, "verse_line", number=line + 1, text=text) for line, text in lines]
    return events or [secret(view.player, "no_lines_yet")]


def _standing(config: TharongConfig, view: TharongView, query: Intent) -> list[Event]:
    if not view.public.hunters:
        return questions.standing(config, view, query)
    hunters = sorted(view.public.hunters.items(), key=lambda each: -each[1].lines)
    return [news("lines_earned", player=player, count=hunter.lines) for player, hunter in hunters]


QUESTIONS = (
    *questions.QUESTIONS,
    question("standing", Query(_standing, once_over="result"), NameIs.SPEAKER),
    question("verse", _verse, NameIs.SPEAKER),
    question("read_riddle", Query(ASK_THE_GUIDE, once_over="refused"), NameIs.SPEAKER),
)
