"""Holds a command to its record: when it may come, who may give it, and who must agree.

Aloud, anyone may speak for anyone, since the table hears it and can object. Nobody overhears a phone.
"""

from contextlib import suppress

from voice_host.core.commands import IN_GAME, IN_LOBBY, Agreement, Risk, Stage, Who
from voice_host.core.intents import Intent
from voice_host.games.events import TABLE, Refusal
from voice_host.host.asking import at_play
from voice_host.host.commands.queries import has_public_answer
from voice_host.host.commands.runs import Ask
from voice_host.host.commands.specs import Spec, spec_now, specs_for
from voice_host.host.conversation.dialogue import ANYONE, Answerers, Command
from voice_host.host.table import TableState

# Why a command must wait, at each stage of a game.
NOT_AT_THIS_STAGE = {
    Stage.PLAYING: "not_now",
    Stage.PAUSED: "is_paused",
    Stage.READING: "still_reading",
    Stage.NOBODY_IN: "only_bots_left",
    Stage.OVER: "game_is_over",
}


def check_speaker(table: TableState, command: Command) -> None:
    """A seat speaks only for itself, though it may ask what anyone can see of another."""
    if command.channel in (TABLE, command.speaker):
        return
    spec = spec_now(table, command.intent.name)
    asks = spec and spec.risk is Risk.NOTHING and spec.run
    if not (isinstance(asks, Ask) and has_public_answer(table, asks, command)):
        raise Refusal("only_for_yourself", name=command.speaker)


def permitted(table: TableState, command: Command, *, is_follow_up: bool = False) -> Spec:
    """The command's record, or a Refusal."""
    spec, seat = spec_now(table, command.intent.name), command.channel
    if spec is None or (spec.who is Who.HOST and not is_follow_up):
        raise _untimely(table, command.intent.name)
    if seat == TABLE:
        return spec
    if spec.who is Who.OWN_SEAT and not isinstance(spec.run, Ask) and command.subject != seat:
        raise Refusal("only_for_yourself", name=command.subject)
    if spec.who is Who.ON_TURN and (mover := at_play(table)) not in (TABLE, seat):
        raise Refusal("anothers_move", player=mover)
    return spec


def may_give(table: TableState, seat: str, intent: Intent) -> bool:
    with suppress(Refusal):
        return bool(permitted(table, Command(intent, seat, seat)))
    return False


def _untimely(table: TableState, name: str) -> Refusal:
    stages = {stage for spec in specs_for(table, name) for stage in spec.stages}
    if table.lobby:
        return Refusal("no_game_yet" if stages and stages.isdisjoint(IN_LOBBY) else "not_an_answer")
    if stages.isdisjoint(IN_GAME) and table.stage is not Stage.OVER:
        return Refusal("not_now")
    if table.stage is Stage.NOBODY_IN and (away := table.match.public.away):
        return Refusal("only_absent_left", names=away, name=away[0])
    return Refusal(NOT_AT_THIS_STAGE[table.stage], names=table.dialogue.waiting_for)


def who_must_agree(table: TableState, spec: Spec, command: Command) -> Answerers | None:
    """None if it is no business of anyone but the one who asked."""
    mover = table.match.last_mover if spec.who is Who.LAST_MOVER else None
    is_anothers = mover in table.humans and command.speaker not in (TABLE, mover)
    if is_anothers and (command.device or _concerns_table(table, spec)):
        return Answerers((str(mover),))
    if not _concerns_table(table, spec):
        return None
    if command.channel == table.channels.lone and spec.agreement is not Agreement.ALWAYS:
        return None
    if table.together and command.device:
        # All devices share the seat, so any other may agree. One that is alone is the table.
        return Answerers(tuple(table.humans)) if table.seats.present - {command.device} else None
    askers = table.seating.held_by(command.device, table.humans) if command.device else [mover]
    others = tuple(player for player in table.humans if player not in askers)
    return Answerers(others) if command.device or (mover and others) else ANYONE


def _concerns_table(table: TableState, spec: Spec) -> bool:
    match spec.agreement:
        case Agreement.IF_SECRET_SHOWN:
            return not table.match.earlier
        case Agreement.IF_UNFINISHED:
            return not (table.lobby or table.match.public.over)
    return spec.agreement is not Agreement.NEVER
