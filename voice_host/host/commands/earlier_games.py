"""The unfinished games of other evenings: which there are, and going back to one."""

from dataclasses import replace

from voice_host.core.intents import Intent
from voice_host.games.events import TABLE, Event, Refusal, news
from voice_host.host.commands.opening import take_up
from voice_host.host.conversation.dialogue import Command, Question
from voice_host.host.game.match import Summary
from voice_host.host.table import SavedGame, TableState

MOST_LISTED = 5


def saved_games(table: TableState, query: Intent) -> list[Event]:
    games = [_about(table, past, "unfinished_game") for past in _unfinished(table)]
    older = [news("older_games", count=len(games))] * (len(games) > MOST_LISTED)
    return games[:MOST_LISTED] + older or [news("no_unfinished_games")]


def go_back_to_game(table: TableState, command: Command) -> None:
    """Each no brings up an older game. Only the one on offer is at hand: any other comes as `Recalled`."""
    slots, named = command.intent.slots, command.intent.slots.get("game")
    passed = int(slots.get("passed", 0))
    games = [past for past in _unfinished(table) if named in (None, past.game)][passed:]
    if table.on_offer and named in (None, table.on_offer.match.kit.game.name):
        take_up(table, table.on_offer)
    elif not games:
        raise Refusal("no_earlier_game")
    elif "chosen" in slots:
        table.effects.recall = games[0]
    else:
        offer = _about(table, games[0], "confirm_going_back")
        yes, no = (
            Intent("earlier_game", {**slots, **more}) for more in ({"chosen": 1}, {"passed": passed + 1})
        )
        table.announcer.ask(
            Question(offer, replace(command, intent=yes), otherwise=no if games[1:] else None)
        )


def take_up_recalled(table: TableState, saved: SavedGame | None) -> None:
    if saved:
        saved.dialogue.manner = table.announcer.dialogue.manner
        take_up(table, saved)
    else:
        table.announcer.say(news("cannot_go_back"))
        table.say_prompt(TABLE)


def _unfinished(table: TableState) -> list[Summary]:
    """The latest comes first."""
    return [past for past in reversed(table.past) if not past.over]


def _about(table: TableState, past: Summary, kind: str) -> Event:
    """With enough to tell it from another of the same players. A mystery's file may have gone."""
    title = kit.config.title if (kit := table.shelf.kits.get(past.game)) else past.game
    return news(kind if past.rounds else f"{kind}_table", title=title, names=past.humans, count=past.rounds)
