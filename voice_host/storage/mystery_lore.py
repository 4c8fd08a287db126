"""Reads what a card in a mystery's file adds for the detective's story."""

import re
from collections.abc import Mapping, Sequence
from itertools import takewhile

from yaml import MappingNode, Node, ScalarNode, SequenceNode

from voice_host.games.mystery.lore import CardLore, Secret, Trace
from voice_host.storage.node_reader import LONGEST_PHRASE, NodeReader, line_of
from voice_host.storage.yaml_files import is_unquoted

MOST_OF_EACH = 12
# How many commas ahead to look for the full stop of a sentence.
MOST_COMMAS = 12
LORE_KEYS = {
    "suspects": ("motives", "secrets", "pastimes", "belongings"),
    "places": ("traces",),
    "things": ("traces", "methods"),
}
_FULL_STOP = re.compile("[.!?\u2026][\"'\u2019\u201d)]*$")
# The host brings its own "I was" or "we were".
_WAS = re.compile(r"(?i)^(?:(?:I|he|she|it|we|they) )?(?:was|were) ")
# "Knitting, reading" is two pastimes, and "knitting a long, long scarf" is one.
_NEXT_PASTIME = r"[,;](?: and\b)?(?=\s*\w+ing\b)"


class LoreReader:
    def __init__(self, reader: NodeReader) -> None:
        self._read = reader
        # The name of every trace, belonging and proof so far, with its line.
        self.names: list[tuple[int, str]] = []

    def of_card(self, keys: Mapping[str, Node], kind: str) -> CardLore:
        pastimes = self._read.items(keys.get("pastimes"), "pastimes", 0, MOST_OF_EACH, _NEXT_PASTIME)
        belongings = self._read.names(keys.get("belongings"), "belongings", 0, MOST_OF_EACH)

        def whole(key: str) -> list[Node]:
            return self._read.items(_uncut(keys.get(key)), key, 0, MOST_OF_EACH)

        return CardLore(
            motives=[self._sentence(each, "motives") for each in whole("motives")],
            secrets=[self._secret(each) for each in whole("secrets")],
            pastimes=[self._pastime(each) for each in pastimes],
            belongings=[self._name(each, "belongings") for each in belongings],
            traces=[self._trace(each, kind) for each in whole("traces")],
            methods=[self._sentence(each, "methods") for each in whole("methods")],
        )

    def _sentence(self, node: Node | None, key: str) -> str:
        """The host's next sentence follows it, so it needs its capital and its full stop."""
        text = self._read.text(node, key)
        return text[:1].upper() + text[1:] + ("" if _FULL_STOP.search(text) else ".")

    def _name(self, node: Node | None, key: str) -> str:
        name = self._read.spoken_name(node, key).rstrip(".!")
        if node and name:
            self.names.append((line_of(node), name))
        return name

    def _pastime(self, node: Node) -> str:
        text = _WAS.sub("", self._read.name(node, "pastimes", LONGEST_PHRASE)).rstrip(".!")
        # "Knitting" was only capitalised by habit, unlike "Irish dancing".
        return re.sub(r"^\w+ing\b", lambda word: word[0].lower(), text)

    def _secret(self, node: Node) -> Secret:
        is_keyed = isinstance(node, MappingNode)
        keys = self._read.keys(node, ["secret"], ["proof"]) if is_keyed else {"secret": node}
        secret = self._sentence(keys.get("secret"), "secret")
        return Secret(secret=secret, proof=self._name(keys.get("proof"), "proof"))

    def _trace(self, node: Node, kind: str) -> Trace:
        keys = self._read.keys(node, [*["name"] * (kind == "places"), "disturbed", "undisturbed"], [])
        return Trace(
            name=self._name(keys.get("name"), "name"),
            disturbed=self._sentence(keys.get("disturbed"), "disturbed"),
            undisturbed=self._sentence(keys.get("undisturbed"), "undisturbed"),
        )


def _uncut(node: Node | None) -> Node | None:
    """One sentence is a list of one. In `[Well, I was hungry.]` YAML has cut a sentence in two."""
    if isinstance(node, ScalarNode):
        return SequenceNode(node.tag, [node], node.start_mark, node.end_mark)
    if not isinstance(node, SequenceNode) or not node.flow_style:
        return node
    items: list[Node] = []
    for place, item in enumerate(node.value):
        rest = [each.value for each in takewhile(is_unquoted, node.value[place : place + MOST_COMMAS])]
        if rest and items and is_unquoted(last := items[-1]) and _runs_on(last.value, rest):
            items[-1] = ScalarNode(last.tag, f"{last.value}, {item.value}", last.start_mark, last.end_mark)
        else:
            items.append(item)
    return SequenceNode(node.tag, items, node.start_mark, node.end_mark)


def _runs_on(before: str, rest: Sequence[str]) -> bool:
    """A sentence runs to its full stop. Where the writer uses none, it runs to the next capital."""
    if _FULL_STOP.search(before):
        return False
    return any(map(_FULL_STOP.search, rest)) or (before[:1].isupper() and rest[0][:1].islower())
