"""Players' names, as they are dictated, spelled or typed."""

import re
import unicodedata
from collections.abc import Sequence

from voice_host.games.events import TABLE, Refusal
from voice_host.language.likeness import EXACT, sound

LONGEST_NAME = 24
NOT_NAMES = {TABLE, "host", "i", "me", "you", "us", "yes", "no", "nobody", "bot", "bots"}
NOT_NAMES |= {"two", "three", "four"}
# They shape the letters of Persian and Indian names, and join emoji and flags.
_JOINERS = re.compile("[\u200c\u200d\U000e0020-\U000e007f]")
# What comes along unseen when a name is pasted.
_STRAYS = re.compile("[\u00ad\u200b\u200e\u200f\u2060\ufeff]")


def spelling_of(name: str) -> str:
    """Names that differ only in case, accents or joiners are one name."""
    letters = unicodedata.normalize("NFKD", _JOINERS.sub("", name))
    return "".join(c for c in letters if not unicodedata.combining(c)).casefold()


def sound_of(name: str) -> str:
    # An initial is said by its name, so "Sam C" is not "Sam K". The rules leave capitals alone.
    return sound(re.sub(r"\b[a-z]\b", lambda initial: initial[0].upper(), spelling_of(name)), EXACT)


def sounding_like(name: str, known: Sequence[str]) -> list[str]:
    return [other for other in known if sound_of(other) == sound_of(name)]


def check_sounds(new: Sequence[str], listed: Sequence[str]) -> None:
    for name in new:
        if len(alike := sounding_like(name, [*listed, *new])) > 1:
            raise Refusal("needs_nickname", names=alike)


def tidy(name: str) -> str:
    name = " ".join(unicodedata.normalize("NFC", _STRAYS.sub("", name)).split())
    if not any(letter.isalpha() for letter in name) or len(name) > LONGEST_NAME:
        raise Refusal("unusable_name", count=LONGEST_NAME)
    # An emoji that is newer than this Python has no category.
    if any(unicodedata.category(c) in ("Cc", "Cf", "Cs") for c in _JOINERS.sub("", name)):
        raise Refusal("hidden_in_name")
    if spelling_of(name) in NOT_NAMES:
        raise Refusal("reserved_name", name=name.capitalize())
    return re.sub(r"(?:^|[ -]|\bo')\w", lambda start: start[0].upper(), name) if name.islower() else name


def typed_on_phone(name: str) -> str:
    """Letters of any script, with their accents; nothing that a terminal or a voice would take for markup."""
    seen = _JOINERS.sub("", _STRAYS.sub("", name))
    kinds = {unicodedata.category(character)[0] for character in seen if character not in " .'\u2019-"}
    if "L" not in kinds or not kinds <= {"L", "M", "N"} or len(name.strip()) > LONGEST_NAME:
        raise Refusal("unusable_typed_name", count=LONGEST_NAME)
    return tidy(name)


def find(name: str, known: Sequence[str]) -> str | None:
    return next((other for other in known if spelling_of(other) == spelling_of(name)), None)


def tidy_all(names: Sequence[str]) -> list[str]:
    tidied = [tidy(name) for name in names]
    for seat, name in enumerate(tidied):
        if find(name, tidied[:seat]):
            raise Refusal("same_name", name=name)
    return tidied
