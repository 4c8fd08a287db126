"""The grammar as a recogniser's tokens: which may come next, worked out only where a search goes."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cache, cached_property, lru_cache

import numpy as np
from numpy.typing import NDArray

from voice_host.core.intents import Expectation
from voice_host.core.numbers import NUMBER_WORDS
from voice_host.language import Grammar
from voice_host.language.phrases.lists import Names, Numbers

Tokens = tuple[int, ...]
# The tokens left of a word, the words left of a value, and the graph's state beyond them. Inside a number,
# which may go on, the state is inverted. Any number will do: one that is too long must be heard as it is.
Thread = tuple[Tokens, tuple[str, ...], int]
# Everywhere that one text may have reached.
Node = frozenset[Thread]

REMEMBERED_FORKS = 256
PUNCTUATION = (",", ".", "?", "!", "...")
NUMBER_PARTS = [*((word,) for word in sorted(NUMBER_WORDS)), ("a", "hundred"), ("hundred", "and")]
FRACTION_PARTS = [("point",), ("and", "a", "half")]


@dataclass(frozen=True)
class Fork:
    tokens: NDArray[np.intp]
    nodes: list[Node]
    # No word is half written.
    between_words: bool


class Lattice:
    def __init__(self, grammar: Grammar, expectation: Expectation, encode: Callable[[str], Tokens]) -> None:
        self._grammar, self._expectation, self._encode = grammar, expectation, encode
        self.marks = frozenset(encode(mark)[0] for mark in PUNCTUATION)
        self.stops = frozenset(encode(mark)[0] for mark in ".?!")
        self.start: Node = frozenset({((), (), grammar.start)})
        self.fork = lru_cache(REMEMBERED_FORKS)(self._fork)
        self._forms = cache(self._spellings)
        self._ways = cache(lambda thread: list(self._steps(thread)))

    def _fork(self, node: Node) -> Fork:
        ways: dict[int, set[Thread]] = {}
        for thread in node:
            for token, onward in self._ways(thread):
                ways.setdefault(token, set()).add(onward)
        return Fork(
            np.array(list(ways), np.intp),
            [frozenset(threads) for threads in ways.values()],
            any(not tokens for tokens, _, _ in node),
        )

    def _steps(self, thread: Thread) -> Iterator[tuple[int, Thread]]:
        tokens, words, state = thread
        if tokens:
            yield tokens[0], (tokens[1:], words, state)
            return
        yield from ((mark, thread) for mark in self.marks)
        for (word, *rest), target in [(words, state)] if words else self._phrases(state):
            for form in self._forms(word):
                yield form[0], (form[1:], tuple(rest), target)

    def _spellings(self, word: str) -> set[Tokens]:
        forms = (f" {word}", f" {word.lower()}", f" {word[0].upper()}{word[1:]}", f"-{word.lower()}")
        aliases = [alias for alias, meant in self._grammar.sounds_like.items() if word.lower() in meant]
        cased = (f" {alias}" if word.islower() else f" {alias.title()}" for alias in aliases)
        return set(map(self._encode, (*forms, *cased)))

    def _phrases(self, state: int) -> Iterator[tuple[tuple[str, ...], int]]:
        grammar, expectation = self._grammar, self._expectation
        yield from ((filler, state) for filler in grammar.fillers)
        if state < 0:
            yield from ((part, state) for part in NUMBER_PARTS + FRACTION_PARTS * self._has_fractions)
        exits = grammar.graph.exits(max(state, ~state))
        for arcs in exits.words.values():
            yield from (
                ((arc.written,), arc.target) for arc in arcs if grammar.is_open(arc.target, expectation)
            )
        for slot, targets in exits.slots.items():
            filling = grammar.filling(slot, expectation)
            for target in (target for target in targets if grammar.is_open(target, expectation)):
                if isinstance(filling, Names):
                    yield from ((words, target) for words in filling.wordings)
                elif isinstance(filling, Numbers):
                    signs = [("minus",), ("negative",)] * (filling.low < 0)
                    yield from ((part, ~target) for part in NUMBER_PARTS + signs)

    @cached_property
    def _has_fractions(self) -> bool:
        slots = (slot for exits in self._grammar.graph.own_exits() for slot in exits.slots)
        return any(isinstance(slot.filling, Numbers) and slot.filling.fractions for slot in slots)
