"""Writes out the parts of a name that espeak would spell, or read as "roman two"."""

import re

_SUFFIXES = {"jr": "Junior", "jnr": "Junior", "sr": "Senior", "snr": "Senior"}
_ORDINALS = {
    "II": "Second",
    "III": "Third",
    "IV": "Fourth",
    "VI": "Sixth",
    "VII": "Seventh",
    "VIII": "Eighth",
    "IX": "Ninth",
    "XI": "Eleventh",
    "XII": "Twelfth",
    "XIII": "Thirteenth",
    "XIV": "Fourteenth",
    "XV": "Fifteenth",
    "XVI": "Sixteenth",
}
# Its full stop is kept only where a sentence may end. I, V and X are left, as they may be initials.
_SUFFIX = re.compile(r"(?<=\w )([JS]n?r)\b(?:\.(?! +[A-Z]|$))?")
_NUMERAL = re.compile(rf"(?<=\w )(?:the )?({'|'.join(_ORDINALS)})\b")
# Within a word these only shape its letters.
_JOINERS = re.compile("[\N{ZERO WIDTH JOINER}\N{ZERO WIDTH NON-JOINER}\N{SOFT HYPHEN}]")


def names_in_full(text: str) -> str:
    text = _SUFFIX.sub(lambda suffix: _SUFFIXES[suffix[1].lower()], _JOINERS.sub("", text))
    return _NUMERAL.sub(lambda numeral: f"the {_ORDINALS[numeral[1]]}", text)
