"""Says which examples a sentence is like, by its encoding and its words, with kernel ridge regression.

Unlike a linear model's, its scores fall away from the examples, so a sentence like none gets no label.
"""

import zlib
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float32]
Words = tuple[str, ...]
# The words' share in the likeness of two sentences, how fast likeness falls away, and the smoothing.
WORDS_SHARE, SHARPNESS, RIDGE = 0.35, 3.0, 0.1
BUCKETS = 640
# It is part of the name of a cached fit.
SETTINGS = f"{WORDS_SHARE} {SHARPNESS} {RIDGE} {BUCKETS} by bucket"


class Scorer:
    """This one has no encoder, and so no scores."""

    def __call__(self, sentence: Words) -> Mapping[str, float] | None:
        """From 0 to about 1 for each label. None while there is no encoder, or no fit yet."""
        return None

    def likeness(self, one: str, other: str) -> float:
        """How near two texts are in meaning, up to 1. It is 0 while there is no encoder."""
        return 0

    def prepare(self) -> None:
        """Do now what the first score would have to wait for."""

    def release(self) -> None:
        """No score will be wanted for a while."""


@dataclass(frozen=True)
class Fit:
    encodings: Floats
    # A row for each bucket, since a sentence fills few and needs only those rows.
    buckets: NDArray[np.float16]
    weights: Floats


def features(sentence: Words, encode: Callable[[str], Floats]) -> Floats:
    """The encoder knows what a sentence is about. Its words and word pairs know who does what, and when."""
    counts = np.zeros(BUCKETS, np.float32)
    for term in [*sentence, *map(" ".join, pairwise(["", *sentence, ""]))]:
        code = zlib.crc32(term.encode())
        counts[code % BUCKETS] += 1 if code >> 31 else -1
    parts = [encode(" ".join(word.strip("{}") for word in sentence)), counts]
    shares = [1 - WORDS_SHARE, WORDS_SHARE]
    scaled = [
        part * share**0.5 / max(np.linalg.norm(part), 1e-6) for part, share in zip(parts, shares, strict=True)
    ]
    return np.concatenate(scaled, dtype=np.float32)


def fit(sentences: Mapping[Words, str], labels: Sequence[str], encode: Callable[[str], Floats]) -> Fit:
    known = np.stack([features(sentence, encode) for sentence in sentences])
    wanted = np.equal.outer(list(sentences.values()), labels).astype(np.float32)
    likenesses = _kernel(known @ known.T)
    likenesses[np.diag_indices(len(known))] += RIDGE
    weights = np.linalg.solve(likenesses, wanted).astype(np.float32)
    return Fit(known[:, :-BUCKETS].copy(), known[:, -BUCKETS:].T.astype(np.float16, order="C"), weights)


def scores(fitted: Fit, sentence: Words, encode: Callable[[str], Floats]) -> list[float]:
    encoding, counts = np.split(features(sentence, encode), [-BUCKETS])
    # Not `@`: for so little work its threads cost ten times what they save, whenever the machine is busy.
    cosines = np.einsum("ij,j->i", fitted.encodings, encoding)
    cosines += np.einsum("i,ij->j", counts[counts != 0], fitted.buckets[counts != 0].astype(np.float32))
    return list(np.einsum("i,ij->j", _kernel(cosines), fitted.weights).tolist())


def _kernel(cosines: Floats) -> Floats:
    """In place, since it is the size of the examples squared."""
    cosines -= 1
    cosines *= SHARPNESS
    return np.exp(cosines, out=cosines)
