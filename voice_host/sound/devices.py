"""The microphone and the loudspeaker, at whatever rate and channel count they take.

The callbacks run on PortAudio's real-time thread, so they only copy blocks to and from queues.
"""

import time
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import suppress
from itertools import product
from typing import Any, Literal

import numpy as np

from voice_host.sound.samples import BLOCK_SECONDS, HEARING_RATE, SPEAKING_RATE, Samples, resample

Direction = Literal["input", "output"]

# Enough to ride out a busy moment on a small machine.
LATENCY_SECONDS = 0.08
# An unplugged device raises nothing: its callbacks just stop.
LOST_AFTER_SECONDS = 5.0
BACKLOG_SECONDS = 30


class NoSound(Exception):
    """There is no device to listen or speak with. The message says why, in a sentence."""


def portaudio() -> Any:
    try:
        import sounddevice
    except OSError as error:
        raise NoSound("PortAudio is missing (on Debian: sudo apt-get install libportaudio2).") from error
    except Exception as error:  # its own error class cannot be named until it has imported
        raise NoSound(f"The sound system would not start: {error}.") from error
    return sounddevice


class Device:
    """An open stream on the first device that works: those whose name holds `wanted`, then the system's."""

    def __init__(self, direction: Direction, wanted: str | None, rate: int, callback: Callable[..., None]):
        self._stream, self.name = _open_stream(direction, wanted, rate, callback)
        self.rate = round(self._stream.samplerate)
        self._block_size = int(self._stream.blocksize)
        self._latency = float(self._stream.latency)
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

    def _delay(self, reported: float) -> float:
        """Some drivers give no timestamps."""
        return reported if 0 < reported < 2 else self._latency


class Microphone(Device):
    noun = "microphone"
    instead = "type your commands or use a phone"

    def __init__(self, wanted: str | None) -> None:
        self._blocks: deque[tuple[float, Samples]] = deque(maxlen=round(BACKLOG_SECONDS / BLOCK_SECONDS))
        super().__init__("input", wanted, HEARING_RATE, self._callback)

    def take(self) -> Iterator[tuple[float, Samples]]:
        """Each new block, mono at the device's rate, with the monotonic time at which it was in the air."""
        while self._blocks:
            moment, frames = self._blocks.popleft()
            yield moment, frames.mean(axis=1)

    def _callback(self, frames: Samples, _count: int, times: Any, _status: Any) -> None:
        self._last_callback = now = time.monotonic()
        self._blocks.append((now - self._delay(times.currentTime - times.inputBufferAdcTime), frames.copy()))


class Loudspeaker(Device):
    noun = "loudspeaker"
    instead = "read my answers on the screen"

    def __init__(self, wanted: str | None) -> None:
        self._waiting: deque[Samples] = deque()
        self._played: deque[Samples] = deque()
        # The monotonic time at which the last block handed to the device will have left it.
        self.sounding_until = 0.0
        super().__init__("output", wanted, SPEAKING_RATE, self._callback)

    @property
    def seconds_waiting(self) -> float:
        return len(self._waiting) * BLOCK_SECONDS

    @property
    def busy(self) -> bool:
        return bool(self._waiting) or time.monotonic() < self.sounding_until

    def play(self, clip: Samples) -> None:
        sound = resample(clip, SPEAKING_RATE, self.rate)
        self._waiting.extend(np.pad(sound, (0, -len(sound) % self._block_size)).reshape(-1, self._block_size))

    def stop(self) -> None:
        self._waiting.clear()

    def take_played(self) -> list[Samples]:
        """The blocks that really went to the device, at its rate, without the silence between speeches."""
        return [self._played.popleft() for _ in range(len(self._played))]

    def _callback(self, frames: Samples, _count: int, times: Any, _status: Any) -> None:
        self._last_callback = now = time.monotonic()
        try:
            block = self._waiting.popleft()
        except IndexError:
            frames.fill(0)
            return
        self.sounding_until = now + self._delay(times.outputBufferDacTime - times.currentTime) + BLOCK_SECONDS
        frames[:] = block[:, None]
        self._played.append(block)


def is_named(device_name: str, wanted: str) -> bool:
    return wanted.strip().casefold() in device_name.casefold()


def _open_stream(
    direction: Direction, wanted: str | None, rate: int, callback: Callable[..., None]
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
                    latency=LATENCY_SECONDS,
                    callback=callback,
                )
                return stream, device["name"]
    raise NoSound(f"No sound device would open for {direction}.")


def _candidates(direction: Direction, wanted: str | None) -> list[dict[str, Any]]:
    sounddevice = portaudio()
    devices = [device for device in sounddevice.query_devices() if device[f"max_{direction}_channels"]]
    default = sounddevice.default.device[direction]
    return sorted(
        devices, key=lambda d: (not (wanted and is_named(d["name"], wanted)), d["index"] != default)
    )
