"""Every change to the seating: devices that join, claim, take, want or leave a seat, and each new deal."""

from collections.abc import Iterator, Sequence
from hmac import compare_digest
from random import Random

from voice_host.games.events import Refusal, news
from voice_host.host.conversation.conversation import Conversation
from voice_host.host.seats.attendance import Attendance
from voice_host.host.seats.seating import JOINED_DEVICES, Seat, Seating, SeatRequest


class Seats:
    """`players`, wherever it stands, is the people who are playing now, or are settled on in the lobby."""

    def __init__(self, conversation: Conversation, keys: Iterator[str]) -> None:
        self.seating, self.attendance = Seating(), Attendance()
        # The joined devices that have been seen since the host started.
        self.present: set[str] = set()
        self._conversation, self._keys = conversation, keys

    def begin(self, seating: Seating, *, same_evening: bool) -> None:
        """Old codes and links last only while an old game may go on."""
        self.seating = seating
        if not (same_evening and seating.join_code):
            seating.join_code = str(Random(next(self._keys)).randrange(1000, 10000))
            for seat in seating.seats.values():
                seat.token = next(self._keys)
        self._ask_afresh()
        for name in [] if same_evening else list(seating.claims):
            self.withdraw_claim(name)

    # Games

    def lay(self, players: Sequence[str]) -> None:
        """Each player has a seat, and one that was claimed goes to that device."""
        seating = self.seating
        for player in players:
            seating.renew(player, seating.seats.get(player) or Seat(next(self._keys)))
            if (device := seating.claims.get(player)) and device not in seating.holders(player):
                earlier = seating.seats[player].suspended
                self._move(player, device, players)
                seating.seats[player].suspended = earlier

    def seat_latecomer(self, player: str, players: Sequence[str]) -> None:
        self.seating.renew(player, self.seating.seats.get(player) or Seat(next(self._keys)))
        if device := self.seating.claims.pop(player, None):
            self._move(player, device, players)

    def follow_lobby(self, players: Sequence[str], dropped: Sequence[str]) -> None:
        """A name that has been crossed out ties no device."""
        for name in dropped:
            self.withdraw_claim(name)
        self.seating.expect_only(self.present)
        self.lay(players)

    def deal(self, players: Sequence[str], attendance: Attendance) -> None:
        seating = self.seating
        seating.expect_only(self.present)
        self._open(players, attendance)
        self.lay(players)
        for player in players:
            seat = seating.seats[player]
            seat.loosen(seating.missed)
            if player in seating.claims:
                seat.suspended = []
            if seating.request_for(player) or (seat.contested and player not in seating.claims):
                seat.suspend(seat.devices)
            seat.contested = bool(seating.request_for(player))
        seating.claims, seating.missed = {}, list(seating.away)

    def take_up(self, players: Sequence[str], attendance: Attendance) -> None:
        """A name that was claimed for a new game gives no right to that player's hand in an old one."""
        for name in set(self.seating.claims) - set(attendance.next_game):
            self.withdraw_claim(name)
        self._open([*players, *attendance.stood_in_for], attendance)
        self.lay(players)

    def _open(self, players: Sequence[str], attendance: Attendance) -> None:
        self.attendance = attendance
        self.seating.keep_only(players)
        self._ask_afresh()

    def _ask_afresh(self) -> None:
        for request in self.seating.requests:
            request.asked = False

    # Devices

    def connect(self, device: str, players: Sequence[str]) -> None:
        if not self.seating.has_joined(device):
            return
        unpaired = [player for player in players if not self.seating.holders(player)]
        self.present.add(device)
        self._conversation.notify_again(device)
        self.seating.welcome_back(device)
        for player in filter(self.seating.holders, unpaired):
            self._conversation.say(news("paired", name=player))

    def join(self, device: str, players: Sequence[str]) -> None:
        self.seating.admit(device)
        self.connect(device, players)

    def seat_of_link(self, token: str, players: Sequence[str]) -> str:
        for player in players:
            if compare_digest(token.encode(), self.seating.seats[player].token.encode()):
                return player
        raise Refusal("unknown_link")

    def set_table_view(self, device: str, wanted: bool) -> None:
        seating = self.seating
        others = [other for other in seating.table_views if other != device]
        seating.table_views = [*others, *[device] * wanted][-JOINED_DEVICES:]
        if wanted:
            seating.confine(device, ())
            seating.claims = {name: other for name, other in seating.claims.items() if other != device}
            seating.requests = [request for request in seating.requests if request.device != device]

    def claim(self, name: str, device: str) -> None:
        """The device gets this seat once the name is a player's. Whoever held it before does not."""
        if self.seating.claims.get(name) != device:
            self.withdraw_claim(name)
        self.set_table_view(device, False)
        self.seating.claims[name] = device
        if seat := self.seating.seats.get(name):
            for displaced in (others := [other for other in seat.devices if other != device]):
                self._conversation.notify(displaced, news("seat_moved", name=name))
            seat.suspend(others)

    def withdraw_claim(self, name: str) -> None:
        if (device := self.seating.claims.pop(name, None)) and (seat := self.seating.seats.get(name)):
            seat.forget(device)
            seat.contested = bool(seat.suspended)
            seat.restore()

    def pick(self, player: str, device: str, players: Sequence[str]) -> None:
        """A free seat is the device's at once. For a taken one, the table is asked."""
        seating = self.seating
        if player not in players:
            raise Refusal("no_such_seat")
        request, holders = seating.request_for(player), seating.holders(player)
        if (
            device in holders
            or not (seating.is_taken(player) or request)
            or seating.is_offered(player, device)
        ):
            self.share(player, device, players)
        elif request is None:
            seating.requests.append(SeatRequest(player, device))
            seating.seats[player].contested = True
        elif request.device != device:
            # Otherwise a latecomer would get the yes that was meant for the first.
            raise Refusal("already_wanted", name=player)

    def share(self, player: str, device: str, players: Sequence[str]) -> None:
        """Beside any devices that hold the seat already."""
        if device not in self.seating.holders(player):
            self.seating.seats[player].suspended = []
            for crowded_out in self.seating.add(player, device):
                self._conversation.notify(crowded_out, news("seat_moved", name=player))
            self._conversation.say(news("paired", name=player))
        self._note_taken(device, players)

    def leave(self, player: str, device: str, players: Sequence[str]) -> None:
        """The device gives up a request for the seat, the seat itself, or the offer of it."""
        seating = self.seating
        if (request := seating.request_for(player)) and request.device == device:
            seating.requests.remove(request)
            self._end_dispute(player)
        elif player in seating.held_by(device, players):
            self.reassign(player, [other for other in seating.holders(player) if other != device])
            self._conversation.notify(device, news("seat_given_up", name=player))
            self._conversation.say(news("unpaired", name=player))
        elif player in players:
            seating.seats[player].forget(device)

    def reassign(self, player: str, devices: Sequence[str]) -> list[str]:
        """Only these devices hold the seat now, and its old link is void. Returns those that lost it."""
        lost = [device for device in self.seating.holders(player) if device not in devices]
        self.seating.renew(player, Seat(next(self._keys), list(devices)))
        if self.seating.claims.get(player) not in devices:
            self.seating.claims.pop(player, None)
        return lost

    def _move(self, player: str, device: str, players: Sequence[str]) -> None:
        for displaced in self.reassign(player, [device]):
            self._conversation.notify(displaced, news("seat_moved", name=player))
        self._note_taken(device, players)
        self._conversation.say(news("paired", name=player))

    def _note_taken(self, device: str, players: Sequence[str]) -> None:
        self._conversation.forget_notices(device)
        self.seating.confine(device, players)
        self.set_table_view(device, False)

    # Requests for a seat that is taken

    def settle(self, player: str, why: str, players: Sequence[str], *, allowed: bool) -> None:
        if (request := self.seating.request_for(player)) is None:
            return
        self.drop_request(request, why)
        self._conversation.say(news("seat_given" if allowed else "seat_kept", name=player))
        self._end_dispute(player)
        if allowed:
            self._move(player, request.device, players)

    def _end_dispute(self, player: str) -> None:
        seat = self.seating.seats[player]
        seat.contested = False
        if player not in self.seating.claims:
            seat.restore()

    def drop_request(self, request: SeatRequest, why: str) -> None:
        self.seating.requests.remove(request)
        self._conversation.notify(request.device, news(why, name=request.player))

    def review_requests(
        self, players: Sequence[str], in_question: str | None, *, table_is_asked: bool
    ) -> None:
        """Grant, drop or put back whatever has been overtaken."""
        seating = self.seating
        for request in list(seating.requests):
            displaced = request.asked and request.player != in_question
            holders = seating.holders(request.player)
            if request.player not in players:
                self.drop_request(request, "request_is_void")
            elif request.device in holders or not seating.is_taken(request.player):
                seating.requests.remove(request)
                seating.seats[request.player].contested = False
                self.share(request.player, request.device, players)
            elif displaced and not table_is_asked:
                self.drop_request(request, "request_passed_over")
            elif displaced:
                request.asked = False

    def next_request(self) -> str:
        """The seat that the table is now to be asked about."""
        self.seating.requests[0].asked = True
        return self.seating.requests[0].player
