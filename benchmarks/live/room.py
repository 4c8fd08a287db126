"""A room between the loudspeaker and the microphone: its ringing, and a café behind it."""

from pathlib import Path

import numpy as np

from voice_host.sound.files import read_sound
from voice_host.sound.samples import HEARING_RATE, Samples

# The root mean square of a player's speech at the microphone, and of the host's at the loudspeaker.
PLAYER_LEVEL, HOST_LEVEL = 0.03, 0.11
NOISE_DB = -30


class Room:
    def __init__(self, corpus: Path, echo_db: float) -> None:
        """`echo_db` is how much louder than a player the host is, at the microphone."""
        self._response = read_sound(corpus / "rir" / "living_room.flac")
        self._response /= np.linalg.norm(self._response)
        self._gain = PLAYER_LEVEL / HOST_LEVEL * 10 ** (echo_db / 20)
        noise = read_sound(corpus / "noise" / "cafe.flac")
        self._noise = noise / noise.std() * PLAYER_LEVEL * 10 ** (NOISE_DB / 20)
        self._ringing = np.zeros(len(self._response) - 1)
        self._position = 0

    def echo(self, played: Samples) -> Samples:
        """What the microphone gets for the next block of a small loudspeaker, which distorts a little."""
        sound = np.convolve(np.tanh(played) * self._gain, self._response)
        sound[: len(self._ringing)] += self._ringing
        sound, self._ringing = sound[: len(played)], sound[len(played) :]
        noise = self._noise.take(self._position + np.arange(len(played)), mode="wrap")
        self._position = (self._position + len(played)) % len(self._noise)
        return np.asarray(sound + noise, np.float32).clip(-1, 1)

    def player(self, clip: Samples) -> Samples:
        """From the clip's first loud moment, as the microphone gets it."""
        start = max(0, np.flatnonzero(np.abs(clip) > 0.1 * np.abs(clip).max())[0] - HEARING_RATE // 10)
        sound = np.convolve(clip[start:], self._response)
        active = sound[np.abs(sound) > 0.03 * np.abs(sound).max()]
        return np.asarray(sound * PLAYER_LEVEL / active.std(), np.float32)
