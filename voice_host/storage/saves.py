"""The folder of saved games, and the order in which they were played."""

import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from datetime import datetime
from itertools import count
from pathlib import Path

from filelock import FileLock, Timeout

from voice_host.core.errors import BadInput, Fault
from voice_host.host.game.kits import Shelf
from voice_host.host.game.match import Summary
from voice_host.host.table import SavedGame
from voice_host.storage.durability import make_folder_durably
from voice_host.storage.folders import home_folder
from voice_host.storage.migrations import phones_of_format_1
from voice_host.storage.save_file import Played, SaveFile
from voice_host.storage.seating_file import SavedPhones, SeatingFile

SUFFIX = ".sqlite3"


class Saves:
    def __init__(self) -> None:
        self.folder = home_folder() / "saves"
        self.seating = SeatingFile(self.folder / "seating.json")
        # The files that this run has opened, by name, and the one that it last wrote.
        self._open: dict[str, SaveFile] = {}
        self._last: SaveFile | None = None
        self._order = 0

    def load(self, file: SaveFile, shelf: Shelf) -> SavedGame:
        saved = file.load(shelf)
        self._open[file.name] = file
        return saved

    def recall(self, shelf: Shelf, wanted: Summary) -> SavedGame | None:
        """None if it will not open."""
        with suppress(BadInput):
            if wanted.stamp:
                return self.load(SaveFile(self.folder / f"{wanted.stamp.name}{SUFFIX}"), shelf)
        return None

    def keep(self, saved: SavedGame) -> None:
        stamp = saved.match.stamp
        file = self._open[stamp.name] if stamp else self._new(saved.match.kit.game.name)
        if file is not self._last:
            self._order = 1 + (self._order or max((each.order for each in self.played().values()), default=0))
        self._last = self._open[file.name] = file
        file.write(saved, self._order)

    def phones(self, opened: SaveFile | None) -> SavedPhones:
        """Who held which seat."""
        own, files = self.seating.read(), self.files()[::-1]
        games = [file.stored_parts() for file in (files[:1] if own else files)]
        return phones_of_format_1(own, games, opened.stored_parts() if opened else None)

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

    def played(self) -> dict[Path, Played]:
        """The game played longest ago comes first. What macOS leaves beside a file starts with a dot."""
        modified = {path: path.lstat().st_mtime for path in self.folder.glob(f"[!.]*{SUFFIX}")}
        known = {}
        for path in modified:
            with suppress(BadInput):
                known[path] = SaveFile(path).played()
        # A file that cannot be read has only its time to place it by.
        unread = {
            path: Played(max((known[each].order for each in known if modified[each] <= at), default=0), at)
            for path, at in modified.items()
            if path not in known
        }
        return dict(
            sorted((known | unread).items(), key=lambda pair: (pair[1].order, modified[pair[0]], pair[0]))
        )

    def files(self) -> list[SaveFile]:
        paths = list(self.played())
        return [SaveFile(path, is_latest=path == paths[-1]) for path in paths]

    def summaries(self) -> dict[SaveFile, Summary | None]:
        """None stands for a file that cannot be read."""
        games: dict[SaveFile, Summary | None] = dict.fromkeys(self.files())
        for file in games:
            with suppress(BadInput):
                games[file] = file.summary()
        return games

    def _new(self, game: str) -> SaveFile:
        stem = f"{game.replace('.', '-')}-{datetime.now():%Y-%m-%d}"
        paths = (self.folder / f"{stem}-{number}{SUFFIX}" for number in count(1))
        return SaveFile(
            next(path for path in paths if not (os.path.lexists(path) or path.stem in self._open))
        )
