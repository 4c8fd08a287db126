"""The way into a game: through the lobby's questions, or back into a saved one."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import takewhile

from voice_host.core.intents import Intent
from voice_host.games.events import TABLE, Event, Refusal, news
from voice_host.host.commands import sound_alikes
from voice_host.host.commands.moves import carry_on
from voice_host.host.conversation.dialogue import Command, Question
from voice_host.host.game.bot_greetings import is_a_regular, reunion
from voice_host.host.game.scores import record_to_beat
from voice_host.host.lobby.lobby import Plan
from voice_host.host.table import SavedGame, TableState


def greet(table: TableState, unfinished: SavedGame | None) -> None:
    """Open the lobby, with an offer to continue if there is a game to."""
    if unfinished:
        table.announcer.dialogue.manner = replace(unfinished.dialogue.manner)
    table.announcer.say(news("hello"))
    if unfinished is None:
        go_on(table)
        return
    table.on_offer, match = unfinished, unfinished.match
    if table.lobby and (promised := unfinished.dialogue.next_game):
        table.lobby.last_players, table.lobby.offers_last = [*match.humans, *promised], True
    offer = news("want_to_continue", title=match.kit.config.title, names=match.humans)
    table.announcer.ask(Question(offer, Command(Intent("resume")), otherwise=Intent("new_game")))


def answer_lobby(table: TableState, command: Command) -> None:
    lobby, prompt = table.lobby, table.prompt
    if prompt and command.intent.name == "number" and "number" not in prompt.awaiting:
        raise Refusal("not_an_answer")
    # Names are read back in any case.
    if lobby and prompt and ("dictation" in prompt.awaiting or not table.asks_about(command)):
        events = lobby.answer(prompt, command.intent)
        table.on_offer = None
        table.announcer.dialogue.questions.clear()
        go_on(table, events)


def go_on(table: TableState, events: Sequence[Event] = ()) -> None:
    """Say what is wanted next. When the lobby has no question left, start the game."""
    for event in events:
        table.announcer.say(event)
    table.announcer.dialogue.revision += 1
    table.lay_places()
    if table.lobby and table.prompt is None:
        start(table, table.lobby.plan)
    else:
        table.say_prompt(TABLE)


def start(table: TableState, plan: Plan, rolled_for: Sequence[str] = ()) -> None:
    events = table.open_game(plan)
    table.announcer.dialogue.rolled_for = list(rolled_for)
    match, announcer, personas = table.match, table.announcer, table.language.script.bots
    record = record_to_beat(match.summary(), table.past)
    rivals = [news("opponent", name=bot, about=personas[bot].about) for bot in match.bots]
    if len(rivals) > 1 and announcer.dialogue.manner.length != "long":
        rivals = [news("opponents", names=list(match.bots))]
    rivals += [news("record_to_beat", count=record)] if record else []
    rivals += sound_alikes.warnings(match.humans)
    if memory := reunion(match.summary(), list(match.bots), table.past):
        rivals = memory
    if is_a_regular(match.summary(), table.past):
        announcer.narrator.spare_the_tips(TABLE)
    # The scene is set before anyone is named.
    scene = list(takewhile(lambda event: "player" not in event.facts, events))
    for event in [*scene, *rivals, *events[len(scene) :]]:
        announcer.say(event)
    table.point_to_secrets(announcer.log)
    carry_on(table)


def take_up(table: TableState, saved: SavedGame) -> None:
    table.open_saved(saved)
    announcer, public = table.announcer, saved.match.public
    announcer.dialogue.paused = False
    announcer.say(news("welcome_back", title=saved.match.kit.config.title))
    if saved.match.moves:
        announcer.say(
            news("story_so_far_hosted", count=public.round) if public.hosted else news("story_so_far")
        )
        announcer.recap(TABLE)
    table.point_to_secrets([said for said in announcer.log if said.to != TABLE and announcer.unread(said.to)])
    table.recall_half_move(TABLE)
    if table.wanted(TABLE).kind == "confirm_quit":
        announcer.say(news("left_at_quitting"))
    table.say_prompt(TABLE)
