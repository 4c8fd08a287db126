"""Ending a game, starting another, and stopping for the night."""

from dataclasses import replace

from voice_host.core.intents import Intent
from voice_host.games.events import TABLE, Refusal, news
from voice_host.host.commands import moves
from voice_host.host.commands.opening import go_on, is_offering, start
from voice_host.host.commands.runs import Proposal
from voice_host.host.conversation.dialogue import Command, Question
from voice_host.host.lobby.plan import LEVELS, Plan
from voice_host.host.table import TableState


def _before_abandoning(table: TableState, command: Command) -> Question | None:
    return None if table.lobby or table.match.public.over else Question(news("confirm_new_game"), command)


def _new_game(table: TableState, command: Command) -> None:
    keeps_plan = is_offering(table) or command.intent.slots
    lobby = table.lobby if table.lobby and keeps_plan else table.open_lobby()
    table.conversation.drop(TABLE)
    go_on(table, lobby.choose_game(command.intent) if "game" in command.intent.slots else [])


def _another_way(table: TableState, command: Command) -> None:
    """ "The story" or "play together". In a game, it is that game unless another is named."""
    game = None if table.lobby else table.match.kit.game.name
    lobby = table.lobby or table.open_lobby()
    lobby.suppose(game)
    table.conversation.drop(TABLE)
    go_on(table, lobby.choose_way(command.intent))


def _before_hunting(table: TableState, command: Command) -> Question | None:
    shelf, named = table.shelf, command.intent.slots.get("game")
    if named and not shelf.has_hunt(str(named)):
        raise Refusal("has_no_hunt", title=shelf.kits[str(named)].config.title)
    if not any(map(shelf.has_hunt, shelf.kits)):
        raise Refusal("no_hunts")
    if table.lobby or table.match.public.over:
        return None
    if "riddle" in table.match.prompt.awaiting and not named:
        raise Refusal("hunting_already")
    return Question(news("confirm_hunt"), command)


def _play_again(table: TableState, command: Command) -> None:
    match, public, people = table.match, table.match.public, table.people_for_next_game
    if len(people) < match.kit.config.fewest_players and not public.hosted:
        go_on(table, table.open_lobby().choose_game(Intent("play", {"game": match.kit.game.name})))
        return
    level = next(iter(match.bots.values()), LEVELS.get(match.options.get("level"), "normal"))
    bots = max(len(public.players) - len(people), 0) * public.hosted
    plan = Plan(match.kit.game.name, public.board, people, bots, public.house_rules, level, match.options)
    start(table, replace(plan, together=match.together, story=match.story))


def _before_stopping(table: TableState, command: Command) -> Question:
    """An unfinished game may be saved, or ended with its answer."""
    return Question(
        news("confirm_goodbye" if table.lobby or table.match.public.over else "confirm_quit"), command
    )


def _before_revealing(table: TableState, command: Command) -> Question | None:
    return None if table.match.public.over else Question(news("confirm_reveal"), command)


def _reveal(table: TableState, command: Command) -> None:
    for channel in list(table.dialogue.questions):
        table.conversation.drop(channel)
    table.conversation.resume()
    table.conversation.wait_for([])
    give_up(table, command)


def _stop_program(table: TableState, command: Command) -> None:
    table.conversation.say(news("goodbye" if table.lobby or table.match.public.over else "saved_goodbye"))
    if not table.lobby and table.match.public.over:
        table.match.put_away = True
    table.effects.stop_program = True


new_game = Proposal(_before_abandoning, _new_game)
play_again = Proposal(_before_abandoning, _play_again)
another_way = Proposal(_before_abandoning, _another_way)
hunt = Proposal(_before_hunting, _another_way)
reveal = Proposal(_before_revealing, _reveal)
stop_program = Proposal(_before_stopping, _stop_program)


def give_up(table: TableState, command: Command) -> None:
    moves.tell(table, table.match.give_up())
    moves.carry_on(table)


def play_on(table: TableState, command: Command) -> None:
    """Nobody at the table is still in, and they would rather not hear the solution."""
    if away := table.match.public.away:
        table.conversation.say(news("only_absent_left", names=away, name=away[0]))
    else:
        moves.carry_on(table, bots_alone=True)


def wind_up(table: TableState, command: Command) -> None:
    moves.wind_up(table)


def thanks(table: TableState, command: Command) -> None:
    table.conversation.say(news("thanks"))
