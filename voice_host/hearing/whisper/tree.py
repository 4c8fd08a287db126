"""Runs Whisper over a tree of tokens, in which each token sees the sound and its own ancestors."""

from collections.abc import Sequence
from copy import copy
from functools import lru_cache, partial
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from voice_host.hearing.whisper import network
from voice_host.models.weights import Weights

Floats = NDArray[np.float32]
# Its keys and values, in each layer of the decoder.
Prompt = list[Floats]
# The parent of a token that opens a text.
ROOT = -1
# Attention takes memory for each token and each moment of the sound.
READ_AT_ONCE = 72
WORDS = "decoder/embeddings/weight"


class Opening(NamedTuple):
    """The last token of a prompt, and what may follow it."""

    place: int
    chances: Floats


class WhisperModel:
    def __init__(self, weights: Weights, banned: Sequence[int], threads: int) -> None:
        self.encoder = network.encoder(weights, threads)
        self.decoder = network.decoder(weights, banned, threads)
        self._word = lru_cache(2048)(lambda token: weights.rows(WORDS, token, token + 1))
        self._scales = weights["decoder/embeddings/weight_scale"]
        self._text_places = weights["decoder/position_encodings/encodings"]
        self.sound_places = partial(weights.rows, "encoder/position_encodings/encodings", 0)

    def embed(self, tokens: list[int], places: list[int]) -> Floats:
        words = np.concatenate([self._word(token) for token in tokens])
        return np.asarray(words / self._scales[tokens, None] + self._text_places[places])


class Tree:
    """The texts tried against one sound. A token is known by its place in the order of growth."""

    def __init__(self, model: WhisperModel, mel: Floats, moments: Sequence[int] = ()) -> None:
        """`early` keeps what the encoder's first layers made of the sound at these `moments`."""
        self._model = model
        places = model.sound_places(mel.shape[1] // 2)
        inputs = {"mel": mel[None], "places": places, "rows": np.array(moments, np.int64)}
        outputs: list[Floats] = model.encoder.run(None, inputs)
        self.early, *self._sound = outputs
        self._held = self._past = self._nothing = [part[:, :0] for part in self._sound]
        # For each token, itself and its ancestors since the prompt.
        self._lines: dict[int, list[int]] = {ROOT: []}

    def __len__(self) -> int:
        return len(self._lines) - 1 + int(self._held[0].shape[1])

    def read(self, tokens: Sequence[int]) -> Prompt:
        tree = self.after()
        for first in range(0, len(tokens), READ_AT_ONCE):
            tree.open(tokens[first : first + READ_AT_ONCE], after=first - 1)
        return tree._past

    def after(self, prompt: Prompt | None = None) -> "Tree":
        """A new tree on this sound, whose texts follow a prompt that was read against this one or another."""
        other = copy(self)
        other._held, other._past, other._lines = prompt or self._nothing, self._nothing, {ROOT: []}
        return other

    def branch(self) -> "Tree":
        """A tree that grows on from here, and leaves this one as it is."""
        other = copy(self)
        other._lines = dict(self._lines)
        return other

    def grow(self, shoots: Sequence[tuple[int, int]], asked: Sequence[int] | None = None) -> Floats:
        """Add (parent, token) pairs. Gives the log-probability of every next token, for each one asked."""
        first, held = len(self), self._held[0].shape[1]
        mask = np.full((len(shoots), first + len(shoots)), -np.inf, np.float32)
        mask[:, :held] = 0
        places = []
        for row, (parent, _) in enumerate(shoots):
            line = self._lines[first + row] = [*self._lines[parent], first + row]
            mask[row, line] = 0
            places.append(held + len(line) - 1)
        inputs = {
            "tokens": self._model.embed([token for _, token in shoots], places),
            "mask": mask,
            "rows": np.array(range(len(shoots)) if asked is None else asked, np.int64),
            "lengths": np.array([held, len(self) - held], np.int64),
        }
        for kind, parts in (("sound", self._sound), ("held", self._held), ("past", self._past)):
            inputs |= {f"{kind}{index}": part for index, part in enumerate(parts)}
        chances, *self._past = self._model.decoder.run(None, inputs)
        return np.asarray(chances)

    def open(self, tokens: Sequence[int], after: int = ROOT) -> Opening:
        """Add a text from which others may grow."""
        parents = [after, *range(len(self), len(self) + len(tokens) - 1)]
        (chances,) = self.grow(list(zip(parents, tokens, strict=True)), [len(tokens) - 1])
        return Opening(len(self) - 1, chances)
