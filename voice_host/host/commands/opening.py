"""The way into a game: through the lobby's questions, or back into a saved one."""

from collections.abc import Callable, Sequence
from itertools import takewhile

from voice_host.core.intents import Intent
from voice_host.games.events import TABLE, Event, Refusal, news
from voice_host.host.asking import asks_if_misheard, recall_half_move, say_prompt, table_question, wanted
from voice_host.host.commands import sound_alikes
from voice_host.host.commands.moves import carry_on
from voice_host.host.commands.runs import ReadsBack
from voice_host.host.conversation.dialogue import ANYONE, Command, Question
from voice_host.host.game.bot_greetings import is_a_regular, reunion
from voice_host.host.game.scores import record_to_beat
from voice_host.host.lobby.lobby import Lobby
from voice_host.host.lobby.plan import Plan
from voice_host.host.table import SavedGame, TableState


def greet(table: TableState) -> None:
    """Open the lobby, with an offer to continue if there is a game to."""
    if unfinished := table.unfinished:
        table.conversation.set_manner(unfinished.dialogue.manner)
        if table.lobby and (promised := unfinished.attendance.next_game):
            table.lobby.offer_players([*unfinished.match.humans, *promised])
    table.conversation.say(news("hello"))
    if unfinished:
        _offer(table, unfinished)
    else:
        go_on(table)


def _offer(table: TableState, unfinished: SavedGame) -> None:
    match = unfinished.match
    kind = f"want_to_continue_{match.summary().way}" if match.together else "want_to_continue"
    offer = news(kind, title=match.kit.config.title, names=match.humans)
    table.conversation.ask(
        Question(offer, Command(Intent("resume")), otherwise=Intent("decline_game"), by=ANYONE)
    )


def is_offering(table: TableState) -> bool:
    """Whether "Shall we continue?" is open, perhaps beneath a passing question."""
    asked = table_question(table)
    return bool(asked and (asked.interrupted or asked).event.kind.startswith("want_to_continue"))


def offer_again(table: TableState, command: Command) -> None:
    """The way back from a mistaken no, or from putting a game away."""
    if table.unfinished is None:
        raise Refusal("not_an_answer")
    _offer(table, table.unfinished)


def back_from_games(table: TableState, command: Command) -> None:
    """From the list of stories to the list of games, and from there to the game that was put away."""
    if table.lobby and table.lobby.plan.together and not is_offering(table):
        table.lobby.leave_way()
        go_on(table)
    else:
        offer_again(table, command)


def continue_game(table: TableState, command: Command) -> None:
    if table.unfinished and (command.confirmed or is_offering(table)):
        take_up(table, table.unfinished)
    else:
        offer_again(table, command)


def decline_game(table: TableState, command: Command) -> None:
    go_on(table)


def step(answer: Callable[[Lobby, Intent], list[Event]]) -> ReadsBack:
    """One of the lobby's answers."""

    def take(table: TableState, command: Command) -> None:
        assert table.lobby
        # Names are read back in any case.
        if (table.prompt and "dictation" in table.prompt.awaiting) or not asks_if_misheard(table, command):
            events = answer(table.lobby, command.intent)
            table.conversation.drop(TABLE)
            go_on(table, events)

    return ReadsBack(take)


def go_on(table: TableState, events: Sequence[Event] = ()) -> None:
    """Say what is wanted next. When the lobby has no question left, start the game."""
    for event in events:
        table.conversation.say(event)
    table.conversation.move_on()
    if table.lobby:
        table.seats.follow_lobby(table.humans, table.lobby.roll.dropped)
    if table.lobby and table.prompt is None:
        start(table, table.lobby.plan)
    else:
        say_prompt(table, TABLE)


def start(table: TableState, plan: Plan) -> None:
    events = table.open_game(plan)
    match, conversation, personas = table.match, table.conversation, table.language.script.bots
    record = record_to_beat(match.summary(), table.past)
    rivals = [news("opponent", name=bot, about=personas[bot].about) for bot in match.bots]
    if len(rivals) > 1 and table.dialogue.manner.length != "long":
        rivals = [news("opponents", names=list(match.bots))]
    rivals += [news("record_to_beat", count=record)] if record else []
    rivals += sound_alikes.warnings(match.humans)
    if memory := reunion(match.summary(), list(match.bots), table.past):
        rivals = memory
    if match.together and not match.story:
        rivals.insert(0, news("playing_together"))
    if plan.tips is False or (plan.tips is None and is_a_regular(match.summary(), table.past)):
        conversation.narrator.spare_the_tips(TABLE)
    # The scene is set before anyone is named.
    scene = list(takewhile(lambda event: "player" not in event.facts, events))
    for event in [*scene, *rivals, *events[len(scene) :]]:
        conversation.say(event)
    table.point_to_secrets(conversation.log)
    carry_on(table)


def take_up(table: TableState, saved: SavedGame) -> None:
    table.open_saved(saved)
    conversation, public = table.conversation, saved.match.public
    conversation.resume()
    # A correction comes straight after its move.
    conversation.note_move(None)
    conversation.say(news("welcome_back", title=saved.match.kit.config.title))
    if saved.match.moves:
        conversation.say(
            news("story_so_far_hosted", count=public.round)
            if saved.match.counts_rounds
            else news("story_so_far")
        )
        conversation.recap(TABLE)
    table.point_to_secrets(
        [said for said in conversation.log if said.to != TABLE and conversation.unread(said.to)]
    )
    for event in [] if public.over else saved.match.kit.guide.reminder(public):
        conversation.state_facts(TABLE, event)
    recall_half_move(table, TABLE)
    if wanted(table, TABLE).kind in ("confirm_quit", "confirm_goodbye"):
        conversation.say(news("left_at_quitting"))
    say_prompt(table, TABLE)
