"""Keeping the devices open."""

import subprocess
import sys

import pytest

from tests.support.pulse import PATIENCE_SECONDS, wait_until

# A virtual loudspeaker cannot be made to run dry at will, so its count of stutters is set.
STUTTERING = """
import asyncio
from voice_host.storage.settings import load_settings
from voice_host.sound.open_devices import STUTTERS, OpenDevices

async def main():
    devices = OpenDevices(load_settings(), print)
    microphone, loudspeaker = devices.microphone, devices.loudspeaker
    loudspeaker.stutters = STUTTERS
    keeping = asyncio.create_task(devices.keep(lambda: True, lambda *devices: asyncio.sleep(0)))
    while devices.loudspeaker in (loudspeaker, None):
        await asyncio.sleep(0.02)
    print(devices.loudspeaker.latency > loudspeaker.latency, devices.microphone is microphone)
    keeping.cancel()
    devices.close()

asyncio.run(main())
"""


@pytest.mark.slow
def test_a_stuttering_loudspeaker_gets_a_longer_buffer_unannounced_while_the_microphone_stays_open(pulse):
    said = subprocess.check_output(
        [sys.executable, "-c", STUTTERING], env=pulse.env, timeout=PATIENCE_SECONDS
    )

    assert said.split() == [b"True", b"True"]


WATCHING = """
import asyncio
from voice_host.storage.settings import load_settings
from voice_host.sound.open_devices import OpenDevices

devices = OpenDevices(load_settings(), lambda trouble: print(trouble, flush=True))
asyncio.run(devices.keep(lambda: True, lambda *devices: asyncio.sleep(0)))
"""


@pytest.mark.slow
def test_the_loudspeakers_monitor_is_no_microphone_at_the_start_or_when_the_server_moves_us_to_it(
    pulse, home
):
    pulse.unplug("microphone")
    env = {name: value for name, value in pulse.env.items() if name != "PULSE_SOURCE"}

    def pactl(*arguments):
        return subprocess.check_output(["pactl", *arguments], env=env, text=True)

    def wait_for(words):
        wait_until(lambda: words in (home / "said").read_text(), words)

    with (home / "said").open("w") as said:
        host = subprocess.Popen([sys.executable, "-c", WATCHING], env=env, stdout=said)
    try:
        wait_for("No microphone was found")
        pulse.plug_in("microphone")
        pactl("set-default-source", "microphone.monitor")
        wait_for("The microphone is working now")
        stream = pactl("list", "short", "source-outputs").splitlines()[-1].split()[0]
        pactl("move-source-output", stream, "loudspeaker.monitor")
        wait_for("The microphone has stopped")
    finally:
        host.kill()
        host.wait()

    assert (home / "said").read_text().splitlines()[:3] == [
        "No microphone was found, so type your commands or use a phone.",
        "The microphone is working now.",
        "The microphone has stopped, so type your commands or use a phone.",
    ]
