"""Reads a mystery's file, and finds all of its mistakes at once, each with its line."""

import re
import unicodedata
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import combinations
from pathlib import Path

from yaml import MappingNode, Node, ScalarNode, SequenceNode

from voice_host.core.errors import BadInput
from voice_host.games.mystery.config import (
    FEWEST_CARDS,
    MOST_CARDS,
    HouseHunt,
    MysteryConfig,
    WordRiddle,
    WrittenCard,
    bare,
    laid_out,
)
from voice_host.games.whodunit.config import MANNERS
from voice_host.language.likeness import ALIKE, likeness
from voice_host.language.phrases.lists import Numbers
from voice_host.language.words import plain
from voice_host.storage.overrides import LONGEST_TEXT, likely_fix, spelled_as
from voice_host.storage.yaml_files import read_yaml_nodes, text_of

LONGEST_NAME, LONGEST_PHRASE = 40, 80
MOST_OTHER_NAMES, MOST_RIDDLES = 8, 12
KINDS = ("suspects", "places", "things")
NEEDED = ("title", "story", "crime", *KINDS)
# What people who know such games write instead.
_OTHER_WORDS = {"rooms": "places", "weapons": "things", "people": "suspects", "aliases": "also"}

_PREPOSITIONS = ("at", "behind", "beside", "by", "in", "inside", "near", "on", "under")


@dataclass(frozen=True)
class MysteryFile:
    path: Path
    # None if there are mistakes.
    config: MysteryConfig | None
    mistakes: Sequence[str] = ()
    warnings: Sequence[str] = ()


def read_mystery(path: Path) -> MysteryFile:
    try:
        root = read_yaml_nodes(path)
    except BadInput as error:
        return MysteryFile(path, None, [str(error)])
    reader = _MysteryReader()
    config = reader.mystery(root)

    def listed(remarks: list[tuple[int, str]]) -> list[str]:
        in_order = sorted(dict.fromkeys(remarks), key=lambda remark: remark[0])
        return [f"{path}, line {line}: {text}" for line, text in in_order]

    return MysteryFile(path, config, listed(reader.mistakes), listed(reader.warnings))


