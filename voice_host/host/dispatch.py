"""The conversation: each command goes to the first of these that will have it.

| Listener          | Takes                                        | Where       |
|-------------------|----------------------------------------------|-------------|
| the open question | yes, no, cancel, a missing or corrected word | here        |
| the table's words | repeat, help, pause, louder, new game ...    | requests.py |
| the lobby         | its answers, while no game is on             | opening.py  |
| the game          | its questions, then its moves                | play.py     |

Any of them may raise a Refusal, which is told to the asker and changes nothing, or find the command
Incomplete or Anonymous, which opens a question.
"""

from dataclasses import replace

from voice_host.core.intents import Intent
from voice_host.games.events import TABLE, Anonymous, Incomplete, Refusal, news
from voice_host.host.dialogue_state import Command, Question
from voice_host.host.game_commands import answer_query, move
from voice_host.host.opening import answer_lobby
from voice_host.host.table_commands import REQUESTS
from voice_host.host.table_state import TableState

ANSWERS = ("answer", "number")


def command_for(intent: Intent, *, doubtful: bool = False) -> Command:
    """Take the speaker's name out of what was said. A name by itself is an answer, not a speaker."""
    slots = dict(intent.slots)
    speaker = str(slots.pop("player", TABLE))
    if intent.name == "answer" and not slots:
        return Command(Intent("answer", {"other": speaker}), doubtful=doubtful)
    return Command(Intent(intent.name, slots), speaker, doubtful=doubtful)


def obey(table: TableState, command: Command) -> None:
    announcer = table.announcer
    open_before, question = dict(announcer.dialogue.questions), table.question_for(command.channel)
    try:
        if (next_command := _after_open_question(table, command)) is not None:
            command = next_command
            _dispatch(table, command)
        if question and question.interrupted and table.question_for(command.channel) == question.interrupted:
            table.say_prompt(command.channel)
    except Refusal as refusal:
        announcer.dialogue.questions = open_before
        announcer.reply(command.channel, refusal.event, "refusal")
        if table.lobby:
            table.say_prompt(command.channel)
    except Incomplete as lack:
        announcer.ask(Question(lack.question, replace(command, intent=lack.kept, confirmed=False), lack.slot))
    except Anonymous:
        announcer.ask(Question(news("who_is_asking"), command, "player", lapses=True))


def _dispatch(table: TableState, command: Command) -> None:
    name = command.intent.name
    # A few of the table's words mean something else in the lobby.
    for_lobby = table.lobby and not table.on_offer and name in ("undo", "skip", "resume")
    if name in REQUESTS and not for_lobby:
        if not table.asks_about(command):
            REQUESTS[name](table, command)
    elif table.lobby:
        answer_lobby(table, command)
    elif name in table.match.kit.guide.queries:
        answer_query(table, command)
    else:
        move(table, command)


def _after_open_question(table: TableState, command: Command) -> Command | None:
    """The command that this one amounts to, given the open question. None if it is dealt with."""
    announcer, name = table.announcer, command.intent.name
    question = table.question_for(command.channel)
    if question is None or name not in ("yes", "no", "cancel", *ANSWERS):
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


def _amended(question: Question, answer: Command) -> Command:
    """Fill the missing slot, or correct one ("No, I said twenty-one")."""
    asked, slots = question.command, answer.intent.slots
    if question.slot == "player" and "other" in slots:
        return replace(asked, speaker=str(slots["other"]), doubtful=answer.doubtful)
    if question.slot == "player" or not (question.slot or slots.keys() <= asked.intent.slots.keys()):
        return answer
    intent = Intent(asked.intent.name, {**asked.intent.slots, **slots})
    return replace(asked, intent=intent, doubtful=answer.doubtful, confirmed=False)
