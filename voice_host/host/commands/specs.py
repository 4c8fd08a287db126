"""Every command of the host's own, declared once. A game's moves and questions join them from its folder.

A word that means different things at different stages, as "yes" does in the lobby, has a record for each
meaning. At any other stage a command is refused. `core/commands.py` says what the columns mean.
"""

from functools import cache, partial

from voice_host.core.commands import (
    ALWAYS,
    IN_GAME,
    IN_LOBBY,
    PLAYING,
    UNDER_WAY,
    Agreement,
    CommandSpec,
    Move,
    NameIs,
    Risk,
    Stage,
    Who,
)
from voice_host.games.commands import IN_EVERY_GAME, GameCommand
from voice_host.host.commands import (
    attendance,
    earlier_games,
    evening,
    explaining,
    guidance,
    history,
    manner,
    moves,
    notebook_marks,
    opening,
    pace,
    queries,
    seat_requests,
    speakers,
    taking_back,
    teaching,
    time_left,
)
from voice_host.host.commands import game_list_questions as games
from voice_host.host.commands.opening import step
from voice_host.host.commands.runs import Ask, Proposal, ReadsBack, Run
from voice_host.host.lobby.lobby import Lobby
from voice_host.host.table import TableState

Spec = CommandSpec[Run]

ANYONE, OWN_SEAT, ON_TURN, LAST_MOVER, HOST = Who
NEVER, IF_SECRET, IF_UNFINISHED, TABLE, EVEN_ALONE = Agreement
NOTHING, SETTING, MOVE, GAME = Risk
SPEAKER, SUBJECT = NameIs

WHICH_GAME, BOARD, SAME, NEXT_NAME, NAMES_RIGHT, OPPONENTS, USUAL, HOUSE_RULE, PHONES, OVER = (
    frozenset({stage})
    for stage in (
        *(Stage.WHICH_GAME, Stage.WHICH_BOARD, Stage.SAME_PLAYERS, Stage.NEXT_NAME, Stage.NAMES_RIGHT),
        *(Stage.OPPONENTS, Stage.USUAL_RULES, Stage.HOUSE_RULE, Stage.PHONES, Stage.OVER),
    )
)
NAMING = SAME | NEXT_NAME | NAMES_RIGHT | {Stage.WHO_PLAYS, Stage.NICKNAME, Stage.WHO_SITS_OUT}
CHOOSING = WHICH_GAME | BOARD
SKIPPABLE = HOUSE_RULE | PHONES

