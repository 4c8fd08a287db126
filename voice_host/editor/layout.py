"""Writes the form as a mystery's file, one field to a line, so that a remark's line names its field."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace

from voice_host.editor.entries import EITHER, FormEntry
from voice_host.editor.fields import WHOLE_FORM, FormField
from voice_host.storage.remarks import Remark

# The keys and item numbers that lead to a field, such as ("suspects", 2, "name").
FieldPath = tuple[str | int, ...]

# The reader straightens curly quotes, unless they are escaped.
_ESCAPED = '"\\\u2018\u2019\u201c\u201d'
_ESCAPES = {'"': '\\"', "\\": "\\\\", "\n": "\\n"}


@dataclass(frozen=True)
class FileLine:
    text: str
    # None for a comment or an empty line.
    path: FieldPath | None = None


class FileLayout:
    def __init__(self, form: FormEntry) -> None:
        self._lines = [*_keys(form, WHOLE_FORM, ()), *_notes(form.notes)]
        self.text = "".join(f"{line.text}\n" for line in self._lines).lstrip("\n")
        self._lines = self._lines[-self.text.count("\n") :]

    def placed(self, remark: Remark) -> tuple[FieldPath, str]:
        """The field that a remark is about, and its words without the file's name for that field."""
        path = (self._lines[remark.line - 1].path or ()) if 0 < remark.line <= len(self._lines) else ()
        # A remark on a whole list comes on the line of its first item.
        for depth in range(len(path), 0, -1):
            if remark.text.startswith(key := f"'{path[depth - 1]}' "):
                is_item = len(path) == depth + 1 and not re.match(r"has \d", remark.text[len(key) :])
                return path if is_item else path[:depth], f"This {remark.text[len(key) :]}"
        return path, remark.text[:1].upper() + remark.text[1:]


def _keys(group: FormEntry, field: FormField, path: FieldPath) -> Iterator[FileLine]:
    for part in field.parts:
        entry, here = group.keys.get(part.key, FormEntry()), (*path, part.key)
        if part.optional and entry.is_blank():
            yield from _notes(entry.all_notes())
            continue
        if not path and part.parts:
            yield FileLine("")
        yield from _notes(entry.notes)
        if part.parts:
            yield FileLine(f"{part.key}:", here)
            yield from _indented((_items if part.kind == "list" else _keys)(entry, part, here))
        else:
            yield FileLine(f"{part.key}: {_written(entry)}", here)


def _items(entries: FormEntry, field: FormField, path: FieldPath) -> Iterator[FileLine]:
    item = field.parts[0]
    for number, entry in enumerate(entries.items):
        here = (*path, number)
        filled = [key for key, part in entry.keys.items() if not part.is_blank()]
        if entry.is_blank():
            yield from _notes(entry.all_notes())
        elif not item.parts:
            yield from [*_notes(entry.notes), FileLine(f"- {_written(entry)}", here)]
        elif item.shortens and filled == [key := item.parts[0].key]:
            yield from _notes(entry.all_notes())
            yield FileLine(f"- {_written(entry.keys[key])}", (*here, key))
        else:
            lines = list(_keys(entry, item, here))
            first = next(place for place, line in enumerate(lines) if line.path)
            yield from [*_notes(entry.notes), *lines[:first]]
            yield replace(lines[first], text=f"- {lines[first].text}")
            yield from _indented(iter(lines[first + 1 :]))


def _indented(lines: Iterator[FileLine]) -> Iterator[FileLine]:
    return (replace(line, text=f"  {line.text}") for line in lines)


def _notes(notes: list[str]) -> list[FileLine]:
    return [FileLine(f"#{line.removeprefix('#')}") for note in notes for line in note.splitlines()]


def _written(entry: FormEntry) -> str:
    """In quotes, no words are taken for a list, a note or a number."""
    text = entry.text.strip()
    if text == entry.unquoted and EITHER.fullmatch(text):
        return text
    return f'"{"".join(c if c.isprintable() and c not in _ESCAPED else _escape(c) for c in text)}"'


def _escape(character: str) -> str:
    code = ord(character)
    return _ESCAPES.get(character) or (f"\\u{code:04x}" if code <= 0xFFFF else f"\\U{code:08x}")
