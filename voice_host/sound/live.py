"""The speech loop at a real table: microphone to ear, and Piper to loudspeaker."""

import asyncio
import threading
import time
from collections.abc import Callable, Sequence
from concurrent.futures import Future
from contextlib import ExitStack, suppress
from pathlib import Path
from typing import TypeVar

import numpy as np

from voice_host.hearing.process import EarProcess
from voice_host.intents import Expectation
from voice_host.models import fetch_recognizer, fetch_voices
from voice_host.settings import Settings
from voice_host.sound.devices import Loudspeaker, Microphone, NoSound, is_named, portaudio
from voice_host.sound.files import WavWriter
from voice_host.sound.gate import EchoGate
from voice_host.sound.samples import BLOCK_SECONDS, HEARING_RATE, SPEAKING_RATE, Resampler, silence
from voice_host.speaking.clips import Manner, lines
from voice_host.speaking.speaker import Speaker
from voice_host.speaking.voice import PAUSE_SECONDS
from voice_host.speech import Deliver, Heard, Quiet, Speech, Trouble

__all__ = ["LiveLoop", "NoSound"]

SomeDevice = TypeVar("SomeDevice", Microphone, Loudspeaker)

# The loudspeaker is handed the next clip when it has this little left.
REFILL_SECONDS = 0.5


class LiveLoop:
    """A `SpeechLoop`. The constructor opens the devices and then fetches any model that they need."""

    def __init__(self, settings: Settings, output: Path | None = None) -> None:
        portaudio()
        self._settings = settings
        self._started = time.monotonic()
        self._heard: asyncio.Queue[Heard] = asyncio.Queue()
        self._manner = Manner()
        self._gate = EchoGate()
        self._owes_quiet = False
        with ExitStack() as opened:
            self._microphone = self._open(Microphone, settings.microphone, opened)
            self._loudspeaker = self._open(Loudspeaker, settings.loudspeaker, opened)
            if not (self._microphone or self._loudspeaker):
                raise NoSound("No microphone or loudspeaker was found.")
            self._wav = self._speaker = self._ear = None
            if output:
                self._wav = WavWriter(output, self._loudspeaker.rate if self._loudspeaker else SPEAKING_RATE)
                opened.callback(self._wav.close)
            if self._microphone:
                fetch_recognizer(settings)
                self._resampler = Resampler(self._microphone.rate, HEARING_RATE)
                self._ear = EarProcess(settings, self._post, lambda text: self._post(Trouble(text)))
                opened.callback(self._ear.close)
            if self._loudspeaker:
                fetch_voices(settings)
                self._speaker = Speaker(settings.voice)
                opened.callback(self._speaker.close)
            self._opened = opened.pop_all()

    async def run(self, deliver: Deliver) -> None:
        self._loop = asyncio.get_running_loop()
        if self._ear:
            # A question asked sooner would get its answer before anyone was listening.
            await _in_background(self._ear.start)
        for device in filter(None, [self._microphone, self._loudspeaker]):
            device.start()
        # Two tasks, so that sound keeps flowing while the host thinks.
        tasks = [asyncio.create_task(self._move_sound()), asyncio.create_task(self._pass_on(deliver))]
        try:
            await asyncio.gather(*tasks)
        finally:
            for task in tasks:
                task.cancel()
            self.stop()

    def say(self, speech: Sequence[Speech]) -> None:
        self._owes_quiet |= bool(speech)
        if self._speaker:
            self._speaker.say([line for each in speech for line in lines(each, self._settings, self._manner)])

    def stop(self) -> None:
        if self._speaker and self._loudspeaker:
            self._speaker.stop()
            self._loudspeaker.stop()

    def expect(self, expectation: Expectation) -> None:
        if self._ear:
            self._ear.expect(expectation)

    def adjust(self, speed: float, volume: float) -> None:
        self._manner = Manner(speed, volume)

    def now(self) -> float:
        return time.monotonic() - self._started

    def close(self) -> None:
        self.stop()
        self._opened.close()

    def _open(self, kind: type[SomeDevice], wanted: str | None, opened: ExitStack) -> SomeDevice | None:
        try:
            device = kind(wanted)
        except NoSound:
            self._report(f"No {kind.noun} was found, so {kind.instead}.")
            return None
        opened.callback(device.close)
        if wanted and not is_named(device.name, wanted):
            self._report(f"I cannot open the {kind.noun} called {wanted}, so I am using {device.name}.")
        return device

    def _report(self, trouble: str) -> None:
        self._heard.put_nowait(Trouble(trouble))

    def _post(self, heard: Heard) -> None:
        """From the ear's thread, which may outlive the asyncio loop."""
        with suppress(RuntimeError):
            self._loop.call_soon_threadsafe(self._heard.put_nowait, heard)

    async def _pass_on(self, deliver: Deliver) -> None:
        while True:
            heard = await self._heard.get()
            # The host may have begun to speak again while a Quiet waited its turn.
            if not (isinstance(heard, Quiet) and self._owes_quiet):
                await deliver(heard)

    async def _move_sound(self) -> None:
        while True:
            self._drop_lost_devices()
            self._listen()
            if not self._speak() and self._owes_quiet:
                self._owes_quiet = False
                self._heard.put_nowait(Quiet())
            await asyncio.sleep(BLOCK_SECONDS)

    def _listen(self) -> None:
        if not (self._microphone and self._ear):
            return
        gated = self._loudspeaker if self._settings.half_duplex else None
        for moment, block in self._microphone.take():
            host_sounding = gated is not None and moment < gated.sounding_until
            if host_sounding and self._gate.is_open:
                # Half an utterance could be another command: "room twenty" of "room twenty-one".
                self._ear.reset()
            if admitted := self._gate.admit(block, host_sounding=host_sounding):
                self._ear.hear(self._resampler.convert(np.concatenate(admitted)))

    def _speak(self) -> bool:
        """Keeps the loudspeaker fed. Returns whether there is more to be heard from it."""
        speaker, loudspeaker = self._speaker, self._loudspeaker
        if not (speaker and loudspeaker):
            return False
        if loudspeaker.seconds_waiting < REFILL_SECONDS:
            clip = speaker.take(after_speech=loudspeaker.busy)
            if clip is not None:
                loudspeaker.play(clip)
        busy = speaker.busy or loudspeaker.busy
        played = loudspeaker.take_played()
        if self._owes_quiet and not busy:
            played.append(silence(2 * PAUSE_SECONDS, loudspeaker.rate))
        if self._wav and played:
            self._wav.write(np.concatenate(played))
        return busy

    def _drop_lost_devices(self) -> None:
        if self._microphone and self._microphone.lost:
            self._microphone = None
            self._report(f"The microphone has stopped, so {Microphone.instead}.")
        if self._loudspeaker and self._loudspeaker.lost:
            self.stop()
            self._loudspeaker = self._speaker = None
            self._report(f"The loudspeaker has stopped, so {Loudspeaker.instead}.")


async def _in_background(work: Callable[[], None]) -> None:
    """Like `asyncio.to_thread`, but the program's exit does not wait for the work."""
    outcome: Future[None] = Future()
    outcome.set_running_or_notify_cancel()

    def attempt() -> None:
        try:
            work()
        except Exception as error:
            outcome.set_exception(error)
        else:
            outcome.set_result(None)

    threading.Thread(target=attempt, daemon=True).start()
    await asyncio.wrap_future(outcome)
