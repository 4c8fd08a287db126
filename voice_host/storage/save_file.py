"""One saved game: an SQLite file, with one transaction a command (docs/compatibility.md gives the format)."""

import sqlite3
import time
import zlib
from collections.abc import Collection, Iterator
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass, field, replace
from datetime import datetime
from pathlib import Path
from typing import Any

from pydantic import TypeAdapter

from voice_host.core.errors import BadInput
from voice_host.games.protocol import Level
from voice_host.host.conversation.dialogue import Dialogue, Said
from voice_host.host.game.kits import Shelf
from voice_host.host.game.match import Checkpoint, Match, Stamp, Summary
from voice_host.host.seats.attendance import Attendance
from voice_host.host.table import SavedGame
from voice_host.storage.durability import make_folder_durably, replace_durably
from voice_host.storage.game_files import saved_kit
from voice_host.storage.migrations import Parts, from_format_1
from voice_host.storage.seating_file import cannot_save

VERSION = 2
SCHEMA = f"""
    BEGIN;
    CREATE TABLE parts (name TEXT PRIMARY KEY, json TEXT NOT NULL, checksum INTEGER NOT NULL);
    CREATE TABLE events (number INTEGER PRIMARY KEY, audience TEXT NOT NULL, json TEXT NOT NULL);
    PRAGMA user_version = {VERSION};
    COMMIT;
"""


@dataclass(frozen=True)
class _Progress:
    state: Any
    bots: dict[str, Level]
    options: dict[str, str]
    moves: int


@dataclass(frozen=True)
class _Undo:
    earlier: list[Any] = field(default_factory=list)
    checkpoint: Checkpoint | None = None


@dataclass(frozen=True)
class Played:
    """Games are put in order by a counter, since the clock of a machine with no network may go back."""

    order: int
    at: float


_SUMMARY, _PROGRESS, _UNDO = TypeAdapter(Summary), TypeAdapter(_Progress), TypeAdapter(_Undo)
_TALK, _SAID, _ATTENDANCE, _PLAYED = (
    TypeAdapter(Dialogue),
    TypeAdapter(Said),
    TypeAdapter(Attendance),
    TypeAdapter(Played),
)


