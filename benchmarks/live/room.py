"""A room between the loudspeaker and the microphone: its ringing, and a café behind it.

As a program, given the corpus and the echo's level, it joins two sound devices until its input ends.
"""

import sys
from collections import deque
from pathlib import Path

import numpy as np

from voice_host.sound.files import read_sound
from voice_host.sound.portaudio import portaudio
from voice_host.sound.samples import BLOCK, HEARING_RATE, Samples

# The root mean square of a player's speech at the microphone, and of the host's at the loudspeaker.
PLAYER_LEVEL, HOST_LEVEL = 0.03, 0.11
NOISE_DB = -30
# The first millisecond of an echo has met no wall.
DIRECT_SAMPLES = HEARING_RATE // 1000


class Room:
    def __init__(self, corpus: Path, echo_db: float, *, drift_ppm: float = 0, clips_at: float = 1) -> None:
        """`echo_db` is how much louder than a player the host is, at the microphone."""
        self._response = read_sound(corpus / "rir" / "living_room.flac")
        self._response /= np.linalg.norm(self._response)
        self._size = 1 << (len(self._response) + 3 * BLOCK).bit_length()
        self._path = np.fft.rfft(self._response, self._size)
        self._gain = PLAYER_LEVEL / HOST_LEVEL * 10 ** (echo_db / 20)
        self._drift, self._clips_at = drift_ppm / 1e6, clips_at
        noise = read_sound(corpus / "noise" / "cafe.flac")
        self._noise = noise / noise.std() * PLAYER_LEVEL * 10 ** (NOISE_DB / 20)
        self._ringing = np.zeros(self._size)
        self._position = 0
        self._chance = np.random.default_rng(1)

    def echo(self, played: Samples) -> Samples:
        """What the microphone gets for the next block of a small loudspeaker, which distorts a little."""
        sound = np.tanh(played.clip(-self._clips_at, self._clips_at)) * self._gain
        if sound.any():
            spectrum = np.fft.rfft(sound, self._size) * self._path
            if self._drift:
                # Once the devices are a whole block apart, one is dropped and the echo jumps back.
                late = BLOCK // 4 + self._position * self._drift % BLOCK
                spectrum *= np.exp(-2j * np.pi * late * np.fft.rfftfreq(self._size))
            self._ringing += np.fft.irfft(spectrum)
        sound, self._ringing = self._ringing[:BLOCK], np.append(self._ringing[BLOCK:], np.zeros(BLOCK))
        noise = self._noise.take((self._position + np.arange(BLOCK)) % len(self._noise))
        self._position += BLOCK
        return np.asarray(sound + noise, np.float32).clip(-1, 1)

    def move_laptop(self) -> None:
        """Its loudspeaker stays as near its microphone, but every reflection changes."""
        direct = np.abs(self._response).argmax() + DIRECT_SAMPLES
        reflections = np.pad(self._response[direct:], (self._chance.integers(10, 100), 0))
        moved = np.append(self._response[:direct], reflections * self._chance.choice([-1, 1]))
        self._path = np.fft.rfft(moved, self._size)

    def player(self, clip: Samples) -> Samples:
        """From the clip's first loud moment, as the microphone gets it."""
        start = max(0, np.flatnonzero(np.abs(clip) > 0.1 * np.abs(clip).max())[0] - HEARING_RATE // 10)
        sound = self._ring(clip[start:])
        active = sound[np.abs(sound) > 0.03 * np.abs(sound).max()]
        return np.asarray(sound * PLAYER_LEVEL / active.std(), np.float32)

    def _ring(self, sound: Samples) -> np.ndarray:
        length = len(sound) + len(self._response) - 1
        size = 1 << length.bit_length()
        return np.fft.irfft(np.fft.rfft(sound, size) * np.fft.rfft(self._response, size))[:length]


def main() -> None:
    room = Room(Path(sys.argv[1]), float(sys.argv[2]))

    # Two streams and a short queue: after a stall, one stream would keep its backlog, which no room does.
    air: deque[Samples] = deque(maxlen=4)

    def take_in(played: Samples, *_: object) -> None:
        air.append(played[:, 0].copy())

    def give_out(heard: Samples, *_: object) -> None:
        heard[:, 0] = room.echo(air.popleft() if air else np.zeros(BLOCK, np.float32))

    sound, shape = (
        portaudio(),
        {"samplerate": HEARING_RATE, "blocksize": BLOCK, "channels": 1, "latency": 0.06},
    )
    with sound.InputStream(**shape, callback=take_in), sound.OutputStream(**shape, callback=give_out):
        sys.stdin.read()


if __name__ == "__main__":
    main()
