"""What has been filled in, and how it is taken from a mystery's file."""

import re
from collections.abc import Iterator
from pathlib import Path

from pydantic import BaseModel
from yaml import MappingNode, Node, ScalarNode, SequenceNode

from voice_host.editor.fields import WHOLE_FORM, FormField
from voice_host.storage.mystery_file import mystery_nodes
from voice_host.storage.node_reader import NodeReader
from voice_host.storage.overrides import spelled_as
from voice_host.storage.yaml_files import is_unquoted, text_of

# The form shows every item of a list that is too long, so that the writer chooses which to remove.
MOST_ITEMS = 500
EITHER = re.compile(r"\w[\w' ]* or [\w' ]+")


class FormEntry(BaseModel):
    """A field's words, a list's items or a group's keys."""

    text: str = ""
    # Without quotes, "sponge or cloth" means either. Such words stay unquoted until they are changed.
    unquoted: str = ""
    items: list["FormEntry"] = []
    keys: dict[str, "FormEntry"] = {}
    # The file's comments, which the page never shows. Those of the whole form stand at the file's end.
    notes: list[str] = []

    def is_blank(self) -> bool:
        return not self.text.strip() and all(part.is_blank() for part in [*self.items, *self.keys.values()])

    def all_notes(self) -> list[str]:
        parts = [*self.items, *self.keys.values()]
        return [*self.notes, *(note for part in parts for note in part.all_notes())]


def entries_of(text: str, path: Path) -> FormEntry:
    """Raises `Unreadable` if the text has a syntax error, since its line would be missing from the form."""
    root, comments = mystery_nodes(text, path)
    filling = _Filling(text.splitlines(), comments)
    form = filling.entry(root, WHOLE_FORM)
    form.notes += filling.notes_up_to(len(text))
    return form


class _Filling:
    """Walks the reader's own nodes, so that the form shows what a game would get."""

    def __init__(self, lines: list[str], comments: dict[int, str]) -> None:
        self._lines, self._comments = lines, comments
        self._read = NodeReader()

    def notes_up_to(self, line: int) -> list[str]:
        return [self._comments.pop(number) for number in sorted(self._comments) if number <= line]

    def entry(self, node: Node, field: FormField) -> FormEntry:
        if field.kind == "list":
            return FormEntry(items=[self._item(item, field.parts[0]) for item in self._items(node, field)])
        if field.kind == "group" and isinstance(node, MappingNode):
            return self._group(node, field)
        if field.kind == "group":
            first = field.parts[0]
            return FormEntry(keys={first.key: self.entry(node, first)})
        if not isinstance(node, ScalarNode):
            return FormEntry(notes=self._set_aside(node, node))
        text = text_of(node).strip()
        unquoted = text if is_unquoted(node) and EITHER.fullmatch(text) else ""
        return FormEntry(text=spelled_as(text.rstrip(".!"), field.choices) or text, unquoted=unquoted)

    def _items(self, node: Node, field: FormField) -> list[Node]:
        if isinstance(node, MappingNode) or (isinstance(node, ScalarNode) and field.holds == "sentences"):
            return [node]
        if field.holds == "names":
            reader = NodeReader()
            names = reader.names(node, field.key, 0, MOST_ITEMS)
            # The reader leaves out a line that may be one name or two. The writer must still see it.
            if not reader.mistakes:
                return names
        return self._read.items(node, field.key, 0, MOST_ITEMS)

    def _item(self, node: Node, field: FormField) -> FormEntry:
        notes = self.notes_up_to(node.start_mark.line)
        entry = self.entry(node, field)
        entry.notes[:0] = notes
        return entry

    def _group(self, node: MappingNode, field: FormField) -> FormEntry:
        parts, group = {part.key: part for part in field.parts}, FormEntry()
        values = self._read.keys(node, [], list(parts))
        for key, value in node.value:
            name = spelled_as(str(key.value), parts)
            if name in values and name not in group.keys:
                notes = self.notes_up_to(key.start_mark.line)
                group.keys[name] = self.entry(values[name], parts[name])
                group.keys[name].notes[:0] = notes
            elif value.value:
                group.notes += self._set_aside(key, value)
        return group

    def _set_aside(self, first: Node, last: Node) -> list[str]:
        """What no field can hold is kept as comments."""
        end = max(each.end_mark.line + bool(each.end_mark.column) for each in [first, *_scalars(last)])
        return [f"# {line}" for line in self._lines[first.start_mark.line : end]]


def _scalars(node: Node) -> Iterator[ScalarNode]:
    if isinstance(node, ScalarNode):
        yield node
    else:
        parts = node.value if isinstance(node, SequenceNode) else [n for pair in node.value for n in pair]
        for part in parts:
            yield from _scalars(part)
