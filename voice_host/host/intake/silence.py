"""What the host does of its own accord when the table has been silent for a while."""

from voice_host.core.intents import Intent
from voice_host.games.events import TABLE, news
from voice_host.host.asking import is_busy, question_for, say_prompt, seat_in_question
from voice_host.host.commands.pace import end_spent_turn
from voice_host.host.conversation.dialogue import ANYONE, Command, Question
from voice_host.host.table import TableState

# Seconds of silence before the host nudges a reader, forgets a doubt, and offers help.
NUDGE_AFTER, LAPSE_AFTER, HELP_AFTER = 20, 25, 180
WITHOUT_PHONE = Command(Intent("do_without_phone"))


def remind(table: TableState, silence: float) -> None:
    conversation, dialogue = table.conversation, table.dialogue
    question = question_for(table, TABLE)
    if question and question.lapses and silence >= LAPSE_AFTER:
        if request := table.seating.request_for(seat_in_question(table) or TABLE):
            table.seats.drop_request(request, "request_unanswered")
        conversation.close(TABLE, "proposal_unanswered")
    # Someone who cannot answer aloud needs to hear that a phone will do.
    if table.lobby and table.invitation and silence >= NUDGE_AFTER and conversation.is_first_time("phones"):
        conversation.say(news("phone_will_do"))
        conversation.invite(table.invitation, again=True)
    if silence >= LAPSE_AFTER:
        conversation.presume(None)
    if dialogue.paused or table.lobby or table.match.public.over:
        return
    if end_spent_turn(table, silence):
        return
    paired = [player for player in table.humans if player in table.channels.paired]
    if silence >= NUDGE_AFTER and conversation.nudge(paired):
        # The phone may be flat, and a lone player has nobody to hide secrets from.
        if table.channels.lone and not is_busy(table):
            conversation.ask(Question(news("want_secrets_aloud"), WITHOUT_PHONE, lapses=True, by=ANYONE))
    elif silence >= HELP_AFTER and not conversation.offered_help:
        conversation.offer_help()
        say_prompt(table, TABLE)
