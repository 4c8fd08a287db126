"""Runs Whisper over a tree of tokens, in which each token sees the sound and its own ancestors."""

from collections.abc import Sequence
from copy import copy
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from voice_host.hearing.whisper import network
from voice_host.models.weights import Weights

Floats = NDArray[np.float32]
# The parent of a token that opens a text.
ROOT = -1


class Opening(NamedTuple):
    """The last token of a prompt, and what may follow it."""

    place: int
    chances: Floats


class WhisperModel:
    def __init__(self, weights: Weights, banned: Sequence[int], threads: int) -> None:
        self.encoder = network.encoder(weights, threads)
        self.decoder = network.decoder(weights, banned, threads)
        self._words = weights.rows("decoder/embeddings/weight")
        self._scales = weights["decoder/embeddings/weight_scale"]
        self._text_places = weights["decoder/position_encodings/encodings"]
        self.sound_places = weights.rows("encoder/position_encodings/encodings")

    def embed(self, tokens: list[int], places: list[int]) -> Floats:
        return np.asarray(self._words(tokens) / self._scales[tokens, None] + self._text_places[places])


class Tree:
    """The texts tried against one sound. A token is known by its place in the order of growth."""

    def __init__(self, model: WhisperModel, mel: Floats) -> None:
        self._model = model
        places = model.sound_places(range(mel.shape[1] // 2))
        sound = model.encoder.run(None, {"mel": mel[None], "places": places})
        self._state = {f"sound{index}": part for index, part in enumerate(sound)}
        self._state |= {f"past{index}": part[:, :0] for index, part in enumerate(sound)}
        # For each token, itself and its ancestors.
        self._lines: dict[int, list[int]] = {ROOT: []}

    def __len__(self) -> int:
        return len(self._lines) - 1

    def branch(self) -> "Tree":
        """A tree that grows on from here, and leaves this one as it is."""
        other = copy(self)
        other._state, other._lines = dict(self._state), dict(self._lines)
        return other

    def grow(self, shoots: Sequence[tuple[int, int]], asked: Sequence[int] | None = None) -> Floats:
        """Add (parent, token) pairs. Gives the log-probability of every next token, for each one asked."""
        first = len(self)
        mask = np.full((len(shoots), first + len(shoots)), -np.inf, np.float32)
        places = []
        for row, (parent, _) in enumerate(shoots):
            line = self._lines[first + row] = [*self._lines[parent], first + row]
            mask[row, line] = 0
            places.append(len(line) - 1)
        rows = np.arange(len(shoots)) if asked is None else np.array(asked)
        tokens = self._model.embed([token for _, token in shoots], places)
        inputs = {"tokens": tokens, "mask": mask, "rows": rows.astype(np.int64), **self._state}
        chances, *past = self._model.decoder.run(None, inputs)
        self._state |= {f"past{index}": part for index, part in enumerate(past)}
        return np.asarray(chances)

    def open(self, tokens: Sequence[int]) -> Opening:
        """Add a text of its own, from which others may grow."""
        parents = [ROOT, *range(len(self), len(self) + len(tokens) - 1)]
        (chances,) = self.grow(list(zip(parents, tokens, strict=True)), [len(tokens) - 1])
        return Opening(len(self) - 1, chances)
