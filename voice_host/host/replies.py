"""What a reply amounts to, given the question that is open."""

from contextlib import suppress
from dataclasses import replace

from voice_host.core.intents import Intent
from voice_host.games.events import TABLE, Anonymous, Incomplete, Refusal, news
from voice_host.host.asking import has_asked, is_move, question_for, say_prompt
from voice_host.host.commands.moves import check
from voice_host.host.commands.queries import has_public_answer
from voice_host.host.commands.runs import Ask
from voice_host.host.commands.specs import spec_now
from voice_host.host.conversation.dialogue import Command, Question
from voice_host.host.table import TableState

ANSWERS = ("answer", "number")
REPLIES = ("yes", "no", "cancel", *ANSWERS)


def command_for(intent: Intent, *, doubtful: bool = False) -> Command:
    """Take the speaker's name out of what was said. A name by itself is an answer, not a speaker."""
    slots = dict(intent.slots)
    speaker = str(slots.pop("player", TABLE))
    if intent.name == "answer" and not slots:
        return Command(Intent("answer", {"other": speaker}), doubtful=doubtful)
    return Command(Intent(intent.name, slots), speaker, doubtful=doubtful)


def after_open_question(table: TableState, command: Command) -> Command | None:
    """The command that this one amounts to, given the open question. None if it is dealt with."""
    conversation, name = table.conversation, command.intent.name
    question = question_for(table, command.channel)
    if question and _supplies(question, command):
        command, name = replace(command, intent=Intent("answer", command.intent.slots)), "answer"
    if question is None or name not in REPLIES:
        return command
    if name in ANSWERS:
        if (amended := _amended(table, question, command)) is not command:
            conversation.close(question.command.channel)
        return amended
    if (question.slot and name == "yes") or (command.doubtful and name != "cancel"):
        conversation.ask(question)
        return None
    if name == "yes":
        _check_answerer(table, question, command)
        conversation.close(question.command.channel)
        return replace(question.command, doubtful=False, confirmed=not question.command.doubtful)
    withdrawn = has_asked(table, question, command.channel)
    conversation.close(
        question.command.channel, "" if withdrawn or question.otherwise else "proposal_refused"
    )
    if question.otherwise:
        slots = dict(question.otherwise.slots)
        speaker = str(slots.pop("player", question.command.speaker))
        return replace(
            question.command, intent=Intent(question.otherwise.name, slots), speaker=speaker, then=()
        )
    conversation.reply(question.command.channel, news("cancelled"))
    if not question.lapses or question.is_from_a_device:
        say_prompt(table, question.command.channel)
    return None


def _check_answerer(table: TableState, question: Question, yes: Command) -> None:
    is_own = table.together and question.is_from_a_device and yes.device == question.command.device
    if is_own or has_asked(table, question, yes.channel):
        raise Refusal("another_must_agree")
    # Words that may have been misheard, and named nobody, could have been anyone's.
    anyones = question.command.doubtful and question.command.speaker == TABLE
    seats = question.by.seats
    if seats and not anyones and yes.speaker not in (TABLE, *seats):
        raise (
            Refusal("not_yours_to_confirm", name=seats[0])
            if len(seats) == 1
            else Refusal("another_must_agree")
        )


def _supplies(question: Question, command: Command) -> bool:
    """The missing value may come in a sentence of its own: "he hid the doll"."""
    asked = question.command
    same = command.intent.name == asked.intent.name and command.speaker in (TABLE, asked.speaker)
    return same and question.slot in command.intent.slots


def _amended(table: TableState, question: Question, answer: Command) -> Command:
    """Fill the missing slot, or correct one ("No, I said twenty-one"). Any other value is a new command."""
    asked, slots = question.command, answer.intent.slots
    # "Bedroom one or bedroom two?" "Two."
    options = question.event.facts.get("options")
    if question.slot and isinstance(options, list) and slots.get("number") in range(1, len(options) + 1):
        slots = {"other" if question.slot == "player" else question.slot: options[int(slots["number"]) - 1]}
    if question.slot == "player":
        named = "other" in slots
        return replace(asked, speaker=str(slots["other"]), doubtful=answer.doubtful) if named else answer
    # What the table is asked to agree to is not for one phone to change.
    if question.is_from_a_device and answer.device:
        return answer
    takes = set(asked.intent.slots)
    if question.slot:
        takes |= {question.slot, *table.language.grammar.examples.slots_of(asked.intent.name)}
    intent = Intent(asked.intent.name, {**asked.intent.slots, **slots})
    # After "Which room number?", 124 is no room but a piece to search.
    is_another = _is_refused(table, replace(asked, intent=intent)) and not _is_refused(table, answer)
    if is_another or not slots.keys() <= takes:
        return answer
    return replace(
        asked, intent=intent, doubtful=answer.doubtful, confirmed=False, then=asked.then or answer.then
    )


def _is_refused(table: TableState, command: Command) -> bool:
    """As far as can be told without running it."""
    spec = spec_now(table, command.intent.name)
    try:
        with suppress(Incomplete, Anonymous):
            if spec and isinstance(spec.run, Ask):
                has_public_answer(table, spec.run, command)
            elif is_move(table, command.intent):
                check(table, command)
    except Refusal:
        return True
    return False
