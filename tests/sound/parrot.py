"""A tiny host on the real LiveLoop, run as a child by test_live.py.

It says each line of its input, prints what the loop delivers as JSON lines, and ends with its input.
"""

import asyncio
import ctypes.util
import json
import sys
from pathlib import Path

from voice_host.core.happenings import Quiet
from voice_host.core.intents import BARE_ANSWERS, Expectation, Reading
from voice_host.core.speech import Speech
from voice_host.sound.portaudio import NoSound
from voice_host.speech_loop.live import LiveLoop
from voice_host.storage.settings import load_settings


def report(**event):
    print(json.dumps(event), flush=True)


async def deliver(heard):
    if isinstance(heard, Reading):
        report(heard=heard.intent.name if heard.intent else None, addressed=heard.addressed)
    elif isinstance(heard, Quiet):
        report(quiet=True)
    else:
        report(trouble=heard.text)


async def meter(loop):
    """Reports once the level has risen with a voice and fallen again."""
    while loop.level() < 0.5:
        await asyncio.sleep(0.01)
    while loop.level() > 0.01:
        await asyncio.sleep(0.01)
    report(meter="rose and fell")


def take_only_48_khz_stereo():
    """PulseAudio takes any format, so a USB device's refusal has to be put on."""
    import sounddevice

    def fussy(stream_type):
        def open_stream(**format):
            if (format["samplerate"], format["channels"]) != (48_000, 2):
                raise sounddevice.PortAudioError("Invalid sample rate", -9997)
            return stream_type(**format)

        return open_stream

    sounddevice.InputStream = fussy(sounddevice.InputStream)
    sounddevice.OutputStream = fussy(sounddevice.OutputStream)


async def main():
    if "--fussy" in sys.argv:
        take_only_48_khz_stereo()
    if "--no-portaudio" in sys.argv:
        find_library = ctypes.util.find_library
        ctypes.util.find_library = lambda name: None if "portaudio" in name else find_library(name)
    try:
        loop = LiveLoop(load_settings(), Path("output.wav"))
    except NoSound as reason:
        report(no_sound=str(reason))
        return
    loop.expect(Expectation("mansion", awaiting=BARE_ANSWERS))
    running = asyncio.create_task(loop.run(deliver))
    while line := await asyncio.to_thread(sys.stdin.readline):
        if line == "STOP\n":
            loop.stop()
        elif line == "ATTEND\n":
            loop.attend()
            report(attending=True)
        elif line == "METER\n":
            await meter(loop)
        else:
            loop.say([Speech(line)])
    running.cancel()
    loop.close()


if __name__ == "__main__":
    asyncio.run(main())
