"""Reads words and lists from a writer's YAML, and notes each mistake with its line."""

import re
import unicodedata
from collections.abc import Sequence

from yaml import MappingNode, Node, ScalarNode, SequenceNode

from voice_host.games.mystery.config import bare
from voice_host.storage.listed_names import COMMAS, InDoubt, names_in_a_row, names_in_an_item
from voice_host.storage.overrides import LONGEST_TEXT, likely_fix, spelled_as
from voice_host.storage.yaml_files import is_unquoted, text_of

LONGEST_NAME, LONGEST_PHRASE = 40, 80
# What people who know such games write instead.
OTHER_WORDS = {
    "rooms": "places",
    "weapons": "things",
    "people": "suspects",
    "aliases": "also",
    "clues": "traces",
    "hobbies": "pastimes",
}
# A list of one may leave out its dash, and then it starts with one of these.
_KEYS_OF_AN_ITEM = ("name", "riddle", "secret", "proof", "disturbed", "undisturbed")


class NodeReader:
    """Works on YAML's nodes, which know their lines, and in which 007 and "no" are still as written."""

    def __init__(self) -> None:
        self.mistakes: list[tuple[int, str]] = []
        self.warnings: list[tuple[int, str]] = []

    def mistake(self, node: Node, text: str) -> None:
        self.mistakes.append((line_of(node), text))

    def keys(self, node: Node, needed: Sequence[str], optional: Sequence[str]) -> dict[str, Node]:
        """A key with no value counts as left out."""
        known, found, misspelt = [*needed, *optional], {}, []
        if not isinstance(node, MappingNode):
            self.mistake(node, f"this should hold lines like '{needed[0]}: ...'.")
            return {}
        for key, value in _rejoined(node, known):
            written = printable(key.value) if isinstance(key, ScalarNode) else "?"
            if (name := spelled_as(written, known)) is None:
                meant = OTHER_WORDS.get(written.casefold(), written)
                misspelt.append(fix := likely_fix(meant, known))
                self.mistake(key, f"there is no key '{written[:LONGEST_NAME]}'; {fix}")
            elif name in found:
                self.mistake(key, f"'{name}' stands twice; keep one.")
            elif not _is_empty(value):
                found[name] = value
        for name in needed:
            if name not in found and f"did you mean '{name}'?" not in misspelt:
                empty = (key for key, _ in node.value if spelled_as(key.value, [name]))
                self.mistake(next(empty, node), f"'{name}' is missing; add it.")
        return found

    def text(self, node: Node | None, key: str, longest: int = LONGEST_TEXT) -> str:
        if node is None:
            return ""
        if not isinstance(node, ScalarNode):
            self.mistake(
                node, f"'{key}' should be words; put them in quotes if they hold a colon or bracket."
            )
            return ""
        if len(node.value) > 2 * LONGEST_TEXT or len(text := " ".join(text_of(node).split())) > longest:
            self.mistake(node, f"'{key}' is too long; the limit is {longest} characters.")
            return ""
        if text != printable(text):
            self.mistake(node, f"'{key}' holds a control character; type it again.")
            return ""
        return text

    def name(self, node: Node | None, key: str, longest: int = LONGEST_NAME) -> str:
        before, name = len(self.mistakes), self.text(node, key, longest)
        if node and len(self.mistakes) == before and not any(map(str.isalnum, bare(name))):
            self.mistake(node, f"'{key}' needs a word that can be said aloud.")
            return ""
        return name

    def spoken_name(self, node: Node | None, key: str) -> str:
        """A name as it stands in mid-sentence."""
        return re.sub("^(The|An?) ", lambda word: word[0].lower(), self.name(node, key))

    def items(self, node: Node | None, key: str, fewest: int, most: int, between: str = COMMAS) -> list[Node]:
        """`a, b, c` is a list, with or without its brackets."""
        if node is None:
            return []
        if isinstance(node, ScalarNode):
            return self._counted(node, _parts(node, re.split(between, node.value)), key, fewest, most)
        if isinstance(node, MappingNode) and not spelled_as(node.value[0][0].value, _KEYS_OF_AN_ITEM):
            self.mistake(node, f"'{key}' should be a list; start each of its lines with '- '.")
            return []
        return self._counted(
            node, node.value if isinstance(node, SequenceNode) else [node], key, fewest, most
        )

    def names(self, node: Node | None, key: str, fewest: int, most: int) -> list[Node]:
        """A list in which one line may hold several names."""
        if not isinstance(node, ScalarNode | SequenceNode):
            return self.items(node, key, fewest, most)
        found, mistakes = list[Node](), len(self.mistakes)
        for item in node.value if isinstance(node, SequenceNode) else [node]:
            try:
                if item is node:
                    found += _parts(item, names_in_a_row(text_of(item)))
                elif is_unquoted(item):
                    found += _parts(item, names_in_an_item(text_of(item), are_people=key == "suspects"))
                else:
                    found.append(item)
            except InDoubt as doubt:
                self.mistake(item, printable(str(doubt)))
                found.append(item)
        # With a line in doubt, so is the count.
        return self._counted(node, found, key, fewest * (len(self.mistakes) == mistakes), most)

    def _counted(self, node: Node, items: list[Node], key: str, fewest: int, most: int) -> list[Node]:
        items = [item for item in items if not _is_empty(item)]
        if not fewest <= len(items) <= most:
            self.mistake(node, f"'{key}' has {len(items)}, and needs from {fewest} to {most}.")
        return items[: 2 * most]


def _parts(node: Node, texts: Sequence[str]) -> list[Node]:
    bare_texts = (re.sub(r'^"([^"]*)"$', r"\1", text.strip()) for text in texts)
    return [ScalarNode(node.tag, text, node.start_mark, node.end_mark) for text in bare_texts]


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


def line_of(node: Node) -> int:
    return int(node.start_mark.line) + 1


def printable(text: str) -> str:
    """Less whatever a terminal would obey, or would turn the line round."""
    turning = ("LRE", "RLE", "LRO", "RLO", "LRI", "RLI", "FSI")
    return "".join(
        c
        for c in text
        if unicodedata.category(c) not in ("Cc", "Cs") and c not in "\ufffe\uffff"
        if unicodedata.bidirectional(c) not in turning
    )
