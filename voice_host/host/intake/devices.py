"""What becomes of a device that opens a link, types a name, or takes, wants or leaves a seat."""

from voice_host.core.intents import Intent
from voice_host.games.events import Refusal, news
from voice_host.host import names
from voice_host.host.commands.attendance import check_has_seats
from voice_host.host.commands.opening import go_on, is_offering
from voice_host.host.conversation.dialogue import Command
from voice_host.host.dispatch import obey
from voice_host.host.table import TableState


def open_link(table: TableState, device: str, token: str) -> None:
    player = table.seats.seat_of_link(token, table.humans)
    table.seats.join(device, table.seats_to_take)
    if not table.together:
        table.seats.share(player, device, table.humans)
        _note_claim(table, device, player)


def choose_view(table: TableState, device: str, is_table_view: bool) -> None:
    if is_table_view and table.seating.held_by(device, table.seats_to_take):
        raise Refusal("view_holds_no_seat")
    table.seats.set_table_view(device, is_table_view)


def type_name(table: TableState, device: str, typed: str) -> None:
    check_has_seats(table)
    name, lobby = names.typed_on_phone(typed), table.lobby
    if seated := names.find(name, [*table.humans, *table.kept_for(device)]):
        pick_seat(table, device, seated)
    elif lobby is None:
        obey(table, Command(Intent("join", {"words": name, "claimed": 1}), device=device))
    elif is_offering(table):
        raise Refusal("continue_comes_first")
    else:
        name = names.find(name, [*lobby.roll.names, *lobby.last_players]) or name
        if name in lobby.listed and table.seating.claims.get(name, device) != device:
            raise Refusal("name_is_anothers", name=name)
        added = lobby.type_name(name)
        table.seats.claim(name, device)
        go_on(table, added)


def pick_seat(table: TableState, device: str, player: str) -> None:
    check_has_seats(table)
    if player in table.kept_for(device):
        obey(table, Command(Intent("come_back", {"other": player}), device=device))
    else:
        table.seats.pick(player, device, table.humans)
        _note_claim(table, device, player)


def _note_claim(table: TableState, device: str, player: str) -> None:
    """A seat that is taken in the lobby stays that device's, even if the names are opened again."""
    if table.lobby and table.seating.holders(player) == [device]:
        table.seats.claim(player, device)


def leave_seat(table: TableState, device: str, player: str) -> None:
    lobby = table.lobby
    if player in table.humans or table.seating.claims.get(player) != device:
        table.seats.leave(player, device, table.humans)
    elif lobby and player in lobby.roll.names:
        go_on(table, lobby.cross_out([player]))
    else:
        table.seats.withdraw_claim(player)


def rule_on_request(table: TableState, device: str, player: str, allowed: bool) -> None:
    if player not in table.seating.held_by(device, table.humans):
        raise Refusal("not_your_seat")
    table.seats.settle(
        player, "holder_agreed" if allowed else "holder_declined", table.humans, allowed=allowed
    )


def change_address(table: TableState, address: str) -> None:
    """A table that was given the old address, or has phones at it, hears the new one."""
    table.set_address(address)
    was_given = any(said.event.kind == "how_to_pair" for said in table.conversation.log)
    if table.invitation and (was_given or table.seats.present):
        table.conversation.say(news("new_address"))
        table.conversation.invite(table.invitation, again=True)
