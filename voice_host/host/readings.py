"""What becomes of a reading, spoken or typed: a command, a word of help, or nothing."""

from dataclasses import replace

from voice_host.core.intents import Reading, Verdict
from voice_host.games.events import TABLE, news
from voice_host.host.dispatch import obey
from voice_host.host.open_question import REPLIES, command_for
from voice_host.host.table_commands import things_to_say
from voice_host.host.table_state import TableState


def hear(table: TableState, reading: Reading) -> None:
    if reading.intent is None or reading.verdict is Verdict.IGNORE:
        if reading.addressed:
            sayings = things_to_say(table, TABLE)
            kind = "not_understood_try" if sayings else "not_understood"
            table.announcer.say(news(kind, sayings=sayings), "refusal")
    elif _answers_another_question(table, reading):
        table.say_prompt(TABLE)
    # A paused table is chatting: only a plain command is for the host.
    elif reading.verdict is Verdict.ACT or reading.addressed or not table.announcer.dialogue.paused:
        command = command_for(reading.intent, doubtful=reading.verdict is Verdict.CONFIRM)
        known = command.speaker == TABLE and reading.speaker in table.humans
        obey(table, replace(command, speaker=str(reading.speaker)) if known else command)


def _answers_another_question(table: TableState, reading: Reading) -> bool:
    """A bare answer that began before the present question was played was not meant for it.

    A name or a number that the game's own prompt awaits shows what it answers, so it may come early.
    """
    if reading.intent is None or reading.question in (None, table.announcer.dialogue.revision):
        return False
    return reading.intent.name in (REPLIES if table.question_for(TABLE) else ("yes", "no", "cancel"))
