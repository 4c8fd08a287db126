"""The microphone and the loudspeaker, as queues of blocks.

The callbacks run on PortAudio's real-time thread, so they only copy blocks to and from queues.
"""

import time
from abc import ABC, abstractmethod
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

import numpy as np

from voice_host.sound.portaudio import Direction, is_named, open_stream, portaudio
from voice_host.sound.samples import (
    BLOCK_SECONDS,
    HEARING_RATE,
    SPEAKING_RATE,
    Downmix,
    Samples,
    resample,
    silence,
)

# The buffer to begin with, which every answer waits for. A machine that stutters gets a longer one.
LATENCY_SECONDS = 0.04
# An unplugged device raises nothing: its callbacks just stop.
LOST_AFTER_SECONDS = 5.0
BACKLOG_SECONDS = 30


@dataclass(frozen=True)
class SoundBlock:
    """One callback's sound: at the device's rate, at the ear's, and unless it is silence, at Piper's."""

    sound: Samples
    reference: Samples
    speech: Samples | None = None


class Device(ABC):
    """An open stream on the first device that works: those whose name holds `wanted`, then the system's."""

    direction: Direction
    noun: str
    # What the table can do without it.
    instead: str

    def __init__(self, wanted: str | None, rate: int, latency: float) -> None:
        self._stream, self.name = open_stream(self.direction, wanted, rate, latency, self._callback)
        self.as_wanted = not wanted or is_named(self.name, wanted)
        self.rate = round(self._stream.samplerate)
        self.latency = float(self._stream.latency)
        self._last_callback = time.monotonic()

    @property
    def lost(self) -> bool:
        return not self._stream.active or time.monotonic() - self._last_callback > LOST_AFTER_SECONDS

    def start(self) -> None:
        self._last_callback = time.monotonic()
        # One that will not start is then `lost`, like one that stops later.
        with suppress(portaudio().PortAudioError):
            self._stream.start()

    def close(self) -> None:
        self._stream.close()

    @abstractmethod
    def _callback(self, frames: Samples, count: int, times: Any, status: Any) -> None: ...

    def _delay(self, reported: float) -> float:
        """Some drivers give no timestamps."""
        return reported if 0 < reported < 2 else self.latency


class Microphone(Device):
    direction = "input"
    noun = "microphone"
    instead = "type your commands or use a phone"

    def __init__(self, wanted: str | None) -> None:
        # Called from the real-time thread, so it must not wait.
        self.on_block: Callable[[], None] = lambda: None
        self._blocks: deque[tuple[float, Samples]] = deque(maxlen=round(BACKLOG_SECONDS / BLOCK_SECONDS))
        self._downmix = Downmix()
        super().__init__(wanted, HEARING_RATE, 2 * LATENCY_SECONDS)

    def take(self) -> Iterator[tuple[float, Samples]]:
        """Each new block, mono at the device's rate, with the monotonic time at which it was in the air."""
        while self._blocks:
            moment, frames = self._blocks.popleft()
            yield moment, self._downmix.mono(frames)

    def _callback(self, frames: Samples, _count: int, times: Any, _status: Any) -> None:
        self._last_callback = now = time.monotonic()
        self._blocks.append((now - self._delay(times.currentTime - times.inputBufferAdcTime), frames.copy()))
        self.on_block()


class Loudspeaker(Device):
    direction = "output"
    noun = "loudspeaker"
    instead = "read my answers on the screen"

    def __init__(self, wanted: str | None, latency: float = LATENCY_SECONDS) -> None:
        self._waiting: deque[SoundBlock] = deque()
        self._played: deque[SoundBlock] = deque(maxlen=round(BACKLOG_SECONDS / BLOCK_SECONDS))
        # The monotonic time at which the last block handed to the device will have left it.
        self.sounding_until = 0.0
        # How often the device has run dry in mid-speech.
        self.stutters = 0
        super().__init__(wanted, SPEAKING_RATE, latency)
        self._silence = SoundBlock(silence(BLOCK_SECONDS, self.rate), silence(BLOCK_SECONDS, HEARING_RATE))

    @property
    def seconds_waiting(self) -> float:
        return len(self._waiting) * BLOCK_SECONDS

    @property
    def busy(self) -> bool:
        return bool(self._waiting) or time.monotonic() < self.sounding_until

    def play(self, clip: Samples) -> None:
        rates = (self.rate, HEARING_RATE, SPEAKING_RATE)
        self._waiting.extend(map(SoundBlock, *(_in_blocks(clip, rate) for rate in rates)))

    def stop(self, after: float = 0) -> None:
        """Fades out over one block, since a cut would click."""
        last = None
        with suppress(IndexError):
            while self.seconds_waiting > after:
                last = self._waiting.pop()
        if last and time.monotonic() < self.sounding_until:
            self._waiting.append(SoundBlock(_faded(last.sound), _faded(last.reference)))

    def take_played(self) -> list[SoundBlock]:
        """The blocks that really went to the device, silent ones included."""
        return [self._played.popleft() for _ in range(len(self._played))]

    def _callback(self, frames: Samples, _count: int, times: Any, status: Any) -> None:
        self._last_callback = now = time.monotonic()
        try:
            block = self._waiting.popleft()
        except IndexError:
            block = self._silence
        else:
            delay = self._delay(times.outputBufferDacTime - times.currentTime)
            self.sounding_until = now + delay + BLOCK_SECONDS
            self.stutters += status.output_underflow
        frames[:] = block.sound[:, None]
        self._played.append(block)


def _in_blocks(clip: Samples, rate: int) -> Samples:
    sound, size = resample(clip, SPEAKING_RATE, rate), round(rate * BLOCK_SECONDS)
    return np.pad(sound, (0, -len(sound) % size)).reshape(-1, size)


def _faded(sound: Samples) -> Samples:
    return sound * np.linspace(1, 0, len(sound), dtype=np.float32)
