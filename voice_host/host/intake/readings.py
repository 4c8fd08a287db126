"""What becomes of a reading, spoken or typed: a command, a word of help, or nothing."""

from dataclasses import replace
from functools import partial

from voice_host.core.intents import Intent, Reading, Verdict
from voice_host.games.events import TABLE, Incomplete, Refusal, news
from voice_host.host.asking import ask_owner, at_play, question_for, say_prompt, wanted
from voice_host.host.commands.guidance import things_to_say
from voice_host.host.commands.mentions import NOT_UNDERSTOOD
from voice_host.host.commands.sound_alikes import which_player
from voice_host.host.conversation.dialogue import Command, Question
from voice_host.host.dispatch import obey
from voice_host.host.intake.voices import attributed, learn_introduction
from voice_host.host.replies import REPLIES, command_for
from voice_host.host.table import TableState

# The host speaks up at this many ignored tries since the last command.
TRIES = 2


def hear(
    table: TableState, reading: Reading, *, typed: bool = False, channel: str = TABLE, device: str = ""
) -> None:
    """What came from a seat's phone is answered there, and the table cannot tell that it came."""
    conversation = table.conversation
    if reading.intent is None or reading.verdict is Verdict.IGNORE:
        if reading.attempt and not table.dialogue.paused and channel == TABLE:
            conversation.note_ignored_try()
        if reading.addressed or (reading.attempt and conversation.ignored_tries == TRIES):
            _explain(table, reading, channel, device)
    elif _answers_another_question(table, reading, channel):
        say_prompt(table, channel)
    # A paused table is chatting: only a plain command is for the host.
    elif reading.verdict is Verdict.ACT or reading.addressed or not table.dialogue.paused:
        command = command_for(
            _in_time(table, reading.intent, reading), doubtful=reading.verdict is Verdict.CONFIRM
        )
        if command.speaker == TABLE and reading.speaker in table.humans:
            command = replace(command, speaker=str(reading.speaker))
        command = replace(
            command, channel=channel, device=device, then=reading.then, corrects=reading.corrects
        )
        meant = attributed(table, command, reading) if channel == TABLE and not device else command
        if isinstance(meant, Question):
            conversation.ask(meant)
        elif question := which_player(table, meant, reading, typed=typed):
            conversation.ask(question)
        elif reading.choice:
            _ask_which(table, meant, reading)
        else:
            obey(table, meant)
    learn_introduction(table, reading)


def _in_time(table: TableState, intent: Intent, reading: Reading) -> Intent:
    """A guess that began before the host had asked may win, but it was not a try at this riddle."""
    is_early = reading.question not in (None, table.dialogue.revision)
    is_at_a_riddle = intent.name == "guess" and table.prompt and "riddle" in table.prompt.awaiting
    return Intent(intent.name, {**intent.slots, "unsure": 1}) if is_early and is_at_a_riddle else intent


def _explain(table: TableState, reading: Reading, channel: str, device: str) -> None:
    """Which part was not understood, and then the question again or something that would be."""
    reply = partial(table.conversation.reply, channel)
    may_move = channel == TABLE or (at_play(table) in (TABLE, channel) and not question_for(table, channel))
    sayings = things_to_say(table, channel, harmless=True)[:2] if may_move else []
    if reading.unknown:
        reply(news("unknown_name", words=reading.unknown), "refusal")
        if reading.known_part and may_move:
            known = command_for(reading.known_part)
            if _ask_for_the_rest(
                table, known if channel == TABLE else Command(known.intent, channel, channel, device=device)
            ):
                return
        if sayings:
            reply(news("you_can_say", sayings=sayings))
    elif reading.addressed:
        again = _has_just_failed(table, channel)
        reply(news("not_understood_try" if sayings else "not_understood", sayings=sayings), "refusal")
        if sayings and again:
            reply(news("you_can_say", sayings=sayings))
        elif sayings:
            table.conversation.ask_briefly(channel, wanted(table, channel))
    else:
        reply(news("was_that_for_me"), "refusal")
        if sayings:
            reply(news("you_can_say", sayings=sayings))
    if not sayings:
        say_prompt(table, channel)


def _has_just_failed(table: TableState, channel: str) -> bool:
    told = (
        {said.event.kind for said in lines if said.to == channel} for lines in table.conversation.answers()
    )
    return not NOT_UNDERSTOOD.isdisjoint(next(filter(None, told), ()))


def _ask_for_the_rest(table: TableState, command: Command) -> bool:
    """If just the unknown value is missing, the host lists those that would do. Nothing is played."""
    if table.lobby or not command.intent.slots:
        return False
    player = table.match.public.actor if command.speaker == TABLE else command.speaker
    try:
        table.match.resolve(player, command.intent)
    except Refusal:
        pass
    except Incomplete as lack:
        moves = (move for move in table.match.legal_actions(player) if move.name == lack.kept.name)
        values = dict.fromkeys(str(move.slots[lack.slot]) for move in moves if lack.slot in move.slots)
        event = news("which_of", options=list(values)) if len(values) > 1 else lack.question
        ask_owner(table, event, replace(command, intent=lack.kept), lack.slot)
        return True
    return False


def _ask_which(table: TableState, command: Command, reading: Reading) -> None:
    assert reading.choice
    asked = question_for(table, command.channel)
    if asked and command.intent.name == "answer":
        slots = {**asked.command.intent.slots, **command.intent.slots}
        command = replace(asked.command, intent=replace(asked.command.intent, slots=slots))
    event = news("which_of", options=[str(value) for value in reading.choice.values])
    ask_owner(table, event, replace(command, doubtful=False, confirmed=False), reading.choice.slot)


def _answers_another_question(table: TableState, reading: Reading, channel: str) -> bool:
    """A bare answer that began before the present question was played was not meant for it.

    A missing name or number shows what it answers, so it may come early, as after a pause for thought.
    """
    if reading.intent is None or reading.question in (None, table.dialogue.revision):
        return False
    asked = question_for(table, channel)
    return reading.intent.name in (
        REPLIES if asked and asked.slot in (None, "player") else ("yes", "no", "cancel")
    )
