"""Keeps a microphone and a loudspeaker open: tells the table when one goes, and finds it again by name."""

import asyncio
import threading
import time
from collections.abc import Awaitable, Callable
from contextlib import suppress

from voice_host.sound.background_work import in_background
from voice_host.sound.devices import LATENCY_SECONDS, Device, Loudspeaker, Microphone
from voice_host.sound.monitors import is_recording_a_loudspeaker
from voice_host.sound.portaudio import NoPortAudio, NoSound, list_devices_afresh
from voice_host.storage.settings import Settings

WATCH_SECONDS, ASK_SERVER_SECONDS = 0.25, 1.0
# The wait between searches doubles from the first to the last.
FIRST_SEARCH_SECONDS, LAST_SEARCH_SECONDS = 1.0, 10.0
STUTTERS, LONGEST_LATENCY_SECONDS = 3, 0.16
KINDS: tuple[type[Device], ...] = (Microphone, Loudspeaker)

Equip = Callable[[Microphone | None, Loudspeaker | None], Awaitable[None]]


class OpenDevices:
    """The constructor opens what it can, and raises NoPortAudio if there never will be anything."""

    def __init__(self, settings: Settings, on_trouble: Callable[[str], None]) -> None:
        self._settings, self._on_trouble = settings, on_trouble
        self._latency = LATENCY_SECONDS
        # PortAudio is not thread-safe.
        self._lock = threading.Lock()
        self._closed = False
        self._next_asking = 0.0
        # The loudspeaker is closed for a moment only, so speech should wait for it.
        self.reopening = False
        self.microphone, self.loudspeaker = self._open(None, None)
        missing = [kind for kind, device in zip(KINDS, self._both, strict=True) if not device]
        if len(missing) == len(KINDS):
            on_trouble("No microphone or loudspeaker was found. I'll carry on by keyboard and phone.")
        elif missing:
            on_trouble(f"No {missing[0].noun} was found, so {missing[0].instead}.")
        for device in filter(None, self._both):
            self._tell_if_stand_in(device)

    @property
    def _both(self) -> tuple[Microphone | None, Loudspeaker | None]:
        return self.microphone, self.loudspeaker

    async def keep(self, is_idle: Callable[[], bool], equip: Equip) -> None:
        """Starts the devices and watches them. `equip` makes ready for each before it starts."""
        await equip(*self._both)
        for device in filter(None, self._both):
            device.start()
        wait, last_search = FIRST_SEARCH_SECONDS, time.monotonic()
        while True:
            await asyncio.sleep(WATCH_SECONDS)
            await self._drop_lost()
            waited = time.monotonic() - last_search
            if self._stutters() and is_idle():
                await self._lengthen_buffer(equip)
            elif all(device and device.as_wanted for device in self._both):
                # Not at once, or a device that keeps failing would be announced every second.
                wait = FIRST_SEARCH_SECONDS if waited > 3 * LAST_SEARCH_SECONDS else wait
            elif waited > wait:
                await self._search(equip, afresh=is_idle() or not any(self._both))
                wait, last_search = min(2 * wait, LAST_SEARCH_SECONDS), time.monotonic()

    def close(self) -> None:
        self._closed = True
        self._close(*self._both)

    def _stutters(self) -> bool:
        stutters = self.loudspeaker.stutters if self.loudspeaker else 0
        return stutters >= STUTTERS and self._latency < LONGEST_LATENCY_SECONDS

    async def _lengthen_buffer(self, equip: Equip) -> None:
        """The microphone stays open: the host has just fallen silent, so this is when players answer."""
        self._latency *= 2
        await self._search(equip, afresh=False, reopen=self.loudspeaker)

    async def _drop_lost(self) -> None:
        lost = [device for device in self._both if device and device.lost]
        if self.microphone and not lost and await self._is_microphone_swapped():
            lost = [self.microphone]
        if lost:
            self.microphone = None if self.microphone in lost else self.microphone
            self.loudspeaker = None if self.loudspeaker in lost else self.loudspeaker
            for device in lost:
                self._on_trouble(f"The {device.noun} has stopped, so {device.instead}.")
            await in_background(lambda: self._close(*lost))

    async def _is_microphone_swapped(self) -> bool:
        """PulseAudio moves the stream of an unplugged microphone to a monitor, and does not end it."""
        if time.monotonic() < self._next_asking:
            return False
        self._next_asking = time.monotonic() + ASK_SERVER_SECONDS
        return await in_background(is_recording_a_loudspeaker)

    async def _search(self, equip: Equip, *, afresh: bool, reopen: Loudspeaker | None = None) -> None:
        """A device that was just plugged in is only found `afresh`, which briefly closes the other."""
        before = self._both
        if afresh:
            self.reopening = self.loudspeaker is not None
            self.microphone = self.loudspeaker = None
            await in_background(lambda: self._close(*before, then=list_devices_afresh))
        elif reopen:
            self.reopening, self.loudspeaker = True, None
            await in_background(lambda: self._close(reopen))
        found = await in_background(lambda: self._open(*self._both))
        await equip(*found)
        for device in found:
            if device and device not in before:
                device.start()
        self.microphone, self.loudspeaker = found
        self.reopening = False
        for old, new in zip(before, found, strict=True):
            if old and not new:
                self._on_trouble(f"The {old.noun} has stopped, so {old.instead}.")
            elif new and (not old or old.as_wanted != new.as_wanted) and not self._tell_if_stand_in(new):
                self._on_trouble(f"The {new.noun} is working now.")

    def _open(
        self, microphone: Microphone | None, loudspeaker: Loudspeaker | None
    ) -> tuple[Microphone | None, Loudspeaker | None]:
        """Adds whichever is missing."""
        with self._lock:
            try:
                microphone = microphone or (None if self._closed else Microphone(self._settings.microphone))
            except NoPortAudio:
                raise
            except NoSound:
                pass
            if not (loudspeaker or self._closed):
                with suppress(NoSound):
                    loudspeaker = Loudspeaker(self._settings.loudspeaker, self._latency)
        return microphone, loudspeaker

    def _close(self, *devices: Device | None, then: Callable[[], None] | None = None) -> None:
        with self._lock:
            for device in filter(None, devices):
                device.close()
            if then and not self._closed:
                then()

    def _tell_if_stand_in(self, device: Device) -> bool:
        if not device.as_wanted:
            wanted = getattr(self._settings, device.noun)
            self._on_trouble(f"I cannot open the {device.noun} called {wanted}, so I am using {device.name}.")
        return not device.as_wanted
