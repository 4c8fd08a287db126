"""Vosk, the light recogniser: it decodes as the sound arrives, leaning on the grammar's word pairs."""

import json
import re
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path

import numpy as np
import vosk

from voice_host.core.errors import BadInput
from voice_host.core.intents import Expectation
from voice_host.core.words import plain
from voice_host.hearing.recognizer import Transcript
from voice_host.language import Grammar
from voice_host.language.phrases import vocabulary
from voice_host.language.phrases.matching import is_near_a_phrase, matches
from voice_host.language.phrases.utterance import Leeway
from voice_host.sound.samples import HEARING_RATE, Samples

# The entry that absorbs talk. Not every model has it.
OTHER_SPEECH = "[unk]"


class Vosk:
    def __init__(
        self,
        folder: Path,
        respellings: Mapping[str, Sequence[str]],
        on_trouble: Callable[[str], None] | None = None,
    ) -> None:
        vosk.SetLogLevel(-2)
        if not (folder / "graph" / "Gr.fst").is_file():
            # A big model would load, and then ignore the grammar.
            raise BadInput(f"{folder} holds no Vosk model that takes a grammar: use a small one.")
        try:
            self._model = vosk.Model(str(folder))
        except Exception as error:  # Vosk raises nothing narrower.
            raise BadInput(f"The Vosk model in {folder} is damaged.") from error
        self._respellings, self._on_trouble = respellings, on_trouble
        self._reported: set[str] = set()
        self._pairs: set[tuple[str, ...]] = set()
        # The grammar's words -> the model's, or None where it has nothing for one.
        self.spellings: dict[str, str | None] = {}
        self.phrases: list[str] = []
        self._idle: vosk.KaldiRecognizer | None = None

    def expect(self, grammar: Grammar, expectation: Expectation) -> None:
        self._grammar, self._expectation = grammar, expectation
        if (pairs := vocabulary.word_pairs(grammar, expectation)) == self._pairs:
            return
        words = {word for pair in pairs for word in pair}
        self._pairs, self.spellings = pairs, {word: self._spell(word, words) for word in words}
        spelt = ([self.spellings[word] or "" for word in pair] for pair in pairs)
        self.phrases = sorted({" ".join(pair) for pair in spelt if all(pair)})
        if not self.phrases:
            # An empty phrase list crashes the library.
            raise BadInput("The Vosk model knows none of the grammar's words: is it for another language?")
        self._idle = None
        self._report_names(expectation)

    def listen(self) -> "_Stream":
        return _Stream(self)

    def decoder(self) -> vosk.KaldiRecognizer:
        """A decoder for the phrase list. SetGrammar can abort the process, so a new list gets a new one."""
        decoder, self._idle = self._idle, None
        phrases = [*self.phrases, OTHER_SPEECH] if self._knows(OTHER_SPEECH) else self.phrases
        return decoder or vosk.KaldiRecognizer(
            self._model, HEARING_RATE, json.dumps(phrases, ensure_ascii=False)
        )

    def release(self, decoder: vosk.KaldiRecognizer, phrases: list[str]) -> None:
        """Keep a finished decoder for the next utterance, unless its phrase list is stale."""
        if phrases is self.phrases:
            self._idle = decoder

    def transcript(self, decoded: str, sound: bytes) -> Transcript:
        text = self._spell_back(decoded)
        if self._is_in_own_words(text or OTHER_SPEECH):
            # They are in no phrase list, so hear them again with the whole vocabulary.
            decoder = vosk.KaldiRecognizer(self._model, HEARING_RATE)
            text = self._spell_back(f"{_accept(decoder, sound)} {_text(decoder.FinalResult())}")
        return Transcript(text)

    def _is_in_own_words(self, text: str) -> bool:
        grammar, expectation = self._grammar, self._expectation
        if matches(text, grammar, expectation, Leeway.EXACT):
            return False
        if matches(text, grammar, expectation, Leeway.WILDCARDS):
            return True
        unmatched = OTHER_SPEECH in text or not is_near_a_phrase(text, grammar, expectation)
        return bool(grammar.examples.labels) and unmatched

    def _knows(self, phrase: str) -> bool:
        # Zero is <eps>, which aborts the process.
        return bool(phrase) and all(self._model.vosk_model_find_word(word) > 0 for word in phrase.split())

    def _spell(self, word: str, taken: set[str]) -> str | None:
        if self._knows(word):
            return word
        stem, bare = word.removesuffix("'s"), "".join(plain(word))
        choices = [*self._respellings.get(word, ()), bare]
        if stem != word and (spelt := self._spell(stem, taken)):
            choices += [f"{spelt}'s", f"{spelt} s"]
        choices += [f"{bare[:cut]} {bare[cut:]}" for cut in range(3, len(bare) - 2)]
        # A respelling that is a word of the grammar could not be told from that word.
        return next((choice for choice in choices if choice not in taken and self._knows(choice)), None)

    def _spell_back(self, text: str) -> str:
        meant = {spelt: word for word, spelt in sorted(self.spellings.items()) if spelt and spelt != word}
        if meant:
            choices = "|".join(map(re.escape, sorted(meant, key=len, reverse=True)))
            text = re.sub(rf"(?<!\S)({choices})(?!\S)", lambda found: meant[found[0]], text)
        return " ".join(text.split())

    def _report_names(self, expectation: Expectation) -> None:
        for name in expectation.names.get("player", ()):
            unknown = any(self.spellings.get(word, word) is None for word in name.lower().split())
            if unknown and self._on_trouble and name not in self._reported:
                self._reported.add(name)
                self._on_trouble(f"I cannot make out the name {name} by ear. A nickname would help.")


class _Stream:
    def __init__(self, engine: Vosk) -> None:
        self._engine = engine
        self._decoder: vosk.KaldiRecognizer | None = None
        self._sound = bytearray()
        self._texts: list[str] = []

    def add(self, samples: Samples) -> None:
        if self._decoder is None:
            self._decoder, self._phrases = self._engine.decoder(), self._engine.phrases
        sound = (samples * 32767).astype(np.int16).tobytes()
        self._sound += sound
        self._texts.append(_accept(self._decoder, sound))

    def transcript(self) -> Transcript:
        if self._decoder:
            self._texts.append(_text(self._decoder.FinalResult()))
            self._engine.release(self._decoder, self._phrases)
            self._decoder = None
        return self._engine.transcript(" ".join(filter(None, self._texts)), bytes(self._sound))


def _accept(decoder: vosk.KaldiRecognizer, sound: bytes) -> str:
    """Vosk also ends utterances by its own rules, and then hands over the words so far."""
    return _text(decoder.Result()) if decoder.AcceptWaveform(sound) else ""


def _text(result: str) -> str:
    return str(json.loads(result)["text"])
