"""Whisper on CTranslate2, with a short window and a prompt made from the grammar."""

import os
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path

import ctranslate2
import numpy as np
from tokenizers import Tokenizer

from voice_host.errors import Fault
from voice_host.hearing.features import HOP, log_mel
from voice_host.hearing.recognizer import Transcript
from voice_host.hearing.repeats import fold_repeats
from voice_host.intents import Expectation
from voice_host.language import Grammar, vocabulary
from voice_host.language.numbers import NUMBER_WORDS
from voice_host.language.words import plain
from voice_host.sound.samples import HEARING_RATE, Samples

# Every token of the prompt is paid for in each utterance.
NAME_TOKENS, EXAMPLE_TOKENS = 100, 65
TOKENS_A_SECOND = 7
# The mean log-probability of a token below which the words are in doubt, and are made up from noise.
UNSURE, INVENTED = -1.0, -1.45


class Whisper:
    def __init__(self, folder: Path) -> None:
        try:
            threads = min(os.cpu_count() or 1, 4)
            self._model = ctranslate2.models.Whisper(str(folder), compute_type="int8", intra_threads=threads)
            self._tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
        except Exception as error:  # The tokenizer raises nothing narrower.
            raise Fault(f"Cannot load Whisper from {folder}: run `voice-host setup`.") from error
        self._previous, *self._start, self._no_times = (
            self._tokenizer.encode(f"<|{name}|>", add_special_tokens=False).ids[0]
            for name in ("startofprev", "startoftranscript", "en", "transcribe", "notimestamps")
        )
        self._prompt: list[int] = []
        self._names: list[str] = []
        # The first call is slow, and should not be a player's.
        self.transcribe(np.zeros(HOP, np.float32))

    def expect(self, grammar: Grammar, expectation: Expectation) -> None:
        # Every name that fits, since one left out loses to its neighbours. Foreign names need it most.
        names = vocabulary.names(grammar, expectation)
        names.sort(key=lambda name: (not self._is_rare(name), name.islower()))
        self._names = list(dict.fromkeys([*expectation.names.get("player", ()), *names]))
        # The longest sentences teach the most. The rest follow in the grammar's order while they fit.
        examples = vocabulary.examples(grammar, expectation)
        longest = sorted(examples, key=len, reverse=True)[:2]
        sentences = [f"{text[0].upper()}{text[1:]}." for text in dict.fromkeys([*longest, *examples])]
        self._prompt = [
            *self._fit([f"{name}," for name in self._names], NAME_TOKENS),
            *self._fit(sentences, EXAMPLE_TOKENS),
        ]

    def listen(self) -> "_Recording":
        return _Recording(self)

    def transcribe(self, sound: Samples) -> Transcript:
        encoded = self._model.encode(ctranslate2.StorageView.from_array(log_mel(sound)[None]))
        prompt = [*self._opening(self._prompt), self._no_times]
        most = 8 + round(TOKENS_A_SECOND * len(sound) / HEARING_RATE)
        # CTranslate2 writes no more than half of max_length, and counts the prompt in the whole.
        length = min(max(len(prompt) + most, 2 * most), 448)
        (result,) = self._model.generate(
            encoded, [prompt], beam_size=1, max_length=length, return_scores=True
        )
        if result.scores[0] < INVENTED:
            return Transcript("")
        tokens = result.sequences_ids[0]
        runaway = len(tokens) >= min(most, length - len(prompt)) - 1
        written = self._tokenizer.decode(tokens).strip()
        text = fold_repeats(written, runaway=runaway)
        # A sentence that came round again is whole, but a folded number may have lost digits.
        cut_short = runaway if text == written else NUMBER_WORDS.issuperset(plain(text))
        score = partial(self._score, encoded, len(sound) // HOP)
        return Transcript(text, unsure=cut_short or result.scores[0] < UNSURE, score=score)

    def _score(self, encoded: ctranslate2.StorageView, frames: int, sentences: Sequence[str]) -> list[float]:
        # The whole prompt would cost too much for each sentence. Names need it; the rest does not.
        names = [f"{name}," for name in self._names if any(name in text for text in sentences)]
        texts = [self._tokens(f"{text[0].upper()}{text[1:]}".rstrip(".,?!") + ".") for text in sentences]
        batch = ctranslate2.StorageView.from_array(np.repeat(np.asarray(encoded), len(texts), axis=0))
        results = self._model.align(batch, self._opening(self._fit(names, NAME_TOKENS)), texts, frames)
        return [float(np.log(np.maximum(result.text_token_probs, 1e-9)).sum()) for result in results]

    def _opening(self, prompt: list[int]) -> list[int]:
        return [self._previous, *prompt, *self._start] if prompt else self._start

    def _tokens(self, text: str) -> list[int]:
        # A player's name must not be able to spell a control token.
        return list(self._tokenizer.encode(" " + text.replace("<|", ""), add_special_tokens=False).ids)

    def _is_rare(self, name: str) -> bool:
        """Some word of it is more than one token."""
        return len(self._tokens(name)) > len(name.split())

    def _fit(self, texts: Sequence[str], room: int) -> list[int]:
        tokens: list[int] = []
        for text in texts:
            if len(tokens) + len(more := self._tokens(text)) <= room:
                tokens += more
        return tokens


@dataclass
class _Recording:
    whisper: Whisper
    frames: list[Samples] = field(default_factory=list)

    def add(self, samples: Samples) -> None:
        self.frames.append(samples)

    def transcript(self) -> Transcript:
        return self.whisper.transcribe(np.concatenate(self.frames))
