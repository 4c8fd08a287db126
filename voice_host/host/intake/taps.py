"""What a phone's buttons, text box and microphone do. A tap must be one that its page now offers."""

from dataclasses import replace

from voice_host.core.happenings import Chosen, SecretsRead, SpokenAtSeat, SpokenAtTable, Tapped, Written
from voice_host.core.intents import Reading
from voice_host.games.events import TABLE, Refusal, news
from voice_host.host.asking import seat_in_question, table_question
from voice_host.host.commands import notebook_marks
from voice_host.host.commands.opening import go_on
from voice_host.host.conversation.dialogue import Command
from voice_host.host.dispatch import obey
from voice_host.host.intake.readings import hear
from voice_host.host.intake.silence import WITHOUT_PHONE
from voice_host.host.listening import expectation
from voice_host.host.pages import controls
from voice_host.host.table import TableState
from voice_host.language.understanding import understand_typed


def choose(table: TableState, choice: Chosen) -> None:
    fresh = choice.revision == table.dialogue.revision
    if not (fresh and controls.offers(controls.choices(table), choice.intent)):
        raise Refusal("stale_choice")
    # The lobby's buttons never answer a request for a seat. It lapses afterwards, since the lobby's
    # question may stand only while the request does.
    if seat_in_question(table):
        table.conversation.close(TABLE)
    obey(table, Command(choice.intent, device=choice.device))


def tap(table: TableState, tapped: Tapped) -> None:
    player, intent = tapped.player, tapped.intent
    if intent.name == "mark":
        notebook_marks.set_by_tap(table, player, intent)
        return
    fresh = tapped.revision == table.dialogue.revision
    offered = controls.questions(table, player) + (controls.moves(table, player) if fresh else ())
    if controls.offers(offered, intent):
        obey(table, Command(intent, player, table.channel_of(player), device=tapped.device))
    elif table.together:
        raise Refusal("stale_tap")
    else:
        table.conversation.reply(player, news("stale_tap"), "refusal")


def write(table: TableState, written: Written) -> None:
    expected = expectation(table, table.channel_of(written.player))
    _hear_from_seat(table, written, understand_typed(written.text, table.language.grammar, expected))


def speak(table: TableState, spoken: SpokenAtSeat) -> None:
    _hear_from_seat(table, spoken, spoken.reading)


def speak_at_table(table: TableState, spoken: SpokenAtTable) -> None:
    if spoken.device not in table.seating.table_views:
        raise Refusal("not_the_table_view")
    # Nobody overhears it, and a second browser tab is enough to be a table view.
    asked, intent = table_question(table), spoken.reading.intent
    if asked and intent and intent.name == "yes":
        if asked.is_about_seat:
            raise Refusal("view_gives_no_seat")
        if asked.is_from_a_device and asked.command.device == spoken.device:
            raise Refusal("another_must_agree")
    hear(table, replace(spoken.reading, addressed=True, question=spoken.revision))


def _hear_from_seat(table: TableState, words: Written | SpokenAtSeat, reading: Reading) -> None:
    if table.lobby:
        raise Refusal("no_game_yet")
    hear(
        table,
        replace(reading, addressed=True, speaker=words.player, question=words.revision),
        typed=isinstance(words, Written),
        channel=table.channel_of(words.player),
        device=words.device,
    )


def note_as_read(table: TableState, receipt: SecretsRead) -> None:
    conversation, player = table.conversation, receipt.player
    if not conversation.note_as_read(player, receipt.number):
        return
    if (question := table_question(table)) and question.command == WITHOUT_PHONE:
        conversation.close(TABLE)
    if player in (waiting := table.dialogue.waiting_for):
        conversation.wait_for(other for other in waiting if other != player)
        if not table.dialogue.waiting_for:
            go_on(table, [news("ready", name=player)])