class _MysteryReader:
    """Works on YAML's nodes, which know their lines, and in which 007 and "no" are still as written."""

    def __init__(self) -> None:
        self.mistakes: list[tuple[int, str]] = []
        self.warnings: list[tuple[int, str]] = []
        # Every name so far: its line, its card's node, and itself.
        self._names: list[tuple[int, Node, str]] = []

    def mystery(self, root: Node) -> MysteryConfig | None:
        keys = self._keys(root, NEEDED, ["hunt"])
        title = self._name(keys.get("title"), "title", LONGEST_PHRASE)
        story = self._text(keys.get("story"), "story")
        crime = self._text(keys.get("crime"), "crime", LONGEST_PHRASE).rstrip(".!?")
        cards = {kind: self._cards(keys.get(kind), kind) for kind in KINDS}
        hunt = self._hunt(keys["hunt"]) if "hunt" in keys else None
        self._compare_names()
        if self.mistakes:
            return None
        # It follows "who", which a writer may put in too. "Took the cake" was only capitalised by habit.
        crime = re.sub(r"(?i)^(?:who|somebody|someone) ", "", crime)
        return laid_out(title, story, crime[:1].lower() + crime[1:], cards, hunt)

    def _mistake(self, node: Node, text: str) -> None:
        self.mistakes.append((_line(node), text))

    def _keys(self, node: Node, needed: Sequence[str], optional: Sequence[str]) -> dict[str, Node]:
        """A key with no value counts as left out."""
        known, found, misspelt = [*needed, *optional], {}, []
        if not isinstance(node, MappingNode):
            self._mistake(node, f"this should hold lines like '{needed[0]}: ...'.")
            return {}
        for key, value in _rejoined(node, known):
            written = _printable(key.value) if isinstance(key, ScalarNode) else "?"
            if (name := spelled_as(written, known)) is None:
                meant = _OTHER_WORDS.get(written.casefold(), written)
                misspelt.append(fix := likely_fix(meant, known))
                self._mistake(key, f"there is no key '{written[:LONGEST_NAME]}'; {fix}")
            elif name in found:
                self._mistake(key, f"'{name}' stands twice; keep one.")
            elif not _is_empty(value):
                found[name] = value
        for name in needed:
            if name not in found and f"did you mean '{name}'?" not in misspelt:
                empty = (key for key, _ in node.value if spelled_as(key.value, [name]))
                self._mistake(next(empty, node), f"'{name}' is missing; add it.")
        return found

    def _text(self, node: Node | None, key: str, longest: int = LONGEST_TEXT) -> str:
        if node is None:
            return ""
        if not isinstance(node, ScalarNode):
            self._mistake(
                node, f"'{key}' should be words; put them in quotes if they hold a colon or bracket."
            )
            return ""
        if len(node.value) > 2 * LONGEST_TEXT or len(text := " ".join(text_of(node).split())) > longest:
            self._mistake(node, f"'{key}' is too long; the limit is {longest} characters.")
            return ""
        if text != _printable(text):
            self._mistake(node, f"'{key}' holds a control character; type it again.")
            return ""
        return text

    def _name(self, node: Node | None, key: str, longest: int = LONGEST_NAME) -> str:
        before, name = len(self.mistakes), self._text(node, key, longest)
        if node and len(self.mistakes) == before and not any(map(str.isalnum, bare(name))):
            self._mistake(node, f"'{key}' needs a word that can be said aloud.")
            return ""
        return name

    def _items(self, node: Node | None, key: str, fewest: int, most: int) -> list[Node]:
        """`a, b, c` is a list, with or without its brackets."""
        if node is None:
            return []
        if isinstance(node, MappingNode) and not spelled_as(node.value[0][0].value, ["name", "riddle"]):
            self._mistake(node, f"'{key}' should be a list; start each of its lines with '- '.")
            return []
        items = node.value if isinstance(node, SequenceNode) else [node]
        if isinstance(node, ScalarNode):
            parts = re.split("[,;]", node.value)
            items = [ScalarNode(node.tag, part.strip(), node.start_mark, node.end_mark) for part in parts]
        items = [item for item in items if not _is_empty(item)]
        if not fewest <= len(items) <= most:
            self._mistake(node, f"'{key}' has {len(items)}, and needs from {fewest} to {most}.")
        return items[: 2 * most]

    def _cards(self, node: Node | None, kind: str) -> list[WrittenCard]:
        return [self._card(item, kind) for item in self._items(node, kind, FEWEST_CARDS, MOST_CARDS)]

    def _card(self, node: Node, kind: str) -> WrittenCard:
        optional = ["also", "about", *["confession", "manner"] * (kind == "suspects")]
        if isinstance(node, MappingNode) and len(node.value) == 1:
            written = _printable(str(node.value[0][0].value))[:LONGEST_NAME]
            if not spelled_as(written, ["name", *optional]):
                self._mistake(node, f"write this as {{name: {written}, about: ...}}.")
                return WrittenCard("")
        keys = self._keys(node, ["name"], optional) if isinstance(node, MappingNode) else {"name": node}
        names = []
        for each in [keys.get("name"), *self._items(keys.get("also"), "also", 0, MOST_OTHER_NAMES)]:
            # A name stands in mid-sentence.
            names.append(
                name := re.sub("^(The|An?) ", lambda word: word[0].lower(), self._name(each, "name"))
            )
            if each and name:
                self._names.append((_line(each), node, name))
        if kind == "places" and names[0].partition(" ")[0].casefold() in _PREPOSITIONS:
            self.warnings.append((_line(node), f"I will say 'in {names[0]}'; name a place to be in."))
        about, confession = (self._text(keys.get(key), key) for key in ("about", "confession"))
        return WrittenCard(names[0], names[1:], about, confession, self._manner(keys.get("manner")))

    def _manner(self, node: Node | None) -> str:
        written = self._text(node, "manner", LONGEST_NAME).rstrip(".!")
        manner = spelled_as(written, MANNERS)
        if node and written and not manner:
            self._mistake(node, f"there is no manner '{written}'; choose from {', '.join(MANNERS)}.")
        return manner or ""

    def _hunt(self, node: Node) -> HouseHunt:
        keys = self._keys(node, ["riddles", "hiding_place"], [])
        riddles = [
            self._riddle(item) for item in self._items(keys.get("riddles"), "riddles", 1, MOST_RIDDLES)
        ]
        place = self._text(keys.get("hiding_place"), "hiding_place").rstrip(".!")
        return HouseHunt(riddles=riddles, hiding_place=place)

    def _riddle(self, node: Node) -> WordRiddle:
        keys = self._keys(node, ["riddle", "answer"], ["also", "hint"])
        written = [keys.get("answer"), *self._items(keys.get("also"), "also", 0, MOST_OTHER_NAMES)]
        answers = [self._name(each, "answer").rstrip(".!") for each in written]
        # A number may come back in words or in digits.
        for words in filter(None, map(plain, answers.copy())):
            with suppress(ValueError):
                if (number := Numbers(0, 999).read(words)) is not None:
                    answers += [str(number), " ".join(words)]
        riddle, hint = (self._text(keys.get(key), key) for key in ("riddle", "hint"))
        return WordRiddle(riddle=riddle, answers=list(dict.fromkeys(answers)), hint=hint)

    def _compare_names(self) -> None:
        said = [(*entry, " ".join(plain(bare(entry[2])))) for entry in self._names]
        for (line, card, name, sound), (later, other_card, other, other_sound) in combinations(said, 2):
            if card is other_card:
                continue
            if sound.replace(" ", "") == other_sound.replace(" ", ""):
                self.mistakes.append((later, f"'{other}' is on line {line} too; give each its own name."))
            elif max(likeness(sound, other_sound), likeness(other_sound, sound)) >= ALIKE:
                self.warnings.append((later, f"'{other}' sounds like '{name}', on line {line}."))


def _rejoined(node: MappingNode, known: Sequence[str]) -> list[tuple[Node, Node]]:
    """In `{about: tall, and loud}` YAML takes "and loud" for a key with no value."""
    pairs: list[tuple[Node, Node]] = []
    for key, value in node.value:
        stray = node.flow_style and isinstance(key, ScalarNode) and not spelled_as(key.value, known)
        if stray and _is_empty(value) and pairs and isinstance(text := pairs[-1][1], ScalarNode):
            whole = ScalarNode(text.tag, f"{text.value}, {key.value}", text.start_mark, text.end_mark)
            pairs[-1] = (pairs[-1][0], whole)
        else:
            pairs.append((key, value))
    return pairs


def _is_empty(node: Node) -> bool:
    return not (node.value.strip() if isinstance(node, ScalarNode) else node.value)


def _line(node: Node) -> int:
    return int(node.start_mark.line) + 1


def _printable(text: str) -> str:
    """Less whatever a terminal would obey, or would turn the line round."""
    turning = ("LRE", "RLE", "LRO", "RLO", "LRI", "RLI", "FSI")
    return "".join(
        c
        for c in text
        if unicodedata.category(c) not in ("Cc", "Cs") and c not in "\ufffe\uffff"
        if unicodedata.bidirectional(c) not in turning
    )
