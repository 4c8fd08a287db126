"""A private PulseAudio whose null sinks stand in for the microphone and the loudspeaker."""

import os
import subprocess
import threading
import time
from collections.abc import Callable
from pathlib import Path

import numpy as np

from benchmarks.rig.flite import flite
from voice_host.sound.samples import HEARING_RATE, Samples

# Only a run that is failing waits this long.
PATIENCE_SECONDS = 120
AUDIBLE = 0.005
RAW = ["--raw", f"--rate={HEARING_RATE}", "--channels=1", "--format=float32le", "--latency-msec=20"]
SINK = f"module-null-sink rate={HEARING_RATE} channels=1 norewinds=1"


def wait_until(condition: Callable[[], object], what: str) -> None:
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not condition():
        if time.monotonic() > deadline:
            raise TimeoutError(f"Gave up waiting for {what}.")
        time.sleep(0.02)


class Pulse:
    """PortAudio lists its devices once, on import, so the program under test must be a child process."""

    def __init__(self, folder: Path) -> None:
        self._variables = {
            "PULSE_SERVER": f"unix:{folder}/socket",
            "PULSE_COOKIE": f"{folder}/cookie",
            "PULSE_SOURCE": "microphone.monitor",
            "PULSE_SINK": "loudspeaker",
        }
        self._folder = folder
        # A stream whose device has gone ends, as on a USB device, and is not moved to another.
        (folder / "daemon.conf").write_text("rescue-streams = no\n")
        self._recorded = bytearray()
        self._taken = 0
        self.start()

    def start(self) -> None:
        """Also after `close`, as when the sound server is restarted."""
        folder, socket = self._folder, self._folder / "socket"
        socket.unlink(missing_ok=True)
        self._server = subprocess.Popen(
            [
                *["pulseaudio", "-n", "--daemonize=no", "--exit-idle-time=-1", "--use-pid-file=no"],
                *["--realtime=no", "--high-priority=no", "--disable-shm=yes"],
                *["-L", f"{SINK} sink_name=microphone", "-L", f"{SINK} sink_name=loudspeaker"],
                *["-L", f"module-native-protocol-unix socket={socket} auth-anonymous=1"],
            ],
            env=self.env
            | dict.fromkeys(["HOME", "XDG_RUNTIME_DIR", "XDG_CONFIG_HOME"], str(folder))
            | {"PULSE_CONFIG": str(folder / "daemon.conf")},
            stderr=subprocess.DEVNULL,
        )
        wait_until(lambda: socket.exists() and self._answers(), "PulseAudio to start")
        self._start_recording()

    def _answers(self) -> bool:
        """Its socket is there a moment before it listens."""
        return subprocess.run(["pactl", "info"], env=self.env, capture_output=True).returncode == 0

    @property
    def env(self) -> dict[str, str]:
        """The whole environment for a child process that is to use these devices."""
        return os.environ | self._variables

    def say(self, text: str, voice: str = "rms") -> None:
        """Speaks into the microphone in one of flite's voices, and returns when it is said."""
        self.play(flite(text, voice))

    def play(self, samples: Samples, buffer_seconds: float = 0.2) -> None:
        """The same for any 16 kHz sound. The buffer keeps it whole on a loaded machine."""
        command = ["paplay", "-d", "microphone", *RAW, f"--latency-msec={buffer_seconds * 1000:.0f}"]
        subprocess.run(command, input=samples.tobytes(), env=self.env, check=True, timeout=PATIENCE_SECONDS)

    def feed_back(self) -> None:
        """From now on the microphone hears the loudspeaker, as in a room."""
        self._pactl(
            "load-module",
            "module-loopback",
            "source=loudspeaker.monitor",
            "sink=microphone",
            "latency_msec=30",
        )

    def unplug(self, device: str) -> None:
        """`microphone` or `loudspeaker`."""
        modules = self._pactl("list", "short", "modules").splitlines()
        self._pactl(
            "unload-module", next(line.split()[0] for line in modules if f"sink_name={device}" in line)
        )

    def plug_in(self, device: str) -> None:
        self._pactl("load-module", *SINK.split(), f"sink_name={device}")
        if device == "loudspeaker":
            self._recorder.kill()
            self._recorder.wait()
            self._start_recording()

    def wait_for_sound(self) -> None:
        """Until the loudspeaker has played something that was not yet taken."""
        wait_until(lambda: (np.abs(self._untaken()) > AUDIBLE).any(), "the loudspeaker to sound")

    def wait_until_quiet(self, seconds: float = 1.5) -> Samples:
        """Waits for sound and then for this much silence, and takes the recording."""
        self.wait_for_sound()
        last = round(seconds * HEARING_RATE)
        wait_until(lambda: np.abs(self._untaken()[-last:]).max() <= AUDIBLE, "the loudspeaker to fall quiet")
        return self.take()

    def take(self) -> Samples:
        """What the loudspeaker has played since the last take, at 16 kHz."""
        samples = self._untaken()
        self._taken += samples.nbytes
        return samples

    def close(self) -> None:
        for process in (self._recorder, self._server):
            process.kill()
            process.wait()

    def _untaken(self) -> Samples:
        data = self._recorded[self._taken :]
        return np.frombuffer(data, np.float32, len(data) // 4)

    def _pactl(self, *arguments: str) -> str:
        return subprocess.check_output(["pactl", *arguments], env=self.env, text=True)

    def _start_recording(self) -> None:
        before = len(self._recorded)
        self._recorder = subprocess.Popen(
            ["parec", "-d", "loudspeaker.monitor", *RAW],
            env=self.env,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
        )
        threading.Thread(target=self._record, args=[self._recorder], daemon=True).start()
        wait_until(lambda: len(self._recorded) > before, "the recording to start")

    def _record(self, recorder: subprocess.Popen) -> None:
        with recorder.stdout as stream:
            while data := stream.read(4 * HEARING_RATE // 100):
                self._recorded += data
