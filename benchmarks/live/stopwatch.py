"""Times an answer from outside the program, on recordings of the virtual microphone and loudspeaker."""

import math
import subprocess
import threading
import time
from collections import deque
from dataclasses import dataclass
from itertools import takewhile

import numpy as np
from pocketsphinx import Decoder

from benchmarks.hearing.conditions import end_of_speech
from benchmarks.rig.pulse import AUDIBLE, RAW, Pulse
from voice_host.core.words import plain
from voice_host.sound.samples import HEARING_RATE, Samples

ALIGNED_SECONDS, LEAD_SECONDS = 2.5, 0.2


class Tap:
    """Records a device, and knows when each sample passed through it."""

    def __init__(self, pulse: Pulse, device: str) -> None:
        command = ["parec", "-d", f"{device}.monitor", *RAW]
        self._process = subprocess.Popen(command, env=pulse.env, stdout=subprocess.PIPE)
        self._recorded = bytearray()
        # A block can arrive late but never early, so the earliest of these is the true start.
        self._starts: deque[float] = deque(maxlen=500)
        threading.Thread(target=self._record, daemon=True).start()

    def since(self, moment: float) -> Samples:
        data = self._recorded[4 * round((moment - min(self._starts.copy())) * HEARING_RATE) :]
        return np.frombuffer(data, np.float32)

    def close(self) -> None:
        self._process.kill()
        self._process.wait()

    def _record(self) -> None:
        while data := self._process.stdout.read(4 * HEARING_RATE // 100):
            self._recorded += data
            self._starts.append(time.monotonic() - len(self._recorded) / 4 / HEARING_RATE)


@dataclass(frozen=True)
class Exchange:
    """A command, and the two recordings from one moment before it."""

    clean: Samples
    staged: Samples
    microphone: Samples
    loudspeaker: Samples

    def waits(self, answer: str, particular: str) -> tuple[float, float]:
        """From the end of speech to the first sound and the particular word. Endless for a wrong answer."""
        size = len(self.microphone) + len(self.staged)
        match = np.fft.irfft(np.fft.rfft(self.microphone, size) * np.fft.rfft(self.staged, size).conj())
        # The command may begin a few samples before the recording does.
        lag = np.roll(match, len(self.staged)).argmax() - len(self.staged)
        ended = lag / HEARING_RATE + end_of_speech(self.clean)
        audible = np.flatnonzero(np.abs(self.loudspeaker) > AUDIBLE)
        if not len(audible) or particular not in plain(answer):
            return math.inf, math.inf
        first = audible[0] / HEARING_RATE
        start = audible[0] - round(LEAD_SECONDS * HEARING_RATE)
        opening = self.loudspeaker[max(0, start) :][: round(ALIGNED_SECONDS * HEARING_RATE)]
        onset = word_onset(opening, answer, particular)
        return first - ended, math.inf if onset is None else first + max(0, onset - LEAD_SECONDS) - ended


def word_onset(sound: Samples, text: str, word: str) -> float | None:
    """PocketSphinx aligns the sound with as much of the text as it holds."""
    decoder = Decoder(lm=None, loglevel="FATAL", bestpath=False)
    words = list(takewhile(decoder.lookup_word, plain(text)))[:12]
    if word not in words:
        return None
    decoder.add_jsgf_string(
        "opening", f"#JSGF V1.0; grammar g; public <g> = {' ['.join(words)}{']' * (len(words) - 1)};"
    )
    decoder.activate_search("opening")
    decoder.start_utt()
    decoder.process_raw((sound * 32767).astype(np.int16).tobytes(), full_utt=True)
    decoder.end_utt()
    return next(
        (part.start_frame / 100 for part in decoder.seg() or () if part.word.split("(")[0] == word), None
    )
