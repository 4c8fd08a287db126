"""Which device may see which seat. No I/O, and time is passed in.

A device is known by its key. The join code lets it see the table and take a free seat; a seat's token gives
it that seat. Neither is needed again, so a phone that slept, reloaded or outlived the host just says hello.
"""

import secrets
import unicodedata
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from voice_host.phone import limits
from voice_host.phone.events import NameOffered, Paired, SeatWanted
from voice_host.phone.limits import Allowance


class Refused(Exception):
    """The message is a sentence for the phone that asked."""


@dataclass
class Seat:
    token: str = field(default_factory=lambda: secrets.token_urlsafe(16))
    devices: list[str] = field(default_factory=list)


@dataclass(frozen=True)
class Claim:
    device: str
    since: float


@dataclass(frozen=True)
class OfferedName:
    device: str
    name: str


class Seating:
    def __init__(self) -> None:
        self.players: tuple[str, ...] = ()
        self.join_code = str(1000 + secrets.randbelow(9000))
        # A resumed game brings its own code, but this one may already be on the screen.
        self._first_code = self.join_code
        # Everyone ever seated, so that sitting out a game costs no new pairing.
        self._seats: dict[str, Seat] = {}
        self._joined: list[str] = []
        self._claims: dict[str, Claim] = {}
        self._offers: dict[str, OfferedName] = {}
        self._wrong_codes = Allowance(limits.WRONG_CODES)
        self._wrong_codes_by_address = Allowance(limits.WRONG_CODES_PER_ADDRESS)
        self._requests = Allowance(limits.SEAT_REQUESTS)

    def seat(self, players: Sequence[str], saved: Mapping[str, Any] | None = None) -> list[Paired]:
        """With no players, a new lobby opens. Returns the seats that went to those who typed their names."""
        self.players = tuple(players)
        self._claims.clear()
        if saved:
            self.join_code = saved["join_code"]
            for device in saved["joined"]:
                self._admit(device)
            for player, seat in saved["seats"].items():
                self._seats[player] = Seat(seat["token"], list(seat["devices"]))
        for player in players:
            self._seats.setdefault(player, Seat())
        if not players:
            self._offers.clear()
        given = []
        for player in players:
            offer = self._offers.pop(_folded(player), None)
            # Typing a name must not be a way round the table's yes.
            if offer and not self._seats[player].devices:
                given.append(self._give(player, offer.device))
        return [paired for paired in given if paired]

    def saved(self) -> dict[str, Any]:
        return {
            "join_code": self.join_code,
            "joined": list(self._joined),
            "seats": {
                player: {"token": self.token(player), "devices": list(self._seats[player].devices)}
                for player in self.players
            },
        }

    def token(self, player: str) -> str:
        return self._seats[player].token

    @property
    def paired(self) -> frozenset[str]:
        return frozenset(player for player in self.players if self._seats[player].devices)

    def held_by(self, device: str) -> list[str]:
        return [player for player in self.players if device in self._seats[player].devices]

    def wanted_by(self, device: str) -> list[str]:
        return [player for player, claim in self._claims.items() if claim.device == device]

    def offered_by(self, device: str) -> list[str]:
        return [offer.name for offer in self._offers.values() if offer.device == device]

    def has_joined(self, device: str) -> bool:
        return device in self._joined or bool(self.held_by(device))

    def join(self, device: str, code: str, address: str, now: float) -> None:
        if self.has_joined(device):
            return
        # Checked before the code is, or the refusal would still tell a guesser right from wrong.
        if self._wrong_codes_by_address.is_spent(now, address) or self._wrong_codes.is_spent(now):
            raise Refused("Too many wrong codes. Wait half a minute and try again.")
        if not (_same(code, self.join_code) or _same(code, self._first_code)):
            self._wrong_codes_by_address.spend(now, address)
            self._wrong_codes.spend(now)
            raise Refused("That is not this table's code. Check it and try again.")
        self._admit(device)

    def pair(self, device: str, token: str) -> Paired | None:
        for player in self.players:
            if _same(token, self.token(player)):
                return self._give(player, device)
        raise Refused("That link is not for a seat in this game. Join with the table's code instead.")

    def offer(self, device: str, name: str, listed: Sequence[str] = ()) -> NameOffered | None:
        """`listed` holds the names that the lobby has. One that it dropped may be given again."""
        self._require_joined(device)
        name = " ".join(name.split())
        if self.players:
            raise Refused("The players are already seated. Choose a seat instead.")
        if not _is_name(name):
            raise Refused(f"A name needs letters, no symbols, and at most {limits.NAME_LENGTH} characters.")
        if earlier := self._offers.get(_folded(name)):
            if earlier.device == device:
                return None if _folded(name) in map(_folded, listed) else NameOffered(name)
            raise Refused(f"Another phone has given the name {earlier.name}. Add an initial to yours.")
        if len(self._offers) >= limits.OFFERED_NAMES:
            raise Refused("The host has too many names already.")
        self._offers[_folded(name)] = OfferedName(device, name)
        return NameOffered(name)

    def take(self, device: str, player: str, now: float) -> Paired | SeatWanted | None:
        self._require_joined(device)
        if player not in self.players:
            raise Refused("That seat is not in this game.")
        holders = self._seats[player].devices
        if not holders or device in holders:
            return self._give(player, device)
        claim = self._claims.get(player)
        if claim and now - claim.since < limits.ASKING_SECONDS:
            if claim.device == device:
                return None
            # Otherwise a latecomer would get the yes that was meant for the first.
            raise Refused(f"Another phone is already asking for {player}'s seat.")
        if not self._requests.spend(now):
            raise Refused("The table has been asked too often. Wait a little and try again.")
        self._claims[player] = Claim(device, now)
        return SeatWanted(player)

    def settle(self, player: str, allowed: bool) -> dict[str, str]:
        """Answer the open request for a seat, if any. Returns what to tell each device concerned."""
        claim = self._claims.pop(player, None)
        if claim is None:
            return {}
        if not allowed:
            return {claim.device: f"The table said no, so {player}'s seat stays where it is."}
        news = self.free(player, f"{player}'s seat has moved to another phone.")
        self._seats[player].devices = [claim.device]
        return news | {claim.device: f"The table said yes. {player}'s seat is on this phone now."}

    def free(self, player: str, why: str) -> dict[str, str]:
        """Take a seat from its devices, and void its link. Returns what to tell each of them."""
        news = dict.fromkeys(self._seats[player].devices, why)
        self._seats[player] = Seat()
        return news

    def _require_joined(self, device: str) -> None:
        if not self.has_joined(device):
            raise Refused("Join with the table's code first.")

    def _give(self, player: str, device: str) -> Paired | None:
        seat = self._seats[player]
        if device in seat.devices:
            return None
        seat.devices = [*seat.devices, device][-limits.DEVICES_PER_SEAT :]
        self._admit(device)
        return Paired(player)

    def _admit(self, device: str) -> None:
        if device not in self._joined:
            self._joined = [*self._joined, device][-limits.JOINED_DEVICES :]


def _folded(name: str) -> str:
    return " ".join(name.casefold().split())


def _is_name(name: str) -> bool:
    """Letters of any script, with their accents; nothing that a terminal or a voice would take for markup."""
    kinds = {unicodedata.category(character)[0] for character in name if character not in " .'\u2019-"}
    return len(name) <= limits.NAME_LENGTH and "L" in kinds and kinds <= {"L", "M", "N"}


def _same(given: str, expected: str) -> bool:
    return secrets.compare_digest(given.encode(), expected.encode())
