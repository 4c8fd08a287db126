"""Keeping the devices open."""

import subprocess
import sys

import pytest

from tests.support.pulse import PATIENCE_SECONDS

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
