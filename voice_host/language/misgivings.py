"""What a sentence's own words hold against the command that it is most like."""

from itertools import pairwise

from voice_host.language import english
from voice_host.language.own_words.clauses import Item, Sentence, values_in
from voice_host.language.own_words.examples import Examples, Label
from voice_host.language.words import ARTICLES


def is_distanced(examples: Examples, label: Label, said: tuple[str, ...], *, addressed: bool) -> bool:
    """ "Don't roll", "did you roll?", "I rolled"."""
    if label.intent not in examples.weighty:
        forbids = said[0] in ("dont", "never", "not", "stop") or said[:2] in (
            ("do", "not"),
            ("no", "need"),
        )
        # Overheard, a statement is no question, and "your note" or "did you" is for a friend.
        remark = said[0] in english.SUBJECTS and ("", said[0]) not in label.pairs
        to_a_friend = ("your" in said and "your" not in label.words) or (
            ("did", "you") in pairwise(said) and ("did", "you") not in label.pairs
        )
        if not addressed and (remark or to_a_friend):
            return True
        return forbids and label.intent not in ("volume", "speed") and said[:2] not in label.pairs
    if addressed and said[:2] == ("can", "you"):
        said = said[2:]
    # "I didn't mean to" is the one denial that asks for something.
    if (label.intent != "undo" or "undo" in said) and english.NEGATORS.intersection(said) - {"without"}:
        return True
    marks = english.NEGATORS | english.DISTANCING - (english.OBJECTS if said[0] == "ill" else set())
    for word, after in pairwise([*said, ""]):
        if word in marks and (word, after) not in label.pairs:
            return True
        stems = {word[:-2], word[:-1], word[:-3]} if word.endswith("ed") else set()
        if word not in label.words and not stems.isdisjoint(label.words - english.NEUTRAL):
            return True
    return False


def unknown_value(
    examples: Examples, items: Sentence, label: Label, strays: list[Item], kinds: frozenset[str]
) -> str:
    """Strange words where a value is missing: it is never dropped, or bent into a known one."""
    if beyond := [item for item in values_in(items) if not item.values]:
        return beyond[0].written
    unnamed = {"{player}", "{number}"}
    if not any(kinds - {"{player}"} < other - unnamed for other in label.kinds) and not (
        label.intent in examples.about_others and "{player}" not in kinds
    ):
        return ""
    ordinary = examples.command_words
    for at, item in list(enumerate(items))[1:]:
        placed = items[at - 1].word in english.BEFORE_A_NAME | {label.intent} or item.written[:1].isupper()
        a_thing = items[at - 1].word in ARTICLES and item.word not in {
            *english.DETERMINERS,
            *english.ORDINALS,
        }
        # In a question, "at the time of the murder" names nothing.
        a_thing &= label.intent in examples.moves
        if placed and item in strays and (a_thing or item.word not in ordinary):
            end = at + 1
            while end < len(items) and (items[end] in strays or items[end].word in ("room", "{number}")):
                end += 1
            article = "a " if items[at - 1].word in ARTICLES else ""
            return article + " ".join(each.written for each in items[at:end])
    return ""
