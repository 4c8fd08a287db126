"""What can happen at the table. Each is a frozen noun that `Host.handle` takes.

A device is a browser, known by the key that it made up. Only the host knows what a device may do.
"""

from dataclasses import dataclass

from voice_host.core.intents import Intent, Reading


@dataclass(frozen=True)
class Typed:
    """A line from the keyboard. The Enter key by itself is an empty line, and pushes to talk."""

    line: str


@dataclass(frozen=True)
class Quiet:
    """The loudspeaker has played all that it was given, or was stopped."""


@dataclass(frozen=True)
class Trouble:
    """Something is wrong with the sound, or is right again, in a sentence for the table."""

    text: str


@dataclass(frozen=True)
class Tick:
    """About a second has passed."""

    now: float


@dataclass(frozen=True)
class NewAddress:
    """The machine has joined or left a network, so the phone page is somewhere else."""

    address: str


@dataclass(frozen=True)
class FromDevice:
    device: str


@dataclass(frozen=True)
class Connected(FromDevice):
    """It has opened a socket: for the first time, or after a sleep, a reload or a restart."""


@dataclass(frozen=True)
class Joined(FromDevice):
    """It gave the table's code."""


@dataclass(frozen=True)
class LinkOpened(FromDevice):
    token: str


@dataclass(frozen=True)
class ViewChosen(FromDevice):
    """It becomes the table view, or stops being it."""

    is_table_view: bool


@dataclass(frozen=True)
class NameTyped(FromDevice):
    name: str


@dataclass(frozen=True)
class SeatPicked(FromDevice):
    player: str


@dataclass(frozen=True)
class SeatLeft(FromDevice):
    """ "This is not me": it gives up a seat, a request for one, or a name that it typed."""

    player: str


@dataclass(frozen=True)
class SeatRuling(FromDevice):
    """The seat's own phone answers another phone's request for it."""

    player: str
    allowed: bool


@dataclass(frozen=True)
class Chosen(FromDevice):
    """One of the lobby's buttons, which need no seat."""

    intent: Intent
    revision: int


@dataclass(frozen=True)
class SpokenAtTable(FromDevice):
    """Words that anyone said into the table view's microphone."""

    reading: Reading
    revision: int


@dataclass(frozen=True)
class FromSeat(FromDevice):
    """Counts only if the device holds the seat."""

    player: str


@dataclass(frozen=True)
class Tapped(FromSeat):
    intent: Intent
    # The revision of the page that was tapped.
    revision: int


@dataclass(frozen=True)
class Written(FromSeat):
    """Words from the seat's text box."""

    text: str
    # The revision of the page that it was sent from.
    revision: int


@dataclass(frozen=True)
class SpokenAtSeat(FromSeat):
    """Words said into the seat's own microphone."""

    reading: Reading
    # The revision of the page that they were said to.
    revision: int


@dataclass(frozen=True)
class SecretsRead(FromSeat):
    """The player uncovered their secrets, up to and including this one."""

    number: int


@dataclass(frozen=True)
class PushedToTalk(FromSeat):
    """The player is about to speak to the host."""


Heard = Reading | Quiet | Trouble
Happening = Heard | Typed | Tick | NewAddress | FromDevice
