"""Asking the table whether a seat may move to another phone, or do without one."""

from voice_host.core.intents import Intent
from voice_host.games.events import TABLE, news
from voice_host.host.asking import is_busy, seat_in_question, table_question
from voice_host.host.commands.opening import go_on
from voice_host.host.conversation.dialogue import ONLY_ALOUD, Command, Question
from voice_host.host.conversation.secrets import for_page
from voice_host.host.table import TableState


def follow_up(table: TableState) -> None:
    """After everything that happens. A request is put to the table only when no other yes is awaited."""
    asked = table_question(table)
    is_asked = bool(asked and not asked.is_standing)
    table.seats.review_requests(table.humans, seat_in_question(table), table_is_asked=is_asked)
    if (wanted := seat_in_question(table)) and not table.seating.request_for(wanted):
        table.conversation.close(TABLE)
    if table.seating.requests and not is_busy(table):
        slots = {"seat": table.seats.next_request()}
        yes, no = Command(Intent("give_seat", slots)), Intent("keep_seat", slots)
        event = news("seat_wanted", name=slots["seat"])
        table.conversation.ask(Question(event, yes, otherwise=no, lapses=True, by=ONLY_ALOUD))


def give(table: TableState, command: Command) -> None:
    table.seats.settle(str(command.intent.slots["seat"]), "request_granted", table.humans, allowed=True)


def keep(table: TableState, command: Command) -> None:
    table.seats.settle(str(command.intent.slots["seat"]), "request_refused", table.humans, allowed=False)


def do_without_phone(table: TableState, command: Command) -> None:
    conversation, player = table.conversation, table.channels.lone
    # Someone may have joined since the host asked.
    if player is None:
        return
    for device in table.seats.reassign(player, []):
        conversation.notify(device, news("secrets_aloud_now", name=player))
    conversation.wait_for([])
    conversation.say(news("secrets_aloud"))
    if latest := conversation.unread(player):
        conversation.say_again([for_page(conversation.log, player)[latest - 1]])
    go_on(table)
