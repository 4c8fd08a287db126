"""`--transcript`: all that is said, in a file that only its owner may read."""

import json
import os
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from voice_host.core.errors import BadInput, Fault
from voice_host.host.conversation.dialogue import Said


def _open_privately(path: str, flags: int) -> int:
    # Before it is emptied, so that a file which cannot be made private is left as it is.
    if Path(path).is_file():
        Path(path).chmod(0o600)
    return os.open(path, flags, 0o600)


class TranscriptFile:
    """JSON Lines, secrets included, flushed line by line. With no path it writes nothing."""

    def __init__(self, path: Path | None) -> None:
        try:
            self._file = open(path, "w", 1, "utf-8", opener=_open_privately) if path else None  # noqa: SIM115
        except OSError as error:
            raise BadInput(f"Cannot write the transcript {path}: {error.strerror}.") from error

    def said(self, lines: Sequence[Said]) -> None:
        for said in lines:
            self.write(to=said.to, text=said.text, **({"refused": True} if said.role == "refusal" else {}))

    def write(self, **line: object) -> None:
        try:
            if self._file:
                print(json.dumps(line, ensure_ascii=False), file=self._file)
        except OSError as error:
            raise Fault(f"Cannot write the transcript: {error.strerror}.") from error

    def close(self) -> None:
        # Every line was flushed as it was written, and a failure reported then.
        with suppress(OSError):
            if self._file:
                self._file.close()
