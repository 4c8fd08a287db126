"""The names in a sentence that says who is playing: "it's me, Priya, and my brother Omar"."""

import re
from collections.abc import Collection
from itertools import pairwise

from voice_host.language.english import TITLES, WONDERING, words
from voice_host.language.numbers import NUMBER_WORDS
from voice_host.language.words import plain

# What people say around their names.
_AROUND = words(
    "its it im i am were we are is be will well my our his her their name names names called this thats that"
    " there theres just only me myself us here the a players player playing play plays today tonight got have"
    " weve has so um uh er erm hmm oh okay ok right hi hello hey host please thanks guess think too also as"
    " of course going to gonna along lets see first next last finally youngest oldest go goes yeah yes little"
    " big old best new add husband wife son daughter brother sister friend partner boyfriend girlfriend"
    " cousin nephew niece neighbour neighbor grandson granddaughter kids children twins friends sons"
    " daughters mother father call him them he hes she shes"
)
# Before a name these are part of it, unless they follow "my" or the like: "Big Anne".
_EPITHETS = words("big little old")
_JOINERS = words("and then plus with")
_CLOSERS = words("today tonight too please here as")
# These are titles before a name, and names by themselves.
_KIN = words("grandma grandpa granny grandad granddad nana nan gran")
_SUFFIXES = words("jr sr jnr snr ii iii iv")
# Ordinary words that people go by.
_NICKNAMES = (
    _KIN
    | TITLES
    | words("mum mom mummy mommy dad daddy red green blue yellow purple may will mark bill cook")
)
_SPELLED = re.compile(r"\b\w(?:[-. ]+\w\b){2,}")
_HEADCOUNT = re.compile(r"\b\w+ (?:of us|players|people)\b|\bthis time\b", re.IGNORECASE)
_AGE = re.compile(
    rf"\b(?:(?:s?he|who)(?:['\u2019]s| is)(?: only| just)?|aged?) (?:\d+|{'|'.join(NUMBER_WORDS)})\b"
    r"(?: years old)?|(?<=little )one\b",
    re.IGNORECASE,
)
_LEFT_OUT = re.compile(r"(?:,|\bbut\b)[^,]*(?:\bnot|n['\u2019]t|\bwatching)\b[^,]*", re.IGNORECASE)
_CONTRACTION = re.compile(r"\b\w+['\u2019](?:ll|ve|re|d)\b")
_AMENDMENT = re.compile(r"\b(?:sorry|no|i mean|oops)\b", re.IGNORECASE)
_PIECE = re.compile(r"(?:\w\.){2,}|[,;:&]|[^\s,;:&]+")


def could_be_names(text: str, ordinary: Collection[str]) -> bool:
    """False for talk: most of what is left when the words around names are gone are ordinary words."""
    if len(said := plain(text)) > 2 and said[0] in WONDERING | {"can", "where", "who"}:
        return False
    left = [
        word
        for word in plain(_LEFT_OUT.sub("", _AGE.sub("", text)))
        if word not in _AROUND | _JOINERS and len(word) > 1
    ]
    common = sum(word in ordinary and word not in _NICKNAMES | NUMBER_WORDS for word in left)
    return bool(names_in(text, one_at_a_time=False)) and (common < 2 or 2 * common < len(left))


def has_nameless_speaker(text: str) -> bool:
    """ "Me and Mia". In "it's me, Priya, and Omar" the speaker is Priya."""
    said = plain(text)
    return ("me", "and") in pairwise(said) or said[-2:] in (("and", "me"), ("and", "i"), ("and", "myself"))


def names_in(text: str, *, one_at_a_time: bool) -> list[str]:
    """ "Ann, Ben and Cy" is three names. Said by itself, "Mary Jane" is one, and so is "S-I-A-N"."""
    text = _SPELLED.sub(lambda letters: re.sub(r"\W", "", letters[0]).capitalize(), text)
    text = _CONTRACTION.sub("", _HEADCOUNT.sub("", _LEFT_OUT.sub("", _AGE.sub(",", text))))
    if len(parts := _AMENDMENT.split(text)) > 1:
        old, new = (names_in(part, one_at_a_time=one_at_a_time) for part in (parts[0], parts[-1]))
        # Either the list begins again, or its last name was wrong.
        return new if old[:1] == new[:1] else [*old[: len(old) - bool(new)], *new]
    groups: list[list[str]] = [[]]
    pieces = _PIECE.findall(text)
    for before, piece, after in zip([",", *pieces], pieces, [*pieces[1:], ","], strict=False):
        word = "".join(plain(piece))
        initials = re.fullmatch(r"(?:\w\.)+\w\.?", piece)
        # "Will" is a name where a name ends.
        is_name = word in _NICKNAMES and (after in ",;&" or "".join(plain(after)) in _JOINERS | _CLOSERS)
        named = after not in ",;&" and "".join(plain(after)) not in _AROUND | _JOINERS
        is_name |= word in _EPITHETS and named and before.lower() not in ("my", "our", "the")
        if piece in ",;:&" or word in _JOINERS or (word in _AROUND and not is_name and not initials):
            groups.append([])
        elif initials:
            groups[-1].append(piece.removesuffix(".") + ".")
        else:
            groups[-1].append(piece if word in TITLES else piece.strip(".!?"))
            groups += [[]] * (piece.endswith((".", "!", "?")) and word not in TITLES)
    # Speech comes without commas as often as with.
    whole = (
        one_at_a_time or (len([group for group in groups if group]) > 1 and "," in text) or text.endswith(",")
    )
    return [name for group in groups for name in ([" ".join(group)] if whole else _apart(group)) if name]


def _apart(group: list[str]) -> list[str]:
    names: list[str] = []
    for before, word in zip(["", *group], group, strict=False):
        titled = "".join(plain(before)) in TITLES | _KIN and "".join(plain(word)) not in TITLES | _KIN
        titled |= before.lower() in _EPITHETS
        titled |= bool(names) and "".join(plain(word)) in _SUFFIXES
        names[len(names) - titled :] = [f"{names[-1]} {word}" if titled else word]
    return names
