"""How alike two runs of plain words are, by spelling and by sound, from 0 to 1."""

import re
from functools import lru_cache

from rapidfuzz.distance import OSA, Postfix, Prefix

from voice_host.core.numbers import NUMBER_WORDS

# The likeness at which a word or value is a slip, and at which a value is beyond doubt.
ALIKE, SURELY = 0.74, 0.82
# A word that was misheard is compared by its ROUGH sound, in which all vowels are one, and so are d and t.
# Names are compared by their EXACT sound, since Tim, Tom and Dom are told apart by ear.
ROUGH, EXACT = 1, 2
# English spelling to sound. Order matters, and the fitted weights depend on the ROUGH rules.
_SOUNDS = [
    (r"\b[kgp]n", "n", ROUGH),
    (r"\bwr", "r", ROUGH),
    (r"wh", "w", ROUGH),
    (r"(?<=ste)ph(?=en)", "v", EXACT),
    (r"ph", "f", ROUGH | EXACT),
    (r"v", "f", ROUGH),
    (r"\Bgh", "", ROUGH),
    (r"t?ch|sh|dg|j", "S", ROUGH),
    (r"th|d", "t", ROUGH),
    (r"c(?=[eiy])", "s", ROUGH | EXACT),
    (r"ch(?=[rl])|c(?!h)|q", "k", ROUGH | EXACT),
    (r"z", "s", ROUGH),
    (r"x", "ks", ROUGH),
    (r"g", "k", ROUGH),
    (r"b", "p", ROUGH),
    (r"(?<=[aeiou])[rhw]+(?![aeiouy])", "", ROUGH),
    (r"(?<=\w[^aeiou ])e\b", "", ROUGH),
    (r"(?<=[aeiou])h(?![aeiouy])", "", EXACT),
    (r"\Bz", "s", EXACT),
    (r"(?<=([^aeiou]))\1e\b|(?<=o)e\b", "", EXACT),
    (r"(?:ie|ee|ey|eigh|y)\b|y(?![aeiou])", "i", EXACT),
    (r"([b-df-hj-np-tv-z])\1", r"\1", EXACT),
    (r"[\s.'\u2019-]", "", EXACT),
    (r" ", "", ROUGH),
    (r"[aeiouy]+", "a", ROUGH),
    (r"(.)\1+", r"\1", ROUGH),
]


@lru_cache(maxsize=8192)
def sound(text: str, kind: int = ROUGH) -> str:
    for spelling, said, kinds in _SOUNDS:
        if kind & kinds:
            text = re.sub(spelling, said, text)
    return text


@lru_cache(maxsize=65536)
def likeness(heard: str, meant: str) -> float:
    first, second = heard.replace(" ", ""), meant.replace(" ", "")
    spelling = OSA.normalized_similarity(first, second)
    if len(first) > 3 and OSA.distance(first, second) == 1 and sorted(first) == sorted(second):
        return max(spelling, 0.9)  # Swapped letters are a slip of the fingers, seldom another word.
    by_ear = OSA.normalized_similarity(sound(heard), sound(meant))
    # Short words share a sound by chance; long ones do not.
    weight = 0.65 if len(sound(meant)) > 4 else 0.4
    return max(spelling, weight * by_ear + (1 - weight) * spelling)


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
