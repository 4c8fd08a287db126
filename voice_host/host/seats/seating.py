"""Which device holds which seat. This is the only record of it, and it outlasts games and restarts.

A seat belongs to a name. The join code lets a device see the table and take a free seat; a seat's token
gives it that seat. Neither is needed again, so a phone that slept, reloaded or outlived the host just
says hello.

A remembered seat is an offer, never a grant. A hand goes only to a device that claimed the name for this
game, or that held the seat in the last one while no other device asked for it.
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
    # Devices that once held it. Their pages ask "Still Cy?", and they are sent nothing of the seat.
    offered: list[str] = field(default_factory=list)
    # Another device has asked for it, and nobody has said yes or no.
    contested: bool = False
    # Its holders, while that is so and a new game has begun or been claimed. They are sent nothing of it
    # either, but it is not free: they have it back with one tap, or when the other device gives way.
    suspended: list[str] = field(default_factory=list)

    def suspend(self, devices: Collection[str]) -> None:
        self.suspended += [each for each in self.devices if each in devices]
        self.devices = [each for each in self.devices if each not in devices]

    def restore(self) -> None:
        self.devices, self.suspended = [*self.suspended, *self.devices], []

    def loosen(self, devices: Collection[str]) -> None:
        """These devices hold it no longer, and are only offered it."""
        self.offered = [*self.offered, *(each for each in self.devices if each in devices)][
            -DEVICES_PER_SEAT:
        ]
        self.devices = [each for each in self.devices if each not in devices]

    def forget(self, device: str) -> None:
        self.loosen([device])
        self.offered = [each for each in self.offered if each != device]
        self.suspended = [each for each in self.suspended if each != device]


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
    # Those of them that were away at the last deal too, and so have missed a whole game.
    missed: list[str] = field(default_factory=list)
    requests: list[SeatRequest] = field(default_factory=list)
    # The device that has asked for each name in the game to come.
    claims: dict[str, str] = field(default_factory=dict)
    # Televisions and tablets that show the table view. They hold no seat.
    table_views: list[str] = field(default_factory=list)

    def holders(self, player: str) -> list[str]:
        devices = self.seats[player].devices if player in self.seats else []
        return [device for device in devices if device not in self.away]

    def held_by(self, device: str, players: Sequence[str]) -> list[str]:
        return [player for player in players if device in self.holders(player)]

    def is_offered(self, player: str, device: str) -> bool:
        seat = self.seats[player]
        return not self.holders(player) and device in (
            seat.suspended if self.is_taken(player) else seat.offered
        )

    def is_taken(self, player: str) -> bool:
        seat = self.seats.get(player)
        return bool(seat and {*seat.devices, *seat.suspended} - set(self.away))

    def request_for(self, player: str) -> SeatRequest | None:
        return next((request for request in self.requests if request.player == player), None)

    def has_joined(self, device: str) -> bool:
        return device in self.joined or any(device in seat.devices for seat in self.seats.values())

    def admit(self, device: str) -> None:
        if device not in self.joined:
            self.joined = [*self.joined, device][-JOINED_DEVICES:]

    def welcome_back(self, device: str) -> None:
        self.away = [other for other in self.away if other != device]
        self.missed = [other for other in self.missed if other != device]

    def expect_only(self, present: Collection[str]) -> None:
        """Before a new deal."""
        known = (device for seat in self.seats.values() for device in (*seat.devices, *seat.suspended))
        self.away = [device for device in dict.fromkeys(known) if device not in present]
        self.requests = [request for request in self.requests if request.device in present]

    def renew(self, player: str, seat: Seat) -> None:
        others = [pair for pair in self.seats.items() if pair[0] != player]
        self.seats = dict([*others, (player, seat)][-REMEMBERED_SEATS:])

    def keep_only(self, players: Collection[str]) -> None:
        """The seats of those who sit a game out are only offered from now on."""
        for player, seat in self.seats.items():
            if player not in players:
                seat.restore()
                seat.loosen(seat.devices)

    def add(self, player: str, device: str) -> list[str]:
        """Returns the devices that it has crowded out."""
        devices = [*self.holders(player), device]
        self.seats[player].devices, self.seats[player].offered = devices[-DEVICES_PER_SEAT:], []
        self.admit(device)
        return devices[:-DEVICES_PER_SEAT]

    def confine(self, device: str, players: Collection[str]) -> None:
        """The device may have changed hands, so it keeps no seat but these players'."""
        for player, seat in self.seats.items():
            if player not in players:
                seat.forget(device)
