"""Takes a phone's recording to the recogniser, and its reading to the host."""

import asyncio
import time
from collections.abc import Callable
from contextlib import suppress
from typing import TYPE_CHECKING

from voice_host.core.errors import BadInput, Fault
from voice_host.core.happenings import Happening, SpokenAtSeat, SpokenAtTable
from voice_host.core.intents import Expectation
from voice_host.games.events import TABLE
from voice_host.phone.limits import Refused
from voice_host.sound.background_work import in_background
from voice_host.sound.samples import HEARING_RATE, Samples
from voice_host.speech_loop.talk_buttons import TalkButtons

if TYPE_CHECKING:
    from voice_host.hearing.ear_process import EarProcess

CANNOT_HEAR = "The host cannot recognise speech just now. Try again, or type your words."


class HoldToTalk:
    """`ear` gives the program's one recogniser. If no microphone has started it, the first press does."""

    def __init__(
        self,
        ear: "Callable[[], EarProcess]",
        buttons: TalkButtons,
        expectation_for: Callable[[str], Expectation],
        post: Callable[[Happening], None],
    ) -> None:
        self._ear, self._buttons, self._expectation_for, self._post = ear, buttons, expectation_for, post
        self._warming: asyncio.Task[None] | None = None

    def talking(self, device: str, held: bool) -> None:
        if held:
            self._buttons.press(device, time.monotonic())
            # An ear that hears no room has not been told which game this is.
            self._ear().expect(self._expectation_for(TABLE))
            self._warming = self._warming or asyncio.create_task(self._warm_up())
        else:
            self._buttons.release(device, time.monotonic())

    async def hear(self, device: str, player: str | None, samples: Samples, revision: int) -> str:
        """Returns the words once the host has answered them. The table view has no `player`."""
        recorded = self._buttons.recorded(device, len(samples) / HEARING_RATE, time.monotonic())
        expectation, ear = self._expectation_for(player or TABLE), self._ear()
        try:
            await in_background(ear.start)
            reading = await asyncio.wrap_future(ear.read_recording(samples, expectation))
        except (BadInput, Fault) as error:
            raise Refused(CANNOT_HEAR) from error
        if reading.text and not self._buttons.was_obeyed(reading, recorded):
            self._post(
                SpokenAtSeat(device, player, reading, revision)
                if player
                else SpokenAtTable(device, reading, revision)
            )
        return reading.text

    async def _warm_up(self) -> None:
        """The models load while the player is still speaking. `hear` reports any failure."""
        with suppress(BadInput, Fault):
            await in_background(self._ear().start)
