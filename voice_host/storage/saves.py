"""Saved games: one SQLite file each, one transaction a command (docs/compatibility.md gives the format)."""

import json
import os
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass, replace
from datetime import datetime
from itertools import count
from pathlib import Path
from typing import Any
from weakref import WeakKeyDictionary

from filelock import FileLock, Timeout
from pydantic import TypeAdapter

from voice_host.core.errors import BadInput, Fault
from voice_host.games.protocol import Level
from voice_host.host.conversation.dialogue import Dialogue, Said
from voice_host.host.game.kits import Shelf
from voice_host.host.game.match import Checkpoint, Match, Summary
from voice_host.host.seats.attendance import Attendance
from voice_host.host.seats.seating import Seating
from voice_host.host.table import SavedGame
from voice_host.storage.durability import make_folder_durably, replace_durably
from voice_host.storage.folders import home_folder
from voice_host.storage.game_files import saved_kit
from voice_host.storage.seating_file import NO_PHONES, SavedPhones, SeatingFile, cannot_save, from_saved_game

VERSION = 1
SUFFIX = ".sqlite3"
SCHEMA = f"""
    BEGIN;
    CREATE TABLE parts (name TEXT PRIMARY KEY, json TEXT NOT NULL);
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
    earlier: list[Any]
    checkpoint: Checkpoint | None = None


_SUMMARY, _PROGRESS, _TALK = TypeAdapter(Summary), TypeAdapter(_Progress), TypeAdapter(Dialogue)
_SAID, _ATTENDANCE = TypeAdapter(Said), TypeAdapter(Attendance)


class SaveFile:
    """One game's file. A new one gets its name only once it holds a whole game."""

    def __init__(self, path: Path, *, is_latest: bool = True) -> None:
        self.path, self._is_latest = path, is_latest
        self.name = path.stem
        self._parts: dict[str, bytes] = {}
        self._events = 0

    def summary(self) -> Summary:
        with self._reading() as database:
            return self._summary(database)

    def _summary(self, database: sqlite3.Connection) -> Summary:
        summary = _SUMMARY.validate_json(_part(database, "summary"))
        if self._is_latest or "put_away" in json.loads(_part(database, "summary")):
            return summary
        # A save with no such field was left at the question, and the later game shows what the answer was.
        questions = _TALK.validate_json(_part(database, "talk")).questions.values()
        return replace(summary, put_away=any(asked.event.kind == "confirm_new_game" for asked in questions))

    def players(self) -> list[str]:
        with suppress(BadInput), self._reading() as database:
            return list(json.loads(_part(database, "progress"))["state"]["public"]["players"])
        return []

    def phones(self) -> SavedPhones | None:
        """The seating that it holds, if it was written before the seating had a file of its own."""
        with suppress(BadInput), self._reading() as database:
            return from_saved_game(_part(database, "phones"))
        return None

    def load(self, shelf: Shelf) -> SavedGame:
        with self._reading() as database:
            summary = self._summary(database)
            kit = saved_kit(shelf, summary.game, _part(database, "config"))
            progress = _PROGRESS.validate_json(_part(database, "progress"))
            state = kit.unpack(progress.state)
            match = Match(
                kit,
                state,
                progress.bots,
                progress.options,
                progress.moves,
                progress.earlier,
                summary.put_away,
                progress.checkpoint,
            )
            log = [
                _SAID.validate_json(row)
                for (row,) in database.execute("SELECT json FROM events ORDER BY number")
            ]
            self._events = len(log)
            talk = _part(database, "talk")
            attendance = _ATTENDANCE.validate_json(talk)
            # An old save knows those who have stepped out only as bots with no persona.
            for player in (bot for bot in match.bots if bot not in kit.language.script.bots):
                attendance.set_stood_in_for(player, True)
            return SavedGame(match, _TALK.validate_json(talk), log, attendance)

    def write(self, saved: SavedGame) -> None:
        match = saved.match
        progress = _Progress(
            match.kit.pack(match.state),
            match.bots,
            match.options,
            match.moves,
            match.earlier,
            match.checkpoint,
        )
        parts = {
            "config": self._parts.get("config") or match.kit.config.model_dump_json().encode(),
            "summary": _SUMMARY.dump_json(match.summary()),
            "progress": _PROGRESS.dump_json(progress),
            "talk": json.dumps(
                _TALK.dump_python(saved.dialogue, mode="json") | vars(saved.attendance)
            ).encode(),
            "phones": NO_PHONES,
        }
        changed = [(name, part.decode()) for name, part in parts.items() if part != self._parts.get(name)]
        new = enumerate(saved.log[self._events :], self._events)
        events = [(number, said.to, _SAID.dump_json(said).decode()) for number, said in new]
        if changed or events:
            with self._writing() as database:
                database.executemany("INSERT OR REPLACE INTO parts VALUES (?, ?)", changed)
                database.executemany("INSERT INTO events VALUES (?, ?, ?)", events)
        self._parts, self._events = parts, len(saved.log)

    @contextmanager
    def _writing(self) -> Iterator[sqlite3.Connection]:
        target = self.path if self.path.exists() else self.path.with_suffix(".new")
        try:
            if target != self.path:
                target.unlink(missing_ok=True)
                # The file holds every secret, so other accounts on the machine may not read it.
                target.touch(mode=0o600)
            with _connection(target) as database:
                if target != self.path:
                    database.executescript(SCHEMA)
                with database:
                    yield database
            if target != self.path:
                replace_durably(target, self.path)
        except (OSError, sqlite3.Error) as error:
            raise cannot_save(self.path, error) from error

    @contextmanager
    def _reading(self) -> Iterator[sqlite3.Connection]:
        try:
            # SQLite would make the file that a broken link points to.
            if not self.path.is_file():
                raise BadInput(f"{self.path} is a broken link or a folder, and has been left as it is.")
            # Not read-only: SQLite may have to roll back a command that was cut short.
            with _connection(self.path) as database:
                if database.execute("PRAGMA user_version").fetchone()[0] > VERSION:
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
        # A commit is the journal's removal, which SQLite does not sync unless it is told to.
        database.execute("PRAGMA synchronous = EXTRA")
        database.execute("PRAGMA fullfsync = ON")
        yield database


