"""Makes the loudspeaker's clips: a sentence each, in its voice, over its cue, at the table's volume."""

from dataclasses import dataclass
from functools import cache

import numpy as np

from voice_host.files import data_folder
from voice_host.settings import Settings
from voice_host.sound.files import read_sound
from voice_host.sound.samples import SPEAKING_RATE, Samples, silence
from voice_host.speaking.sentences import sentences
from voice_host.speaking.voice import PAUSE_SECONDS, sentence_sound
from voice_host.speech import Cue, Speech

# The first word comes this long after the cue begins, and the cue rings on beneath it.
CUE_LEAD_SECONDS = 0.2
# Above this level, loud speech is rounded off where it would have clipped.
KNEE = 0.75


@dataclass(frozen=True)
class Manner:
    speed: float = 1.0
    volume: float = 1.0


@dataclass(frozen=True)
class Line:
    """One sentence that waits to be said. Without a sentence it is a cue alone."""

    sentence: str
    cue: Cue | None
    voice: str
    manner: Manner

    def clip(self) -> Samples:
        """Slow: this is where Piper runs."""
        sound = silence(0, SPEAKING_RATE)
        if self.sentence:
            sound = sentence_sound(self.sentence, self.voice, self.manner.speed)
        if self.cue:
            sound = _over_cue(sound, cue_sound(self.cue))
        return _limit(sound * np.float32(self.manner.volume))

    def pause(self) -> Samples:
        """What parts it from the line before."""
        return silence(PAUSE_SECONDS / self.manner.speed, SPEAKING_RATE)


def lines(speech: Speech, settings: Settings, manner: Manner) -> list[Line]:
    voice = settings.voice if speech.voice == "host" else settings.guest_voice
    texts = sentences(speech.text) or ([""] if speech.cue else [])
    return [Line(text, None if index else speech.cue, voice, manner) for index, text in enumerate(texts)]


@cache
def cue_sound(cue: Cue) -> Samples:
    return read_sound(data_folder("audio") / f"{cue}.wav", SPEAKING_RATE)


def _over_cue(words: Samples, cue: Samples) -> Samples:
    start = round(CUE_LEAD_SECONDS * SPEAKING_RATE)
    mixed = np.zeros(max(len(cue), start + len(words)), np.float32)
    mixed[: len(cue)] = cue
    mixed[start : start + len(words)] += words
    return mixed


def _limit(sound: Samples) -> Samples:
    excess = np.maximum(np.abs(sound) - KNEE, 0)
    rounded = (1 - KNEE) * np.tanh(excess / (1 - KNEE))
    return np.asarray(sound - np.sign(sound) * (excess - rounded), np.float32)
