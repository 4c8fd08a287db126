"""Commands that lean on others: the rest of a chain, and a correction of the last move."""

from collections.abc import Callable
from dataclasses import replace

from voice_host.core.intents import BARE_ANSWERS, Intent
from voice_host.games.events import TABLE, Refusal, news
from voice_host.host.asking import (
    in_words,
    question_for,
    say_prompt,
)
from voice_host.host.conversation.dialogue import Command
from voice_host.host.table import TableState


def obey_in_turn(
    table: TableState, command: Command, obey_one: Callable[[TableState, Command], Command | None]
) -> None:
    """Stops at a refusal, a question or the turn's end, and says what it has left undone."""
    while True:
        turn = _turn(table)
        done = obey_one(table, command)
        rest, asked = (done or command).then, question_for(table, command.channel)
        if not rest or (asked and asked.command.doubtful):
            return
        if done is None or asked or _turn(table) != turn or _awaits_reply(table):
            undone = [f'"{in_words(table, intent, BARE_ANSWERS)}"' for intent in rest]
            # The question comes last, and only once.
            if asked:
                table.conversation.unsay(asked)
            table.conversation.reply(command.channel, news("left_undone", sayings=undone))
            if asked or (done is None and not table.lobby):
                say_prompt(table, command.channel)
            return
        speaker = str(rest[0].slots.get("player", done.speaker))
        slots = {slot: value for slot, value in rest[0].slots.items() if slot != "player"}
        command = Command(
            Intent(rest[0].name, slots), speaker, done.channel, then=rest[1:], device=done.device
        )


def _awaits_reply(table: TableState) -> bool:
    return bool(table.prompt and "yes_no" in table.prompt.awaiting)


def _turn(table: TableState) -> object:
    if table.lobby:
        return None
    public = table.match.public
    return public.actor, public.round, public.over


def as_correction(table: TableState, command: Command) -> Command:
    """Takes the last move back, and gives the one that was meant. Any other command stays as it is."""
    dialogue, said = table.dialogue, command.intent
    last, bare = dialogue.last_move, said.name in ("answer", "number")
    if last is None or not said.slots or not last.intent.slots or not (bare or said.name == last.intent.name):
        return command
    if {command.speaker, command.channel} - {TABLE, last.speaker} or command.doubtful:
        return command
    # Once, so that the same words can then be a move of their own.
    table.conversation.note_move(None)
    if last.channel not in (TABLE, command.channel):
        raise Refusal("made_in_private", name=last.speaker)
    match, slots = table.match, {**last.intent.slots, **said.slots}
    meant = Intent(last.intent.name, slots) if slots.keys() == last.intent.slots.keys() else said
    if meant == last.intent:
        raise Refusal("heard_already", player=last.speaker, words=in_words(table, meant))
    if not match.earlier:
        # "I meant the birdcage, can I take that back?"
        if command.then[:1] == (Intent("undo"),):
            return replace(command, intent=Intent("undo"), then=command.then[1:], corrects=False)
        raise Refusal("too_late_to_correct", player=last.speaker, words=in_words(table, last.intent))
    match.undo_for(last.speaker, meant)
    table.conversation.say(news("undone"), "move")
    return replace(command, intent=meant, speaker=last.speaker, corrects=False)
