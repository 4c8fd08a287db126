"""Cuts a sentence into clauses, and clears them of politeness, stammers and second thoughts."""

import re
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise
from typing import NamedTuple

from voice_host.core.intents import Value
from voice_host.core.numbers import NUMBER_WORDS
from voice_host.core.words import plain
from voice_host.language import english
from voice_host.language.english import Phrase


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
MOST_CLAUSES = 6


class Span(NamedTuple):
    start: int
    end: int


class SecondThought(NamedTuple):
    """ "X, no, Y"."""

    before: Sentence
    after: Sentence
    withdraws: bool
    amends: bool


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
            found = SecondThought(items[:start], items[at:], withdraws, amends)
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


def without_lists(items: Sentence) -> Sentence:
    """ "The dagger, the rope and the poison" becomes "the dagger"."""
    kept: list[Item] = []
    for item in items:
        at = len(kept)
        while at and kept[at - 1].word in ("and", "the"):
            at -= 1
        joined = any(each.word == "and" or each.after_pause for each in (*kept[at:], item))
        kept = kept[:at] if item.slot and at and joined and kept[at - 1].word == item.word else [*kept, item]
    return kept


def amended(items: Sentence, new_values: Sentence) -> Sentence | None:
    """Each new value takes the place of the last one of its kind. None if one has no such place."""
    changed = list(items)
    for new in new_values:
        places = [at for at, item in enumerate(changed) if item.word == new.word]
        if not places:
            return None
        changed[places[-1]] = new
    return changed


def as_amended(items: Sentence) -> Sentence:
    """ "The axe, no wait, the dagger" is the dagger, and so is "the dagger, not the axe"."""
    items = without_rejected(without(items, english.FILLERS - {("please",)}))
    if thought := second_thought(items):
        new = without(thought.after, english.OPENERS | english.CLOSERS | english.FILLERS)
        only_values = all(item.slot or item.word in english.AROUND_A_VALUE for item in new)
        if only_values and values_in(new) and (changed := amended(thought.before, values_in(new))):
            return as_amended(changed)
    return items


def _cuts(items: Sentence) -> list[int]:
    """Where clauses begin: at a pause, a conjunction, or the subject of a new sentence."""
    words, cuts = plain_words(items), [0]
    for at, (before, word) in enumerate(pairwise(words), 1):
        joins = word in english.CONJUNCTIONS and before not in english.NO_CUT_AFTER | english.CONJUNCTIONS
        opens = word in english.OPEN_A_CLAUSE and before not in english.NO_CUT_AFTER | english.CONJUNCTIONS
        follows_reply = at == 1 and before in english.PLAIN_REPLIES | {"neither"}
        opens = opens and at - cuts[-1] > 1 and not ends_in_denial(words[cuts[-1] : at])
        if items[at].after_pause or joins or follows_reply or opens:
            cuts.append(at)
    return [*cuts[: MOST_CLAUSES // 2], *cuts[MOST_CLAUSES // 2 :][-MOST_CLAUSES // 2 :], len(items)]


def ends_in_denial(words: Sequence[str]) -> bool:
    """What follows "I don't want to" is denied, though it may read as a sentence of its own."""
    last = next(
        (word for word in reversed(words) if word not in {*english.AFTER_A_DENIAL, "i", "ill", "can"}), ""
    )
    return last in english.NEGATORS - english.words("no nobody nothing neither")


def spans(items: Sentence) -> list[Span]:
    """The whole, each clause, and each run of clauses that begins or ends the whole, or is two long."""
    cuts = _cuts(items)
    runs = [(0, end) for end in cuts[::-1]] + [(start, len(items)) for start in cuts]
    runs += [*pairwise(cuts), *zip(cuts, cuts[2:], strict=False)]
    return [Span(start, end) for start, end in dict.fromkeys(runs) if start < end]


def parts(items: Sentence, said_back: Collection[Value]) -> list[Sentence]:
    """Each clause, without the values that the host's own question held."""
    kept = [[i for i in items[a:b] if set(i.values).isdisjoint(said_back)] for a, b in pairwise(_cuts(items))]
    return [part for part in kept if part]


def with_tags(items: Sentence, span: Span) -> list[tuple[str, ...]]:
    """The scraps just before and after a clause, which belong to it: "next turn, ..."."""
    beside = ((a, b) for a, b in pairwise(_cuts(items)) if span.start == b or span.end == a)
    return [tuple(plain_words(items[a:b])) for a, b in beside if b - a <= 4]


def rejected(items: Sentence) -> set[Value]:
    """The values in "not the library" and "instead of the rope"."""
    words, found = [item.word for item in items], set[Value]()
    for at in range(len(items)):
        if (size := length_at(words, at, english.REJECTIONS | english.BESIDE)) and words[at - 1 : at] != [
            "why"
        ]:
            rest = (item for item in items[at + size :] if item.word not in english.BEFORE_A_NAME)
            found.update(next(rest, Item("")).values)
    return found


def calls_someone(items: Sentence) -> bool:
    """ "Pass the salt, Ben", "not now, love"."""
    ends = list(items[:1]) * (len(items) > 1 and items[1].after_pause) + [
        i for i in items[1:][-1:] if i.after_pause
    ]
    return any(item.slot == "player" or item.word in english.FOR_A_FRIEND for item in ends)


def readings(items: Sentence, ordinary: Collection[str], newcomer: str) -> Iterator[Sentence]:
    """An ordinary word may be a value, a suspect may be a player, and a strange word may be a new name."""
    while len(items) > 1 and items[-1].word in english.LOOSE_ENDS:
        items = items[:-1]
    yield items
    soft = [item for item in items if item.as_words]
    for as_words in [soft] * bool(soft) + [[item] for item in soft[:2] if len(soft) > 1]:
        yield [word for item in items for word in (item.as_words if item in as_words else [item])]
    if any(item.as_player for item in items):
        yield [item.as_player or item for item in items]
    if (
        items
        and items[0].word in english.ASKING | english.INVERTED
        and any(i.slot == "number" for i in items)
    ):
        yield [Item(w) for item in items for w in (plain(item.written) if item.slot else [item.word])]
    strange = [
        at for at, i in enumerate(items) if not i.slot and (i.word not in ordinary or i.word in english.KIN)
    ]
    if strange and len(strange) == strange[-1] - strange[0] + 1 < min(3, len(items)):
        name = re.sub(r"['\u2019]s$", "", " ".join(items[at].written for at in strange))
        if name.istitle() or all(item.written == item.written.lower() for item in items):
            yield [
                *items[: strange[0]],
                Item(newcomer, name, slot="words", values=(name,)),
                *items[strange[-1] + 1 :],
            ]


def stem(word: str) -> str:
    """ "Walking" and "walks" are as "walk". The past tense is not."""
    return re.sub(r"(?<=\w{3})(ing|e?s|e)$", "", word)
