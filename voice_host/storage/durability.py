"""Puts a file in place so that a power cut cannot take it away again."""

import errno
import os
import sys
from contextlib import suppress
from pathlib import Path


def replace_durably(draft: Path, path: Path) -> None:
    _sync(draft, os.O_RDWR)
    draft.replace(path)
    _sync_folder(path.parent)


def make_folder_durably(folder: Path) -> None:
    made = [each for each in (folder, *folder.parents) if not each.exists()]
    folder.mkdir(parents=True, exist_ok=True)
    for each in made:
        _sync_folder(each.parent)


def _sync_folder(folder: Path) -> None:
    """A file's name is kept in its folder. Windows cannot open one, and some shares cannot sync one."""
    try:
        _sync(folder, os.O_RDONLY)
    except OSError as error:
        if error.errno not in (errno.EACCES, errno.EINVAL, errno.ENOTSUP):
            raise


def _sync(path: Path, mode: int) -> None:
    descriptor = os.open(path, mode)
    try:
        os.fsync(descriptor)
        if sys.platform == "darwin":
            import fcntl

            # There, fsync leaves the data in the drive's own cache. Not every drive takes this.
            with suppress(OSError):
                fcntl.fcntl(descriptor, fcntl.F_FULLFSYNC)
    finally:
        os.close(descriptor)
