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
_STRESSED = re.compile(r"[A-Z]*[AEIOUY][A-Z]+|[A-Z]+[AEIOUY]")
_LEADING_WORD = re.compile(
    r"(?i)the|an?|aunt(?:ie|y)?|uncle|cousin|gran(?:ny|d?ma|d?pa|d?dad)?|nana|miss|lady|lord|sir"
    r"|(?:mrs?|ms|dr|prof|capt|col)\.?|doctor|professor|captain|colonel"
)


def respelled(text: str, names: Mapping[str, str]) -> str:
    """The text with each name spelled as it sounds. A longer name wins over a shorter one.

    Capitals count, so that Mr Read does not change "read the clue".
    """
    # Shorter names come last, so that one's own spelling wins over a part of somebody else's.
    spellings: dict[str, str] = {}
    for name in sorted(names, key=len, reverse=True):
        spellings |= _spellings(name, names[name])
    spellings = {_capitalised(name): _capitalised(sound) for name, sound in spellings.items()} | spellings
    if not spellings:
        return text
    any_name = "|".join(map(re.escape, sorted(spellings, key=len, reverse=True)))
    return re.sub(rf"(?<!\w)(?:{any_name})(?!\w)", lambda name: spellings[name[0]], text)


def _spellings(name: str, sound: str) -> dict[str, str]:
    """For the whole name and for its words, since a story may call Aunt Siobhan just Siobhan."""
    words = name.split()
    # espeak would spell out a syllable that is in capitals for stress, as in "shiv-AWN".
    sounds = [
        each if each in words else _STRESSED.sub(lambda caps: caps[0].lower(), each) for each in sound.split()
    ]
    if not words or not sounds:
        return {}
    # A writer may spell the hard part alone, and leave out "the" or "Aunt".
    if (
        len(sounds) < len(words)
        and _LEADING_WORD.fullmatch(words[0])
        and sounds[0].lower() != words[0].lower()
    ):
        sounds.insert(0, words[0])
    sounds = [
        _capitalised(each) if words[min(at, len(words) - 1)][0].isupper() else each
        for at, each in enumerate(sounds)
    ]
    spellings = {name: " ".join(sounds)}
    if len(sounds) == len(words):
        spellings |= {word: said for word, said in zip(words, sounds, strict=True) if word != said}
    elif len(sounds) > 1 and sounds[0].lower() == words[0].lower() and words[1:]:
        spellings[" ".join(words[1:])] = " ".join(sounds[1:])
    return spellings


def _capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]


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
