"""What becomes of a device that joins, types a name, or takes, wants or leaves a seat."""

from dataclasses import replace
from hmac import compare_digest

from voice_host.core.intents import Intent
from voice_host.games.events import TABLE, Refusal, news
from voice_host.host import names
from voice_host.host.commands.opening import go_on
from voice_host.host.conversation.dialogue import Command, Question
from voice_host.host.seats.seating import SeatRequest
from voice_host.host.table import TableState


def connect(table: TableState, device: str) -> None:
    if not table.seating.has_joined(device):
        return
    before = table.channels.paired
    table.present.add(device)
    table.seating.welcome_back(device)
    for player in table.humans:
        if player in table.channels.paired - before:
            table.announcer.say(news("paired", name=player))


def join(table: TableState, device: str) -> None:
    table.seating.admit(device)
    connect(table, device)


def open_link(table: TableState, device: str, token: str) -> None:
    for player in table.humans:
        if compare_digest(token.encode(), table.seating.seats[player].token.encode()):
            join(table, device)
            _share(table, player, device)
            return
    raise Refusal("unknown_link")


def type_name(table: TableState, device: str, typed: str) -> None:
    name, lobby = names.typed_on_phone(typed), table.lobby
    if seated := names.find(name, table.humans):
        pick_seat(table, device, seated)
    elif lobby is None or table.on_offer:
        raise Refusal("continue_comes_first")
    elif listed := names.find(name, lobby.roll):
        if lobby.typed_on.setdefault(listed, device) != device:
            raise Refusal("name_is_anothers", name=listed)
    else:
        added = lobby.add_name(name)
        lobby.typed_on[name] = device
        go_on(table, added)


def pick_seat(table: TableState, device: str, player: str) -> None:
    seating = table.seating
    if player not in table.humans:
        raise Refusal("no_such_seat")
    if device in (holders := seating.holders(player)) or not holders:
        _share(table, player, device)
    elif (request := seating.request_for(player)) is None:
        seating.requests.append(SeatRequest(player, device))
    elif request.device != device:
        # Otherwise a latecomer would get the yes that was meant for the first.
        raise Refusal("already_wanted", name=player)


def leave_seat(table: TableState, device: str, player: str) -> None:
    seating, lobby = table.seating, table.lobby
    if (request := seating.request_for(player)) and request.device == device:
        seating.requests.remove(request)
    elif player in seating.held_by(device, table.humans):
        table.reassign(player, [other for other in seating.holders(player) if other != device])
        table.notify(device, news("seat_given_up", name=player))
        table.announcer.say(news("unpaired", name=player))
    elif lobby and lobby.typed_on.get(player) == device:
        go_on(table, lobby.drop_name(player))


def rule_from_phone(table: TableState, device: str, player: str, allowed: bool) -> None:
    if player not in table.seating.held_by(device, table.humans):
        raise Refusal("not_your_seat")
    _settle(table, player, allowed, "holder_agreed" if allowed else "holder_declined")


def rule(table: TableState, player: str, allowed: bool) -> None:
    _settle(table, player, allowed, "request_granted" if allowed else "request_refused")


def _settle(table: TableState, player: str, allowed: bool, why: str) -> None:
    if (request := table.seating.request_for(player)) is None:
        return
    _drop(table, request, why)
    table.announcer.say(news("seat_given" if allowed else "seat_kept", name=player))
    if allowed:
        table.move_seat(player, request.device)


def let_request_lapse(table: TableState, why: str) -> None:
    """The request that the table is being asked about, if any."""
    if request := table.seating.request_for(table.seat_in_question or TABLE):
        _drop(table, request, why)
        table.announcer.dialogue.close_question(TABLE)


def follow_up_requests(table: TableState) -> None:
    """After everything that happens. A request is put to the table only when no other yes is awaited."""
    seating, dialogue = table.seating, table.announcer.dialogue
    for request in list(seating.requests):
        displaced = request.asked and request.player != table.seat_in_question
        if request.player not in table.humans:
            _drop(table, request, "request_is_void")
        elif request.device in (holders := seating.holders(request.player)) or not holders:
            seating.requests.remove(request)
            _share(table, request.player, request.device)
        elif displaced and not table.question_for(TABLE):
            _drop(table, request, "request_passed_over")
        elif displaced:
            request.asked = False
    if (wanted := table.seat_in_question) and not seating.request_for(wanted):
        dialogue.close_question(TABLE)
    if seating.requests and not table.awaits_a_yes:
        request = seating.requests[0]
        request.asked, slots = True, {"seat": request.player}
        give, keep = Command(Intent("give_seat", slots)), Intent("keep_seat", slots)
        table.announcer.ask(
            Question(news("seat_wanted", name=request.player), give, otherwise=keep, lapses=True)
        )


def _drop(table: TableState, request: SeatRequest, why: str) -> None:
    table.seating.requests.remove(request)
    table.notify(request.device, news(why, name=request.player))


def _share(table: TableState, player: str, device: str) -> None:
    if device not in table.seating.holders(player):
        for crowded_out in table.seating.add(player, device):
            table.notify(crowded_out, news("seat_moved", name=player))
        table.announcer.say(news("paired", name=player))
    table.note_taken(player, device)


def change_address(table: TableState, address: str) -> None:
    """A table that was given the old address, or has phones at it, hears the new one."""
    table.venue = replace(table.venue, address=address)
    was_given = any(said.event.kind == "how_to_pair" for said in table.announcer.log)
    if table.invitation and (was_given or table.present):
        table.announcer.say(news("new_address"))
        table.announcer.invite(table.invitation, again=True)
