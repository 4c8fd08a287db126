"""Folds the repeats that Whisper falls into when its window is short."""

from voice_host.core.numbers import NUMBER_WORDS
from voice_host.core.words import plain, split


def is_repeated(text: str) -> bool:
    """Several words come round again, as in "Five two seven. Five two"."""
    first, stop, rest = text.partition(". ")
    once, more = plain(first), plain(rest)
    return bool(stop and more) and len(once) > 1 and more[: len(once)] == once[: len(more)]


def fold_repeats(text: str, *, runaway: bool) -> str:
    """The text said once. `runaway` means that Whisper never stopped, so its last repeat is cut short.

    "Two two two" and "twelve twelve" are numbers of their own, and are left alone.
    """
    words = split(text)
    said = [word.plain for word in words]
    for length in range(1, len(said) // 2 + 1):
        unit = said[:length]
        same = said == unit * (len(said) // length)
        if runaway:
            # The length limit may fall anywhere, even inside a number, so the end proves nothing.
            whole = max(2, len(said) // length - 1)
            same = said[: whole * length] == unit * whole
        if same and words[length].start >= words[length - 1].end:
            once = text[: words[length].start].strip()
            if runaway or not NUMBER_WORDS.issuperset(unit) or (length > 1 and once.endswith(".")):
                return once
    return text
