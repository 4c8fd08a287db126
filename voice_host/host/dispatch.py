"""The conversation's states, and what each kind of command does in each.

A reply goes first to the open question, if there is one, and may turn into the command that was asked
about. Every command then has one kind, the table is in one stage, and `CONVERSATION` says who takes it.
Whoever does may raise a Refusal, which is told to the asker and changes nothing, or find the command
Incomplete or Anonymous, which opens a question.
"""

from collections.abc import Callable
from dataclasses import replace
from enum import Enum, auto
from typing import NamedTuple

from voice_host.games.events import Anonymous, Incomplete, Refusal, news
from voice_host.host.chains import as_correction, obey_in_turn
from voice_host.host.commands.game_list_questions import ANSWERERS
from voice_host.host.commands.moves import move
from voice_host.host.commands.opening import answer_lobby
from voice_host.host.commands.queries import answer_query, for_another_asker, is_question
from voice_host.host.commands.specs import PASSING, TABLE_COMMANDS
from voice_host.host.conversation.dialogue import Command, Question
from voice_host.host.permissions import keep_to_own_seat
from voice_host.host.replies import after_open_question
from voice_host.host.table import TableState

Taker = Callable[[TableState, Command], None]


class Stage(Enum):
    # "Shall we continue?"
    OFFER = auto()
    LOBBY = auto()
    PLAYING = auto()
    PAUSED = auto()
    # "Wait for me", until a secret has been read.
    READING = auto()
    ONLY_BOTS = auto()
    OVER = auto()


class Takers(NamedTuple):
    """By kind of command."""

    # Repeat, help, louder, new game, quit ...
    any_time: Taker
    # Skip and resume.
    going_on: Taker
    # Undo.
    going_back: Taker
    # Pause, wait for me, whose turn, play again.
    about_game: Taker
    # Someone leaves or is back; someone new wants to play.
    reseating: Taker
    joining: Taker
    # Skip a turn, roll for me, you choose.
    steering: Taker
    # The game's own questions, and its moves.
    query: Taker
    move: Taker


def _word(table: TableState, command: Command) -> None:
    name = command.intent.name
    if name in ASKS_FOR_ITSELF or not table.asks_about(command):
        TABLE_COMMANDS[name](table, command)
        if name in ASIDES:
            table.ask_again(command.channel)


def _refusal(kind: str) -> Taker:
    def refuse(table: TableState, command: Command) -> None:
        raise Refusal(kind, names=table.announcer.dialogue.waiting_for)

    return refuse


_lobby, _query, _move = answer_lobby, answer_query, move
_early, _paused, _over = _refusal("no_game_yet"), _refusal("is_paused"), _refusal("game_is_over")
_wait, _bots = _refusal("still_reading"), _refusal("only_bots_left")

# fmt: off
CONVERSATION = {
    #                       any_time going_on back     about    reseat   joining  steering query    move
    Stage.OFFER:     Takers(_word,   _word,   _early,  _early,  _early,  _lobby,  _early,  _lobby,  _lobby),
    Stage.LOBBY:     Takers(_word,   _lobby,  _lobby,  _early,  _early,  _lobby,  _early,  _lobby,  _lobby),
    Stage.PLAYING:   Takers(_word,   _word,   _word,   _word,   _word,   _word,   _word,   _query,  _move),
    Stage.PAUSED:    Takers(_word,   _word,   _paused, _word,   _paused, _paused, _paused, _query,  _paused),
    Stage.READING:   Takers(_word,   _word,   _word,   _word,   _word,   _word,   _wait,   _query,  _wait),
    Stage.ONLY_BOTS: Takers(_word,   _word,   _word,   _word,   _word,   _word,   _bots,   _query,  _bots),
    Stage.OVER:      Takers(_word,   _word,   _over,   _word,   _over,   _word,   _over,   _query,  _over),
}
# fmt: on

# The table's other commands may come at any time.
KINDS = {
    **dict.fromkeys(("skip", "resume"), "going_on"),
    **dict.fromkeys(("undo", "take_back"), "going_back"),
    **dict.fromkeys(("pause", "wait", "whose_turn", "play_again"), "about_game"),
    **dict.fromkeys(("leave", "come_back", "play_on"), "reseating"),
    "join": "joining",
    **dict.fromkeys(("skip_turn", "rolling", "you_pick"), "steering"),
}
# Questions among them, after which the host's own is put again.
ASIDES = {"rules", "history", "scores", "pair", *ANSWERERS}
# These ask in their own words if they may have been misheard.
ASKS_FOR_ITSELF = ("leave", "join")


def stage_of(table: TableState) -> Stage:
    if table.lobby:
        return Stage.OFFER if table.on_offer else Stage.LOBBY
    dialogue, match = table.announcer.dialogue, table.match
    if dialogue.paused:
        return Stage.PAUSED
    if match.public.over:
        return Stage.OVER
    if match.humans_are_out:
        return Stage.ONLY_BOTS
    return Stage.READING if dialogue.waiting_for else Stage.PLAYING


def _kind_of(table: TableState, name: str) -> str:
    if name in TABLE_COMMANDS:
        return KINDS.get(name, "any_time")
    return "query" if not table.lobby and is_question(table, name) else "move"


def obey(table: TableState, command: Command) -> None:
    table.announcer.offered_help = False
    with table.worth_repeating(command.intent.name not in PASSING):
        obey_in_turn(table, command, _obey)


def _obey(table: TableState, command: Command) -> Command | None:
    """Returns the command that it came to, unless that was refused or is incomplete."""
    announcer = table.announcer
    open_before, question = dict(announcer.dialogue.questions), table.question_for(command.channel)
    try:
        command = for_another_asker(table, command)
        if (next_command := after_open_question(table, command)) is not None:
            command = next_command
            if command.corrects and stage_of(table) is Stage.PLAYING:
                command = as_correction(table, command)
            keep_to_own_seat(table, command, kind := _kind_of(table, command.intent.name))
            getattr(CONVERSATION[stage_of(table)], kind)(table, command)
        if question and question.interrupted and table.question_for(command.channel) == question.interrupted:
            table.say_prompt(command.channel)
        return command
    except Refusal as refusal:
        announcer.dialogue.questions = open_before
        announcer.reply(command.channel, refusal.event, "refusal")
        if table.lobby:
            table.say_prompt(command.channel)
    except Incomplete as lack:
        announcer.ask(
            Question(lack.question, replace(command, intent=lack.kept, confirmed=False, then=()), lack.slot)
        )
    except Anonymous:
        announcer.ask(Question(news("who_is_asking"), command, "player", lapses=True))
    return None
