"""What a phone's buttons and text box do. A tap must be one that its page offers, as the page now is."""

from dataclasses import replace

from voice_host.core.happenings import Chosen, SecretsRead, Tapped, Written
from voice_host.core.intents import Intent
from voice_host.games.events import TABLE, Refusal, news
from voice_host.host import names
from voice_host.host.commands import notebook_marks
from voice_host.host.commands.opening import go_on
from voice_host.host.conversation.dialogue import Command
from voice_host.host.conversation.secrets import for_page
from voice_host.host.dispatch import obey
from voice_host.host.intake.readings import hear
from voice_host.host.intake.silence import WITHOUT_PHONE
from voice_host.host.pages import controls
from voice_host.host.table import TableState
from voice_host.language.understanding import understand_typed


def choose(table: TableState, choice: Chosen) -> None:
    fresh = choice.revision == table.announcer.dialogue.revision
    if not (fresh and controls.offers(controls.choices(table), choice.intent)):
        raise Refusal("stale_choice")
    # The lobby's buttons never answer a request for a seat. It lapses afterwards, since the lobby's
    # question may stand only while the request does.
    if table.seat_in_question:
        table.announcer.dialogue.close_question(TABLE)
    obey(table, Command(choice.intent))


def tap(table: TableState, tapped: Tapped) -> None:
    player, intent = tapped.player, tapped.intent
    if intent.name == "mark":
        notebook_marks.set_by_tap(table, player, intent)
        return
    fresh = tapped.revision == table.announcer.dialogue.revision
    offered = controls.questions(table, player) + (controls.moves(table, player) if fresh else ())
    if controls.offers(offered, intent):
        obey(table, Command(intent, player, player))
    else:
        table.announcer.reply(player, news("stale_tap"), "refusal")


def write(table: TableState, written: Written) -> None:
    if table.lobby:
        raise Refusal("no_game_yet")
    player = written.player
    reading = understand_typed(written.text, table.language.grammar, table.expectation(player))
    hear(
        table,
        replace(reading, addressed=True, speaker=player, question=written.revision),
        typed=True,
        channel=player,
    )


def ask_to_join(table: TableState, typed: str) -> None:
    """The table is asked, but not over another question, which a yes might be meant for."""
    name = names.typed_on_phone(typed)
    if table.awaits_a_yes or table.announcer.dialogue.paused:
        raise Refusal("table_is_busy")
    obey(table, Command(Intent("join", {"words": name})))


def come_back(table: TableState, player: str) -> None:
    obey(table, Command(Intent("come_back", {"other": player})))


def note_as_read(table: TableState, receipt: SecretsRead) -> None:
    announcer, dialogue, player = table.announcer, table.announcer.dialogue, receipt.player
    if not dialogue.read.get(player, 0) < receipt.number <= len(for_page(announcer.log, player)):
        return
    dialogue.read[player] = receipt.number
    if announcer.unread(player):
        return
    if (question := dialogue.questions.get(TABLE)) and question.command == WITHOUT_PHONE:
        dialogue.close_question(TABLE)
    if player in dialogue.waiting_for:
        dialogue.waiting_for.remove(player)
        if not dialogue.waiting_for:
            go_on(table, [news("ready", name=player)])
