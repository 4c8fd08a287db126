"""Undo. A move that has shown something hidden goes back only with another person's consent."""

from dataclasses import replace

from voice_host.core.intents import Intent
from voice_host.games.events import Event, Refusal, news
from voice_host.host.commands.moves import carry_on, drop_questions, tell
from voice_host.host.commands.runs import Proposal
from voice_host.host.conversation.dialogue import Command, Question
from voice_host.host.table import TableState


def _propose(table: TableState, command: Command) -> Question | None:
    match, last = table.match, table.dialogue.last_move
    if not match.moves:
        raise Refusal("nothing_to_undo")
    if (mover := match.last_mover) is None:
        if match.undo_is_lost:
            raise Refusal("undo_is_damaged")
        stands = last and f"{last.intent.name}_stands"
        raise Refusal(stands if stands and stands in table.language.script.lines else "cannot_undo")
    if not match.earlier:
        return Question(news("agree_to_undo", player=mover), replace(command, intent=Intent("take_back")))
    is_anothers = command.device and command.channel != mover
    return Question(news("mover_agrees_to_undo", name=mover), command) if is_anothers else None


def _undo(table: TableState, command: Command) -> None:
    table.match.undo()
    _after_undoing(table, news("undone"))


undo = Proposal(_propose, _undo)


def take_back(table: TableState, command: Command) -> None:
    if not table.match.checkpoint:
        raise Refusal("cannot_undo")
    table.match.take_back()
    _after_undoing(table, news("taken_back"))


def _after_undoing(table: TableState, event: Event) -> None:
    for channel in list(table.dialogue.questions):
        drop_questions(table, channel, Intent("end_turn"))
    table.conversation.note_move(None)
    tell(table, [event])
    carry_on(table)
