"""Help for a table that has lost its way: what is wanted, what can be said, the rules and the score."""

from collections.abc import Iterable

from voice_host.core.intents import Intent, Value
from voice_host.games.events import TABLE, Event, Refusal, news
from voice_host.host.asking import (
    ask_again,
    finish_aside,
    in_words,
    question_for,
    recall_half_move,
    say_prompt,
)
from voice_host.host.conversation.dialogue import Command
from voice_host.host.game.scores import shared_wins, wins
from voice_host.host.table import TableState


def answer_aside(table: TableState, command: Command, events: Iterable[Event]) -> None:
    """The host then puts its own question again."""
    start = len(table.conversation.log)
    for event in events:
        table.conversation.reply(command.channel, event)
    finish_aside(table, command, table.conversation.log[start:])


def give_help(table: TableState, command: Command) -> None:
    recall_half_move(table, command.channel)
    say_prompt(table, command.channel, tip=True)
    table.conversation.reply(command.channel, news("lobby_help" if table.lobby else "help"))


def things_to_say(table: TableState, speaker: str, *, harmless: bool = False) -> list[str]:
    """An example of each kind of move that is open, unless a question is. A final move is not `harmless`."""
    if table.lobby or question_for(table, TABLE):
        return []
    match, examples = table.match, dict[str, Intent]()
    player = match.public.actor if speaker == TABLE else speaker
    for action in match.legal_actions(player):
        aside = action.name not in match.kit.turn_moves
        if not (harmless and (aside or match.kit.rules.read_back(match.public, player, action, "certain"))):
            examples.setdefault(action.name, action)
    sayings = (in_words(table, action, match.prompt.awaiting) for action in examples.values())
    return [f'"{words}"' for words in sayings if words]


def options(table: TableState, command: Command) -> None:
    if sayings := things_to_say(table, command.speaker):
        if table.match.prompt.offered:
            say_prompt(table, command.channel)
        table.conversation.reply(command.channel, news("you_can_say", sayings=sayings))
        table.conversation.reply(command.channel, news("you_can_ask"))
    else:
        give_help(table, command)


def rules(table: TableState, command: Command) -> None:
    answer_aside(table, command, [lesson(table, command.intent.slots.get("game"))])


def lesson(table: TableState, game: Value | None = None) -> Event:
    if not table.lobby:
        return table.match.kit.guide.lesson(table.match.public)
    if game := game or table.lobby.plan.game:
        return news("retold", text=table.shelf.kits[str(game)].language.script.lines["rules"].say[0])
    return news("rules")


def whose_turn(table: TableState, command: Command) -> None:
    public, rules, channel = table.match.public, table.match.kit.rules, command.channel
    if table.together and not public.over:
        table.conversation.reply(channel, news("anyone_may_speak"))
        say_prompt(table, channel)
        return
    if not public.over and not rules.keeps_turns(public):
        table.conversation.reply(channel, news("turns_are_yours", player=public.turn))
        return
    if not public.over:
        table.conversation.reply(channel, news("whose_turn", player=public.turn))
    if not public.over and ("next" in command.intent.slots or rules.is_spent(public)):
        table.conversation.reply(channel, news("is_next", player=public.next_player))
    if public.over or question_for(table, channel) or table.match.prompt.awaiting:
        say_prompt(table, channel)


def recap(table: TableState, command: Command) -> None:
    anything = table.conversation.recap(command.channel)
    answer_aside(table, command, [] if anything else [news("nothing_happened")])


def pair(table: TableState, command: Command) -> None:
    if not table.invitation:
        raise Refusal("no_phones")
    table.conversation.invite(table.invitation, command.channel, again=True)
    ask_again(table, command.channel)


def scores(table: TableState, command: Command) -> None:
    games = table.past if table.lobby else [*table.past, table.match.summary()]
    named = command.speaker != TABLE and not table.together
    players = [command.speaker] if named else table.seats_to_take
    events = [
        event
        for player in players or dict.fromkeys(human for game in games for human in game.humans)
        for name, kit in table.shelf.kits.items()
        if (event := wins(player, name, kit.config.title, games))
    ]
    for name, kit in () if named else table.shelf.kits.items():
        events += shared_wins(name, kit.config.title, games)
    answer_aside(table, command, events or [news("no_wins")])


def nothing_to_cancel(table: TableState, command: Command) -> None:
    raise Refusal("not_an_answer" if table.lobby else "nothing_asked")
