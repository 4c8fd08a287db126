"""Whisper, with a short window, a prompt made from the grammar, and a search that keeps to it."""

import json
import os
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from functools import cache, lru_cache, partial
from pathlib import Path
from typing import NamedTuple

import numpy as np
from tokenizers import Tokenizer

from voice_host.core.errors import Fault
from voice_host.core.intents import Expectation, Value, Voiceprint
from voice_host.core.words import plain
from voice_host.hearing.recognizer import Guess, Transcript
from voice_host.hearing.whisper.features import SHORTEST_WINDOW, is_clean, log_mel
from voice_host.hearing.whisper.lattice import Lattice, Tokens
from voice_host.hearing.whisper.prompt import prompt
from voice_host.hearing.whisper.repeats import fold_repeats, is_repeated
from voice_host.hearing.whisper.reverberation import dried
from voice_host.hearing.whisper.search import Search, Text
from voice_host.hearing.whisper.tree import Opening, Prompt, Tree, WhisperModel
from voice_host.hearing.whisper.voiceprints import Projection, loud_moments
from voice_host.language import Grammar
from voice_host.models.heap import tidy_heap
from voice_host.models.weights import WEIGHTS_FILE, Weights
from voice_host.sound.samples import HEARING_RATE, Samples, resample

TOKENS_A_SECOND, LONGEST_TEXT = 7, 448
# How many sentences are scored again, and how far behind the free text they may be.
GUESSES, FARTHEST = 10, 20.0
# Whisper's slips in noise are fickle: so many times slower and so many seconds later, it makes others.
FURTHER_LOOKS, LONGER_WINDOW = ((1.11, 0.0), (1.05, 0.5)), 12.0
_Names = tuple[tuple[str, tuple[tuple[str, Value], ...]], ...]


class _Look(NamedTuple):
    search: Search
    prompted: Opening


class _Silence(NamedTuple):
    prompt: Prompt
    tree: Tree
    opening: Opening


