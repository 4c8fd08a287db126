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
from voice_host.host.table_state import Sitting

ANSWERS = ("answer", "number")


def command_for(intent: Intent, *, doubtful: bool = False) -> Command:
    """Take the speaker's name out of what was said. A name by itself is an answer, not a speaker."""
    slots = dict(intent.slots)
    speaker = str(slots.pop("player", TABLE))
    if intent.name == "answer" and not slots:
        return Command(Intent("answer", {"other": speaker}), doubtful=doubtful)
    return Command(Intent(intent.name, slots), speaker, doubtful=doubtful)


def obey(sitting: Sitting, command: Command) -> None:
    voice = sitting.voice
    open_before, question = dict(voice.talk.questions), sitting.question_for(command.channel)
    try:
        if (next_command := _after_open_question(sitting, command)) is not None:
            command = next_command
            _dispatch(sitting, command)
        if (
            question
            and question.interrupted
            and sitting.question_for(command.channel) == question.interrupted
        ):
            sitting.say_prompt(command.channel)
    except Refusal as refusal:
        voice.talk.questions = open_before
        voice.reply(command.channel, refusal.event, "refusal")
        if sitting.lobby:
            sitting.say_prompt(command.channel)
    except Incomplete as lack:
        voice.ask(Question(lack.question, replace(command, intent=lack.kept, confirmed=False), lack.slot))
    except Anonymous:
        voice.ask(Question(news("who_is_asking"), command, "player", lapses=True))


def _dispatch(sitting: Sitting, command: Command) -> None:
    name = command.intent.name
    # A few of the table's words mean something else in the lobby.
    for_lobby = sitting.lobby and not sitting.on_offer and name in ("undo", "skip", "resume")
    if name in REQUESTS and not for_lobby:
        if not sitting.asks_about(command):
            REQUESTS[name](sitting, command)
    elif sitting.lobby:
        answer_lobby(sitting, command)
    elif name in sitting.match.box.guide.queries:
        answer_query(sitting, command)
    else:
        move(sitting, command)


def _after_open_question(sitting: Sitting, command: Command) -> Command | None:
    """The command that this one amounts to, given the open question. None if it is dealt with."""
    voice, name = sitting.voice, command.intent.name
    question = sitting.question_for(command.channel)
    if question is None or name not in ("yes", "no", "cancel", *ANSWERS):
        return command
    if (question.slot and name == "yes") or (command.doubtful and name in ("yes", "no")):
        voice.ask(question)
        return None
    asker = question.command.speaker
    if name == "yes" and TABLE not in (asker, command.speaker) and asker != command.speaker:
        raise Refusal("not_yours_to_confirm", name=asker)
    voice.talk.close_question(question.command.channel)
    if name == "yes":
        return replace(question.command, doubtful=False, confirmed=not question.command.doubtful)
    if name in ANSWERS:
        return _amended(question, command)
    if question.otherwise:
        return Command(question.otherwise, confirmed=True)
    voice.reply(command.channel, news("cancelled"))
    if not question.lapses:
        sitting.say_prompt(command.channel)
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
