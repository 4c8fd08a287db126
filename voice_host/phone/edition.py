"""Names the page's files as they now are, so that a page left open from another release can be told."""

import hashlib
from pathlib import Path

# Stands in index.html until it is served.
PLACEHOLDER = "EDITION"


def edition_of(folder: Path) -> str:
    digest = hashlib.sha256()
    for path in sorted(path for path in folder.rglob("*") if path.is_file()):
        digest.update(path.relative_to(folder).as_posix().encode())
        digest.update(hashlib.sha256(path.read_bytes()).digest())
    return digest.hexdigest()[:16]