class Whisper:
    def __init__(
        self,
        folder: Path,
        threads: int | None = None,
        second_opinion: Path | None = None,
        voices: bool = True,
    ) -> None:
        """`second_opinion` is the folder of a larger model, which then takes the further looks.

        With `voices`, each transcript carries a voiceprint.
        """
        self._projection = Projection() if voices else None
        try:
            self._tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
            self._end, self._previous, *self._start = (
                int(self._tokenizer.encode(f"<|{name}|>", add_special_tokens=False).ids[0])
                for name in (
                    "endoftext",
                    "startofprev",
                    "startoftranscript",
                    "en",
                    "transcribe",
                    "notimestamps",
                )
            )
            pieces = self._tokenizer.decode_batch([[token] for token in range(self._end)])
            banned = [
                *json.loads((folder / "config.json").read_bytes())["suppress_ids"],
                *range(self._end + 1, self._tokenizer.get_vocab_size()),
                # Numbers come out as they were said. In digits, "two hundred and twenty-two" can be 2222.
                *(token for token, piece in enumerate(pieces) if any(map(str.isdigit, piece))),
            ]
            threads = threads or min(os.cpu_count() or 1, 4)
            self._model = WhisperModel(Weights(folder / WEIGHTS_FILE), banned, threads)
            self._in_doubt = self._model
            if second_opinion:
                self._in_doubt = WhisperModel(Weights(second_opinion / WEIGHTS_FILE), banned, threads)
        except Exception as error:  # Neither library raises anything narrower.
            raise Fault(f"Cannot load Whisper from {folder}: run `voice-host setup`.") from error
        self._letters = lru_cache(4096)(self._letters_of)
        self._encode = lru_cache(8192)(self._tokens)
        self._prepared = lru_cache(6)(self._prepare)
        del pieces
        tidy_heap()
        self._soundless = Tree(self._model, log_mel(np.zeros(1, np.float32)))
        self._silence = lru_cache(1)(self._hear_silence)

    def expect(self, grammar: Grammar, expectation: Expectation) -> None:
        # The legal moves change with every turn, and neither the prompt nor the lattice depends on them.
        names = tuple((name, tuple(values.items())) for name, values in expectation.names.items())
        self._prompt, self._lattice = self._prepared(
            grammar, expectation.awaiting, names, expectation.name_required
        )

    def listen(self) -> "_Recording":
        # Now, while the player is still speaking and nobody waits.
        self._silence(self._prompt)
        return _Recording(self)

    def transcribe(self, sound: Samples) -> Transcript:
        # The prompt was read against silence while the player spoke. In noise, that hears a little worse.
        prompt = self._silence(self._prompt).prompt if is_clean(sound) else None
        moments = loud_moments(sound) if self._projection else []
        tree = Tree(self._model, log_mel(sound, SHORTEST_WINDOW), moments)
        voice = self._projection.voiceprint(tree.early) if self._projection else None
        return self._transcript([self._look(tree, sound, prompt)], cache(partial(dried, sound)), voice)

    def _transcript(
        self, looks: list[_Look], dry: Callable[[], Samples], voice: Voiceprint | None
    ) -> Transcript:
        def decode_again() -> Transcript:
            slower, later = FURTHER_LOOKS[len(looks) - 1]
            slowed = resample(dry(), HEARING_RATE, round(HEARING_RATE * slower))
            look = self._further_look(np.pad(slowed, (round(HEARING_RATE * later), 0)))
            return self._transcript([*looks, look], dry, voice)

        again = decode_again if len(looks) <= len(FURTHER_LOOKS) else None
        return replace(self._agree(looks), decode_again=again, voice=voice)

    def _further_look(self, sound: Samples) -> _Look:
        return self._look(Tree(self._in_doubt, log_mel(sound, LONGER_WINDOW)), sound)

    def _look(self, tree: Tree, sound: Samples, prompt: Prompt | None = None) -> _Look:
        tree = tree.after(prompt or tree.read([self._previous, *self._prompt]))
        search, prompted = self._search(tree), tree.open(self._start)
        most = 8 + round(TOKENS_A_SECOND * len(sound) / HEARING_RATE)
        search.run(prompted, min(most, LONGEST_TEXT - len(tree)))
        return _Look(search, prompted)

    def _search(self, tree: Tree) -> Search:
        return Search(tree, self._lattice, self._end, self._letters)

    def _hear_silence(self, tokens: Tokens) -> _Silence:
        tree = self._soundless.after(prompt := self._soundless.read([self._previous, *tokens]))
        return _Silence(prompt, tree, tree.open(self._start))

    def _unprompted(self, tree: Tree, texts: list[Tokens]) -> list[float]:
        bare = tree.after()
        return self._search(bare).scores(bare.open(self._start), texts)

    def _unheard(self, texts: list[Tokens]) -> list[float]:
        _, tree, opening = self._silence(self._prompt)
        return self._search(tree.branch()).scores(opening, texts)

    def _agree(self, looks: list[_Look]) -> Transcript:
        """Every look scores what any of them found, and the scores are averaged."""
        searches = [look.search for look in looks]
        found: dict[tuple[str, ...], Text] = {}
        for search in searches:
            for text in search.best(GUESSES):
                written = self._decode(text.tokens)
                if text.score > search.free.score - FARTHEST and not is_repeated(written):
                    found.setdefault(plain(written), text)
        texts = [text.tokens for text in found.values()]
        scores = [*(text.score for text in found.values()), searches[0].free.score]
        if len(looks) > 1:
            every = [*texts, *(search.free.tokens for search in searches)]
            scores = np.mean([look.search.scores(look.prompted, every) for look in looks], axis=0).tolist()
        free, search = max(zip(scores[len(texts) :], searches, strict=True), key=lambda pair: pair[0])
        guesses: tuple[Guess, ...] = ()
        if texts:
            unprompted = np.mean([self._unprompted(each.tree, texts) for each in searches], axis=0)
            unheard = self._unheard(texts)
            guesses = tuple(map(Guess, map(self._decode, texts), scores, unprompted.tolist(), unheard))
        return Transcript(
            fold_repeats(self._decode(search.free.tokens), runaway=search.runaway), free, guesses
        )

    def _prepare(
        self, grammar: Grammar, awaiting: frozenset[str], names: _Names, name_required: bool
    ) -> tuple[Tokens, Lattice]:
        added = {name: dict(values) for name, values in names}
        expectation = Expectation(None, awaiting, added, name_required=name_required)
        lattice = Lattice(grammar, expectation, self._encode)
        lattice.fork(lattice.start)
        return self._tokens(prompt(grammar, expectation, lambda text: len(self._encode(text)))), lattice

    def _letters_of(self, token: int) -> str:
        return str(self._tokenizer.decode([token])).lower().replace("-", " ")

    def _decode(self, tokens: Tokens) -> str:
        return str(self._tokenizer.decode(list(tokens))).strip()

    def _tokens(self, text: str) -> Tokens:
        # A player's name must not be able to spell a control token.
        return tuple(self._tokenizer.encode(text.replace("<|", ""), add_special_tokens=False).ids)


@dataclass
class _Recording:
    whisper: Whisper
    frames: list[Samples] = field(default_factory=list)

    def add(self, samples: Samples) -> None:
        self.frames.append(samples)

    def transcript(self) -> Transcript:
        return self.whisper.transcribe(np.concatenate(self.frames))
