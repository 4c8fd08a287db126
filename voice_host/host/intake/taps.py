"""What a phone's buttons and text box do. A tap must be one that its page offers, as the page now is."""

from dataclasses import replace

from voice_host.core.happenings import Chosen, SecretsRead, Tapped, Written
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
        obey(table, Command(intent, player, player, device=tapped.device))
    else:
        table.conversation.reply(player, news("stale_tap"), "refusal")


def write(table: TableState, written: Written) -> None:
    if table.lobby:
        raise Refusal("no_game_yet")
    player = written.player
    reading = understand_typed(written.text, table.language.grammar, expectation(table, player))
    hear(
        table,
        replace(reading, addressed=True, speaker=player, question=written.revision),
        typed=True,
        channel=player,
        device=written.device,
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
