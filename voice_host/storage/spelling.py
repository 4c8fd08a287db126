"""Compares keys and choices as people spell them."""

import re
import unicodedata
from collections.abc import Iterable
from difflib import get_close_matches
from functools import lru_cache
from typing import Any

# Every key of a settings file or a card fits. The host's several hundred lines do not.
MOST_CHOICES = 40


def folded(word: object) -> str:
    """Case, accents, spaces, hyphens and underscores do not matter in a key or a choice."""
    return _folded(str(word))


# Each key is compared with all of its neighbours, and a script has hundreds.
@lru_cache(maxsize=4096)
def _folded(text: str) -> str:
    return re.sub(r"[\s_\-\u0300-\u036f]+", "", unicodedata.normalize("NFKD", text)).casefold()


def spelled_as(word: object, known: Iterable[Any]) -> Any:
    wanted = folded(word)
    return next((each for each in known if folded(each) == wanted), None)


def likely_fix(word: object, known: Iterable[object]) -> str:
    choices = [str(each) for each in known]
    if close := get_close_matches(str(word).casefold(), choices, n=1):
        return f"did you mean '{close[0]}'?"
    return f"choose from {', '.join(choices[:MOST_CHOICES])}{', ...' * (len(choices) > MOST_CHOICES)}."
