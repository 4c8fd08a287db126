"""Numbers in words, however people say them: "one two four", "one twenty-four", "a hundred and four"."""

import re
from collections.abc import Sequence
from functools import lru_cache

from unicode_rbnf import RbnfEngine

SMALL = (
    *("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven"),
    *("twelve", "thirteen", "fourteen", "fifteen", "sixteen", "seventeen", "eighteen", "nineteen"),
)
TENS = ("twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety")
VALUES = (
    {word: value for value, word in enumerate(SMALL)}
    | {word: 20 + 10 * place for place, word in enumerate(TENS)}
    | {"oh": 0, "o": 0, "nought": 0}
)
SCALES = {"million": 1_000_000, "thousand": 1000, "hundred": 100}
REPEATS = {"double": 2, "triple": 3, "treble": 3}
NUMBER_WORDS = frozenset({*VALUES, *SCALES, *REPEATS})
HOMOPHONES = {"won": "one", "to": "two", "too": "two", "for": "four", "fore": "four", "ate": "eight"}
_ENGLISH = RbnfEngine.for_language("en")


@lru_cache(maxsize=4096)
def spell(number: int) -> str:
    return _ENGLISH.format_number(number, ruleset_names=["spellout-cardinal-verbose"]).text.replace(",", "")


def digit_words(digits: str) -> list[str]:
    """Written digits as the words that say them, so that there is one kind of number to read."""
    if int(digits[0]) == 0 or len(digits) > 9:
        return [SMALL[int(digit)] for digit in digits]
    return re.split("[ -]", spell(int(digits)))


def read_digits(words: Sequence[str]) -> str | None:
    """All of the words as one number, or None. Leading zeros stay: they count towards its length."""
    if not words or all(word in ("oh", "o") for word in words):
        return None
    if any(word in SCALES for word in words):
        amount = _amount(list(words))
        return None if amount is None else str(amount)
    digits, rest = "", list(words)
    while rest:
        times = REPEATS[rest.pop(0)] if rest[0] in REPEATS else 1
        if not rest or rest[0] not in VALUES:
            return None
        value = VALUES[rest.pop(0)]
        if value >= 20 and rest and 0 < VALUES.get(rest[0], 0) < 10:
            value += VALUES[rest.pop(0)]
        digits += str(value) * times
    return digits


def _amount(words: list[str]) -> int | None:
    for word, scale in SCALES.items():
        if word in words:
            head, tail = words[: words.index(word)], words[words.index(word) + 1 :]
            count = 1 if head in ([], ["a"]) else _amount(head)
            rest = _amount(tail[1:] if tail[0] == "and" else tail) if tail else 0
            return None if not count or rest is None or rest >= scale else count * scale + rest
    digits = read_digits(words)
    return int(digits) if digits and len(digits) <= 2 else None
