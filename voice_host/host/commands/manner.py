"""How the host speaks: stopping, repeating, and its speed, volume and length."""

from dataclasses import replace
from typing import Any

from voice_host.games.events import TABLE, Refusal, news
from voice_host.host.asking import say_prompt
from voice_host.host.commands.runs import Act
from voice_host.host.conversation.dialogue import Command
from voice_host.host.conversation.secrets import for_page, for_terminal
from voice_host.host.table import TableState

STEPS: dict[str, tuple[Any, ...]] = {
    "speed": (0.7, 0.85, 1.0, 1.2, 1.45, 1.75, 2.1),
    "volume": (0.2, 0.35, 0.6, 1.0, 1.4),
    "length": ("short", "normal", "long"),
}


def stop(table: TableState, command: Command) -> None:
    table.effects.hush = True


def skip(table: TableState, command: Command) -> None:
    table.effects.hush = True
    first, end = table.dialogue.last_answer
    # The opening holds the deal, which the players must not miss.
    if not table.lobby and first == 0:
        opening = table.conversation.log[:end]
        secrets = [said for said in opening if said.to != TABLE and said.matters]
        table.conversation.say_again(for_terminal(secrets, table.channels))
        table.point_to_secrets(secrets)
    say_prompt(table, TABLE)


def repeat(table: TableState, command: Command) -> None:
    first, end = table.dialogue.last_answer
    # A phone keeps its secrets on show, so only the spoken and printed ones come again.
    lines = for_terminal(table.conversation.log[first:end], table.channels)
    if (seat := command.channel) != TABLE:
        public = for_page(lines, TABLE)
        lines = [replace(said, event=replace(said.event, to=seat), relayed=True) for said in public]
    table.conversation.keep_last_answer()
    table.conversation.say_again(lines)
    if not lines:
        say_prompt(table, command.channel)


def step(quality: str, by: int) -> Act:
    def change(table: TableState, command: Command) -> None:
        manner, steps = table.dialogue.manner, STEPS[quality]
        table.conversation.keep_last_answer()
        place = steps.index(getattr(manner, quality)) + by
        if place not in range(len(steps)):
            raise Refusal("at_my_limit")
        table.conversation.set_manner(replace(manner, **{quality: steps[place]}))
        table.conversation.say(news(command.intent.name))

    return change


def set_volume(table: TableState, command: Command) -> None:
    """From 1 to 10, as on other speakers. A greater number is a percentage."""
    table.conversation.keep_last_answer()
    if "number" not in command.intent.slots:
        raise Refusal("which_way_volume")
    number = int(command.intent.slots["number"])
    is_percentage = number > 10 or command.intent.slots.get("unit") == "percent"
    level = min(max((number + 5) // 10 if is_percentage else number, 1), 10)
    table.conversation.set_manner(replace(table.dialogue.manner, volume=STEPS["volume"][(level - 1) // 2]))
    table.conversation.say(news("volume_set", count=level))


def ask_which_speed(table: TableState, command: Command) -> None:
    table.conversation.keep_last_answer()
    raise Refusal("which_way_speed")