def _part(database: sqlite3.Connection, name: str) -> str:
    (text,) = database.execute("SELECT json FROM parts WHERE name = ?", (name,)).fetchall()[0]
    return str(text)


def last_played(path: Path) -> float:
    try:
        return path.stat().st_mtime
    except OSError:
        return path.lstat().st_mtime


class Saves:
    """The folder of saved games."""

    def __init__(self) -> None:
        self.folder = home_folder() / "saves"
        self.seating = SeatingFile(self.folder / "seating.json")
        self._files: WeakKeyDictionary[Match, SaveFile] = WeakKeyDictionary()

    def load(self, file: SaveFile, shelf: Shelf) -> SavedGame:
        saved = file.load(shelf)
        self._files[saved.match] = file
        return saved

    def recall(self, shelf: Shelf, wanted: Summary, in_play: SavedGame | None) -> SavedGame | None:
        """The latest game that answers to this summary, if it opens. The one in play may answer to it too."""
        own = self._files[in_play.match].path if in_play else None
        files = [file for file, summary in self.summaries().items() if summary == wanted and file.path != own]
        with suppress(BadInput):
            return self.load(files[-1], shelf) if files else None
        return None

    def keep(self, saved: SavedGame) -> None:
        if saved.match not in self._files:
            self._files[saved.match] = self._new(saved.match.kit.game.name)
        self._files[saved.match].write(saved)

    def phones(self, opened: SaveFile | None) -> SavedPhones:
        """Who held which seat. Where old saves are all there is, the latest to name a player is right."""
        own = self.seating.read()
        port, seating = (own.port, own.seating) if own else (0, Seating())
        records = []
        for file in filter(None, [opened] if own else reversed(self.files())):
            if older := file.phones():
                records.append(older.seating)
                if opened and file.path == opened.path and not own:
                    port, seating.join_code = older.port, older.seating.join_code
                port = port or older.port
        seating.adopt(records)
        # An older seating grants every seat that it remembers, though only the latest game's are held.
        latest = [*self.files()[-1:], *filter(None, [opened])]
        seating.keep_only([player for file in latest for player in file.players()])
        return SavedPhones(port, seating)

    @contextmanager
    def held(self) -> Iterator["Saves"]:
        """Only one host at a time may write here."""
        lock = FileLock(self.folder / "lock")
        try:
            make_folder_durably(self.folder)
            lock.acquire(timeout=0)
        except Timeout:
            raise Fault(
                f"Another voice-host is using {self.folder}; stop it, or set VOICE_HOST_HOME."
            ) from None
        except OSError as error:
            raise Fault(
                f"I cannot save games in {self.folder} ({error.strerror}); set VOICE_HOST_HOME."
            ) from error
        try:
            yield self
        finally:
            lock.release()

    def files(self) -> list[SaveFile]:
        """The game played longest ago comes first. What macOS leaves beside a file starts with a dot."""
        paths = sorted(self.folder.glob(f"[!.]*{SUFFIX}"), key=lambda path: (last_played(path), path))
        return [SaveFile(path, is_latest=path == paths[-1]) for path in paths]

    def _new(self, game: str) -> SaveFile:
        stem = f"{game.replace('.', '-')}-{datetime.now():%Y-%m-%d}"
        paths = (self.folder / f"{stem}-{number}{SUFFIX}" for number in count(1))
        return SaveFile(next(path for path in paths if not os.path.lexists(path)))

    def summaries(self) -> dict[SaveFile, Summary | None]:
        """None stands for a file that cannot be read."""
        games: dict[SaveFile, Summary | None] = dict.fromkeys(self.files())
        for file in games:
            with suppress(BadInput):
                games[file] = file.summary()
        return games
