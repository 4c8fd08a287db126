"""Ending a game, starting another, and stopping for the night."""

from voice_host.core.intents import Intent
from voice_host.games.events import TABLE, news
from voice_host.games.protocol import Level
from voice_host.host.commands import moves
from voice_host.host.commands.opening import go_on, is_offering, start
from voice_host.host.commands.runs import Proposal
from voice_host.host.conversation.dialogue import Command, Question
from voice_host.host.lobby.plan import Plan
from voice_host.host.table import TableState


def _before_abandoning(table: TableState, command: Command) -> Question | None:
    return None if table.lobby or table.match.public.over else Question(news("confirm_new_game"), command)


def _new_game(table: TableState, command: Command) -> None:
    keeps_plan = is_offering(table) or command.intent.slots
    lobby = table.lobby if table.lobby and keeps_plan else table.open_lobby()
    table.conversation.drop(TABLE)
    go_on(table, lobby.choose_game(command.intent) if "game" in command.intent.slots else [])


def _play_again(table: TableState, command: Command) -> None:
    match, public, people = table.match, table.match.public, table.people_for_next_game
    if len(people) < match.kit.config.fewest_players and not public.hosted:
        go_on(table, table.open_lobby().choose_game(Intent("play", {"game": match.kit.game.name})))
        return
    level: Level = next(iter(match.bots.values()), "normal")
    bots = max(len(public.players) - len(people), 0) * public.hosted
    start(
        table, Plan(match.kit.game.name, public.board, people, bots, public.house_rules, level, match.options)
    )


def _stop_program(table: TableState, command: Command) -> None:
    table.conversation.say(news("goodbye" if table.lobby or table.match.public.over else "saved_goodbye"))
    if not table.lobby and table.match.public.over:
        table.match.put_away = True
    table.effects.stop_program = True


new_game = Proposal(_before_abandoning, _new_game)
play_again = Proposal(_before_abandoning, _play_again)
stop_program = Proposal(lambda table, command: Question(news("confirm_quit"), command), _stop_program)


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
