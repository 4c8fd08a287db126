"""Cuts text into sentences that are safe and quick for Piper, whoever wrote it."""

import re
import textwrap
import unicodedata

from voice_host.narration.spoken_names import names_in_full
from voice_host.speaking.abbreviations import abbreviations_in_full
from voice_host.speaking.figures import figures_in_words

# A voice that is not ours takes over a megabyte of memory for each letter of a sentence.
LONGEST_SENTENCE = 80

# A longer sentence keeps the table waiting if it opens an answer. A shorter piece would sound clipped.
LONGEST_OPENING, SHORTEST_PIECE = 45, 12
_BREATHS = [re.compile(r"(?<=[,;:]) "), re.compile(r" (?=(?:and|but|or|with|in|into|to|from) )")]

# Piper takes [[ ]] as raw phonemes, and reads markup, emoji and most other symbols aloud by name.
_PUNCTUATION = frozenset(".,;:!?'-—%&+")
_ADDRESS = re.compile(r"\b\d{1,3}(?:\.\d{1,3}){3}(?::\d+)?\b")
# espeak takes the A of a spelled-out name for the article.
_SPELLED_A = re.compile(r"(?<=\b[A-Z]-)A\b|\bA(?=-[A-Z]\b)")
_SENTENCE_END = re.compile(r"(?<=[.!?])\s+(?![a-z])")


def sentences(text: str) -> list[str]:
    plain = unicodedata.normalize("NFKC", text).replace("\N{RIGHT SINGLE QUOTATION MARK}", "'")
    plain = _ADDRESS.sub(lambda address: _spelled(address[0]), names_in_full(plain))
    plain = figures_in_words(abbreviations_in_full(plain))
    plain = _SPELLED_A.sub("eigh", plain)
    safe = " ".join("".join(char if _speakable(char) else " " for char in plain).split())
    pieces = [piece for sentence in _SENTENCE_END.split(safe) for piece in _shorten(sentence, _BREATHS)]
    return [piece for piece in pieces if any(char.isalnum() for char in piece)]


def opening_pieces(sentence: str) -> list[str]:
    """The sentence whole, or if it is long, cut in two where a speaker might first draw breath."""
    if len(sentence) > LONGEST_OPENING:
        for latest in (LONGEST_OPENING, len(sentence)):
            for breath in _BREATHS:
                found = breath.search(sentence, SHORTEST_PIECE)
                if found and found.start() <= min(latest, len(sentence) - SHORTEST_PIECE):
                    # The comma keeps the voice from falling as at a full stop.
                    return [sentence[: found.start()].rstrip(",;:") + ",", sentence[found.end() :]]
    return [sentence]


def _spelled(address: str) -> str:
    """Digit by digit, so that it can be taken down by ear."""
    return " ".join(address).replace(" .", ", dot,").replace(" :", ", colon,")


def _speakable(char: str) -> bool:
    return char in _PUNCTUATION or unicodedata.category(char)[0] in "LMN"


def _shorten(text: str, breaths: list[re.Pattern[str]]) -> list[str]:
    """Breaks a long sentence between clauses, or failing that before a joining word, or any word."""
    if not breaths:
        return textwrap.wrap(text, LONGEST_SENTENCE)
    pieces: list[str] = []
    for part in breaths[0].split(text):
        if pieces and len(pieces[-1]) + len(part) < LONGEST_SENTENCE:
            pieces[-1] += f" {part}"
        else:
            pieces += _shorten(part, breaths[1:])
    return pieces
