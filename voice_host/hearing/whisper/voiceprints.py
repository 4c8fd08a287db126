"""Makes a voiceprint from what the encoder's first layers made of the louder speech."""

from pathlib import Path

import numpy as np

from voice_host.core.intents import Voiceprint
from voice_host.hearing.whisper import network
from voice_host.hearing.whisper.features import HOP, LONGEST_WINDOW, SHORTEST_WINDOW, log_mel
from voice_host.hearing.whisper.tree import Floats
from voice_host.models.weights import WEIGHTS_FILE, Weights
from voice_host.sound.samples import HEARING_RATE, Samples

PROJECTION_FILE = Path(__file__).with_name("voice_projection") / WEIGHTS_FILE
# The encoder has one place for each moment of this many samples.
MOMENT = 2 * HOP
# Speech lies this share of the way from the room's noise up to its own peaks, and within 25 dB of them.
ABOVE_NOISE, DEPTH = 0.4, 25
# More speech than these 5 s tells little more, and would cost time and memory.
MOST_MOMENTS = 250


def loud_moments(sound: Samples) -> list[int]:
    """The encoder's places that hold the louder speech. There is always at least one."""
    sound = sound[: round(LONGEST_WINDOW * HEARING_RATE)]
    powers = np.pad(sound, (0, MOMENT - len(sound) % MOMENT)).reshape(-1, MOMENT).var(axis=1)
    levels = 10 * np.log10(powers + 1e-12)
    # The echo canceller may have left pure silence, which says nothing of the room.
    noise, peak = np.percentile(levels[powers > 0] if powers.any() else levels, [10, 97])
    least = min(max(noise + ABOVE_NOISE * (peak - noise), peak - DEPTH), levels.max())
    moments = np.flatnonzero(levels[: round(LONGEST_WINDOW * HEARING_RATE) // MOMENT] >= least)
    return [int(moment) for moment in moments[-MOST_MOMENTS:]]


def pooled(early: Floats) -> Floats:
    return np.asarray(early.mean(axis=0))


def seconds_in(early: Floats) -> float:
    return len(early) * MOMENT / HEARING_RATE


class Projection:
    """Keeps what differs between people, and drops what differs between one person's utterances."""

    def __init__(self, path: Path = PROJECTION_FILE) -> None:
        weights = Weights(path)
        self._centre, self._matrix = weights["centre"], weights["matrix"].astype(np.float32)

    def voiceprint(self, early: Floats) -> Voiceprint:
        # Not `@`: BLAS would wake threads that then spin beside the decoder's.
        numbers = np.einsum("nf,f->n", self._matrix, pooled(early) - self._centre)
        return Voiceprint(tuple(numbers.tolist()), seconds_in(early))


class FirstLayers:
    """Gives what `Whisper` makes its voiceprint from, without the rest of the encoder or any decoding."""

    def __init__(self, folder: Path, threads: int = 1) -> None:
        self._weights = Weights(folder / WEIGHTS_FILE)
        self._session = network.first_layers(self._weights, threads)

    def hear(self, sound: Samples, window: float = SHORTEST_WINDOW) -> Floats:
        mel = log_mel(sound, window)
        places = self._weights.rows("encoder/position_encodings/encodings", 0, mel.shape[1] // 2)
        inputs = {"mel": mel[None], "places": places, "rows": np.array(loud_moments(sound), np.int64)}
        return np.asarray(self._session.run(None, inputs)[0])