# fmt: off
HOST_COMMANDS: tuple[Spec, ...] = tuple(CommandSpec(*row) for row in (
    # The lobby
    ("answer",       step(Lobby.choose),             IN_LOBBY,              ANYONE, NEVER, SETTING, SPEAKER),
    ("yes",          opening.offer_again,            WHICH_GAME,            ANYONE, NEVER, SETTING, SPEAKER),
    ("yes",          step(Lobby.choose_board),       BOARD,                 ANYONE, NEVER, SETTING, SPEAKER),
    ("no",           step(Lobby.choose_board),       BOARD,                 ANYONE, NEVER, SETTING, SPEAKER),
    ("just_me",      step(Lobby.play_alone),         CHOOSING | NAMING,     ANYONE, NEVER, MOVE,    SPEAKER),
    ("same_players", step(Lobby.take_last_players),  NAMING,                ANYONE, NEVER, MOVE,    SPEAKER),
    ("yes",          step(Lobby.take_last_players),  SAME,                  ANYONE, NEVER, SETTING, SPEAKER),
    ("no",           step(Lobby.decline_last),       SAME,                  ANYONE, NEVER, SETTING, SPEAKER),
    ("headcount",    step(Lobby.take_headcount),     CHOOSING | NAMING,     ANYONE, NEVER, NOTHING, SPEAKER),
    ("who_plays",    step(Lobby.read_names),         IN_LOBBY,              ANYONE, NEVER, NOTHING, SUBJECT),
    ("join",         step(Lobby.join),               IN_LOBBY - CHOOSING,   ANYONE, NEVER, MOVE,    SUBJECT),
    ("drop",         step(Lobby.drop),               IN_LOBBY,              ANYONE, NEVER, MOVE,    SPEAKER),
    ("rename",       step(Lobby.rename),             IN_LOBBY - CHOOSING,   ANYONE, NEVER, SETTING, SUBJECT),
    ("end_turn",     step(Lobby.end_list),           NEXT_NAME,             ANYONE, NEVER, SETTING, SPEAKER),
    ("end_turn",     step(Lobby.settle_names),       NAMES_RIGHT,           ANYONE, NEVER, SETTING, SPEAKER),
    ("yes",          step(Lobby.settle_names),       NAMES_RIGHT,           ANYONE, NEVER, SETTING, SPEAKER),
    ("no",           step(Lobby.redo_names),         NAMES_RIGHT,           ANYONE, NEVER, SETTING, SPEAKER),
    ("yes",          step(Lobby.choose_opponents),   OPPONENTS,             ANYONE, NEVER, SETTING, SPEAKER),
    ("no",           step(Lobby.choose_opponents),   OPPONENTS,             ANYONE, NEVER, SETTING, SPEAKER),
    ("number",       step(Lobby.choose_opponents),   OPPONENTS,             ANYONE, NEVER, SETTING, SPEAKER),
    ("opponents",    step(Lobby.choose_opponents),   OPPONENTS,             ANYONE, NEVER, NOTHING, SPEAKER),
    ("yes",          step(Lobby.choose_usual_rules), USUAL,                 ANYONE, NEVER, SETTING, SPEAKER),
    ("no",           step(Lobby.choose_usual_rules), USUAL,                 ANYONE, NEVER, SETTING, SPEAKER),
    ("yes",          step(Lobby.choose_house_rule),  HOUSE_RULE,            ANYONE, NEVER, SETTING, SPEAKER),
    ("no",           step(Lobby.choose_house_rule),  HOUSE_RULE,            ANYONE, NEVER, SETTING, SPEAKER),
    ("skip",         step(Lobby.skip_house_rules),   HOUSE_RULE,            ANYONE, NEVER, NOTHING, SPEAKER),
    ("start",        step(Lobby.start_now),          PHONES,                ANYONE, NEVER, MOVE,    SPEAKER),
    ("skip",         step(Lobby.start_now),          PHONES,                ANYONE, NEVER, NOTHING, SPEAKER),
    ("end_turn",     step(Lobby.start_now),          PHONES,                ANYONE, NEVER, SETTING, SPEAKER),
    ("resume",       step(Lobby.start_now),          PHONES,                ANYONE, NEVER, SETTING, SPEAKER),
    ("resume",       opening.continue_game,          IN_LOBBY - PHONES,     ANYONE, NEVER, SETTING, SPEAKER),
    ("undo",         step(Lobby.go_back),            IN_LOBBY - WHICH_GAME, ANYONE, NEVER, SETTING, SPEAKER),
    ("go_back",      step(Lobby.go_back),            IN_LOBBY - WHICH_GAME, ANYONE, NEVER, NOTHING, SPEAKER),
    ("undo",         opening.back_from_games,        WHICH_GAME,            ANYONE, NEVER, SETTING, SPEAKER),
    ("go_back",      opening.back_from_games,        WHICH_GAME,            ANYONE, NEVER, NOTHING, SPEAKER),
    ("hint",         guidance.give_help,             IN_LOBBY,              ANYONE, NEVER, NOTHING, SPEAKER),
    # How the host speaks
    ("stop",    manner.stop,               ALWAYS,             ANYONE, NEVER, NOTHING, SPEAKER),
    ("skip",    manner.skip,               ALWAYS - SKIPPABLE, ANYONE, NEVER, NOTHING, SPEAKER),
    ("repeat",  manner.repeat,             ALWAYS,             ANYONE, NEVER, NOTHING, SPEAKER),
    ("faster",  manner.step("speed", +1),  ALWAYS,             ANYONE, NEVER, SETTING, SPEAKER),
    ("slower",  manner.step("speed", -1),  ALWAYS,             ANYONE, NEVER, SETTING, SPEAKER),
    ("louder",  manner.step("volume", +1), ALWAYS,             ANYONE, NEVER, SETTING, SPEAKER),
    ("quieter", manner.step("volume", -1), ALWAYS,             ANYONE, NEVER, SETTING, SPEAKER),
    ("longer",  manner.step("length", +1), ALWAYS,             ANYONE, NEVER, SETTING, SPEAKER),
    ("shorter", manner.step("length", -1), ALWAYS,             ANYONE, NEVER, SETTING, SPEAKER),
    ("volume",  manner.set_volume,         ALWAYS,             ANYONE, NEVER, SETTING, SPEAKER),
    ("speed",   manner.ask_which_speed,    ALWAYS,             ANYONE, NEVER, SETTING, SPEAKER),
    # Help, and questions that need no game
    ("help",         guidance.give_help,         ALWAYS, ANYONE, NEVER, NOTHING, SPEAKER),
    ("options",      guidance.options,           ALWAYS, ANYONE, NEVER, NOTHING, SPEAKER),
    ("explain",      explaining.explain,         ALWAYS, ANYONE, NEVER, NOTHING, SPEAKER),
    ("may_i",        explaining.may_i,           ALWAYS, ANYONE, NEVER, NOTHING, SUBJECT),
    ("rules",        guidance.rules,             ALWAYS, ANYONE, NEVER, NOTHING, SPEAKER),
    ("teach",        teaching.teach,             ALWAYS, ANYONE, NEVER, NOTHING, SPEAKER),
    ("no_teaching",  teaching.spare,             ALWAYS, ANYONE, NEVER, NOTHING, SPEAKER),
    ("time_left",    time_left.estimate,         ALWAYS, ANYONE, NEVER, NOTHING, SPEAKER),
    ("history",      guidance.recap,             ALWAYS, ANYONE, NEVER, NOTHING, SPEAKER),
    ("pair",         guidance.pair,              ALWAYS, ANYONE, NEVER, NOTHING, SPEAKER),
    ("scores",       guidance.scores,            ALWAYS, ANYONE, NEVER, NOTHING, SPEAKER),
    ("cancel",       guidance.nothing_to_cancel, ALWAYS, ANYONE, NEVER, NOTHING, SPEAKER),
    ("which_games",  games.which_games,          ALWAYS, ANYONE, NEVER, NOTHING, SPEAKER),
    ("about_game",   games.about_game,           ALWAYS, ANYONE, NEVER, NOTHING, SPEAKER),
    ("game_length",  games.game_length,          ALWAYS, ANYONE, NEVER, NOTHING, SPEAKER),
    ("game_for_age", games.game_for_age,         ALWAYS, ANYONE, NEVER, NOTHING, SPEAKER),
    ("usual_rules",  games.usual_rules,          ALWAYS, ANYONE, NEVER, NOTHING, SPEAKER),
    ("needs",        games.needs,                ALWAYS, ANYONE, NEVER, NOTHING, SPEAKER),
    ("saved_games",  earlier_games.list_them,    ALWAYS, ANYONE, NEVER, NOTHING, SPEAKER),
    ("speaker_is",   speakers.greet,             ALWAYS, ANYONE, NEVER, NOTHING, SUBJECT),
    ("that_was",     speakers.note_who_it_was,   IN_GAME, ANYONE, NEVER, MOVE,   SUBJECT),
    # Questions in any game
    ("whose_turn",  guidance.whose_turn,             IN_GAME, ANYONE,   NEVER, NOTHING, SUBJECT),
    ("last_roll",   Ask(history.last_roll),          IN_GAME, OWN_SEAT, NEVER, NOTHING, SUBJECT),
    ("last_turn",   Ask(history.last_turn),          IN_GAME, OWN_SEAT, NEVER, NOTHING, SUBJECT),
    ("last_secret", Ask(history.last_secret),        IN_GAME, OWN_SEAT, NEVER, NOTHING, SPEAKER),
    ("rule",        Ask(queries.rule),               IN_GAME, OWN_SEAT, NEVER, NOTHING, SPEAKER),
    ("backstory",   Ask(queries.backstory),          IN_GAME, OWN_SEAT, NEVER, NOTHING, SPEAKER),
    ("who_plays",   Ask(queries.who_plays),          IN_GAME, OWN_SEAT, NEVER, NOTHING, SUBJECT),
    ("who_is",      Ask(queries.who_is),             IN_GAME, OWN_SEAT, NEVER, NOTHING, SUBJECT),
    ("solution",    Ask(queries.solution),           IN_GAME, OWN_SEAT, NEVER, NOTHING, SPEAKER),
    ("house_rules", Ask(queries.house_rules),        IN_GAME, OWN_SEAT, NEVER, NOTHING, SPEAKER),
    ("my_marks",    Ask(notebook_marks.read_out),    IN_GAME, OWN_SEAT, NEVER, NOTHING, SPEAKER),
    ("why",         Ask(notebook_marks.explain),     IN_GAME, OWN_SEAT, NEVER, NOTHING, SPEAKER),
    ("mark",        Ask(notebook_marks.acknowledge), IN_GAME, OWN_SEAT, NEVER, SETTING, SPEAKER),
    # The pace of play
    ("think",    pace.think,           ALWAYS,    ANYONE,     NEVER,     NOTHING, SPEAKER),
    ("pause",    pace.pause,           IN_GAME,   ANYONE,     NEVER,     MOVE,    SPEAKER),
    ("resume",   pace.resume,          IN_GAME,   ANYONE,     NEVER,     SETTING, SPEAKER),
    ("wait",     pace.wait,            IN_GAME,   OWN_SEAT,   NEVER,     NOTHING, SPEAKER),
    ("rolling",  pace.set_rolling,     PLAYING,   OWN_SEAT,   NEVER,     MOVE,    SUBJECT),
    ("you_pick", pace.pick_for_player, PLAYING,   ON_TURN,    NEVER,     MOVE,    SPEAKER),
    ("undo",     taking_back.undo,     UNDER_WAY, LAST_MOVER, IF_SECRET, MOVE,    SPEAKER),
    # Coming and going
    ("join",      attendance.arrive,    UNDER_WAY | OVER, ANYONE,   EVEN_ALONE, GAME, SUBJECT),
    ("leave",     attendance.leave,     UNDER_WAY,        OWN_SEAT, NEVER,      GAME, SUBJECT),
    ("come_back", attendance.come_back, UNDER_WAY | OVER, OWN_SEAT, NEVER,      MOVE, SUBJECT),
    ("skip_turn", attendance.skip_turn, PLAYING,          OWN_SEAT, NEVER,      MOVE, SUBJECT),
    ("set_level", attendance.set_level, ALWAYS,           ANYONE,   TABLE,      MOVE, SPEAKER),
    # Another game, or none
    ("play",         evening.new_game,      ALWAYS,  ANYONE, IF_UNFINISHED, MOVE,    SPEAKER),
    ("new_game",     evening.new_game,      ALWAYS,  ANYONE, IF_UNFINISHED, GAME,    SPEAKER),
    ("story",        evening.another_way,   ALWAYS,  ANYONE, IF_UNFINISHED, MOVE,    SPEAKER),
    ("hunt",         evening.hunt,          ALWAYS,  ANYONE, IF_UNFINISHED, MOVE,    SPEAKER),
    ("together",     evening.another_way,   ALWAYS,  ANYONE, IF_UNFINISHED, MOVE,    SPEAKER),
    ("reveal",       evening.reveal,        IN_GAME, ANYONE, IF_UNFINISHED, GAME,    SPEAKER),
    ("play_again",   evening.play_again,    IN_GAME, ANYONE, IF_UNFINISHED, GAME,    SPEAKER),
    ("earlier_game", earlier_games.go_back, ALWAYS,  ANYONE, TABLE,         NOTHING, SPEAKER),
    ("quit",         evening.stop_program,  ALWAYS,  ANYONE, TABLE,         GAME,    SPEAKER),
    # What a yes or a no to the host leads to
    ("decline_game",     opening.decline_game,           IN_LOBBY,  HOST, NEVER, SETTING, SPEAKER),
    ("take_back",        taking_back.take_back,          UNDER_WAY, HOST, NEVER, MOVE,    SPEAKER),
    ("give_up",          evening.give_up,                IN_GAME,   HOST, NEVER, GAME,    SPEAKER),
    ("play_on",          evening.play_on,                UNDER_WAY, HOST, NEVER, MOVE,    SPEAKER),
    ("wind_up",          evening.wind_up,                IN_GAME,   HOST, NEVER, NOTHING, SPEAKER),
    ("thanks",           evening.thanks,                 IN_GAME,   HOST, NEVER, NOTHING, SPEAKER),
    ("give_seat",        seat_requests.give,             ALWAYS,    HOST, NEVER, GAME,    SPEAKER),
    ("keep_seat",        seat_requests.keep,             ALWAYS,    HOST, NEVER, NOTHING, SPEAKER),
    ("do_without_phone", seat_requests.do_without_phone, IN_GAME,   HOST, NEVER, GAME,    SPEAKER),
))
# fmt: on


def specs_for(table: TableState, name: str) -> list[Spec]:
    """The records of this command, at whatever stage."""
    return _by_name(() if table.lobby else table.match.kit.game.commands).get(name, [])


def spec_now(table: TableState, name: str) -> Spec | None:
    stage = table.stage
    return next((spec for spec in specs_for(table, name) if stage in spec.stages), None)


@cache
def _by_name(own: tuple[GameCommand, ...]) -> dict[str, list[Spec]]:
    specs: dict[str, list[Spec]] = {}
    # A game's own record comes first, so a game that keeps a clock answers "how long is left?" itself.
    for spec in (*map(_hosted, (*IN_EVERY_GAME, *own)), *HOST_COMMANDS):
        specs.setdefault(spec.name, []).append(spec)
    return specs


def _hosted(spec: GameCommand) -> Spec:
    """A game's record, with the part of the host that runs it."""
    run: Run
    if not isinstance(spec.run, Move):
        run = Ask(partial(queries.from_game, spec.run))
    else:
        run = ReadsBack(moves.move) if spec.agreement is NEVER else Proposal(moves.check, moves.move)
    return CommandSpec(spec.name, run, spec.stages, spec.who, spec.agreement, spec.risk, spec.names)
