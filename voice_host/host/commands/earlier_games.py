"""The unfinished games of other evenings: which there are, and going back to one."""

from dataclasses import replace
from itertools import chain

from voice_host.core.intents import Intent
from voice_host.games.events import TABLE, Event, Refusal, news
from voice_host.host.asking import say_prompt
from voice_host.host.commands.guidance import answer_aside
from voice_host.host.commands.opening import is_offering, take_up
from voice_host.host.commands.runs import Proposal
from voice_host.host.conversation.dialogue import Command, Question
from voice_host.host.game.match import Summary
from voice_host.host.table import SavedGame, TableState

MOST_LISTED = 5


def list_them(table: TableState, command: Command) -> None:
    games = [[_about(table, past, "unfinished_game"), *_when(table, past)] for past in _unfinished(table)]
    older = [news("older_games", count=len(games))] * (len(games) > MOST_LISTED)
    answer_aside(table, command, [*chain(*games[:MOST_LISTED]), *older] or [news("no_unfinished_games")])


def _on_offer(table: TableState, intent: Intent) -> SavedGame | None:
    saved = table.unfinished if is_offering(table) else None
    return saved if saved and _fits(saved.match.summary(), intent) else None


def _fits(past: Summary, intent: Intent) -> bool:
    return intent.slots.get("game") in (None, past.game) and intent.slots.get("way") in (None, past.way)


def _meant(table: TableState, intent: Intent) -> list[Summary]:
    """The first is the one to offer. Each no passes over one more."""
    games = [past for past in _unfinished(table) if _fits(past, intent)]
    if not (games := games[int(intent.slots.get("passed", 0)) :]):
        raise Refusal("no_earlier_game")
    return games


def _propose(table: TableState, command: Command) -> Question | None:
    if _on_offer(table, command.intent):
        return None
    first, *older = _meant(table, command.intent)
    slots = {**command.intent.slots, "passed": int(command.intent.slots.get("passed", 0)) + 1}
    for event in [news("an_older_game")] * ("passed" in command.intent.slots) + _when(table, first):
        table.conversation.say(event)
    offer = _about(table, first, "confirm_going_back")
    return Question(offer, command, otherwise=replace(command.intent, slots=slots) if older else None)


def _go_back(table: TableState, command: Command) -> None:
    """Only the game on offer is at hand: any other comes as `Recalled`."""
    if saved := _on_offer(table, command.intent):
        take_up(table, saved)
    else:
        table.effects.recall = _meant(table, command.intent)[0]


go_back = Proposal(_propose, _go_back)


def take_up_recalled(table: TableState, saved: SavedGame | None) -> None:
    if saved:
        take_up(table, replace(saved, dialogue=replace(saved.dialogue, manner=table.dialogue.manner)))
    else:
        table.conversation.say(news("cannot_go_back"))
        say_prompt(table, TABLE)


def _unfinished(table: TableState) -> list[Summary]:
    """The latest comes first."""
    return [past for past in reversed(table.past) if not past.over]


def _title(table: TableState, past: Summary) -> str:
    """A mystery's file may have gone."""
    return kit.config.title if (kit := table.shelf.kits.get(past.game)) else past.game


def _about(table: TableState, past: Summary, kind: str) -> Event:
    way = past.way or ("" if past.rounds else "table")
    return news(
        f"{kind}_{way}" if way else kind, title=_title(table, past), names=past.humans, count=past.rounds
    )


def _when(table: TableState, past: Summary) -> list[Event]:
    """It tells two games of the same players apart."""
    stamp = past.stamp
    return [news("last_played", title=_title(table, past), day=stamp.day, time=stamp.time)] if stamp else []
