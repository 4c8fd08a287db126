"""How much a phone may ask of the host. docs/phones.md states the same figures."""

from dataclasses import dataclass, field
from hmac import compare_digest

MESSAGE_BYTES = 4096
SLOTS = 8
TEXT_LENGTH = 200
SOCKETS = 64
SOCKETS_PER_ADDRESS = 16
# Browsers open up to six connections each to fetch the page.
CONNECTIONS = 256
HELLO_SECONDS = 10
# The page pings every four seconds.
PLAIN_SILENCE_SECONDS = 15
UPLOAD_SECONDS = 20
RECORDING_SECONDS = 20
RECORDING_BYTES = 2_000_000
# Long enough to read a browser's warning and find the way past it.
TICKET_SECONDS = 600
LINES_ALOUD = 32


@dataclass(frozen=True)
class Rate:
    """`burst` at once, then one more every `seconds`."""

    burst: int
    seconds: float


MESSAGES = Rate(burst=40, seconds=0.1)
TAPS = Rate(burst=30, seconds=0.2)
# Each costs the host a search for its meaning.
LINES = Rate(burst=10, seconds=1)
# Each costs the host some speech synthesis.
LISTENS = Rate(burst=30, seconds=1)
# Each costs the host some speech recognition.
RECORDINGS = Rate(burst=10, seconds=3)
WRONG_CODES_PER_ADDRESS = Rate(burst=5, seconds=30)
WRONG_CODES = Rate(burst=20, seconds=10)
# The host says each of these aloud, so a prankster could drown the game.
SEAT_REQUESTS = Rate(burst=6, seconds=10)


class Refused(Exception):
    """The message is a sentence for the phone that asked."""


@dataclass
class Allowance:
    """A token bucket for each spender, kept as the time at which it will be full again."""

    rate: Rate
    _full_at: dict[str, float] = field(default_factory=dict)

    def is_spent(self, now: float, spender: str = "") -> bool:
        return self._full_at.get(spender, now) - now > (self.rate.burst - 1) * self.rate.seconds

    def spend(self, now: float, spender: str = "") -> bool:
        """Take one if there is one left."""
        if self.is_spent(now, spender):
            return False
        self._full_at = {who: when for who, when in self._full_at.items() if when > now}
        self._full_at[spender] = self._full_at.get(spender, now) + self.rate.seconds
        return True


class CodeGuesses:
    """A code of four digits is safe only while it cannot be tried quickly."""

    def __init__(self) -> None:
        self._wrong, self._wrong_by_address = Allowance(WRONG_CODES), Allowance(WRONG_CODES_PER_ADDRESS)

    def check(self, guess: str, code: str | None, address: str, now: float) -> None:
        # Checked before the code is, or the refusal would still tell a guesser right from wrong.
        if self._wrong_by_address.is_spent(now, address) or self._wrong.is_spent(now):
            raise Refused("Too many wrong codes. Wait half a minute and try again.")
        if not (code and compare_digest(guess.encode(), code.encode())):
            self._wrong_by_address.spend(now, address)
            self._wrong.spend(now)
            raise Refused("That is not this table's code. Check it and try again.")
