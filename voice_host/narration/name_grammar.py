"""What a name's own words show of its grammar: one or several, and whether it takes "the" or "in"."""

import re
from collections.abc import Iterable

_PREPOSITIONS = (
    "above|across|among|around|at|behind|below|beneath|beside|between|by|down|in|inside|near|next to|on|"
    "outside|over|round|under|underneath|up"
)
# "Under the stairs" says where, and "Under Secretary" does not.
_SAYS_WHERE = re.compile(rf"(?:{_PREPOSITIONS}) |(?i:{_PREPOSITIONS}) (?=[a-z]|\w+['\u2019]s )")
_ADVERB = re.compile(r"(?i)(?:up|down)stairs|(?:in|out)(?:side|doors)|backstage|next door|underground")
# The noun that counts comes before any of these: "the box of matches", "Biscuit the dog".
_AFTER_THE_NOUN = re.compile(rf",| (?:{_PREPOSITIONS}|of|from|with|for|the|who|that|next) ")
_PLURALS = re.compile(
    r"children|people|police|(?:wo|gentle|fire|police|work|fisher)?men|mice|geese|teeth|feet"
)
_SINGULARS = re.compile(r".*(?:ss|us|is|['\u2019]s)|atlas|canvas|gas|lens|news|thermos|rhinoceros|christmas")
_DETERMINERS = ("the", "my", "our", "your", "his", "her", "their", "some")


def is_plural(name: str) -> bool:
    """ "The twins", "the Smiths" and "Tom and Jo" are. "Dolores" and "Captain Nibbles" are not."""
    *before, noun = _AFTER_THE_NOUN.split(name)[0].split() or [""]
    if "and" in before or "&" in before:
        # "The fish and chip shop" is one place.
        return before[-1] in ("and", "&") or name[0].isupper() or _ends_as_a_plural(noun)
    is_common = noun.islower() or (len(before) == 1 and before[0].lower() in _DETERMINERS)
    return is_common and _ends_as_a_plural(noun)


def _ends_as_a_plural(word: str) -> bool:
    word = word.lower()
    return bool(_PLURALS.fullmatch(word)) or (word.endswith("s") and not _SINGULARS.fullmatch(word))


def possessive(name: str) -> str:
    """Nothing tells "Dragons" from "James", and a bare apostrophe is right for both."""
    if name.endswith(("'s", "\u2019s")):
        return name
    return f"{name}'" if name.endswith("s") and _ends_as_a_plural(name.split()[-1]) else f"{name}'s"


def says_where(name: str) -> bool:
    """Such a place needs no "in": "under the stairs", "upstairs"."""
    return bool(_SAYS_WHERE.match(name) or _ADVERB.fullmatch(name))


def as_adverb(name: str) -> str:
    return name[0].lower() + name[1:]


def as_noun(name: str) -> str:
    """Nobody can enter "under the stairs", or head for it."""
    return f"the place {as_adverb(name)}" if _SAYS_WHERE.match(name) else name


def with_own_articles(command: str, names: Iterable[str]) -> str:
    """A grammar puts "the" before every place and thing, and "Ann's room" has none."""
    for name in names:
        if says_where(name):
            before = r"\b(?:in |into |to )?(?:the )?"
            command = re.sub(rf"(?i){before}(?={re.escape(name)}(?!\w))", "", command)
        elif re.match(rf"[^\Wa-z]|\S+['\u2019]s? |(?:{'|'.join(_DETERMINERS[1:])}) ", name):
            command = re.sub(rf"\bthe (?=(?i:{re.escape(name)})(?!\w))", "", command)
    return command
