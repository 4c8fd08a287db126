"""Reads a mystery's file, and finds all of its mistakes at once, each with its line."""

import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import combinations
from pathlib import Path

from yaml import MappingNode, Node

from voice_host.core.words import plain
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
from voice_host.storage.mystery_lore import LORE_KEYS, LoreReader
from voice_host.storage.node_reader import LONGEST_NAME, LONGEST_PHRASE, NodeReader, line_of, printable
from voice_host.storage.overrides import spelled_as
from voice_host.storage.remarks import Remark, Unreadable
from voice_host.storage.yaml_files import file_text, yaml_nodes

MOST_OTHER_NAMES, MOST_RIDDLES = 8, 12
KINDS = ("suspects", "places", "things")
NEEDED = ("title", "story", "crime", *KINDS)
UNSAVED = Path("mystery.yaml")


@dataclass(frozen=True)
class MysteryFile:
    path: Path
    # None if there are mistakes.
    config: MysteryConfig | None
    # In the order of their lines.
    remarks: Sequence[Remark] = ()

    @property
    def mistakes(self) -> list[str]:
        return [remark.told(self.path) for remark in self.remarks if remark.is_mistake]

    @property
    def warnings(self) -> list[str]:
        return [remark.told(self.path) for remark in self.remarks if not remark.is_mistake]


def read_mystery(path: Path) -> MysteryFile:
    try:
        return read_mystery_text(file_text(path), path)
    except Unreadable as error:
        return MysteryFile(path, None, error.remarks)


def read_mystery_text(text: str, path: Path = UNSAVED) -> MysteryFile:
    try:
        root = yaml_nodes(text, path)
    except Unreadable as error:
        return MysteryFile(path, None, error.remarks)
    reader = _MysteryReader()
    config = reader.mystery(root)
    remarks = [Remark(*each) for each in reader.mistakes]
    remarks += [Remark(*each, is_mistake=False) for each in reader.warnings]
    return MysteryFile(path, config, sorted(dict.fromkeys(remarks), key=lambda remark: remark.line))


class _MysteryReader(NodeReader):
    def __init__(self) -> None:
        super().__init__()
        # Every name of a card so far: its line, its card's node, and itself.
        self._names: list[tuple[int, Node, str]] = []
        self._lore = LoreReader(self)

    def mystery(self, root: Node) -> MysteryConfig | None:
        keys = self.keys(root, NEEDED, ["hunt"])
        title = self.name(keys.get("title"), "title", LONGEST_PHRASE)
        story = self.text(keys.get("story"), "story")
        crime = self.text(keys.get("crime"), "crime", LONGEST_PHRASE).rstrip(".!?")
        cards = {kind: self._cards(keys.get(kind), kind) for kind in KINDS}
        hunt = self._hunt(keys["hunt"]) if "hunt" in keys else None
        self._compare_names()
        self._compare_clues()
        if self.mistakes:
            return None
        # It follows "who", which a writer may put in too. "Took the cake" was only capitalised by habit.
        crime = re.sub(r"(?i)^(?:who|somebody|someone) ", "", crime)
        return laid_out(title, story, crime[:1].lower() + crime[1:], cards, hunt)

    def _cards(self, node: Node | None, kind: str) -> list[WrittenCard]:
        return [self._card(item, kind) for item in self.items(node, kind, FEWEST_CARDS, MOST_CARDS)]

    def _card(self, node: Node, kind: str) -> WrittenCard:
        optional = ["also", "about", "sounds_like", *LORE_KEYS[kind]]
        optional += ["confession", "manner"] * (kind == "suspects")
        if isinstance(node, MappingNode) and len(node.value) == 1:
            written = printable(str(node.value[0][0].value))[:LONGEST_NAME]
            if not spelled_as(written, ["name", *optional]):
                self.mistake(node, f"write this as {{name: {written}, about: ...}}.")
                return WrittenCard("")
        keys = self.keys(node, ["name"], optional) if isinstance(node, MappingNode) else {"name": node}
        names = []
        for each in [keys.get("name"), *self.items(keys.get("also"), "also", 0, MOST_OTHER_NAMES)]:
            names.append(name := self.spoken_name(each, "name"))
            if each and name:
                self._names.append((line_of(each), node, name))
        about, confession = (self.text(keys.get(key), key) for key in ("about", "confession"))
        manner, lore = self._manner(keys.get("manner")), self._lore.of_card(keys, kind)
        sound = self.name(keys.get("sounds_like"), "sounds_like", LONGEST_PHRASE)
        return WrittenCard(names[0], names[1:], about, confession, manner, lore, sound)

    def _manner(self, node: Node | None) -> str:
        written = self.text(node, "manner", LONGEST_NAME).rstrip(".!")
        manner = spelled_as(written, MANNERS)
        if node and written and not manner:
            self.mistake(node, f"there is no manner '{written}'; choose from {', '.join(MANNERS)}.")
        return manner or ""

    def _hunt(self, node: Node) -> HouseHunt:
        keys = self.keys(node, ["riddles", "hiding_place"], [])
        riddles = [self._riddle(item) for item in self.items(keys.get("riddles"), "riddles", 1, MOST_RIDDLES)]
        place = self.text(keys.get("hiding_place"), "hiding_place").rstrip(".!")
        return HouseHunt(riddles=riddles, hiding_place=place)

    def _riddle(self, node: Node) -> WordRiddle:
        keys = self.keys(node, ["riddle", "answer"], ["also", "hint"])
        written = [keys.get("answer"), *self.items(keys.get("also"), "also", 0, MOST_OTHER_NAMES)]
        answers = [self.name(each, "answer").rstrip(".!") for each in written]
        # A number may come back in words or in digits.
        for words in filter(None, map(plain, answers.copy())):
            with suppress(ValueError):
                if (number := Numbers(0, 999).read(words)) is not None:
                    answers += [str(number), " ".join(words)]
        riddle, hint = (self.text(keys.get(key), key) for key in ("riddle", "hint"))
        return WordRiddle(riddle=riddle, answers=list(dict.fromkeys(answers)), hint=hint)

    def _compare_names(self) -> None:
        said = [(*entry, " ".join(plain(bare(entry[2])))) for entry in self._names]
        for (_, card, name, sound), (later, other_card, other, other_sound) in combinations(said, 2):
            if card is other_card:
                continue
            if sound.replace(" ", "") == other_sound.replace(" ", ""):
                self.mistakes.append((later, _twice(other)))
            elif max(likeness(sound, other_sound), likeness(other_sound, sound)) >= ALIKE:
                self.warnings.append((later, f"'{other}' sounds like '{name}'."))

    def _compare_clues(self) -> None:
        """A player asks for a trace, a belonging or a proof by name, so no name may stand for two."""
        taken = {_letters(name) for _, _, name in self._names}
        for line, name in self._lore.names:
            if (letters := _letters(name)) in taken:
                self.mistakes.append((line, _twice(name)))
            taken.add(letters)


def _letters(name: str) -> str:
    return "".join(plain(bare(name))) or name.casefold()


def _twice(name: str) -> str:
    return f"'{name}' is used twice; give each its own name."
