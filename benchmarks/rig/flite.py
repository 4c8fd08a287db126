"""Players' voices, from the flite synthesiser."""

import subprocess
import tempfile
from functools import cache
from pathlib import Path

import numpy as np

from voice_host.sound.files import read_sound
from voice_host.sound.samples import Samples


@cache
def flite(text: str, voice: str = "rms") -> Samples:
    """At 16 kHz, the same on every run, with no silence around it. Voices: rms, awb, slt, kal16."""
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "speech.wav"
        subprocess.run(["flite", "-voice", voice, "-t", text, "-o", path], check=True)
        sound = read_sound(path)
    audible = np.flatnonzero(np.abs(sound) > 0.01)
    return sound[max(0, audible[0] - 320) : audible[-1] + 320]
