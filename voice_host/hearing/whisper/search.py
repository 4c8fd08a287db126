"""Decodes a sound twice in the same passes: freely, and by a beam search that keeps to the grammar.

The free text is the yardstick. A sentence that falls far behind it was not said, so talk soon ends the beam.
"""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from heapq import nlargest
from itertools import chain
from operator import attrgetter
from typing import NamedTuple

import numpy as np

from voice_host.hearing.whisper.lattice import Lattice, Node, Tokens
from voice_host.hearing.whisper.tree import Floats, Opening, Tree

BEAM = 12
# Each token takes half a megabyte while it is scored.
SCORED_AT_ONCE = 24
# How far, in log-probability, a sentence may fall behind the best one, and behind the free text.
BEHIND_BEST, BEHIND_FREE, BEHIND_FREE_A_TOKEN = 8.0, 10.0, 0.8
# Whisper finds a short text likelier than a long one, whatever was said, so a text's promise is its score and
# this much for each token.
A_TOKEN = 1.3


class Text(NamedTuple):
    score: float = 0
    tokens: Tokens = ()

    def plus(self, other: "Text") -> "Text":
        return Text(float(np.logaddexp(self.score, other.score)), self.tokens)


_score: Callable[[Text], float] = attrgetter("score")


class _Shoot(NamedTuple):
    text: Text
    # None for the free text.
    node: Node | None


@dataclass
class Search:
    tree: Tree
    lattice: Lattice
    end: int
    # For each token, its letters in lower case: texts that differ only in capitals are one.
    letters: Callable[[int], str]
    free: Text = field(default_factory=Text)
    # The free text reached the limit on length.
    runaway: bool = False
    # Sentences of the grammar, and beginnings of them after which the sound ends.
    found: list[Text] = field(default_factory=list)

    def run(self, opening: Opening, most: int) -> None:
        chances = opening.chances[None]
        rows: dict[Tokens, int] = {(): 0}
        first = opening.place
        shoots = [_Shoot(Text(), None), _Shoot(Text(), self.lattice.start)]
        for _ in range(most):
            grown = [new for old in shoots for new in self._extend(old, chances[rows[old.text.tokens]])]
            if not (shoots := self._prune(grown)):
                return
            texts = list(dict.fromkeys(shoot.text.tokens for shoot in shoots))
            chances = self.tree.grow([(first + rows[tokens[:-1]], tokens[-1]) for tokens in texts])
            rows, first = {tokens: row for row, tokens in enumerate(texts)}, len(self.tree) - len(texts)
        self.runaway = any(shoot.node is None for shoot in shoots)

    def best(self, most: int) -> list[Text]:
        """What was found, best first. Texts that differ only in capitals and punctuation are one."""
        alike: dict[str, Text] = {}
        for text in sorted(self.found, reverse=True):
            words = "".join(self.letters(token) for token in text.tokens if token not in self.lattice.marks)
            alike[words] = alike[words].plus(text) if words in alike else text
        rankings = (nlargest(most, alike.values(), key=key) for key in (_score, self._promise))
        in_turn = dict.fromkeys(chain(*zip(*rankings, strict=True)))
        return list(filter(self._is_near(list(in_turn)), in_turn))[:most]

    def scores(self, opening: Opening, texts: list[Tokens]) -> list[float]:
        """The log-probability of each text after the opening. What they share is scored once."""
        stems = list(dict.fromkeys(text[:end] for text in texts for end in range(1, len(text) + 1)))
        places = {(): opening.place} | {stem: len(self.tree) + row for row, stem in enumerate(stems)}
        totals = [0.0] * len(texts)

        def add(stem: Tokens, chances: Floats) -> None:
            for index, text in enumerate(texts):
                if text == stem:
                    totals[index] += self._ending(text, chances)
                elif text[: len(stem)] == stem:
                    totals[index] += float(chances[text[len(stem)]])

        add((), opening.chances)
        for first in range(0, len(stems), SCORED_AT_ONCE):
            batch = stems[first : first + SCORED_AT_ONCE]
            grown = self.tree.grow([(places[stem[:-1]], stem[-1]) for stem in batch])
            for stem, chances in zip(batch, grown, strict=True):
                add(stem, chances)
        return totals

    def _promise(self, text: Text) -> float:
        # A repeat costs Whisper nothing, so it earns nothing.
        pieces = {self.letters(token) for token in text.tokens if token not in self.lattice.marks}
        return text.score + A_TOKEN * len(pieces)

    def _is_near(self, rivals: list[Text]) -> Callable[[Text], bool]:
        """A test for texts within reach of the best of these, by score or by promise."""
        least = {key: max(map(key, rivals), default=0) - BEHIND_BEST for key in (_score, self._promise)}
        return lambda text: any(key(text) > floor for key, floor in least.items())

    def _ending(self, tokens: Tokens, chances: Floats) -> float:
        # In a short window Whisper often starts the sentence again instead of ending.
        again = chances[tokens[0]] if self._is_one_sentence(tokens) else -np.inf
        return float(np.logaddexp(chances[self.end], again)) if tokens else -np.inf

    def _extend(self, shoot: _Shoot, chances: Floats) -> Iterator[_Shoot]:
        (score, tokens), node = shoot
        marked = bool(tokens) and tokens[-1] in self.lattice.marks
        ending = self._ending(tokens, chances)
        again = tokens[0] if self._is_one_sentence(tokens) else None
        if node is None:
            best = int(chances[: self.end].argmax())
            if ending >= chances[best]:
                self.free = Text(score + ending, tokens)
            else:
                self.free = Text(score + float(chances[best]), (*tokens, best))
                yield _Shoot(self.free, None)
            return
        fork = self.lattice.fork(node)
        open_chances = chances[fork.tokens]
        if fork.between_words and tokens:
            self.found.append(Text(score + ending, tokens))
        for way in np.argsort(-open_chances)[:BEAM]:
            token = int(fork.tokens[way])
            if token != again and (token not in self.lattice.marks or (tokens and not marked)):
                yield _Shoot(Text(score + float(open_chances[way]), (*tokens, token)), fork.nodes[way])

    def _is_one_sentence(self, tokens: Tokens) -> bool:
        """Of more than one token, since "Two. Two." may be all there is of a number."""
        stops = self.lattice.stops
        return len(tokens) > 2 and tokens[-1] in stops and stops.isdisjoint(tokens[:-1])

    def _prune(self, shoots: list[_Shoot]) -> list[_Shoot]:
        alike: dict[str, _Shoot] = {}
        for shoot in sorted(shoots, key=lambda shoot: -shoot.text.score):
            if shoot.node is not None:
                letters = "".join(self.letters(token) for token in shoot.text.tokens)
                if first := alike.get(letters):
                    shoot = _Shoot(first.text.plus(shoot.text), first.node)
                alike[letters] = shoot
        kept = nlargest(BEAM, alike.values(), key=lambda shoot: shoot.text.score)
        is_near = self._is_near([*self.found, *(shoot.text for shoot in kept)])
        slack = BEHIND_FREE + BEHIND_FREE_A_TOKEN * len(self.free.tokens)
        kept = [shoot for shoot in kept if is_near(shoot.text)]
        free = [shoot for shoot in shoots if shoot.node is None]
        return free + [shoot for shoot in kept if shoot.text.score > self.free.score - slack]
