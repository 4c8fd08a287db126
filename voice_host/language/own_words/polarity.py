"""Yes or no, louder or quieter, faster or slower. An encoder is blind to these, so words settle them."""

from collections.abc import Collection, Sequence
from itertools import pairwise
from typing import Literal

from voice_host.core.intents import Intent
from voice_host.core.words import plain
from voice_host.language import english
from voice_host.language.english import Phrase, words
from voice_host.language.own_words.clauses import length_at
from voice_host.language.own_words.examples import Label

Reply = Literal["yes", "no", "think"]
_KINDS = {
    "idiom": english.ASSENT_IDIOMS,
    "doubt": english.DOUBT,
    "denial": english.DENIAL,
    "withdrawal": english.WITHDRAWALS - english.phrases("dont, not really, not yet"),
    "assent": english.ASSENT,
    "negator": frozenset((word,) for word in english.NEGATORS),
    "filler": english.FILLERS,
}

# For each way: the words that ask for it, and those that name it, which a complaint turns round.
_SCALES = {
    "volume": {
        "louder": (
            words("louder up increase increased raise raised rise higher boost amplify crank maximum max"),
            words("loud loudly high noisy shout shouting yell yelling hear"),
        ),
        "quieter": (
            words("quieter softer down decrease decreased lower lowered reduce reduced minimum"),
            words("quiet quietly soft softly low faint whisper whispering"),
        ),
    },
    "speed": {
        "faster": (
            words("faster quicker up increase increased raise hurry accelerate higher"),
            words("fast quick quickly rapid rapidly rushing rush"),
        ),
        "slower": (words("slower down decrease decreased lower reduce reduced"), words("slow slowly")),
    },
}
_ASKING = words("is are was does did have has can would what how")
_COMPLAINTS = words("too so how because youre are is stop less") | english.NEGATORS


def reply(said: Sequence[str], strays: int = 0) -> Reply | None:
    """What these words answer, if all but so many `strays` are words that an answer has."""
    # "Hang on, no" has made up its mind.
    marks, at = [], length_at(said, 0, english.STALLS) if "no" in said[-1:] else 0
    while at < len(said):
        size, kind = max(
            ((length_at(said, at, phrases), -rank) for rank, phrases in enumerate(_KINDS.values()))
        )
        if size:
            marks.append(list(_KINDS)[-kind])
        elif said[at] not in english.AROUND_A_REPLY:
            strays -= 1
        at += size or 1
    marks = [mark for mark in marks if mark != "filler"]
    if strays < 0 or not marks:
        return None
    unknowing = not english.NEGATORS.isdisjoint(said) and not english.KNOWING.isdisjoint(said)
    if (
        "doubt" in marks
        or ("withdrawal" in marks[1:] and "assent" in marks)
        or (unknowing and marks[0] != "denial")
    ):
        return "think"
    if marks[0] == "withdrawal" and "denial" not in marks:
        return None
    if "denial" not in marks and "negator" not in marks:
        return "yes"
    return _denial(marks, said)


def _denial(marks: list[str], said: Sequence[str]) -> Reply:
    """ "That's not wrong" and "no, yeah" are no clear no; "yeah, no" and "no, that's fine" are."""
    pairs: set[Phrase] = set(pairwise(said))
    twice_turned = any(
        (negator, word) in pairs for negator in ("not", "isnt") for word in ("wrong", "false", "incorrect")
    )
    return (
        "think"
        if twice_turned or (marks[-1] == "assent" and said[-1] in ("yes", "yeah", "yep", "yup"))
        else "no"
    )


def is_question(said: Sequence[str]) -> bool:
    said = [word for word in said if (word,) not in english.OPENERS - {("sure",)} | english.FILLERS]
    inverted = any(verb in ("do", "have", "are") and who in ("we", "you") for verb, who in pairwise(said))
    return inverted or (
        len(said) > 1 and (said[0] in _ASKING or (said[0] in ("you", "youre") and "sure" in said))
    )


def direction(scale: str, said: Sequence[str]) -> str | None:
    """ "Slow down" and "not so fast" are both slower. None if the words do not say, or say both."""
    ways = _SCALES[scale]
    opposite = dict(zip(ways, reversed(ways), strict=True))
    asked, named = set(), set()
    for at, word in enumerate(said):
        before = set(said[max(at - 4, 0) : at])
        for way, (asking, naming) in ways.items():
            if word in asking and said[at - 1 : at] != ["keep"]:
                asked.add(
                    None if before & {"dont", "not", "never"} and not before & {"hear", "understand"} else way
                )
            elif word == "hear" and word in naming:
                named.add(way)
            elif word in naming:
                wished = said[at - 1 : at] == ["more"] or (
                    word == "slow" and said[at + 1 : at + 2] in (["it"], ["your"])
                )
                named.add(opposite[way] if before & _COMPLAINTS and not wished else way)
    found = asked or named
    return next(iter(found)) if len(found) == 1 else None


def intent_of(label: Label, said: Sequence[str], negatable: Collection[str]) -> Intent | None:
    """A label's intent, turned whichever way the words say."""
    slots = {slot: value for slot, value in label.slots.items() if slot != "to"}
    denies = not english.NEGATORS.isdisjoint(said)
    if label.intent not in _SCALES:
        return Intent(label.intent, slots | ({"not": "yes"} if denies and label.intent in negatable else {}))
    if "{number}" not in said and (way := direction(label.intent, list(said))):
        return Intent(way)
    return None if denies else Intent(label.intent)


def content_words(question: str) -> frozenset[str]:
    """Those that an answer may say back, and that make it neither a yes nor a no."""
    telling = {word for phrases in _KINDS.values() for phrase in phrases for word in phrase}
    return frozenset(plain(question)) - telling
