"""Cuts text into sentences that are safe and quick for Piper, whoever wrote it."""

import re
import textwrap
import unicodedata

# Piper cannot stop inside a sentence, and its time and memory grow faster than the length.
LONGEST_SENTENCE = 200

# Piper takes [[ ]] as raw phonemes, and reads markup, emoji and most other symbols aloud by name.
_PUNCTUATION = frozenset(".,;:!?'-—%&+")
_SENTENCE_END = re.compile(r"(?<=[.!?])(?<!\b[DM]r\.)(?<!\bMs\.)(?<!\bMrs\.)\s+")


def sentences(text: str) -> list[str]:
    plain = unicodedata.normalize("NFKC", text).replace("\N{RIGHT SINGLE QUOTATION MARK}", "'")
    safe = " ".join("".join(char if _speakable(char) else " " for char in plain).split())
    pieces = [piece for sentence in _SENTENCE_END.split(safe) for piece in _shorten(sentence)]
    return [piece for piece in pieces if any(char.isalnum() for char in piece)]


def _speakable(char: str) -> bool:
    return char in _PUNCTUATION or unicodedata.category(char)[0] in "LMN"


def _shorten(sentence: str) -> list[str]:
    """Breaks a long sentence between clauses, or failing that between words."""
    pieces: list[str] = []
    for clause in re.split(r"(?<=[,;:]) ", sentence):
        if pieces and len(pieces[-1]) + len(clause) < LONGEST_SENTENCE:
            pieces[-1] += f" {clause}"
        else:
            pieces += textwrap.wrap(clause, LONGEST_SENTENCE)
    return pieces
