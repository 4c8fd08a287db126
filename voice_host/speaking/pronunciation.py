"""Words to phonemes, with the corrections in grammars/pronunciations.yaml.

Piper's own [[phoneme]] blocks cut a sentence in pieces: punctuation after one is lost, and the word before
it is read as if it stood last ("AY machete"). So espeak reads the whole sentence with a stand-in for each
listed word, and the stand-in's sounds are then exchanged.
"""

import re
import unicodedata
from collections.abc import Callable, Mapping
from functools import cache

from voice_host.storage.folders import data_folder, read_yaml

_STAND_IN = "zabzab"
# Its vowel and stress vary with the voice's accent. A trailing z is the possessive.
_STAND_IN_SOUNDS = re.compile(r"z\w{1,3}bz\w{1,3}b(z?)")


def respelled(text: str, names: Mapping[str, str]) -> str:
    """The text with each name spelled as it sounds. A longer name wins over a shorter one."""
    if not names:
        return text
    longest_first = sorted(names, key=len, reverse=True)
    any_name = "|".join(f"({re.escape(name)})" for name in longest_first)
    return re.sub(
        rf"(?<!\w)(?:{any_name})(?!\w)",
        lambda found: names[longest_first[(found.lastindex or 1) - 1]],
        text,
        flags=re.IGNORECASE,
    )


def phonemes(sentence: str, espeak: Callable[[str], str]) -> str:
    sounds, listed = _corrections()
    pieces, wanted, position = [], [], 0
    # Matching ignores accents, but espeak needs them in the words that are left.
    for match in listed.finditer(_unaccented(sentence)):
        pieces += [sentence[position : match.start()], _STAND_IN]
        wanted.append(sounds[match[0].lower()])
        position = match.end()
    read = espeak("".join(pieces) + sentence[position:])
    if len(_STAND_IN_SOUNDS.findall(read)) != len(wanted):
        # Somebody's name sounds like the stand-in.
        return espeak(sentence)
    return _STAND_IN_SOUNDS.sub(lambda match: _with_ending(wanted.pop(0), match[1]), read)


def _with_ending(word: str, possessive: str) -> str:
    if not possessive:
        return word
    return word + ("s" if word[-1] in "ptkfθ" else "ɪz" if word[-1] in "szʃʒ" else "z")


def _unaccented(text: str) -> str:
    """Keeps every character in its place."""
    return "".join(unicodedata.normalize("NFD", char)[0] for char in text)


@cache
def _corrections() -> tuple[dict[str, str], re.Pattern[str]]:
    document = read_yaml(data_folder("grammars") / "pronunciations.yaml")
    words = {_unaccented(word).lower(): sound for word, sound in document["words"].items()}
    any_word = "|".join(map(re.escape, sorted(words, key=len, reverse=True)))
    any_letter = "|".join(document["letters"])
    after_lead = "|".join(rf"(?<=\b{lead} )" for lead in document["letters_follow"])
    listed = re.compile(rf"\b(?a:{any_word}|(?:{after_lead})(?:{any_letter}))\b", re.IGNORECASE)
    return words | document["letters"], listed
