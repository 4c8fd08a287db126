"""The names in a sentence that says who is playing: "it's me, Priya, and my brother Omar"."""

import re
from collections.abc import Collection, Sequence
from itertools import groupby, pairwise

from voice_host.core.numbers import NUMBER_WORDS
from voice_host.core.words import plain
from voice_host.language.english import (
    ASSENT,
    DENIAL,
    FILLERS,
    OPENERS,
    ORDINALS,
    TITLES,
    WONDERING,
    phrases,
    words,
)
from voice_host.language.likeness import likeness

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
# Function words, and a few others that nobody goes by.
_SMALL = words(
    "you your youre they them their theyre these those who whos what which if but or because though than not"
    " nobody noone everyone everybody anyone someone somebody else all both each any some other another on in"
    " at by for from off out up down over under about after before between beside behind opposite near left"
    " across round was been had does did dont can cant could would should must told said say already again"
    " still now very really actually obviously maybe wrong fine alright sitting wants"
)
# After these, even an ordinary word is a name: "the one on my left is max".
_INTERJECTIONS = OPENERS | FILLERS | ASSENT | DENIAL | phrases("ha, haha, nearly, close, silly, hooray")
_AFTER_A_NAME = words("is first next last too here goes will wants starts starting")
_INTRODUCING = words("is its im am called thats theres hes shes")
# Before a name these are part of it, unless they follow "my" or the like: "Big Anne".
_EPITHETS = words("big little old")
_JOINERS = words("and then plus with")
_CLOSERS = words("today tonight too please here as first next last")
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
    r"(?: years old)?|(?:(?<=little )|(?<=this )|(?<=that )|(?<=other )|(?<=the ))one\b",
    re.IGNORECASE,
)
_LEFT_OUT = re.compile(r"(?:,|\bbut\b)[^,]*(?:\bnot|n['\u2019]t|\bwatching)\b[^,]*", re.IGNORECASE)
_CONTRACTION = re.compile(r"\b\w+['\u2019](?:ll|ve|re|d)\b")
_AMENDMENT = re.compile(r"\b(?:sorry|no|i mean|oops)\b", re.IGNORECASE)
_NOT = re.compile(r"\b(?:not|isn['\u2019]?t|instead of|in place of|rather than)\b", re.IGNORECASE)
_PUTTING_RIGHT = re.compile(r"^(?:\W*(?:no|nope|sorry|actually|i (?:said|meant?))\b)+", re.IGNORECASE)
_SWAPPING = re.compile(
    r"(?:.*\b(?:swap|change|replace)\b(.+?)\b(?:for|to|with)|(.+?)\b(?:should be|ought to be))\b(.+)",
    re.IGNORECASE,
)
_BY_PLACE = re.compile(
    rf"(\b(?:{'|'.join(ORDINALS)}|middle) (?:one|name|person))(?:['\u2019]s| is| was)\b(.+)", re.IGNORECASE
)
# A name that is put right is at least this like the wrong one, and this much more like it than any other.
_NEAR, _LEAD = 0.6, 0.15
_PIECE = re.compile(r"(?:\w\.){2,}|[,;:&]|[^\s,;:&]+")


def could_be_names(text: str, ordinary: Collection[str]) -> bool:
    """False for talk: most of what is left when the words around names are gone are ordinary words."""
    if len(said := plain(text)) > 2 and said[0] in WONDERING | {"can", "where", "who"}:
        return False
    kept, found = (
        _LEFT_OUT.sub("", _AGE.sub("", text)),
        names_in(text, one_at_a_time=False, ordinary=ordinary),
    )
    # Small words count for nothing where a name has a phrase to itself: "I told you, Priya and Tom".
    runs = (set(plain(" ".join(phrase))) - _AROUND for phrase in _phrases(_PIECE.findall(kept)))
    apart = any(phrase and phrase <= set(plain(" ".join(found))) for phrase in runs)
    around = _AROUND | _JOINERS | (_SMALL if apart else frozenset())
    left = [word for word in plain(kept) if word not in around and len(word) > 1]
    common = sum(
        (word in ordinary or word in _SMALL) and word not in _NICKNAMES | NUMBER_WORDS for word in left
    )
    return bool(found) and (common < 2 or 2 * common < len(left))


def is_only_names(text: str, ordinary: Collection[str]) -> bool:
    """ "Ann, Ben and Mummy", with nothing else to it."""
    said = [word for word in text.replace(",", " ").split() if word != "and"]
    return all(
        word.istitle() and (plain(word)[0] not in ordinary or plain(word)[0] in _NICKNAMES) for word in said
    )


def has_nameless_speaker(text: str) -> bool:
    """ "Me and Mia". In "it's me, Priya, and Omar" the speaker is Priya."""
    said = plain(text)
    return ("me", "and") in pairwise(said) or said[-2:] in (("and", "me"), ("and", "i"), ("and", "myself"))


