"""Takes a command from its giver to whatever runs it.

A reply goes first to the open question, and may turn into the command that was asked about. The command's
record then says whether it may be given, and whether anyone must agree. Whatever runs it may raise a
Refusal, which is told to the asker and changes nothing, or find it Incomplete or Anonymous, which opens a
question.
"""

from dataclasses import replace

from voice_host.core.commands import Stage
from voice_host.games.events import TABLE, Anonymous, Incomplete, Refusal, news
from voice_host.host.asking import (
    ask_owner,
    asks_if_misheard,
    in_words,
    is_busy,
    owner_of,
    question_for,
    say_prompt,
    table_question,
)
from voice_host.host.chains import as_correction, obey_in_turn
from voice_host.host.commands.queries import answer_query, for_another_asker
from voice_host.host.commands.runs import Ask, Proposal, ReadsBack
from voice_host.host.commands.speakers import as_anothers
from voice_host.host.commands.specs import Spec
from voice_host.host.conversation.dialogue import Answerers, Command, Question
from voice_host.host.permissions import check_speaker, permitted, who_must_agree
from voice_host.host.replies import after_open_question
from voice_host.host.table import TableState


def obey(table: TableState, command: Command) -> None:
    table.conversation.note_command(command.channel)
    with table.worth_repeating():
        obey_in_turn(table, command, _obey)


def _obey(table: TableState, command: Command) -> Command | None:
    """Returns the command that it came to, unless that was refused or is incomplete."""
    given, conversation = command, table.conversation
    open_before, question = dict(table.dialogue.questions), question_for(table, command.channel)
    try:
        check_speaker(table, command)
        command = for_another_asker(table, command)
        if (meant := after_open_question(table, command)) is not None:
            is_follow_up, command = meant is not command, meant
            if command.intent.name == "that_was":
                command = as_anothers(table, command)
            elif command.corrects and table.stage is Stage.PLAYING:
                command = as_correction(table, command)
            conversation.note_topic(command)
            _run(table, permitted(table, command, is_follow_up=is_follow_up), command)
        beneath = question.interrupted if question and not table.effects.stop_program else None
        if beneath and question_for(table, given.channel) == beneath:
            say_prompt(table, given.channel)
        return command
    except Refusal as refusal:
        conversation.reopen(open_before)
        if given.device and given.channel == TABLE and not (table.lobby or table.together):
            conversation.notify(given.device, refusal.event)
        else:
            conversation.reply(given.channel, refusal.event, "refusal")
        if table.lobby:
            say_prompt(table, TABLE)
    except Incomplete as lack:
        ask_owner(
            table, lack.question, replace(command, intent=lack.kept, confirmed=False, then=()), lack.slot
        )
    except Anonymous:
        kind = "whose_notebook" if command.intent.name == "mark" else "who_is_asking"
        ask_owner(table, news(kind), command, "player")
    return None


def _run(table: TableState, spec: Spec, command: Command) -> None:
    if not command.confirmed and _awaits_a_yes(table, spec, command):
        return
    match spec.run:
        case Ask():
            answer_query(table, spec.run, command)
        case ReadsBack(act):
            act(table, command)
        case run if not asks_if_misheard(table, command):
            (run.act if isinstance(run, Proposal) else run)(table, command)


def _awaits_a_yes(table: TableState, spec: Spec, command: Command) -> bool:
    """Asks whoever must agree, if anyone must."""
    question = spec.run.propose(table, command) if isinstance(spec.run, Proposal) else None
    answerers = who_must_agree(table, spec, command)
    if answerers and command.device:
        words = in_words(table, command.intent).rstrip("?!.")
        _put_to_table(table, question or Question(news("agree_to_this", words=words), command), answerers)
    elif question:
        asked = replace(question.command, doubtful=False)
        table.conversation.ask(replace(question, command=asked, by=answerers or owner_of(table, asked)))
    return bool(question or (answerers and command.device))


def _put_to_table(table: TableState, question: Question, answerers: Answerers) -> None:
    """A device asks. It waits for any other question, since a yes might be meant for that."""
    stopping = table_question(table)
    was_offered = stopping and (stopping.event.kind, question.event.kind) == (
        "confirm_quit",
        "confirm_reveal",
    )
    if is_busy(table) and not was_offered:
        raise Refusal("table_is_busy")
    if (seat := question.command.channel) != TABLE:
        table.conversation.say(news("asked_from_phone", name=seat))
    asked = replace(question.command, channel=TABLE, doubtful=False, then=())
    table.conversation.ask(replace(question, command=asked, by=answerers, lapses=True))
