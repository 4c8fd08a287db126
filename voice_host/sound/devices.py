"""The microphone and the loudspeaker, at whatever rate and channel count they take.

The callbacks run on PortAudio's real-time thread, so they only copy blocks to and from queues.
"""

import ctypes
import os
import platform
import time
from abc import ABC, abstractmethod
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import cache
from itertools import product
from typing import Any, Literal

import numpy as np

from voice_host.sound.samples import BLOCK_SECONDS, HEARING_RATE, SPEAKING_RATE, Samples, resample, silence

Direction = Literal["input", "output"]

# The buffer to begin with, which every answer waits for. A machine that stutters gets a longer one.
LATENCY_SECONDS = 0.04
# An unplugged device raises nothing: its callbacks just stop.
LOST_AFTER_SECONDS = 5.0
BACKLOG_SECONDS = 30


class NoSound(Exception):
    """There is no device to listen or speak with. The message says why, in a sentence."""


class NoPortAudio(NoSound):
    """No device will ever be found."""


def portaudio() -> Any:
    _hush_libraries()
    try:
        import sounddevice
    except OSError as error:
        raise NoPortAudio("PortAudio is missing (on Debian: sudo apt-get install libportaudio2).") from error
    except Exception as error:  # its own error class cannot be named until it has imported
        raise NoSound(f"The sound system would not start: {error}.") from error
    return sounddevice


def list_devices_afresh() -> None:
    """PortAudio lists its devices only as it starts. No stream may be open."""
    with suppress(NoSound):
        sounddevice = portaudio()
        for step in (sounddevice._terminate, sounddevice._initialize):
            with suppress(sounddevice.PortAudioError):
                step()


@cache
def _hush_libraries() -> None:
    """ALSA and PortAudio print to the terminal at every probe and hiccup. We report what matters."""
    if platform.libc_ver()[0] == "glibc":
        # PortAudio has no switch for it. Only C's stream is changed; Python writes to the terminal as before.
        libc = ctypes.CDLL(None)
        libc.fopen.restype = ctypes.c_void_p
        if nowhere := libc.fopen(os.devnull.encode(), b"we"):
            ctypes.c_void_p.in_dll(libc, "stderr").value = nowhere


@dataclass(frozen=True)
class Block:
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
        self._stream, self.name = _open_stream(self.direction, wanted, rate, latency, self._callback)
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
        super().__init__(wanted, HEARING_RATE, 2 * LATENCY_SECONDS)

    def take(self) -> Iterator[tuple[float, Samples]]:
        """Each new block, mono at the device's rate, with the monotonic time at which it was in the air."""
        while self._blocks:
            moment, frames = self._blocks.popleft()
            yield moment, frames.mean(axis=1)

    def _callback(self, frames: Samples, _count: int, times: Any, _status: Any) -> None:
        self._last_callback = now = time.monotonic()
        self._blocks.append((now - self._delay(times.currentTime - times.inputBufferAdcTime), frames.copy()))
        self.on_block()


class Loudspeaker(Device):
    direction = "output"
    noun = "loudspeaker"
    instead = "read my answers on the screen"

    def __init__(self, wanted: str | None, latency: float = LATENCY_SECONDS) -> None:
        self._waiting: deque[Block] = deque()
        self._played: deque[Block] = deque(maxlen=round(BACKLOG_SECONDS / BLOCK_SECONDS))
        # The monotonic time at which the last block handed to the device will have left it.
        self.sounding_until = 0.0
        # How often the device has run dry in mid-speech.
        self.stutters = 0
        super().__init__(wanted, SPEAKING_RATE, latency)
        self._silence = Block(silence(BLOCK_SECONDS, self.rate), silence(BLOCK_SECONDS, HEARING_RATE))

    @property
    def seconds_waiting(self) -> float:
        return len(self._waiting) * BLOCK_SECONDS

    @property
    def busy(self) -> bool:
        return bool(self._waiting) or time.monotonic() < self.sounding_until

    def play(self, clip: Samples) -> None:
        rates = (self.rate, HEARING_RATE, SPEAKING_RATE)
        self._waiting.extend(map(Block, *(_in_blocks(clip, rate) for rate in rates)))

    def stop(self, after: float = 0) -> None:
        """Fades out over one block, since a cut would click."""
        last = None
        with suppress(IndexError):
            while self.seconds_waiting > after:
                last = self._waiting.pop()
        if last and time.monotonic() < self.sounding_until:
            self._waiting.append(Block(_faded(last.sound), _faded(last.reference)))

    def take_played(self) -> list[Block]:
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


def is_named(device_name: str, wanted: str) -> bool:
    return wanted.strip().casefold() in device_name.casefold()


def _open_stream(
    direction: Direction, wanted: str | None, rate: int, latency: float, callback: Callable[..., None]
) -> tuple[Any, str]:
    sounddevice = portaudio()
    stream_type = sounddevice.InputStream if direction == "input" else sounddevice.OutputStream
    for device in _candidates(direction, wanted):
        rates = dict.fromkeys([rate, round(device["default_samplerate"]), 48_000, 44_100])
        channel_counts = dict.fromkeys([1, 2, device[f"max_{direction}_channels"]])
        for each_rate, channels in product(rates, channel_counts):
            with suppress(sounddevice.PortAudioError):
                stream = stream_type(
                    device=device["index"],
                    samplerate=each_rate,
                    channels=channels,
                    blocksize=round(each_rate * BLOCK_SECONDS),
                    dtype="float32",
                    latency=latency,
                    callback=callback,
                )
                return stream, device["name"]
    raise NoSound(f"No sound device would open for {direction}.")


def devices_for(direction: Direction) -> list[dict[str, Any]]:
    sounddevice = portaudio()
    try:
        return [device for device in sounddevice.query_devices() if device[f"max_{direction}_channels"]]
    except sounddevice.PortAudioError:
        return []


def _candidates(direction: Direction, wanted: str | None) -> list[dict[str, Any]]:
    devices, default = devices_for(direction), portaudio().default.device[direction]
    return sorted(
        devices, key=lambda d: (not (wanted and is_named(d["name"], wanted)), d["index"] != default)
    )
