"""Takes what a player said into a phone, and hands it to the host's ear. The sound is only ever in memory."""

import asyncio
import time
from collections.abc import Awaitable, Callable
from typing import TYPE_CHECKING
from urllib.parse import unquote

from starlette.requests import Request

from voice_host.phone import limits
from voice_host.phone.limits import Allowance, Refused
from voice_host.phone.messages import RecordingHeader
from voice_host.phone.posts import body_of

if TYPE_CHECKING:
    from voice_host.sound.samples import Samples

# Given the device, its seat (None for the table view), the sound and the revision. Gives the words heard.
Hear = Callable[[str, str | None, "Samples", int], Awaitable[str]]

UNREADABLE = "The host could not read that sound. Reload the page, and try again."


class Recordings:
    def __init__(self, check: Callable[[str, str | None], None]) -> None:
        """`check` refuses a device that may not speak for that seat."""
        self.hear: Hear | None = None
        self._check = check
        self._allowance = Allowance(limits.RECORDINGS)
        # By seat, since a new device would bring a new allowance. The table views share one.
        self._busy: set[str] = set()

    async def take(self, request: Request) -> dict[str, str]:
        """The body is 16-bit mono sound. A header describes it, so a stranger's is refused unread."""
        try:
            about = RecordingHeader.model_validate_json(unquote(request.headers.get("x-recording", "")))
        except ValueError:
            raise Refused(UNREADABLE) from None
        self._check(about.device, about.player)
        speaker = about.player or ""
        if not self.hear:
            raise Refused("This host is not listening to phones. Type your words instead.")
        if speaker in self._busy:
            raise Refused("The host is still working out your last words. Try again in a moment.")
        if not self._allowance.spend(time.monotonic(), speaker):
            raise Refused("That was too much talk at once. Wait a little and try again.")
        self._busy.add(speaker)
        try:
            most = min(limits.RECORDING_BYTES, 2 * about.rate * limits.RECORDING_SECONDS)
            body = await body_of(request, most)
            if len(body) % 2:
                raise Refused(UNREADABLE)
            if not body:
                return {"heard": ""}
            samples = await asyncio.to_thread(_samples, body, about.rate)
            # The seat may have moved while the sound was on its way.
            self._check(about.device, about.player)
            return {"heard": await self.hear(about.device, about.player, samples, about.revision)}
        finally:
            self._busy.remove(speaker)


def _samples(body: bytes, rate: int) -> "Samples":
    # Imported late: a typed game starts without them.
    import numpy as np

    from voice_host.sound.samples import HEARING_RATE, resample

    return resample((np.frombuffer(body, "<i2") / 32768).astype(np.float32), rate, HEARING_RATE)
