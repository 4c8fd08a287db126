"""How alike two runs of plain words are, by spelling and by sound, from 0 to 1."""

import re
from functools import lru_cache

from rapidfuzz.distance import OSA, Postfix, Prefix

from voice_host.language.numbers import NUMBER_WORDS

# The likeness at which a word or value is a slip, and at which a value is beyond doubt.
ALIKE, SURELY = 0.74, 0.82
# English spelling to rough classes of sound. Order matters.
_SOUNDS = [
    (re.compile(spelling), sound)
    for spelling, sound in [
        (r"\b[kgp]n", "n"),
        (r"\bwr", "r"),
        (r"wh", "w"),
        (r"ph|v", "f"),
        (r"\Bgh", ""),
        (r"t?ch|sh|dg|j", "S"),
        (r"th|d", "t"),
        (r"c(?=[eiy])|z", "s"),
        (r"x", "ks"),
        (r"[cqg]", "k"),
        (r"b", "p"),
        (r"(?<=[aeiou])[rhw]+(?![aeiouy])", ""),
        (r"(?<=\w[^aeiou ])e\b", ""),
        (r" ", ""),
        (r"[aeiouy]+", "a"),
        (r"(.)\1+", r"\1"),
    ]
]


@lru_cache(maxsize=8192)
def _sound(text: str) -> str:
    for spelling, sound in _SOUNDS:
        text = spelling.sub(sound, text)
    return text


@lru_cache(maxsize=65536)
def likeness(heard: str, meant: str) -> float:
    first, second = heard.replace(" ", ""), meant.replace(" ", "")
    spelling = OSA.normalized_similarity(first, second)
    if len(first) > 3 and OSA.distance(first, second) == 1 and sorted(first) == sorted(second):
        return max(spelling, 0.9)  # Swapped letters are a slip of the fingers, seldom another word.
    sound = OSA.normalized_similarity(_sound(heard), _sound(meant))
    # Short words share a sound by chance; long ones do not.
    weight = 0.65 if len(_sound(meant)) > 4 else 0.4
    return max(spelling, weight * sound + (1 - weight) * spelling)


def is_another_thing(heard: str, meant: str) -> bool:
    """Alike only through a shared part, as "ballroom" and "bathroom" or "shelf two" and "shelf ten"."""
    if NUMBER_WORDS.intersection(heard.split()) != NUMBER_WORDS.intersection(meant.split()):
        return True
    tail, head = Postfix.similarity(heard, meant), Prefix.similarity(heard, meant)
    if tail >= 4:
        heard, meant = heard[:-tail], meant[:-tail]
    elif " " in meant[:head]:
        shared = meant[:head].rindex(" ")
        heard, meant = heard[shared:], meant[shared:]
    else:
        return False
    return OSA.distance(heard, meant) > 1 and likeness(heard.strip(), meant.strip()) < 0.7
