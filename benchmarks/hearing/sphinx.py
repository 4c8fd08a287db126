"""PocketSphinx behind the product's ear, with the same grammar as a finite-state one: the fastest peer."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

import numpy as np
from pocketsphinx import Decoder

from voice_host.hearing.aliases import respellings
from voice_host.hearing.recognizer import Transcript
from voice_host.intents import Expectation
from voice_host.language import Grammar
from voice_host.language.lists import Names, Numbers
from voice_host.language.numbers import SMALL, TENS
from voice_host.sound.samples import Samples

# From a state, to a state, by a word or by none.
Arc = tuple[int, int, str | None]


class Sphinx:
    def __init__(self) -> None:
        self._decoder = Decoder(lm=None, bestpath=False, loglevel="FATAL")
        self._expectation: Expectation | None = None
        # The benchmark's players, whom its dictionary may lack.
        for word, spellings in {**respellings(), "nurul": ["new rule"], "siobhan": ["shiv on"]}.items():
            sounds = [self._decoder.lookup_word(part) for part in spellings[0].split()]
            if all(sounds) and not self._decoder.lookup_word(word):
                self._decoder.add_word(word, " ".join(sounds), False)

    def expect(self, grammar: Grammar, expectation: Expectation) -> None:
        if expectation == self._expectation:
            return
        self._expectation, end = expectation, len(grammar.graph)
        arcs = [
            (source, target, 1.0, word.lower()) if word else (source, target, 1.0)
            for source, target, word in _arcs(grammar, expectation)
            if word is None or self._decoder.lookup_word(word.lower())
        ]
        self._decoder.add_fsg("commands", self._decoder.create_fsg("commands", grammar.start, end, arcs))
        self._decoder.activate_search("commands")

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
    spare = end = len(grammar.graph)
    yield from ((final, end, None) for final in grammar.finals)
    yield from ((state, state, word) for state in (grammar.start, end) for word in ("um", "okay", "please"))
    for state, exits in enumerate(grammar.graph.own_exits()):
        if not grammar.is_open(state, expectation):
            continue
        yield from ((state, target, None) for target in exits.free)
        yield from ((state, arc.target, arc.written) for arcs in exits.words.values() for arc in arcs)
        for slot, targets in exits.slots.items():
            filling, filled = grammar.filling(slot, expectation), (spare := spare + 1)
            yield from ((filled, target, None) for target in targets)
            if isinstance(filling, Numbers):
                yield from ((state, filled, word) for word in (*SMALL, *TENS, "a"))
                yield from ((filled, filled, word) for word in (*SMALL, *TENS, "oh", "hundred", "and"))
            for words in filling.wordings if isinstance(filling, Names) else ():
                inner = range(spare + 1, (spare := spare + len(words) - 1) + 1)
                yield from zip((state, *inner), (*inner, filled), words, strict=True)
