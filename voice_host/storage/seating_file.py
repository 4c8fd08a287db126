"""The seating's own file. It belongs to the table, so no old game can bring back an old holder of a seat."""

import errno
from dataclasses import dataclass, replace
from pathlib import Path

from pydantic import TypeAdapter

from voice_host.core.errors import Fault
from voice_host.host.seats.seating import Seating
from voice_host.storage.durability import make_folder_durably, replace_durably

FORMAT = 2


@dataclass(frozen=True)
class SavedPhones:
    """A browser keeps its key by address and port, so it is known again only on the same port."""

    port: int
    seating: Seating
    # A file that does not say is in the first.
    format: int = 1


_PHONES = TypeAdapter(SavedPhones)


class SeatingFile:
    def __init__(self, path: Path) -> None:
        self._path = path
        self._written = b""

    def read(self) -> SavedPhones | None:
        """None if there is no file. If it is damaged nobody has a seat, and the phones pair again."""
        try:
            return _PHONES.validate_json(self._path.read_bytes())
        except FileNotFoundError:
            return None
        except (OSError, ValueError):
            return SavedPhones(0, Seating())

    def write(self, phones: SavedPhones) -> None:
        content = _PHONES.dump_json(replace(phones, format=FORMAT))
        if content == self._written and self._path.exists():
            return
        draft = self._path.with_suffix(".new")
        try:
            make_folder_durably(draft.parent)
            draft.unlink(missing_ok=True)
            # Its keys and tokens open the seats, so other accounts on the machine may not read it.
            draft.touch(mode=0o600)
            draft.write_bytes(content)
            replace_durably(draft, self._path)
        except OSError as error:
            raise cannot_save(self._path, error) from error
        self._written = content


def cannot_save(path: Path, error: Exception) -> Fault:
    reason = error.strerror if isinstance(error, OSError) else error
    if isinstance(error, OSError) and error.errno == errno.ENOSPC:
        reason = "the disk is full"
    return Fault(f"I cannot save the game in {path.parent} ({reason}), so I must stop.")