class SaveFile:
    """A file gets its name only once it holds a whole game."""

    def __init__(self, path: Path, *, is_latest: bool = True) -> None:
        self.path, self._is_latest = path, is_latest
        self.name = path.stem
        # What the file is known to hold.
        self._parts: Parts = {}
        self._events = 0

    def summary(self) -> Summary:
        with self._reading() as database:
            return self._summary(database, self._current_parts(database))

    def played(self) -> Played:
        with self._reading() as database:
            return self._played(database)

    def stored_parts(self) -> Parts:
        """In whichever format the file is. There are none if it cannot be read."""
        with suppress(BadInput), self._reading() as database:
            return _stored_parts(database)
        return {}

    def load(self, shelf: Shelf) -> SavedGame:
        languages = [shelf.lobby, *(kit.language for kit in shelf.kits.values())]
        with self._reading() as database:
            parts = self._current_parts(database, {name for each in languages for name in each.script.bots})
            summary, progress = self._summary(database, parts), _PROGRESS.validate_json(parts["progress"])
            kit = saved_kit(shelf, summary.game, parts["config"].decode(), story=summary.story)
            match = Match(kit, kit.unpack(progress.state), progress.bots, progress.options, progress.moves)
            match.put_away, match.stamp = summary.put_away, summary.stamp
            _restore_undo(match, parts)
            rows = database.execute("SELECT json FROM events ORDER BY number")
            log = [_SAID.validate_json(row) for (row,) in rows]
            self._parts, self._events = parts, len(log)
            return SavedGame(
                match, _TALK.validate_json(parts["talk"]), log, _ATTENDANCE.validate_json(parts["attendance"])
            )

    def write(self, saved: SavedGame, order: int = 1) -> None:
        match = saved.match
        progress = _Progress(match.kit.pack(match.state), match.bots, match.options, match.moves)
        parts = {
            "config": self._parts.get("config") or match.kit.config.model_dump_json().encode(),
            "summary": _SUMMARY.dump_json(match.summary(), exclude={"stamp"}),
            "progress": _PROGRESS.dump_json(progress),
            "undo": _UNDO.dump_json(_Undo(match.earlier, match.checkpoint)),
            "talk": _TALK.dump_json(saved.dialogue),
            "attendance": _ATTENDANCE.dump_json(saved.attendance),
        }
        if parts.items() <= self._parts.items() and len(saved.log) == self._events and self.path.exists():
            return
        parts["played"] = _PLAYED.dump_json(played := Played(order, time.time()))
        try:
            if not self._add_to_file(parts, saved.log):
                self._replace_file(parts, saved.log)
        except (OSError, sqlite3.Error) as error:
            raise cannot_save(self.path, error) from error
        self._parts, self._events, match.stamp = parts, len(saved.log), self._stamp(played)

    def _add_to_file(self, parts: Parts, log: list[Said]) -> bool:
        """False if the file is in an old format, or has been deleted or spoilt since we last wrote it."""
        if not self.path.exists():
            return False
        try:
            with _connection(self.path) as database, database:
                (events,) = database.execute("SELECT count(*) FROM events").fetchone()
                if is_ours := _version(database) == VERSION and events == self._events:
                    _insert(database, dict(parts.items() - self._parts.items()), log, self._events)
                return is_ours
        except sqlite3.DatabaseError as error:
            if error.sqlite_errorname not in ("SQLITE_CORRUPT", "SQLITE_NOTADB", "SQLITE_ERROR"):
                raise
            return False

    def _replace_file(self, parts: Parts, log: list[Said]) -> None:
        make_folder_durably(self.path.parent)
        draft = self.path.with_suffix(".new")
        draft.unlink(missing_ok=True)
        # The file holds every secret, so other accounts on the machine may not read it.
        draft.touch(mode=0o600)
        with _connection(draft) as database:
            database.executescript(SCHEMA)
            with database:
                _insert(database, parts, log, 0)
        replace_durably(draft, self.path)

    def _current_parts(self, database: sqlite3.Connection, personas: Collection[str] = ()) -> Parts:
        parts = _stored_parts(database)
        if _version(database) == VERSION:
            return parts
        return from_format_1(parts, is_latest=self._is_latest, personas=personas)

    def _summary(self, database: sqlite3.Connection, parts: Parts) -> Summary:
        return replace(_SUMMARY.validate_json(parts["summary"]), stamp=self._stamp(self._played(database)))

    def _played(self, database: sqlite3.Connection) -> Played:
        if _version(database) < VERSION:
            # Every game that has been counted was played later.
            return Played(0, self.path.stat().st_mtime)
        return _PLAYED.validate_json(_stored_parts(database, "played")["played"])

    def _stamp(self, played: Played) -> Stamp:
        at = datetime.fromtimestamp(played.at)
        minutes = f":{at:%M}" if at.minute else ""
        return Stamp(self.name, f"{at:%A, %B} {at.day}", f"{at.hour % 12 or 12}{minutes} {at:%p}")

    @contextmanager
    def _reading(self) -> Iterator[sqlite3.Connection]:
        try:
            # SQLite would make the file that a broken link points to.
            if not self.path.is_file():
                raise BadInput(f"{self.path} is a broken link or a folder, and has been left as it is.")
            # Not read-only: SQLite may have to roll back a command that was cut short.
            with _connection(self.path) as database:
                if _version(database) > VERSION:
                    raise BadInput(f"{self.path} was saved by a newer voice-host; upgrade to open it.")
                yield database
        except (sqlite3.Error, ValueError, LookupError) as error:
            raise BadInput(f"{self.path} is damaged, and has been left as it is.") from error
        except OSError as error:
            raise BadInput(f"Cannot read {self.path}: {error.strerror}.") from error


@contextmanager
def _connection(path: Path) -> Iterator[sqlite3.Connection]:
    # By path: SQLite refuses the URI of a file on a network share.
    with closing(sqlite3.connect(path)) as database:
        database.text_factory = bytes
        # A commit is the journal's removal, which SQLite does not sync unless it is told to.
        database.execute("PRAGMA synchronous = EXTRA")
        database.execute("PRAGMA fullfsync = ON")
        yield database


def _version(database: sqlite3.Connection) -> int:
    return int(database.execute("PRAGMA user_version").fetchone()[0])


def _stored_parts(database: sqlite3.Connection, named: str = "%") -> Parts:
    """A part that fails its checksum is left out."""
    rows = database.execute("SELECT * FROM parts WHERE name LIKE ?", [named])
    return {name.decode(): part for name, part, *checksum in rows if checksum in ([], [zlib.crc32(part)])}


def _insert(database: sqlite3.Connection, parts: Parts, log: list[Said], start: int) -> None:
    rows = [(name, part.decode(), zlib.crc32(part)) for name, part in parts.items()]
    events = [
        (number, said.to, _SAID.dump_json(said).decode()) for number, said in enumerate(log[start:], start)
    ]
    database.executemany("INSERT OR REPLACE INTO parts VALUES (?, ?, ?)", rows)
    database.executemany("INSERT INTO events VALUES (?, ?, ?)", events)


def _restore_undo(match: Match, parts: Parts) -> None:
    """A game is whole without its earlier states, so damage to them costs only the undo."""
    try:
        undo = _UNDO.validate_json(parts["undo"])
        for packed in (*undo.earlier, *([undo.checkpoint.state] if undo.checkpoint else [])):
            replace(match, state=match.kit.unpack(packed)).moves_to_listen_for()
        match.earlier, match.checkpoint = undo.earlier, undo.checkpoint
    except (ValueError, LookupError):
        match.undo_is_lost = True
