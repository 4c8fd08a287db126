"""What may not come from a seat's phone, where nobody else can hear it and object."""

from voice_host.games.events import TABLE, Refusal
from voice_host.host.commands.queries import has_public_answer
from voice_host.host.conversation.dialogue import Command
from voice_host.host.table import TableState


def keep_to_own_seat(table: TableState, command: Command, kind: str) -> None:
    """Refuses to speak for another seat, or to disturb its move. `kind` is the dispatcher's."""
    seat, name = command.channel, command.intent.name
    if seat == TABLE or table.lobby:
        return
    match = table.match
    if command.speaker != seat and not has_public_answer(table, command):
        raise Refusal("only_for_yourself", name=command.speaker)
    if kind in ("reseating", "steering") and (other := command.intent.slots.get("other", seat)) != seat:
        raise Refusal("only_for_yourself", name=other)
    if match.public.over:
        return
    any_time = name == "set_turn" or name in match.kit.rules.settings
    if kind == "move" and not any_time and table.at_play not in (TABLE, seat):
        raise Refusal("anothers_move", player=table.at_play)
    if name == "undo" and (mover := match.undoable_by) and mover != seat:
        raise Refusal("anothers_to_undo", player=mover)