def correction_in(text: str, listed: Sequence[str], ordinary: Collection[str] = ()) -> tuple[str, str] | None:
    """The wrong name and the right one: "Tom, not Tim", "no, it's Karol", "the last one should be Kim"."""

    def names(part: str) -> list[str]:
        return names_in(part, one_at_a_time=False, ordinary=ordinary)

    said = _PUTTING_RIGHT.sub("", text)
    swapped = _SWAPPING.match(said) or _BY_PLACE.search(said)
    parts = [part for part in swapped.groups() if part] if swapped else _NOT.split(said)
    match [names(part) for part in parts]:
        case [_, [new]] if swapped:
            old = _pointed_at(parts[0], listed)
        case [[*_, new], [wrong]] | [[], [wrong, new, *_]]:
            old = _nearest(wrong, listed)
        case [[new]] if said != text:
            old = _nearest(new, listed)
        case _:
            return None
    return (old, new) if old and all(new.casefold() != name.casefold() for name in listed) else None


def _pointed_at(text: str, listed: Sequence[str]) -> str | None:
    """The last of the list that the text names, or counts to."""
    places = {**ORDINALS, "middle": len(listed) // 2} | {
        name.casefold(): at for at, name in enumerate(listed)
    }
    place = next((places[word] for word in reversed(plain(text)) if word in places), len(listed))
    return listed[place] if place < len(listed) else None


def _nearest(name: str, listed: Sequence[str]) -> str | None:
    scores = sorted((likeness(name.casefold(), other.casefold()), other) for other in listed)
    (second, _), (best, nearest) = [(0.0, ""), (0.0, ""), *scores][-2:]
    return nearest if best == 1 or (best >= _NEAR and best - second >= _LEAD) else None


def names_in(text: str, *, one_at_a_time: bool, ordinary: Collection[str] = ()) -> list[str]:
    """ "Ann, Ben and Cy" is three names. Said by itself, "Mary Jane" is one, and so is "S-I-A-N"."""
    text = re.sub(
        r"(?<=[A-Za-z])['\u2019]s(?= (?:next|last|first|here|playing|starting|going|sitting|in|on|the)\b)",
        " is",
        text,
    )
    text = _SPELLED.sub(lambda letters: re.sub(r"\W", "", letters[0]).capitalize(), text)
    text = _CONTRACTION.sub("", _HEADCOUNT.sub("", _LEFT_OUT.sub("", _AGE.sub(",", text))))
    if len(parts := _AMENDMENT.split(text)) > 1:
        old, new = (
            names_in(part, one_at_a_time=one_at_a_time, ordinary=ordinary) for part in (parts[0], parts[-1])
        )
        # Either the list begins again, or its last name was wrong.
        return new if old[:1] == new[:1] else [*old[: len(old) - bool(new)], *new]
    groups: list[list[str]] = [[]]
    pieces = _PIECE.findall(text)
    # A name that is said by itself may come out as small words, as Siobhan does in "shove on".
    if len(pieces) > (2 if one_at_a_time else 1):
        pieces = _without_talk(pieces, ordinary)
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


def _phrases(pieces: list[str]) -> list[list[str]]:
    """The runs of words between commas and joiners, which are runs too."""
    return [
        list(run) for _, run in groupby(pieces, lambda piece: piece in ",;:&" or piece.lower() in _JOINERS)
    ]


def _without_talk(pieces: list[str], ordinary: Collection[str]) -> list[str]:
    """Each word of talk becomes an "um", which parts the names around it."""
    said = ["".join(plain(piece)) for piece in pieces]
    # A capital says nothing at the start of a sentence, or in "I".
    capitals = {
        place
        for place, (before, piece) in enumerate(pairwise(pieces), start=1)
        if piece[0].isupper() and not before.endswith((".", "!", "?")) and said[place] not in _AROUND
    }
    talk, start = set[int](), 0
    for phrase in _phrases(pieces):
        places, start = range(start, start + len(phrase)), start + len(phrase)
        unsure = [
            at for at in places if at not in capitals and said[at] and said[at] not in _AROUND | _JOINERS
        ]
        lower = {at for at in unsure if capitals and pieces[at].islower()}
        common = {at for at in unsure if said[at] in ordinary and said[at] not in _NICKNAMES | NUMBER_WORDS}
        common -= {at for at in places[1:][-1:] if said[at - 1] in _INTRODUCING}
        if capitals and len(phrase) > 1:
            # Where names have capitals, a word with none is no name, nor is one that only opens a sentence.
            talk |= {at for at in lower if said[at] not in _NICKNAMES}
            leads = (at for at in unsure if at + 1 in places and pieces[at + 1].islower())
            talk |= {at for at in leads if said[at + 1] not in _AFTER_A_NAME and said[at] not in _NICKNAMES}
        elif capitals:
            talk |= {at for at in unsure if at in lower & common or (said[at],) in _INTERJECTIONS}
        # One sure word of talk casts doubt on the rest of its phrase.
        if sure := {at for at in unsure if said[at] in _SMALL} | (lower & common):
            talk |= sure | lower | common
    return ["um" if place in talk else piece for place, piece in enumerate(pieces)]


def _apart(group: list[str]) -> list[str]:
    names: list[str] = []
    for before, word in zip(["", *group], group, strict=False):
        titled = "".join(plain(before)) in TITLES | _KIN and "".join(plain(word)) not in TITLES | _KIN
        titled |= before.lower() in _EPITHETS
        titled |= bool(names) and "".join(plain(word)) in _SUFFIXES
        names[len(names) - titled :] = [f"{names[-1]} {word}" if titled else word]
    return names
