"""A sentence's shape, by its words: politeness, stammers, second thoughts and chains."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from voice_host.core.intents import Value
from voice_host.language import english
from voice_host.language.english import Phrase
from voice_host.language.numbers import NUMBER_WORDS


@dataclass(frozen=True)
class Item:
    """A plain word, or a value, whose `word` is then its kind in braces."""

    word: str
    written: str = ""
    after_pause: bool = False
    slot: str = ""
    # More than one if the words fit several; none for a number out of range.
    values: tuple[Value, ...] = ()
    doubtful: bool = False
    # The same words as plain ones, if they are ordinary words too: "one", "back", a player called Will.
    as_words: tuple["Item", ...] = ()
    # The same name as a player's, if a player shares it with one of the cast.
    as_player: "Item | None" = None


Sentence = Sequence[Item]


class SecondThought(NamedTuple):
    """ "X, no, Y"."""

    before: Sentence
    after: Sentence
    withdraws: bool
    amends: bool
    stalls: bool


def values_in(items: Sentence) -> list[Item]:
    return [item for item in items if item.slot]


def plain_words(items: Sentence) -> list[str]:
    """An ordinary word counts as itself here, even if it is somebody's name as well."""
    return [item.as_words[0].word if len(item.as_words) == 1 else item.word for item in items]


def length_at(words: Sequence[str], at: int, phrases: Collection[Phrase]) -> int:
    """That of the longest phrase that starts here, or 0."""
    return next(
        (
            size
            for size in (4, 3, 2, 1)
            if at + size <= len(words) and tuple(words[at : at + size]) in phrases
        ),
        0,
    )


def without(items: Sentence, phrases: Collection[Phrase]) -> list[Item]:
    words, kept, at = plain_words(items), [], 0
    while at < len(items):
        size = length_at(words, at, phrases)
        kept += [] if size else [items[at]]
        at += size or 1
    return kept


def without_politeness(items: Sentence) -> list[Item]:
    """What is all politeness keeps its last phrase: "next" is an opener, and a command too."""
    left = _without_stammers(without(items, english.FILLERS))
    while 0 < (size := length_at([item.word for item in left], 0, english.OPENERS)) < len(left):
        if (left[0].word, left[1].word) in english.NO_OPENERS:
            break
        left = left[size:]
    size = length_at([item.word for item in left], 0, english.CLAIMS | english.INTRODUCTIONS)
    if 0 < size < len(left) and left[size].after_pause:
        first, *rest = without_politeness(left[size:])
        return [*values_in(left[:size]), replace(first, after_pause=True), *rest]
    while size := next(
        (n for n in (4, 3, 2, 1) if n < len(left) and tuple(i.word for i in left[-n:]) in english.CLOSERS), 0
    ):
        left = left[:-size]
    return _in_plainest_frame(left)


def _in_plainest_frame(items: list[Item]) -> list[Item]:
    """ "I'd just like to" is "I'll", so that no example is needed for each frame of each command."""
    words = [item.word for item in items]
    sizes = {plainest: length_at(words, 0, frames) for plainest, frames in english.FRAMES.items()}
    plainest = max(sizes, key=sizes.__getitem__)
    if not 0 < (at := sizes[plainest]) < len(items):
        return items
    # In "I'm going to the kitchen", going is the verb.
    if words[at - 2 : at] == ["going", "to"] and (words[at] in ("the", "room", "my") or words[at][0] == "{"):
        return items
    while 0 < (size := length_at(words, at, english.SOFTENERS)) < len(items) - at:
        at += size
    return [*map(Item, plainest), *items[at:]]


def _without_stammers(items: list[Item]) -> list[Item]:
    keys = [(item.word, item.values) for item in items]
    for size in (1, 2, 3, 4):
        for at in range(len(items) - 2 * size + 1):
            if keys[at : at + size] == keys[at + size : at + 2 * size] and items[at].word not in NUMBER_WORDS:
                return _without_stammers(items[:at] + items[at + size :])
    return items


def second_thought(items: Sentence) -> SecondThought | None:
    """Splits at the last run of words such as "no, wait" or "I mean"."""
    words, found, at = [item.word for item in items], None, 0
    markers = english.WITHDRAWALS | english.AMENDMENTS | english.APOLOGIES
    while at < len(words):
        start, run = at, []
        while size := length_at(words, at, markers):
            run.append(tuple(words[at : at + size]))
            at += size
        # "Don't" takes a move back only as the last word. Before others, it negates them.
        negates = (
            at < len(words)
            and run
            and (run[-1] in (("dont",), ("not", "yet")) or words[at] in english.DENIED)
        )
        if run and not negates:
            withdraws, amends = (
                not kind.isdisjoint(run) for kind in (english.WITHDRAWALS, english.AMENDMENTS)
            )
            found = SecondThought(
                items[:start], items[at:], withdraws, amends, english.STALLS.issuperset(run)
            )
        at += not run
    return found


def without_rejected(items: Sentence) -> Sentence:
    """ "The rope, not the knife" is the rope."""
    words = [item.word for item in items]
    for at in range(len(items)):
        if size := length_at(words, at, english.REJECTIONS):
            end = at + size
            while end < len(items) and words[end] in english.BEFORE_A_NAME:
                end += 1
            rest = [*items[:at], *items[end + 1 :]]
            if end < len(items) and items[end].slot and any(item.word == words[end] for item in rest):
                return rest
    return items


def amended(items: Sentence, new_values: Sentence) -> Sentence | None:
    """Each new value takes the place of the last one of its kind. None if one has no such place."""
    changed = list(items)
    for new in new_values:
        places = [at for at, item in enumerate(changed) if item.word == new.word]
        if not places:
            return None
        changed[places[-1]] = new
    return changed


def joints(items: Sentence) -> Iterator[tuple[Sentence, Sentence]]:
    """Each way to cut it in two, at "and", "then" or a pause."""
    words, at = [item.word for item in items], 1
    while at < len(items):
        size = length_at(words, at, english.JOINERS)
        if (size or items[at].after_pause) and at + size < len(items):
            yield items[:at], items[at + size :]
        at += size + 1


def without_loose_end(items: Sentence) -> Sentence:
    """ "I suggest the farmer in the" has broken off, and what it has is kept."""
    while len(items) > 1 and items[-1].word in english.DANGLING:
        items = items[:-1]
    return items
