"""Which device holds which seat. This is the only record of it, and it outlasts games and restarts.

A seat belongs to a name. The join code lets a device see the table and take a free seat; a seat's token
gives it that seat. Neither is needed again, so a phone that slept, reloaded or outlived the host just
says hello.
"""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, field

DEVICES_PER_SEAT = 4
# Beyond these, the oldest is forgotten.
JOINED_DEVICES, REMEMBERED_SEATS = 64, 64


@dataclass
class Seat:
    token: str
    devices: list[str] = field(default_factory=list)


@dataclass
class SeatRequest:
    """A device wants a seat that another holds."""

    player: str
    device: str
    # Whether the question has been put to the table, and was open when the host last answered.
    asked: bool = False


@dataclass
class Seating:
    join_code: str = ""
    joined: list[str] = field(default_factory=list)
    seats: dict[str, Seat] = field(default_factory=dict)
    # Devices from an earlier evening that have not been seen on this one. They may be miles away, so their
    # seats count as free: whoever comes first has them.
    away: list[str] = field(default_factory=list)
    requests: list[SeatRequest] = field(default_factory=list)

    def holders(self, player: str) -> list[str]:
        devices = self.seats[player].devices if player in self.seats else []
        return [device for device in devices if device not in self.away]

    def held_by(self, device: str, players: Sequence[str]) -> list[str]:
        return [player for player in players if device in self.holders(player)]

    def request_for(self, player: str) -> SeatRequest | None:
        return next((request for request in self.requests if request.player == player), None)

    def has_joined(self, device: str) -> bool:
        return device in self.joined or any(device in seat.devices for seat in self.seats.values())

    def admit(self, device: str) -> None:
        if device not in self.joined:
            self.joined = [*self.joined, device][-JOINED_DEVICES:]

    def welcome_back(self, device: str) -> None:
        self.away = [other for other in self.away if other != device]

    def expect_only(self, present: Collection[str]) -> None:
        """Before a new deal."""
        known = (device for seat in self.seats.values() for device in seat.devices)
        self.away = [device for device in dict.fromkeys(known) if device not in present]
        self.requests = [request for request in self.requests if request.device in present]

    def renew(self, player: str, token: str, devices: Sequence[str] = ()) -> None:
        """The seat's old link stops working, and only these devices hold it."""
        others = [pair for pair in self.seats.items() if pair[0] != player]
        self.seats = dict([*others, (player, Seat(token, list(devices)))][-REMEMBERED_SEATS:])

    def add(self, player: str, device: str) -> list[str]:
        """Returns the devices that it has crowded out."""
        devices = [*self.holders(player), device]
        self.seats[player].devices = devices[-DEVICES_PER_SEAT:]
        self.admit(device)
        return devices[:-DEVICES_PER_SEAT]

    def confine(self, device: str, players: Collection[str]) -> None:
        """The device may have changed hands, so it keeps no seat but these players'."""
        for player, seat in self.seats.items():
            if player not in players:
                seat.devices = [other for other in seat.devices if other != device]

    def adopt(self, records: Sequence["Seating"]) -> None:
        """Take over the seats that only older records know, latest first. A device keeps its latest seats."""
        seated = {device for seat in self.seats.values() for device in seat.devices}
        for older in records:
            for device in seated:
                older.confine(device, ())
            seated |= {device for seat in older.seats.values() for device in seat.devices}
            self.join_code = self.join_code or older.join_code
            self.joined = list(dict.fromkeys([*older.joined, *self.joined]))[-JOINED_DEVICES:]
            self.seats = {
                player: seat for player, seat in older.seats.items() if player not in self.seats
            } | self.seats
