"""Whether a child's words give a riddle's answer: "FRIDGE! It's the fridge!", but not "it isn't the
fridge".
"""

import re
from collections.abc import Iterable, Iterator
from itertools import groupby, pairwise

from rapidfuzz.distance import OSA

from voice_host.core.numbers import NUMBER_WORDS, SCALES, read_digits
from voice_host.core.words import ARTICLES, plain

# One wrong letter is a slip only in a word this long. In a shorter one it makes another word, as in "trowel".
LONG_WORD = 8
DENIALS = frozenset(
    {"not", "isnt", "cant", "cannot", "wasnt", "arent", "never", "wont", "couldnt", "dont", "nor"}
)
# A denial reaches as far as a stop, or one of these.
FRESH_STARTS = frozenset({"but", "its", "so", "maybe", "must"})
PLURALS = {
    "mice": "mouse",
    "feet": "foot",
    "teeth": "tooth",
    "geese": "goose",
    "children": "child",
    "men": "man",
}
# Each of these makes a word and its plural end alike: "leaves" and "leaf", "knives" and "knife".
ENDINGS = (
    ("(?:ves|fe)$", "f"),
    ("(?<=[^aeiou])(?:ies|ie|y)$", "i"),
    ("(?<=[sxzho])es?$", ""),
    ("(?<!s)s$", ""),
)


def gives(guess: str, answers: Iterable[str]) -> bool:
    return _is_among(answers, _parts(guess, denied=False))


def denies(guess: str) -> bool:
    """Whether it says what the answer is not."""
    return any(_parts(guess, denied=True))


def _is_among(answers: Iterable[str], parts: Iterable[list[str]]) -> bool:
    """Spaces count for nothing, so "tree house" is "treehouse"."""
    runs = {
        "".join(part[start:end]) for part in parts for end in range(len(part) + 1) for start in range(end)
    }
    wanted = ("".join(_stems(plain(answer)) or plain(answer)) for answer in answers)
    return any(
        each == run or (len(each) >= LONG_WORD and not each.isdecimal() and OSA.distance(each, run) == 1)
        for each in wanted
        for run in runs
    )


def _parts(text: str, *, denied: bool) -> Iterator[list[str]]:
    for clause in re.split(r"[.,;!?](?!\d)", text):
        parts, is_denied = [list[str]()], [False]
        for before, word in pairwise(("", *plain(clause))):
            # "I don't think it's the clock" is one denial.
            if word in DENIALS or (word in FRESH_STARTS and before != "think"):
                parts.append([])
                is_denied.append(word in DENIALS)
            else:
                parts[-1].append(word)
        yield from (_stems(part) for part, each in zip(parts, is_denied, strict=True) if each == denied)
    # An answer may itself hold such a word, or a stop: "forget-me-not", "St. Paul's".
    if not denied and DENIALS.isdisjoint(plain(text)[:-1]):
        yield _stems(plain(text))


def _stems(words: Iterable[str]) -> list[str]:
    """With no articles or plurals, and each number in digits, however it was said."""
    said = list(words)
    said = [word for at, word in enumerate(said) if not (word == "and" and said[at - 1] in SCALES)]
    stems: list[str] = []
    for is_number, run in groupby(said, lambda word: word in NUMBER_WORDS and word not in ("oh", "o")):
        part = list(run)
        digits = read_digits(part) if is_number else None
        stems += [digits] if digits else [_stem(word) for word in part if word not in ARTICLES]
    return stems


def _stem(word: str) -> str:
    word = PLURALS.get(word, word)
    return next((stem for old, new in ENDINGS if (stem := re.sub(old, new, word)) != word), word)
