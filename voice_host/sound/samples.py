"""Sound as the program holds it: mono float32 samples between -1 and 1."""

import numpy as np
import soxr
from numpy.typing import NDArray

Samples = NDArray[np.float32]
# Whether something holds: for each sample, or for all.
Marks = NDArray[np.bool_] | bool

# Samples a second: what the recognisers take, and what Piper's voices give.
HEARING_RATE = 16_000
SPEAKING_RATE = 22_050
# How much a device gives or takes at a time.
BLOCK_SECONDS = 0.02
BLOCK = round(BLOCK_SECONDS * HEARING_RATE)
# Channels whose correlation is further below zero than this are taken to be opposed.
OPPOSED = 0.5


def silence(seconds: float, rate: int) -> Samples:
    return np.zeros(round(seconds * rate), np.float32)


def resample(samples: Samples, rate: int, new_rate: int) -> Samples:
    """For a whole sound. Block by block it would click: use `Resampler`."""
    return samples if rate == new_rate else np.asarray(soxr.resample(samples, rate, new_rate), np.float32)


class Resampler:
    """Resamples a stream, block by block."""

    def __init__(self, rate: int, new_rate: int) -> None:
        self._stream = soxr.ResampleStream(rate, new_rate, 1) if rate != new_rate else None

    def convert(self, block: Samples) -> Samples:
        if self._stream is None:
            return block
        return np.asarray(self._stream.resample_chunk(block), np.float32)

    def finish(self) -> Samples:
        """What it was holding back. It is then ready for a new stream."""
        rest = np.zeros(0, np.float32)
        if self._stream is not None:
            rest = self._stream.resample_chunk(rest, last=True)
            self._stream.clear()
        return rest


class Downmix:
    """Mixes a stream's channels, block by block. One wired back to front would cancel another out."""

    def __init__(self) -> None:
        self._products: Samples | float = 0.0

    def mono(self, frames: Samples) -> Samples:
        if frames.shape[1] == 1:
            return frames[:, 0]
        products = self._products = self._products + frames.T @ frames
        powers = products.diagonal()
        loudest = powers.argmax()
        inverted = products[loudest] < -OPPOSED * np.sqrt(powers * powers[loudest])
        # The first channel is never turned over, so the mix does not flip when another becomes the loudest.
        signs = np.where(inverted == inverted[0], 1, -1).astype(np.float32)
        return np.asarray(frames @ signs / len(signs), np.float32)
