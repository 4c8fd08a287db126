"""Tells a microphone from a loudspeaker's monitor, which PulseAudio offers when it has no microphone."""

import os
import sys
from typing import Any

PATIENCE_SECONDS = 2


def is_recording_a_loudspeaker() -> bool:
    """Whether this process's open input is such a monitor. The server may move it to one at any time."""
    if sys.platform != "linux":
        return False
    try:
        import pulsectl
    except OSError:  # There is no PulseAudio library.
        return False
    try:
        with pulsectl.Pulse("voice-host", connect=False) as server:
            server.connect(timeout=PATIENCE_SECONDS)
            return _records_a_loudspeaker(server)
    except pulsectl.PulseError:
        return False


def _records_a_loudspeaker(server: Any) -> bool:
    """The monitor of a virtual sink that we do not play to is somebody's virtual microphone."""
    ours = os.environ.get("PULSE_SINK") or server.server_info().default_sink_name
    monitors = {
        sink.monitor_source
        for sink in server.sink_list()
        if sink.name == ours or "device.api" in sink.proplist
    }
    return any(
        stream.source in monitors and stream.proplist.get("application.process.id") == str(os.getpid())
        for stream in server.source_output_list()
    )
