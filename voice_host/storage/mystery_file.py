"""Reads a mystery's file, and finds all of its mistakes at once, each with its line."""

import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import combinations
from pathlib import Path

from yaml import MappingNode, Node, ScalarNode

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
from voice_host.games.story import STORY
from voice_host.games.whodunit.config import MANNERS
from voice_host.language.likeness import ALIKE, likeness
from voice_host.language.phrases.lists import Numbers
from voice_host.storage.command_names import clash_of
from voice_host.storage.folders import LENDS_ITS_WORDS
from voice_host.storage.listed_names import InDoubt, alternatives
from voice_host.storage.loose_yaml import Layout
from voice_host.storage.mystery_lore import LORE_KEYS, LoreReader
from voice_host.storage.node_reader import LONGEST_NAME, LONGEST_PHRASE, NodeReader, line_of, printable
from voice_host.storage.overrides import spelled_as
from voice_host.storage.remarks import Remark, Unreadable
from voice_host.storage.shipped import is_shipped
from voice_host.storage.yaml_files import file_text, is_unquoted, yaml_nodes

MOST_OTHER_NAMES, MOST_RIDDLES = 8, 12
KINDS = ("suspects", "places", "things")
NEEDED = ("title", "story", "crime", *KINDS)
LAYOUT = Layout(
    lists=(*KINDS, "also", "belongings"),
    names=("name", "answer", "soundslike", "manner"),
    top=(*NEEDED, "hunt"),
    section=("riddles", "hidingplace"),
    inner=(
        *("name", "also", "about", "soundslike", "confession", "manner", "riddle", "answer", "hint"),
        *(
            "secret",
            "proof",
            "disturbed",
            "undisturbed",
            *(key for keys in LORE_KEYS.values() for key in keys),
        ),
    ),
    long_text="story",
)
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
        root, read = yaml_nodes(text, path, LAYOUT)
    except Unreadable as error:
        return MysteryFile(path, None, error.remarks)
    reader = _MysteryReader(is_ours=is_shipped(path))
    reader.mistakes += [(remark.line, remark.text) for remark in read.remarks]
    config = reader.mystery(root)
    remarks = [Remark(*each) for each in reader.mistakes]
    remarks += [Remark(*each, is_mistake=False) for each in reader.warnings]
    return MysteryFile(path, config, sorted(dict.fromkeys(remarks), key=lambda remark: remark.line))


def mystery_nodes(text: str, path: Path) -> tuple[Node, dict[int, str]]:
    """The nodes that a game is made from, and the comments by line from 0. No line may be in doubt."""
    root, read = yaml_nodes(text, path, LAYOUT)
    if read.remarks:
        raise Unreadable(path, read.remarks)
    return root, read.notes


class _MysteryReader(NodeReader):
    def __init__(self, *, is_ours: bool) -> None:
        super().__init__()
        self._is_ours = is_ours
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
        return [self._card(item, kind) for item in self.names(node, kind, FEWEST_CARDS, MOST_CARDS)]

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
        for each in [keys.get("name"), *self.names(keys.get("also"), "also", 0, MOST_OTHER_NAMES)]:
            names.append(name := self.spoken_name(each, "name"))
            if each and name:
                self._names.append((line_of(each), node, name))
                # Building the grammar takes a moment that our own mysteries need not cost at every start.
                if not self._is_ours and (clash := clash_of(name, LENDS_ITS_WORDS) or clash_of(name, STORY)):
                    self.mistake(each, clash)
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
        answers = [*self._answers(keys.get("answer"), "answer"), *self._answers(keys.get("also"), "also")]
        # A number may come back in words or in digits.
        for words in filter(None, map(plain, answers.copy())):
            with suppress(ValueError):
                if (number := Numbers(0, 999).read(words)) is not None:
                    answers += [str(number), " ".join(words)]
        riddle, hint = (self.text(keys.get(key), key) for key in ("riddle", "hint"))
        return WordRiddle(riddle=riddle, answers=list(dict.fromkeys(answers)), hint=hint)

    def _answers(self, node: Node | None, key: str) -> list[str]:
        items = [node] if isinstance(node, ScalarNode) else self.items(node, key, 0, MOST_OTHER_NAMES)
        answers = []
        for item in items:
            text = self.name(item, key, LONGEST_NAME * MOST_OTHER_NAMES)
            try:
                each = alternatives(text)
            except InDoubt as doubt:
                self.mistake(item, str(doubt))
                continue
            # In quotes, "trick or treat" is what the host gives as the answer.
            if not is_unquoted(item) and re.fullmatch(r"[\w' ]+ or [\w' ]+", text):
                answers.append(text)
            answers += [self.name(ScalarNode(item.tag, one, item.start_mark), key) for one in each]
        return answers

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
