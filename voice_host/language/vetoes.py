"""What a sentence's own words hold against a command. The encoder is blind to these, so words settle them.

A vetoed reading is never proposed, whatever it would have scored.
"""

from collections.abc import Collection, Sequence
from itertools import pairwise

from voice_host.language import english
from voice_host.language.english import phrases, words
from voice_host.language.own_words.clauses import (
    Item,
    Sentence,
    calls_someone,
    ends_in_denial,
    length_at,
    plain_words,
)
from voice_host.language.own_words.examples import Label, denied_in
from voice_host.language.own_words.polarity import is_question

ANOTHER_TIME = phrases(
    "next turn, next time, next go, next round, later, tomorrow, afterwards, eventually, in a minute,"
    "in a moment, some other time, one day, last turn, last time, last round, last go, yesterday,"
    " earlier, ago"
)
# These tell of a move, or make it hang on something.
TELLING = words(
    "did was were had been already almost nearly always usually ever went said told thought wish wonder"
    " wondering should if whether unless until when why"
)
REFUSING = words("dont wont not never didnt darent shant")
NEW_SENTENCE = words("so but because i ill im id lets")
ASKING_IF_ALLOWED = words("allowed permitted legal")
# After one of these, a denial or a past only describes it: "somewhere I haven't been".
DESCRIBED = words(
    "one ones somewhere anywhere something anything someone somebody whichever whatever whoever"
    " wherever where"
    " room place thing piece"
)
EVERYTHING = words("anything everything anywhere everywhere anyone everyone anybody everybody any all every")
BUT = phrases("but, except, except for, apart from, other than, besides, bar")


def forbids(label: Label | None, said: Sequence[str]) -> bool:
    """It is denied, asked about or told of, unless an example has the same word in the same place."""
    pairs, own = (label.pairs, label.words) if label else (set(), set())
    if said[0] in english.ASKING and said[1:2] != ("about",) and ("", said[0]) not in pairs and label:
        return True
    if asks_if_allowed(said):
        return True
    end = next((at for at, word in enumerate(said) if word in DESCRIBED), len(said))
    for word, after in pairwise([*said[:end], *said[end : end + 1], ""][: end + 1]):
        marks = word in english.NEGATORS or (word in TELLING and (label or word != "was"))
        is_past = (
            word.endswith("ed")
            and word not in own
            and {word[:-1], word[:-2], word[:-3]} & (own - english.NEUTRAL)
        )
        if is_past or (marks and (word, after) not in pairs):
            return True
    return bool(label and not denied_in(said[:end]) <= label.denied)


def under_a_denial(items: Sentence) -> list[bool]:
    """For each word, whether a "don't" reaches it: as far as a pause, or a sentence with its own subject."""
    said, reached = plain_words(items), [False]
    for at, item in enumerate(items):
        begins_anew = said[at] in NEW_SENTENCE and not ends_in_denial(said[:at])
        reached.append(said[at] in REFUSING or (reached[-1] and not (item.after_pause or begins_anew)))
    return reached[1:]


def countermands(label: Label, said: Sequence[str]) -> bool:
    """ "Don't tell me my cards". Even a harmless command is not wanted then."""
    opens = said[0] in ("dont", "never") or said[:2] in (("do", "not"), ("no", "need"))
    return opens and said[:2] not in label.pairs


def is_for_another_time(said: Sequence[str], label: Label | None) -> bool:
    return any(
        (size := length_at(said, at, ANOTHER_TIME))
        and DESCRIBED.isdisjoint(said[:at])
        and not (label and label.pairs.issuperset(pairwise(["", *said][at : at + size + 1])))
        for at in range(len(said))
    )


def asks_if_allowed(said: Sequence[str]) -> int:
    """Where the move begins in "am I allowed to go to room twelve?", or 0."""
    at = next((at for at, word in enumerate(said[:5]) if word in ASKING_IF_ALLOWED), None)
    if at is None or said[0] not in english.INVERTED or "to" not in said[at : at + 4]:
        return 0
    return said.index("to", at) + 1


def excepted(items: Sentence) -> list[Item]:
    """The values in "anything but the piano"."""
    said = [item.word for item in items]
    for at in range(len(said)):
        if length_at(said, at, BUT) and (said[at] != "but" or not EVERYTHING.isdisjoint(said[:at][-3:])):
            return [item for item in items[at:] if item.slot]
    return []


def is_advice(items: Sentence, start: int) -> bool:
    """ "If I were you, I'd go to the library", "take the map, Sam". Such a move is at most asked about."""
    before = [item.word for item in items[:start]]
    called = any(
        item.slot == "player" and item.after_pause and after.after_pause
        for item, after in pairwise([*items[1:], Item("", after_pause=True)])
    )
    return called or "if" in before or "unless" in before


def is_for_the_table(items: Sentence, said: Sequence[str], awaiting: Collection[str]) -> bool:
    """Overheard, a question to a friend is no move or answer. Nor is a number that nobody asked for."""
    asks_a_friend = calls_someone(items[:2]) and said[1] in english.INVERTED and is_question(said[1:])
    return asks_a_friend or ([item.slot for item in items] == ["number"] and "number" not in awaiting)


def hedges_a_yes(said: Sequence[str]) -> bool:
    """ "Yes, maybe", "yes but wait"."""
    return any(length_at(said, at, english.DOUBT) for at in range(len(said)))
