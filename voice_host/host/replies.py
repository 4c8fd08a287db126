"""What a reply amounts to, given the question that is open."""

from dataclasses import replace

from voice_host.core.intents import Intent
from voice_host.games.events import TABLE, Refusal, news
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
    announcer, name = table.announcer, command.intent.name
    question = table.question_for(command.channel)
    if question and _supplies(question, command):
        command, name = replace(command, intent=Intent("answer", command.intent.slots)), "answer"
    if question is None or name not in REPLIES:
        return command
    if (question.slot and name == "yes") or (command.doubtful and name in ("yes", "no")):
        announcer.ask(question)
        return None
    asker = question.command.speaker
    if name == "yes" and TABLE not in (asker, command.speaker) and asker != command.speaker:
        raise Refusal("not_yours_to_confirm", name=asker)
    announcer.dialogue.close_question(question.command.channel)
    if name == "yes":
        return replace(question.command, doubtful=False, confirmed=not question.command.doubtful)
    if name in ANSWERS:
        return _amended(question, command)
    if question.otherwise:
        return Command(question.otherwise, confirmed=True)
    announcer.reply(command.channel, news("cancelled"))
    if not question.lapses:
        table.say_prompt(command.channel)
    return None


def _supplies(question: Question, command: Command) -> bool:
    """The missing value may come in a sentence of its own: "he hid the doll"."""
    asked = question.command
    same = command.intent.name == asked.intent.name and command.speaker in (TABLE, asked.speaker)
    return same and question.slot in command.intent.slots


def _amended(question: Question, answer: Command) -> Command:
    """Fill the missing slot, or correct one ("No, I said twenty-one")."""
    asked, slots = question.command, answer.intent.slots
    # "Bedroom one or bedroom two?" "Two."
    options = question.event.facts.get("options")
    if question.slot and isinstance(options, list) and slots.get("number") in range(1, len(options) + 1):
        slots = {"other" if question.slot == "player" else question.slot: options[int(slots["number"]) - 1]}
    if question.slot == "player" and "other" in slots:
        return replace(asked, speaker=str(slots["other"]), doubtful=answer.doubtful)
    # After "Who's leaving?", a room is a move.
    wants_only_a_name = asked.intent.name in ("leave", "come_back")
    if wants_only_a_name and "other" not in slots:
        return answer
    if question.slot == "player" or not (question.slot or slots.keys() <= asked.intent.slots.keys()):
        return answer
    intent = Intent(asked.intent.name, {**asked.intent.slots, **slots})
    return replace(
        asked, intent=intent, doubtful=answer.doubtful, confirmed=False, then=asked.then or answer.then
    )
