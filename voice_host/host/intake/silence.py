"""What the host does of its own accord when the table has been silent for a while."""

from voice_host.core.intents import Intent
from voice_host.games.events import TABLE, news
from voice_host.host.commands.devices import let_request_lapse
from voice_host.host.commands.pace import end_spent_turn
from voice_host.host.conversation.dialogue import Command, Question
from voice_host.host.table import TableState

# Seconds of silence before the host nudges a reader, forgets a doubt, and offers help.
NUDGE_AFTER, LAPSE_AFTER, HELP_AFTER = 20, 25, 180
WITHOUT_PHONE = Command(Intent("do_without_phone"))


def remind(table: TableState, silence: float) -> None:
    announcer, dialogue = table.announcer, table.announcer.dialogue
    question = table.question_for(TABLE)
    if question and question.lapses and silence >= LAPSE_AFTER:
        if table.seat_in_question:
            let_request_lapse(table, "request_unanswered")
        else:
            dialogue.close_question(TABLE)
    # Someone who cannot answer aloud needs to hear that a phone will do.
    if table.lobby and table.invitation and silence >= NUDGE_AFTER and dialogue.is_first_time("phones"):
        announcer.say(news("phone_will_do"))
        announcer.invite(table.invitation, again=True)
    if silence >= LAPSE_AFTER:
        dialogue.presumed = None
    if dialogue.paused or table.lobby or table.match.public.over:
        return
    if end_spent_turn(table, silence):
        return
    unread = {player: announcer.unread(player) for player in table.humans if player in table.channels.paired}
    late = [player for player, number in unread.items() if number > announcer.nudged.get(player, 0)]
    if late and silence >= NUDGE_AFTER:
        announcer.nudged |= unread
        announcer.say(news("nudge", names=late))
        # The phone may be flat, and a lone player has nobody to hide secrets from.
        if table.channels.lone and not table.awaits_a_yes:
            announcer.ask(Question(news("want_secrets_aloud"), WITHOUT_PHONE, lapses=True))
    elif silence >= HELP_AFTER and not announcer.offered_help:
        announcer.offered_help = True
        announcer.say(news("still_here"))
        table.say_prompt(TABLE)
