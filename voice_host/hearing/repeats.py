"""Folds the repeats that Whisper falls into when its window is short."""

from voice_host.language.numbers import NUMBER_WORDS
from voice_host.language.words import split


def fold_repeats(text: str, *, runaway: bool) -> str:
    """The text said once. `runaway` means that Whisper never stopped, so its last repeat is cut short.

    Repeated numbers are left alone: "two two two" and "twelve twelve" are numbers of their own.
    """
    words = split(text)
    said = [word.plain for word in words]
    for length in range(1, len(said) // 2 + 1):
        unit = said[:length]
        repeated = (unit * len(said))[: len(said)]
        # The length limit may fall in the middle of a word.
        same = said[:-1] == repeated[:-1] if runaway else said == repeated and len(said) % length == 0
        if (
            same
            and (runaway or not NUMBER_WORDS.issuperset(unit))
            and words[length].start >= words[length - 1].end
        ):
            return text[: words[length].start].strip()
    return text
