"""PocketSphinx behind the product's ear, with the same grammar as a finite-state one: the fastest peer."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import count, product

import numpy as np
from pocketsphinx import Decoder

from voice_host.core.intents import Expectation
from voice_host.core.numbers import SMALL, TENS
from voice_host.hearing.aliases import respellings
from voice_host.hearing.recognizer import Transcript
from voice_host.language import Grammar
from voice_host.language.phrases.lists import Filling, Name, Names, Numbers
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
    graph, end = grammar.graph, len(grammar.graph)
    spare, arrivals, departures = count(end + 1), {grammar.start}, set()
    yield from (
        (grammar.start, grammar.start, "um"),
        (grammar.start, grammar.start, "okay"),
        (end, end, "please"),
    )
    for state, exits in enumerate(graph.own_exits()):
        ways: list[tuple[int, Filling]] = [
            (arc.target, Names([Name(arc.written, 0)])) for arcs in exits.words.values() for arc in arcs
        ]
        ways += [
            (to, grammar.filling(slot, expectation)) for slot, each in exits.slots.items() for to in each
        ]
        for target, filling in ways:
            if grammar.is_open(target, expectation):
                yield from _fill(state, target, filling, spare)
                arrivals.add(target)
                departures.add(state)
    # PocketSphinx follows only one wordless arc at a time, so each goes all the way.
    for state in arrivals:
        reached = graph.exits(state).free
        yield from ((state, target, None) for target in reached & departures - {state})
        if not reached.isdisjoint(grammar.finals):
            yield state, end, None


def _fill(state: int, target: int, filling: Filling, spare: Iterator[int]) -> Iterator[Arc]:
    if isinstance(filling, Numbers):
        more = next(spare)
        yield from product([state], [more, target], (*SMALL, *TENS))
        yield from product([more], [more, target], (*SMALL, *TENS, "oh", "hundred"))
        article, hundred = next(spare), next(spare)
        yield from ((state, article, "a"), (article, more, "hundred"), (hundred, more, "and"))
        yield from ((article, hundred, "hundred"), (more, hundred, "hundred"))
    for words in filling.wordings if isinstance(filling, Names) else ():
        inner = [next(spare) for _ in words[1:]]
        yield from zip((state, *inner), (*inner, target), words, strict=True)
