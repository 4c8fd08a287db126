"""What the phones tell the host."""

from dataclasses import dataclass

from voice_host.core.intents import Intent


@dataclass(frozen=True)
class Paired:
    """A device newly took the seat. Coming back after a sleep or a reload does not count."""

    player: str


@dataclass(frozen=True)
class SeatWanted:
    """A device with the join code asks for a taken seat. `Phones.settle` takes the table's answer."""

    player: str


@dataclass(frozen=True)
class Tapped:
    """A device that holds the seat sent a command. Whether it is fresh and legal is the host's to judge.

    `player` is TABLE for one of the lobby's choices, which any joined device may send.
    """

    player: str
    intent: Intent
    revision: int


@dataclass(frozen=True)
class SecretsRead:
    """The player uncovered their secrets, up to and including this one."""

    player: str
    number: int


@dataclass(frozen=True)
class NameOffered:
    """In the lobby, a player typed their name. Once that name is seated, their device takes the seat."""

    name: str


@dataclass(frozen=True)
class PushedToTalk:
    """The player is about to speak to the host."""

    player: str


PhoneEvent = NameOffered | Paired | PushedToTalk | SeatWanted | Tapped | SecretsRead
