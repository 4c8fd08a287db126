"""The terminal and the transcript: what was heard and said, in print."""

import json
import sys
from collections.abc import Sequence
from pathlib import Path

import segno

from voice_host.errors import BadInput
from voice_host.games.events import TABLE
from voice_host.host.talk import Said
from voice_host.intents import Reading, Verdict


class Terminal:
    def __init__(self, *, plain: bool = False) -> None:
        self._plain = plain or not sys.stdout.isatty()

    def invite(self, address: str, code: str, join_url: str) -> None:
        # Standard output is the game alone.
        print(f"Phones: open {address} and enter the code {code}.", file=sys.stderr, flush=True)
        if not self._plain:
            segno.make_qr(join_url).terminal(compact=True)

    def heard(self, reading: Reading) -> None:
        """Table talk is nobody's business, so only what was meant for the host is shown."""
        if reading.verdict is not Verdict.IGNORE or reading.addressed:
            print(f"> {reading.text}", flush=True)

    def said(self, lines: Sequence[Said]) -> None:
        for said in lines:
            print(said.text if said.to == TABLE else f"[to {said.to}] {said.text}", flush=True)


class Transcript:
    """JSON Lines, secrets included, flushed line by line. With no path it writes nothing."""

    def __init__(self, path: Path | None) -> None:
        try:
            self._file = path.open("w", encoding="utf-8", buffering=1) if path else None
        except OSError as error:
            raise BadInput(f"Cannot write the transcript {path}: {error.strerror}.") from error

    def said(self, lines: Sequence[Said]) -> None:
        for said in lines:
            self.write(to=said.to, text=said.text, **({"refused": True} if said.role == "refusal" else {}))

    def write(self, **line: object) -> None:
        if self._file:
            print(json.dumps(line, ensure_ascii=False), file=self._file)

    def close(self) -> None:
        if self._file:
            self._file.close()
