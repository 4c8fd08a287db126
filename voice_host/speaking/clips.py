"""Makes the loudspeaker's clips: a sentence each, in its voice, over its cue, at the table's volume."""

from dataclasses import dataclass, replace
from functools import cache

import numpy as np

from voice_host.core.speech import Cue, Speech
from voice_host.sound.files import read_sound
from voice_host.sound.samples import SPEAKING_RATE, Samples, silence
from voice_host.speaking.piper_voice import PAUSE_SECONDS, Halt, is_remembered, sentence_sound
from voice_host.speaking.sentences import opening_pieces, sentences
from voice_host.storage.folders import data_folder
from voice_host.storage.settings import Settings

# The first word comes this long after the cue begins, and the cue rings on beneath it.
CUE_LEAD_SECONDS = 0.2
# At the start of an answer the words do not wait, so the cue is softer beneath them.
OPENING_CUE_GAIN = 0.4
# What parts the two pieces of one sentence.
BREATH_SECONDS = 0.06
# Above this level, loud speech is rounded off where it would have clipped.
KNEE = 0.75


@dataclass(frozen=True)
class Delivery:
    speed: float = 1.0
    volume: float = 1.0


@dataclass(frozen=True)
class SpokenLine:
    """One sentence that waits to be said. Without a sentence it is a cue alone."""

    sentence: str
    cue: Cue | None
    voice: str
    manner: Delivery
    opens_answer: bool = False
    mid_sentence: bool = False
    # The number of the question that it is part of.
    question: int | None = None

    @property
    def is_ready(self) -> bool:
        return not self.sentence or is_remembered(self.sentence, self.voice, self.manner.speed)

    def sounds_as(self, other: "SpokenLine") -> bool:
        """Piper has the same work to do for both."""
        return (self.sentence, self.voice, self.manner.speed) == (
            other.sentence,
            other.voice,
            other.manner.speed,
        )

    def clip(self, halt: Halt | None = None) -> Samples:
        """Slow unless it is ready: this is where Piper runs."""
        sound = silence(0, SPEAKING_RATE)
        if self.sentence:
            sound = sentence_sound(self.sentence, self.voice, self.manner.speed, halt)
        if self.cue and self.sentence and self.opens_answer:
            sound = _over_cue(sound, cue_sound(self.cue) * np.float32(OPENING_CUE_GAIN), 0)
        elif self.cue:
            sound = _over_cue(sound, cue_sound(self.cue), CUE_LEAD_SECONDS)
        return _limit(sound * np.float32(self.manner.volume))

    def pause(self) -> Samples:
        """What parts it from the line before."""
        seconds = BREATH_SECONDS if self.mid_sentence else PAUSE_SECONDS
        return silence(seconds / self.manner.speed, SPEAKING_RATE)


def lines(speech: Speech, settings: Settings, manner: Delivery) -> list[SpokenLine]:
    voice = settings.voice if speech.voice == "host" else settings.guest_voice
    texts = sentences(speech.text) or ([""] if speech.cue else [])
    return [
        SpokenLine(
            text,
            None if before else speech.cue,
            voice,
            manner,
            mid_sentence=before[-1:] not in ".!?",
            question=speech.question,
        )
        for before, text in zip(["", *texts], texts, strict=False)
    ]


def with_quick_start(answer: list[SpokenLine]) -> list[SpokenLine]:
    """The same, with a first line that is quick to make and does not wait for its cue."""
    if not answer:
        return []
    head, *tail = opening_pieces(answer[0].sentence)
    rest = [replace(answer[0], sentence=piece, cue=None, mid_sentence=True) for piece in tail]
    return [replace(answer[0], sentence=head, opens_answer=True), *rest, *answer[1:]]


@cache
def cue_sound(cue: Cue) -> Samples:
    return read_sound(data_folder("audio") / f"{cue}.wav", SPEAKING_RATE)


def _over_cue(words: Samples, cue: Samples, lead: float) -> Samples:
    start = round(lead * SPEAKING_RATE)
    mixed = np.zeros(max(len(cue), start + len(words)), np.float32)
    mixed[: len(cue)] = cue
    mixed[start : start + len(words)] += words
    return mixed


def _limit(sound: Samples) -> Samples:
    excess = np.maximum(np.abs(sound) - KNEE, 0)
    rounded = (1 - KNEE) * np.tanh(excess / (1 - KNEE))
    return np.asarray(sound - np.sign(sound) * (excess - rounded), np.float32)
