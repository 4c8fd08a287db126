"""Text to plain words: no case, accents, punctuation or digits, but each knows how it was written."""

import re
import unicodedata
from functools import lru_cache
from typing import NamedTuple

from voice_host.core.numbers import NUMBER_WORDS, digit_words

ARTICLES = frozenset({"the", "a", "an"})

_SIGNS = {
    "%": "percent",
    "&": "and",
    ".": "point",
    "-": "minus",
    "1st": "first",
    "2nd": "second",
    "3rd": "third",
}
_LETTERS = r"(?:[^\W\d_]|[\u0300-\u036f])+"
_PIECE = re.compile(
    r"\b(?:1st|2nd|3rd)\b|\d{1,3}(?:,\d{3})+(?!\d)|\d+|(?<=\d)\.(?=\d)|(?<=\s)-(?=\d)"
    rf"|{_LETTERS}(?:['\u2019]{_LETTERS})*|[%&\u2600-\u27bf\U0001f300-\U0001faff]",
    re.IGNORECASE,
)


class Word(NamedTuple):
    plain: str
    # Its place in the text. The words that spell "124" share one.
    start: int
    end: int


def split(text: str) -> list[Word]:
    words: list[Word] = []
    for piece in _PIECE.finditer(text):
        folded = unicodedata.normalize("NFKD", piece[0].casefold())
        bare = "".join(c for c in folded if not unicodedata.combining(c) and c not in "',\u2019")
        spoken = digit_words(bare) if bare.isdecimal() else [_SIGNS.get(bare, bare)]
        words += [Word(word, *piece.span()) for word in spoken if word]
    return words


@lru_cache(maxsize=4096)
def plain(text: str) -> tuple[str, ...]:
    return tuple(word.plain for word in split(text))


def opens_with_number(text: str) -> bool:
    return not NUMBER_WORDS.isdisjoint(plain(text)[:1])


def spoken(text: str) -> list[str]:
    """One entry for each plain word, keeping its capitals and apostrophe where it has them."""
    return [text[start:end] if text[start].isalpha() else word for word, start, end in split(text)]
