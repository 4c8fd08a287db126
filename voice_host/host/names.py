"""Players' names, as they are dictated, spelled or typed."""

import re
import unicodedata
from collections.abc import Sequence

from voice_host.games.events import TABLE, Refusal

LONGEST_NAME = 24
NOT_NAMES = {
    TABLE,
    "host",
    "i",
    "me",
    "you",
    "us",
    "yes",
    "no",
    "nobody",
    "bot",
    "bots",
    "two",
    "three",
    "four",
}


def sound_of(name: str) -> str:
    """Names that differ only in case or accents sound alike, so they are one name."""
    return "".join(c for c in unicodedata.normalize("NFKD", name) if not unicodedata.combining(c)).casefold()


def tidy(name: str) -> str:
    name = " ".join(unicodedata.normalize("NFC", name).split())
    if not any(letter.isalpha() for letter in name) or not name.isprintable() or len(name) > LONGEST_NAME:
        raise Refusal("unusable_name", count=LONGEST_NAME)
    if sound_of(name) in NOT_NAMES:
        raise Refusal("reserved_name", name=name.capitalize())
    return re.sub(r"(?:^|[ -]|\bo')\w", lambda start: start[0].upper(), name) if name.islower() else name


def typed_on_phone(name: str) -> str:
    """Letters of any script, with their accents; nothing that a terminal or a voice would take for markup."""
    kinds = {unicodedata.category(character)[0] for character in name if character not in " .'\u2019-"}
    if "L" not in kinds or not kinds <= {"L", "M", "N"} or len(name.strip()) > LONGEST_NAME:
        raise Refusal("unusable_typed_name", count=LONGEST_NAME)
    return tidy(name)


def find(name: str, known: Sequence[str]) -> str | None:
    return next((other for other in known if sound_of(other) == sound_of(name)), None)


def tidy_all(names: Sequence[str]) -> list[str]:
    tidied = [tidy(name) for name in names]
    for seat, name in enumerate(tidied):
        if find(name, tidied[:seat]):
            raise Refusal("same_name", name=name)
    return tidied
