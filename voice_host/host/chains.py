"""Commands that lean on others: the rest of a chain, and a correction of the last move."""

from collections.abc import Callable
from dataclasses import replace

from voice_host.core.intents import BARE_ANSWERS, Intent
from voice_host.games.events import TABLE, Refusal, news
from voice_host.host.asking import ask_again, in_words, is_move, question_for, say_prompt
from voice_host.host.commands.runs import Ask
from voice_host.host.commands.specs import spec_now
from voice_host.host.conversation.dialogue import Command
from voice_host.host.replies import REPLIES
from voice_host.host.table import TableState


def obey_in_turn(
    table: TableState, command: Command, obey_one: Callable[[TableState, Command], Command | None]
) -> None:
    """Stops at a refusal, a new question or the turn's end, and says so. Questions are all answered."""
    conversation, is_first = table.conversation, True
    while True:
        turn, revision, before = _turn(table), table.dialogue.revision, question_for(table, command.channel)
        presumed = None if is_first else table.dialogue.presumed, table.dialogue.also_presumed
        done = obey_one(table, command)
        step, asked = done or command, question_for(table, command.channel)
        only_asks = all(_is_query(table, intent) for intent in (step.intent, *step.then))
        if only_asks:
            _presume_together(table, *presumed)
        is_new = asked is not None and (asked is not before or command.intent.name in REPLIES)
        # Such a question keeps the rest of the chain for when it has been answered.
        if not step.then or (asked and is_new and (asked.command.doubtful or asked.slot == "player")):
            if only_asks and not (done or is_first or is_new):
                ask_again(table, command.channel)
            table.point_to_secrets([])
            return
        waits = table.dialogue.revision != revision and _awaits_reply(table)
        has_passed = _turn(table) != turn and step.intent.name != "set_turn"
        if is_new or waits or has_passed or not (done or only_asks) or _fell_short(table, step):
            # The question comes last, and only once.
            if asked:
                conversation.unsay(asked)
            table.point_to_secrets([])
            undone = [f'"{in_words(table, intent, BARE_ANSWERS)}"' for intent in step.then]
            conversation.reply(command.channel, news("left_undone", sayings=undone))
            if asked or (done is None and not table.lobby) or _fell_short(table, step):
                say_prompt(table, command.channel)
            return
        slots = dict(step.then[0].slots)
        speaker, is_first = str(slots.pop("player", step.speaker)), False
        command = Command(
            Intent(step.then[0].name, slots), speaker, step.channel, then=step.then[1:], device=step.device
        )


def _is_query(table: TableState, intent: Intent) -> bool:
    spec = spec_now(table, intent.name)
    return spec is not None and isinstance(spec.run, Ask)


def _presume_together(table: TableState, first: Command | None, others: tuple[Intent, ...]) -> None:
    """A name that follows the chain says whose all of its questions were. The latest mark goes back first."""
    if first and (latest := table.dialogue.presumed):
        table.conversation.presume(replace(first, then=latest.then + first.then), (*others, latest.intent))
    elif first:
        table.conversation.presume(first, others)


def _awaits_reply(table: TableState) -> bool:
    return bool(table.prompt and "yes_no" in table.prompt.awaiting)


def _fell_short(table: TableState, step: Command) -> bool:
    """The host rolled for this move, and the move could not follow."""
    if not is_move(table, step.intent) or not (last := table.dialogue.last_move):
        return False
    return last.intent == table.match.kit.rules.roll and step.intent.name in table.match.kit.turn_moves - {
        last.intent.name
    }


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
