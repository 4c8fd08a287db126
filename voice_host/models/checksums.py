"""The record of sizes and checksums by which a model's folder is known to be whole."""

import hashlib
import json
import os
from pathlib import Path

RECORD = "checksums.json"


def checksum(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def seal(folder: Path) -> None:
    files = [path for path in folder.rglob("*") if path.is_file()]
    record = {path.relative_to(folder).as_posix(): (path.stat().st_size, checksum(path)) for path in files}
    (folder / RECORD).write_text(json.dumps(record, indent=1))
    # A power cut must not leave a finished name on unwritten bytes.
    for path in [*files, folder / RECORD]:
        with path.open("r+b") as file:
            os.fsync(file.fileno())


def is_intact(folder: Path, *, verify: bool) -> bool:
    """Sizes are always checked; `verify` reads every byte."""
    try:
        return all(
            (folder / name).stat().st_size == size and (not verify or checksum(folder / name) == sha256)
            for name, (size, sha256) in json.loads((folder / RECORD).read_bytes()).items()
        )
    except (OSError, ValueError):
        return False
