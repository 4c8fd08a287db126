"""Finds this game's names and the numbers in a sentence, by spelling and then by sound."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from rapidfuzz import fuzz, process

from voice_host.core.intents import Expectation, Value
from voice_host.core.numbers import NUMBER_WORDS, SCALES, read_digits
from voice_host.core.words import ARTICLES, plain, split
from voice_host.language import english
from voice_host.language.likeness import ALIKE, SURELY, is_another_thing, likeness
from voice_host.language.own_words.clauses import Item
from voice_host.language.own_words.examples import Examples

MOST_DIGITS = 3
# Many names end in one of these, which says nothing of which is meant.
KINDS_OF_THING = english.words("room pawn card box game board stand toys")


class Meant(NamedTuple):
    kind: str
    slot: str
    value: Value


class Lexicon:
    """Every name that the examples have a place for."""

    def __init__(
        self,
        examples: Examples,
        lists: Mapping[str, Sequence[tuple[str, Value]]],
        aliases: Mapping[str, set[str]],
    ) -> None:
        self._examples, self._aliases = examples, aliases
        self.by_words: dict[str, list[Meant]] = {}
        # A word that is part of a name, and no ordinary word: "prayer", "bedroom".
        self._parts: dict[str, list[Meant]] = {}
        # Those that are somebody's name by themselves: "Lim".
        self._proper: set[str] = set()
        self._slots: dict[Value, list[str]] = {}
        for list_name, names in lists.items():
            entry = examples.values.get(list_name, {})
            if (kind := f"{{{entry.get('kind', list_name)}}}") in examples.kinds:
                for written, value in names:
                    self._add(written, Meant(kind, entry.get("slot", list_name), value))
        self._by_letters = {words.replace(" ", ""): meanings for words, meanings in self.by_words.items()}
        self._most_words = max((words.count(" ") + 2 for words in self.by_words), default=1)

    def _add(self, written: str, meant: Meant) -> None:
        words = plain(written)
        words = words[1:] if words[:1] in (("the",), ("a",)) and len(words) > 1 else words
        if words and meant not in (meanings := self.by_words.setdefault(" ".join(words), [])):
            meanings.append(meant)
        self._slots[meant.value] = list(dict.fromkeys([*self._slots.get(meant.value, ()), meant.slot]))
        self._proper.update(plain(" ".join(word for word in written.split() if word.istitle())))
        for word in words:
            ordinary = word in self._examples.command_words and (word != words[-1] or word in KINDS_OF_THING)
            if len(word) > 2 and not ordinary and word not in NUMBER_WORDS:
                self._parts[word] = list(dict.fromkeys([*self._parts.get(word, ()), meant]))

    def slots_for(self, value: Value) -> list[str]:
        """The slots that a value which the host has mentioned could fill."""
        slots = self._slots.get(value) or (["number"] if isinstance(value, int) else [])
        return ["other" if slot == "player" else slot for slot in slots]

    def values_of(self, slot: str) -> list[Value]:
        return [value for value, slots in self._slots.items() if slot in slots]

    def tag(self, text: str, expectation: Expectation) -> list[Item]:
        found = split(text)
        ends = [0, *(word.end for word in found)]
        words = [
            Item(word.plain, text[word.start : word.end], bool(set(text[end : word.start]) & set(",.;!?")))
            for word, end in zip(found, ends, strict=False)
        ]
        items: list[Item] = []
        at = 0
        while at < len(words):
            size, new = (
                self._exact(words, at) or self._number(words, at) or self._near(words, at, expectation)
            )
            if new[0].slot == "number" and new[0].as_words and _is_pronoun(items):
                new = list(new[0].as_words)
            if new[0].slot == "number" and items and items[-1].word in ("those", "these"):
                new = words[at : at + size]
            if new[0].slot and items and items[-1].word in english.TITLES:
                new[0] = replace(new[0], after_pause=items.pop().after_pause)
            items += new
            at += size
        return items

    def _exact(self, words: list[Item], at: int) -> tuple[int, list[Item]] | None:
        for size in range(min(self._most_words, len(words) - at), 0, -1):
            run = words[at : at + size]
            letters = "".join(item.word for item in run)
            if size > 1 and any(item.after_pause for item in run[1:]):
                continue
            if meanings := self._by_letters.get(letters):
                if (
                    size > 1
                    and " ".join(i.word for i in run) not in self.by_words
                    and self._are_ordinary(run)
                ):
                    continue
                after_article = at > 0 and words[at - 1].word in ARTICLES
                acts = (
                    at + size < len(words)
                    and words[at + size].word.endswith(("s", "will"))
                    and not after_article
                )
                meanings = sorted(meanings, key=lambda meant: (meant.slot == "player") != acts)
                item, players = self._value(run, meanings), [m for m in meanings if m.slot == "player"]
                shared = players and item.slot != "player"
                return size, [replace(item, as_player=self._value(run, players)) if shared else item]
            owners = [m for m in self._by_letters.get(letters.removesuffix("s"), ()) if m.slot == "player"]
            if owners and (
                run[-1].word not in self._examples.ordinary or run[-1].written[-2:-1] in "'\u2019"
            ):
                return size, [replace(self._value(run, owners), as_words=()), Item("s", "'s")]
        return None

    def _number(self, words: list[Item], at: int) -> tuple[int, list[Item]] | None:
        end = at
        while end < len(words) and (
            words[end].word in NUMBER_WORDS
            or (words[end].word == "and" and end > at and words[end - 1].word in SCALES)
            or (words[end].word == "a" and end + 1 < len(words) and words[end + 1].word in SCALES)
        ):
            end += 1
        run = words[at:end]
        if not run or (run[0].word in ("oh", "o", "double", "triple", "treble") and len(run) == 1):
            return None
        if run[0].word == "oh" and (at == 0 or run[1].after_pause):
            return None
        digits = read_digits([item.word for item in run])
        value = int(digits) if digits and len(digits) <= MOST_DIGITS else None
        item = self._value(run, [Meant("{number}", "number", value or 0)])
        # "One" is as often a pronoun. Any other number is never passed over.
        as_words = item.as_words if [word.word for word in run] == ["one"] else ()
        return len(run), [replace(item, values=() if value is None else (value,), as_words=as_words)]

    def _near(self, words: list[Item], at: int, expectation: Expectation) -> tuple[int, list[Item]]:
        for size in (3, 2, 1):
            run = words[at : at + size]
            heard = " ".join(item.word for item in run)
            if (
                len(run) < size
                or self._are_ordinary(run)
                or run[0].word in english.NEUTRAL
                or run[-1].word in english.NEUTRAL
            ):
                continue
            alias = " ".join(min(self._aliases.get(item.word, [item.word])) for item in run)
            if alias in self.by_words:
                return size, [self._value(run, self.by_words[alias])]
            near = process.extract(heard, self.by_words.keys(), scorer=fuzz.ratio, score_cutoff=55, limit=4)
            fitting = [
                name
                for name, _, _ in near
                if f" {name} " not in f" {heard} " and f" {heard} " not in f" {name} "
            ]
            alike, name = max(((likeness(heard, name), name) for name in fitting), default=(0, ""))
            if alike >= ALIKE and not is_another_thing(heard, name) and heard not in self._parts:
                return size, [replace(self._value(run, self.by_words[name]), doubtful=alike < SURELY)]
        word = words[at]
        if word.written[-2:-1] in ("'", "\u2019") and (owner := self._near_owner(word)):
            return 1, [owner, Item("s", "'s")]
        # A sound-alike that is an ordinary word too is a name only where a name would stand: "the night".
        alias = min(self._aliases.get(word.word, [""]))
        if alias in self.by_words and at and words[at - 1].word == "the":
            return 1, [replace(self._value([word], self.by_words[alias]), as_words=(word,))]
        # "Bedroom three" is a name that this game lacks, not half of one that it has.
        numbered = at + 1 < len(words) and words[at + 1].word in NUMBER_WORDS - {"one"}
        if (meanings := self._parts.get(word.word)) and not numbered:
            item = self._value([word], meanings)
            # "The pipe" is the lead pipe, but "the lead" may be anything.
            heads = any(name.endswith(f" {word.word}") for name in self.by_words)
            sure = heads or len(item.values) > 1 or item.values[0] in expectation.mentioned
            return 1, [replace(item, doubtful=not (sure or word.word in self._proper), as_words=(word,))]
        return 1, [word]

    def _near_owner(self, word: Item) -> Item | None:
        """A player's name that is slightly off, as in "Ane's cards"."""
        players = [name for name, meanings in self.by_words.items() if meanings[0].slot == "player"]
        alike, name = max(((likeness(word.word[:-1], name), name) for name in players), default=(0, ""))
        if alike < ALIKE or self._are_ordinary([word]):
            return None
        return replace(self._value([word], self.by_words[name]), doubtful=alike < SURELY)

    def _are_ordinary(self, run: list[Item]) -> bool:
        return all(item.word in self._examples.ordinary for item in run)

    def _value(self, run: list[Item], meanings: list[Meant]) -> Item:
        kind, slot, _ = meanings[0]
        values = tuple(meant.value for meant in meanings if meant.slot == slot)
        ordinary = all(item.word in self._examples.command_words for item in run) or slot in ("game", "level")
        written = " ".join(dict.fromkeys(item.written for item in run))
        return Item(kind, written, run[0].after_pause, slot, values, as_words=tuple(run) if ordinary else ())


def _is_pronoun(before: list[Item]) -> bool:
    """Whether a "one" that comes next is: "that one", "the little one"."""
    words = [item.word for item in before[-2:]]
    return (
        bool(words)
        and words[-1] != "number"
        and (
            bool(before[-1].slot)
            or not english.DETERMINERS.isdisjoint(words)
            or words[-1] in english.ORDINALS
        )
    )
