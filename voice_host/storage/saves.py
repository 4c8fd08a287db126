"""Saved games: one SQLite file each, one transaction a command (docs/compatibility.md gives the format)."""

import sqlite3
from collections.abc import Iterator, Mapping
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass, replace
from datetime import datetime
from itertools import count
from pathlib import Path
from typing import Any

from filelock import FileLock, Timeout
from pydantic import TypeAdapter

from voice_host.core.errors import BadInput, Fault
from voice_host.games.protocol import Level
from voice_host.host.dialogue_state import Dialogue, Said
from voice_host.host.game_in_progress import Match, Summary
from voice_host.host.game_kits import Shelf
from voice_host.host.table_state import SavedGame
from voice_host.storage.folders import home_folder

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
class SavedPhones:
    """What lets the phones find their seats again."""

    port: int
    pairings: Mapping[str, Any]


@dataclass(frozen=True)
class _Progress:
    state: Any
    bots: dict[str, Level]
    options: dict[str, str]
    moves: int
    earlier: list[Any]


_SUMMARY, _PROGRESS, _TALK = TypeAdapter(Summary), TypeAdapter(_Progress), TypeAdapter(Dialogue)
_SEATING, _SAID = TypeAdapter(SavedPhones), TypeAdapter(Said)


class SaveFile:
    """One game's file. A new one gets its name only once it holds a whole game."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.name = path.stem
        self._parts: dict[str, bytes] = {}
        self._events = 0

    def summary(self) -> Summary:
        with self._reading() as database:
            return _SUMMARY.validate_json(_part(database, "summary"))

    def load(self, shelf: Shelf) -> tuple[SavedGame, SavedPhones]:
        with self._reading() as database:
            ours = shelf.kits[_SUMMARY.validate_json(_part(database, "summary")).game]
            kit = replace(ours, config=ours.game.config.model_validate_json(_part(database, "config")))
            progress = _PROGRESS.validate_json(_part(database, "progress"))
            state = kit.unpack(progress.state)
            match = Match(kit, state, progress.bots, progress.options, progress.moves, progress.earlier)
            log = [
                _SAID.validate_json(row)
                for (row,) in database.execute("SELECT json FROM events ORDER BY number")
            ]
            self._events = len(log)
            saved = SavedGame(match, _TALK.validate_json(_part(database, "talk")), log)
            return saved, _SEATING.validate_json(_part(database, "phones"))

    def write(self, saved: SavedGame, seating: SavedPhones) -> None:
        match = saved.match
        progress = _Progress(
            match.kit.pack(match.state), match.bots, match.options, match.moves, match.earlier
        )
        parts = {
            "config": self._parts.get("config") or match.kit.config.model_dump_json().encode(),
            "summary": _SUMMARY.dump_json(match.summary()),
            "progress": _PROGRESS.dump_json(progress),
            "talk": _TALK.dump_json(saved.dialogue),
            "phones": _SEATING.dump_json(seating),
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
            with closing(sqlite3.connect(target)) as database:
                if target != self.path:
                    database.executescript(SCHEMA)
                with database:
                    yield database
            if target != self.path:
                target.replace(self.path)
        except (OSError, sqlite3.Error) as error:
            reason = error.strerror if isinstance(error, OSError) else error
            raise Fault(
                f"I cannot save the game in {self.path.parent} ({reason}), so I must stop."
            ) from error

    @contextmanager
    def _reading(self) -> Iterator[sqlite3.Connection]:
        try:
            # Not read-only: SQLite may have to roll back a command that was cut short.
            with closing(sqlite3.connect(f"{self.path.resolve().as_uri()}?mode=rw", uri=True)) as database:
                if database.execute("PRAGMA user_version").fetchone()[0] > VERSION:
                    raise BadInput(f"{self.path} was saved by a newer voice-host; upgrade to open it.")
                yield database
        except (sqlite3.Error, ValueError, LookupError) as error:
            raise BadInput(f"{self.path} is damaged and has been left as it is; start a new game.") from error


def _part(database: sqlite3.Connection, name: str) -> str:
    (text,) = database.execute("SELECT json FROM parts WHERE name = ?", (name,)).fetchall()[0]
    return str(text)


class Saves:
    """The folder of saved games."""

    def __init__(self) -> None:
        self.folder = home_folder() / "saves"

    @contextmanager
    def held(self) -> Iterator["Saves"]:
        """Only one host at a time may write here."""
        lock = FileLock(self.folder / "lock")
        try:
            self.folder.mkdir(parents=True, exist_ok=True)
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
        """The game played longest ago comes first."""
        paths = self.folder.glob(f"*{SUFFIX}")
        return [SaveFile(path) for path in sorted(paths, key=lambda path: (path.stat().st_mtime_ns, path))]

    def new(self, game: str) -> SaveFile:
        stem = f"{game}-{datetime.now():%Y-%m-%d}"
        paths = (self.folder / f"{stem}-{number}{SUFFIX}" for number in count(1))
        return SaveFile(next(path for path in paths if not path.exists()))

    def summaries(self) -> dict[SaveFile, Summary | None]:
        """None stands for a file that cannot be read."""
        games: dict[SaveFile, Summary | None] = dict.fromkeys(self.files())
        for file in games:
            with suppress(BadInput):
                games[file] = file.summary()
        return games
