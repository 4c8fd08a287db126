"""How soon Ctrl-C and SIGTERM stop the host: `python -m benchmarks.live.stopping`."""

import signal
import subprocess
import tempfile
import time
from contextlib import closing
from itertools import cycle
from pathlib import Path

from benchmarks.live.commands import GAME
from benchmarks.rig.program import COMMAND, LOOPBACK
from benchmarks.rig.pulse import Pulse
from voice_host.app.checkup.first_run import MARK

MOMENTS = [0.2, 0.5, 0.8, 1.1, 1.5, 2, 2.5, 3, 4]


def main() -> None:
    with tempfile.TemporaryDirectory() as home, closing(Pulse(Path(home))) as pulse:
        Path(home, MARK).touch()
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.DEVNULL, "stderr": subprocess.PIPE}
        for moment, sign in zip(MOMENTS, cycle([signal.SIGINT, signal.SIGTERM])):
            command = [*COMMAND, "play", *GAME, *LOOPBACK]
            with subprocess.Popen(command, env=pulse.env | {"VOICE_HOST_HOME": home}, **pipes) as host:
                time.sleep(moment)
                began = time.monotonic()
                host.send_signal(sign)
                clean = b"Traceback" not in host.communicate()[1]
            took = time.monotonic() - began
            print(f"{sign.name} at {moment} s: {took:.2f} s, status {host.returncode}, no traceback: {clean}")


if __name__ == "__main__":
    main()
