"""The speech loop on a recording, which waits while the host speaks and so runs faster than real time."""

import asyncio
import time
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path

import numpy as np

from voice_host.core.happenings import Quiet
from voice_host.core.intents import Expectation, Reading
from voice_host.core.speech import Deliver, Speech
from voice_host.hearing.ear import Ear, open_ear
from voice_host.models import fetch_recognizer, fetch_voices
from voice_host.sound.files import WavWriter
from voice_host.sound.samples import HEARING_RATE, SPEAKING_RATE, Resampler, Samples
from voice_host.speaking.ambience import Ambience
from voice_host.speaking.clips import Delivery, SpokenLine, lines
from voice_host.storage.settings import Settings

# However large the source's blocks, the host answers each utterance before it hears the next.
STEP = HEARING_RATE // 10


class RecordedLoop:
    """A `SpeechLoop`. `source` yields 16 kHz blocks, and is pulled on a worker thread while the host is idle.

    With no source it only speaks, until it is cancelled. With no output it only listens.
    """

    def __init__(self, settings: Settings, source: Iterator[Samples] | None, output: Path | None) -> None:
        self._settings = settings
        self._source = source
        self._started = time.monotonic()
        self._samples_heard = 0
        self._expectation: Expectation | None = None
        self._manner = Delivery()
        self._ambience = Ambience(None)
        self._lines: deque[SpokenLine] = deque()
        self._owes_quiet = asyncio.Event()
        if source is not None:
            fetch_recognizer(settings)
        if output:
            fetch_voices(settings)
        self._wav = WavWriter(output, SPEAKING_RATE) if output else None
        self._resampler = Resampler(HEARING_RATE, SPEAKING_RATE)

    async def run(self, deliver: Deliver) -> None:
        while self._source is None:
            await self._owes_quiet.wait()
            await self._speak(deliver)
        ear = await asyncio.to_thread(open_ear, self._settings)
        steps = (block[at : at + STEP] for block in self._source for at in range(0, len(block), STEP))
        ended = False
        while not ended:
            await self._speak(deliver)
            step = await asyncio.to_thread(next, steps, None)
            ended = step is None
            if step is not None:
                self._samples_heard += len(step)
                if self._wav:
                    self._wav.write(self._resampler.convert(step))
            # The ear is not thread-safe, so only the worker touches it.
            expectation, self._expectation = self._expectation, None
            for reading in await asyncio.to_thread(_hear, ear, expectation, step):
                await deliver(reading)
                await self._speak(deliver)
        await self._speak(deliver)

    def say(self, speech: Sequence[Speech]) -> None:
        if speech:
            self._owes_quiet.set()
        if self._wav:
            self._lines.extend(line for each in speech for line in lines(each, self._settings, self._manner))

    def stop(self) -> None:
        self._lines.clear()

    def attend(self, speaker: str | None = None) -> None:
        """A recording has no key to press, so this only silences the host."""
        self.stop()

    def level(self) -> float:
        return 0

    def prepare(self, texts: Sequence[str]) -> None:
        """A recording waits for the host, so there is nothing to gain."""

    def rehearse_with(self, first_line_for: Callable[[Reading], Speech | None]) -> None:
        """Nor from this."""

    def set_ambience(self, name: str | None) -> None:
        if name != self._ambience.name:
            self._ambience = Ambience(name)

    def expect(self, expectation: Expectation, question: int = 0) -> None:
        """A recording waits for each question, so every answer is to the present one."""
        self._expectation = expectation

    def adjust(self, speed: float, volume: float) -> None:
        self._manner = Delivery(speed, volume)

    def now(self) -> float:
        if self._source is None:
            return time.monotonic() - self._started
        # The host's own speech is left out, so that a game goes the same way with and without an output.
        return self._samples_heard / HEARING_RATE

    def close(self) -> None:
        """Says what remains, and finishes the WAV."""
        if self._wav:
            try:
                while self._lines:
                    self._write_first_line(self._lines[0].clip())
                self._finish_players_sound()
            finally:
                self._wav.close()
                self._wav = None

    async def _speak(self, deliver: Deliver) -> None:
        # The host may answer a Quiet with more speech.
        while self._owes_quiet.is_set():
            while self._lines:
                line = self._lines[0]
                clip = await asyncio.to_thread(line.clip)
                # Otherwise it was stopped meanwhile.
                if self._lines and self._lines[0] is line:
                    self._write_first_line(clip)
            self._owes_quiet.clear()
            await deliver(Quiet())

    def _write_first_line(self, clip: Samples) -> None:
        line = self._lines.popleft()
        self._finish_players_sound()
        if self._wav:
            sound = np.concatenate([clip, line.pause()])
            self._wav.write(self._ambience.under(sound, line.manner.volume, last=not self._lines))

    def _finish_players_sound(self) -> None:
        """The resampler holds back a little, which belongs before the host's answer."""
        if self._wav:
            self._wav.write(self._resampler.finish())


def _hear(ear: Ear, expectation: Expectation | None, step: Samples | None) -> list[Reading]:
    if expectation:
        ear.expect(expectation)
    return ear.flush() if step is None else ear.hear(step)
