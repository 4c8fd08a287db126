"""The sentence encoder, and the classifier that is fitted on it once and then kept beside the models."""

import hashlib
import sys
import threading
from collections.abc import Mapping
from contextlib import suppress
from functools import cache, lru_cache
from pathlib import Path
from tempfile import NamedTemporaryFile

import numpy as np

from voice_host.language.own_words import classifier
from voice_host.language.own_words.classifier import Fit, Floats, Scorer, Words
from voice_host.language.own_words.examples import Examples
from voice_host.models import catalogue
from voice_host.models.cache import cache_folder, is_ready
from voice_host.models.checksums import RECORD, is_intact
from voice_host.models.heap import tidy_heap
from voice_host.models.native import open_session

# One for each game and the lobby, and some to spare for a player who is trying out examples of their own.
FITS_KEPT = 24
ONLY_SET_PHRASES = 'I know only my set phrases until "voice-host setup" has been run.'


def encoder_folder() -> Path:
    return cache_folder() / catalogue.encoder().name


def has_encoder() -> bool:
    """Reads every byte, since a damaged encoder may still load and then give nonsense."""
    return is_ready(catalogue.encoder())


class Encoder:
    def __init__(self, folder: Path) -> None:
        # Imported late, so that a game in set phrases starts at once.
        import onnxruntime
        from tokenizers import Tokenizer

        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = options.inter_op_num_threads = 1
        options.enable_cpu_mem_arena = False
        # Else a processor without VNNI overflows, and gives other encodings than the rest.
        options.add_session_config_entry("session.x64quantprecision", "1")
        self._tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
        self._session = open_session(folder / "model.onnx", options)
        self._tokenizer.no_padding()
        tidy_heap()
        self.encode = lru_cache(4096)(self._encode)

    def _encode(self, text: str) -> Floats:
        tokens = np.array([self._tokenizer.encode(text).ids], np.int64)
        inputs = {
            "input_ids": tokens,
            "attention_mask": np.ones_like(tokens),
            "token_type_ids": np.zeros_like(tokens),
        }
        return np.asarray(self._session.run(None, inputs)[0][0].mean(axis=0), np.float32)


@cache
def _open_encoder(folder: Path, _installed_at: float) -> Encoder | None:
    """The time is part of the cache's key, so that an encoder that `setup` has repaired is tried again."""
    if is_intact(folder, verify=True):
        return Encoder(folder)
    print(f"The sentence encoder in {folder} is damaged: run `voice-host setup`.", file=sys.stderr)
    return None


class CachedScorer(Scorer):
    """Scores by a grammar's examples. Unless it is `patient`, it has no scores while being fitted."""

    def __init__(self, examples: Examples, *, patient: bool = True) -> None:
        self._examples, self._patient = examples, patient
        self._encoder: Encoder | None = None
        self._fit: Fit | None = None
        self._fitting: threading.Thread | None = None
        # One sentence is read in several ways, which share their clauses.
        self._recent = lru_cache(32)(self._scores)

    def __call__(self, sentence: Words) -> Mapping[str, float] | None:
        self.prepare()
        return self._recent(sentence) if self._fit else None

    def likeness(self, one: str, other: str) -> float:
        if not (self._fit and self._encoder and one):
            return 0
        first, second = self._encoder.encode(one), self._encoder.encode(other)
        return float(first @ second / np.linalg.norm(first) / np.linalg.norm(second))

    def _scores(self, sentence: Words) -> Mapping[str, float]:
        assert self._fit
        assert self._encoder
        scores = classifier.scores(self._fit, sentence, self._encoder.encode)
        return dict(zip(self._examples.labels, scores, strict=True))

    def prepare(self) -> None:
        if self._fit or self._fitting or not is_intact(encoder_folder(), verify=False):
            return
        if self._patient:
            self._fit = self._load_or_fit()
        else:
            self._fitting = threading.Thread(target=self._fit_unless_released, name="fitting", daemon=True)
            self._fitting.start()

    def release(self) -> None:
        """A fit takes 15 MB. A patient scorer keeps it, since its caller would have to wait for it again."""
        if not self._patient:
            self._fit = self._fitting = None

    def _fit_unless_released(self) -> None:
        fit = self._load_or_fit()
        if self._fitting is threading.current_thread():
            self._fit = fit

    def _load_or_fit(self) -> Fit | None:
        self._encoder = _open_encoder(encoder_folder(), (encoder_folder() / RECORD).stat().st_mtime)
        if not self._encoder:
            return None
        examples, encode = self._examples, self._encoder.encode
        described = repr(
            (catalogue.encoder().name, classifier.SETTINGS, examples.sentences, list(examples.labels))
        )
        path = cache_folder() / "fitted" / f"{hashlib.sha256(described.encode()).hexdigest()[:24]}.npz"
        try:
            with np.load(path) as kept:
                return Fit(kept["encodings"], kept["buckets"], kept["weights"])
        except Exception:  # A damaged archive can raise almost anything.
            fit = classifier.fit(examples.sentences, list(examples.labels), encode)
            encode.cache_clear()
            _keep(fit, path)
            return fit


def _keep(fit: Fit, path: Path) -> None:
    # A cache that cannot be written costs only time.
    with suppress(OSError):
        path.parent.mkdir(exist_ok=True)
        with NamedTemporaryFile(dir=path.parent, delete=False) as draft:
            np.savez(draft, encodings=fit.encodings, buckets=fit.buckets, weights=fit.weights)
        Path(draft.name).replace(path)
        for old in sorted(path.parent.iterdir(), key=lambda each: each.stat().st_mtime)[:-FITS_KEPT]:
            old.unlink()
