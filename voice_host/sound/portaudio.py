"""Loads PortAudio, finds a device by name, and opens it at whatever rate and channel count it takes."""

import ctypes
import os
import platform
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from itertools import product
from typing import Any, Literal

from voice_host.sound.monitors import is_recording_a_loudspeaker
from voice_host.sound.samples import BLOCK_SECONDS

Direction = Literal["input", "output"]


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


def is_named(device_name: str, wanted: str) -> bool:
    return wanted.strip().casefold() in device_name.casefold()


def open_stream(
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
                if direction == "input" and is_recording_a_loudspeaker():
                    stream.close()
                    break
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
