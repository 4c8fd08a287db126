"""The mystery that is being edited: its file, its unsaved draft, and the copies that make saving safe."""

import json
from contextlib import suppress
from hashlib import sha256
from itertools import count
from pathlib import Path
from shutil import copy2, copymode

from pydantic import BaseModel, ValidationError

from voice_host.editor.entries import FormEntry, entries_of
from voice_host.editor.layout import FileLayout
from voice_host.storage.durability import make_folder_durably, replace_durably
from voice_host.storage.mystery_file import MysteryFile, read_mystery_text
from voice_host.storage.remarks import Unreadable
from voice_host.storage.yaml_files import file_text

STARTER = Path(__file__).with_name("starter.yaml")


class MysteryDraft(BaseModel):
    # The fingerprint of the file that the writer began from.
    basis: str
    form: FormEntry | None = None
    # The file's own text, while the form cannot hold it.
    text: str = ""

    def written(self) -> str:
        return FileLayout(self.form).text if self.form else self.text


class Manuscript:
    """`original` is one of our mysteries, from which the player's copy at `path` starts."""

    def __init__(self, path: Path, title: str, original: Path | None = None) -> None:
        self.path, self._title, self._original = path, title, original
        # The host reads no file whose name starts with a dot.
        self._draft = path.with_name(f".{path.name}.draft")

    def fingerprint(self) -> str:
        return sha256(self.path.read_bytes()).hexdigest() if self.path.exists() else ""

    def as_saved(self) -> MysteryDraft:
        basis, source = self.fingerprint(), self.path if self.path.exists() else self._original
        if source is None:
            return MysteryDraft(basis=basis, form=self.starter())
        try:
            text = file_text(source)
        except Unreadable:
            text = ""
        form = self.faithful_form(text)
        return MysteryDraft(basis=basis, form=form, text="" if form else text)

    def starter(self) -> FormEntry:
        text = STARTER.read_text(encoding="utf-8")
        return entries_of(text.replace("TITLE", json.dumps(self._title, ensure_ascii=False)), self.path)

    def faithful_form(self, text: str) -> FormEntry | None:
        """None if the form would change what the text means, or settle a mistake in it by guessing."""
        try:
            form = entries_of(text, self.path)
        except Unreadable:
            return None
        before, after = self.read(text), self.read(FileLayout(form).text)
        told = {remark.text for remark in after.remarks}
        hides_nothing = all(remark.text in told for remark in before.remarks if remark.is_mistake)
        return form if hides_nothing and before.config == after.config else None

    def read(self, text: str) -> MysteryFile:
        return read_mystery_text(text, self.path)

    def unsaved(self) -> MysteryDraft | None:
        with suppress(FileNotFoundError, ValidationError):
            return MysteryDraft.model_validate_json(self._draft.read_bytes())
        return None

    def keep(self, draft: MysteryDraft) -> None:
        _write(self._draft, draft.model_dump_json(exclude_defaults=True))

    def discard(self) -> None:
        self._draft.unlink(missing_ok=True)

    def save(self, draft: MysteryDraft) -> Path | None:
        """Returns the copy that was made, if the file held anything that the form had not written."""
        copy = None
        if self.path.exists():
            old = self.as_saved()
            is_the_forms = old.form and old.written().encode() == self.path.read_bytes()
            if old.basis != draft.basis or not is_the_forms:
                names = (self.path.with_name(f"{self.path.name}.{number}.bak") for number in count(1))
                copy = next(name for name in names if not name.exists())
                copy2(self.path, copy)
        # A link to the file stays a link.
        _write(self.path.resolve(), draft.written())
        self.discard()
        return copy


def _write(path: Path, text: str) -> None:
    make_folder_durably(path.parent)
    partial = path.with_name(f".{path.name}.part")
    partial.write_bytes(text.encode())
    if path.exists():
        copymode(path, partial)
    replace_durably(partial, path)
