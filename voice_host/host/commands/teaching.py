"""Teaching by playing: a newcomer hears each rule when it first matters, and an old hand need not."""

from dataclasses import replace

from voice_host.games.events import TABLE, Event, news
from voice_host.host.asking import say_prompt
from voice_host.host.commands import manner
from voice_host.host.commands.guidance import answer_aside
from voice_host.host.commands.queries import rule_now
from voice_host.host.conversation.dialogue import Command
from voice_host.host.game.kits import Kit
from voice_host.host.table import TableState
from voice_host.narration.narrator import Narrator


def teach(table: TableState, command: Command) -> None:
    conversation, channel = table.conversation, command.channel
    # The short telling has no tips.
    if table.dialogue.manner.length == "short":
        conversation.set_manner(replace(table.dialogue.manner, length="normal"))
    conversation.renew_tips()
    conversation.reply(channel, news("will_teach"))
    if table.lobby:
        table.lobby.set_tips(True)
        if table.lobby.plan.game:
            conversation.reply(channel, _goal_of(table.lobby.plan.kit(table.shelf)))
    else:
        conversation.reply(channel, rule_now(table, "rule_goal"))
    say_prompt(table, channel)


def _goal_of(kit: Kit) -> Event:
    """The lobby has none of the game's own lines."""
    narrator = Narrator(kit.language.script, kit.glossary, None, {})
    return news("retold", text=narrator.facts(news("rule_goal", **kit.config.rule_facts())))


def spare(table: TableState, command: Command) -> None:
    """ "We know how to play" skips what is being said, and the tips that are still to come."""
    if table.lobby:
        table.lobby.set_tips(False)
        answer_aside(table, command, [news("will_not_teach")])
    else:
        table.conversation.narrator.spare_the_tips(TABLE)
        manner.skip(table, command)
