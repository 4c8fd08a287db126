"""PocketSphinx behind the product's ear, with the same grammar as a finite-state one: the fastest peer."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import count, product

import numpy as np
from pocketsphinx import Decoder

from voice_host.hearing.aliases import respellings
from voice_host.hearing.recognizer import Transcript
from voice_host.intents import Expectation
from voice_host.language import Grammar
from voice_host.language.lists import Filling, Name, Names, Numbers
from voice_host.language.numbers import SMALL, TENS
from voice_host.sound.samples import Samples

# From a state, to a state, by a word or by none.
Arc = tuple[int, int, str | None]


class Sphinx:
    def __init__(self) -> None:
        self._decoder = Decoder(lm=None, bestpath=False, loglevel="FATAL")
        self._searches: set[str] = set()
        # The benchmark's players, whom its dictionary may lack.
        for word, spellings in {**respellings(), "nurul": ["new rule"], "siobhan": ["shiv on"]}.items():
            sounds = [self._decoder.lookup_word(part) for part in spellings[0].split()]
            if all(sounds) and not self._decoder.lookup_word(word):
                self._decoder.add_word(word, " ".join(sounds), False)

    def expect(self, grammar: Grammar, expectation: Expectation) -> None:
        if (name := repr(expectation)) not in self._searches:
            self._searches.add(name)
            self._add_search(name, grammar, expectation)
        self._decoder.activate_search(name)

    def _add_search(self, name: str, grammar: Grammar, expectation: Expectation) -> None:
        end = len(grammar.graph)
        arcs = [
            (source, target, 1.0, word.lower()) if word else (source, target, 1.0)
            for source, target, word in _arcs(grammar, expectation)
            if word is None or self._decoder.lookup_word(word.lower())
        ]
        self._decoder.add_fsg(name, self._decoder.create_fsg(name, grammar.start, end, arcs))

    def listen(self) -> "_Recording":
        return _Recording(self._decoder)


@dataclass
class _Recording:
    decoder: Decoder
    frames: list[Samples] = field(default_factory=list)

    def add(self, samples: Samples) -> None:
        self.frames.append(samples)

    def transcript(self) -> Transcript:
        self.decoder.start_utt()
        self.decoder.process_raw(
            (np.concatenate(self.frames) * 32767).astype(np.int16).tobytes(), full_utt=True
        )
        self.decoder.end_utt()
        best = self.decoder.hyp()
        return Transcript(re.sub(r"\(\d\)", "", best.hypstr) if best else "")


def _arcs(grammar: Grammar, expectation: Expectation) -> Iterator[Arc]:
    """PocketSphinx follows only one wordless arc at a time, so the only such arcs lead to the end."""
    end = len(grammar.graph)
    spare, waiting, seen = count(end + 1), [grammar.start], {grammar.start}
    yield from ((grammar.start, grammar.start, word) for word in ("um", "okay"))
    while waiting:
        exits = grammar.graph.exits(state := waiting.pop())
        if not exits.free.isdisjoint(grammar.finals):
            yield from ((state, end, None), (state, end, "please"))
        ways = [(arc.target, Names([Name(arc.written, 0)])) for arcs in exits.words.values() for arc in arcs]
        fills: list[tuple[int, Filling]] = [
            (target, grammar.filling(slot, expectation))
            for slot, targets in exits.slots.items()
            for target in targets
        ]
        for target, filling in (*ways, *fills):
            if grammar.is_open(target, expectation):
                yield from _fill(state, target, filling, spare)
                waiting += {target} - seen
                seen.add(target)


def _fill(state: int, target: int, filling: Filling, spare: Iterator[int]) -> Iterator[Arc]:
    if isinstance(filling, Numbers):
        more = next(spare)
        yield from product([state], [more, target], (*SMALL, *TENS))
        yield from product([more], [more, target], (*SMALL, *TENS, "oh", "hundred"))
        yield from ((state, more, "a"), (more, more, "and"))
    for words in filling.wordings if isinstance(filling, Names) else ():
        inner = [next(spare) for _ in words[1:]]
        yield from zip((state, *inner), (*inner, target), words, strict=True)
