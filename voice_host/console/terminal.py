"""The terminal: what was heard and said, in print."""

import os
import shutil
import sys
from collections.abc import Sequence

import segno
from rich.console import Console
from rich.text import Text

from voice_host.core.intents import Reading, Verdict
from voice_host.core.pages import Invitation
from voice_host.games.events import TABLE
from voice_host.host.conversation.dialogue import Said

METER_CELLS = 24
# How much of the bar is left a tenth of a second after a sound, so that a short word can be seen.
METER_DECAY = 0.7
SAVE_CURSOR, RESTORE_CURSOR = "\x1b7", "\x1b8"


class Meter:
    """The microphone's level, on a bottom row that does not scroll.

    Rich's live display redraws the cursor's row, and would wipe a command that is being typed.
    """

    def __init__(self) -> None:
        self._level = 0.0
        self._rows = 0
        self._drawn = ""

    def show(self, level: float) -> None:
        self._level = max(min(level, 1), self._level * METER_DECAY)
        columns, rows = shutil.get_terminal_size()
        filled = round(self._level * METER_CELLS)
        bar = f"Microphone [{'#' * filled:.<{METER_CELLS}}]"[: columns - 1]
        if rows != self._rows:
            # Make room below the cursor, then keep scrolling to the rows above.
            _write(f"\x1bD{SAVE_CURSOR}\x1b[J\x1b[1;{rows - 1}r{RESTORE_CURSOR}\x1b[A")
        elif bar == self._drawn:
            return
        self._rows, self._drawn = rows, bar
        _write(f"{SAVE_CURSOR}\x1b[{rows};1H\x1b[2K{bar}{RESTORE_CURSOR}")

    def close(self) -> None:
        if self._rows:
            _write(f"{SAVE_CURSOR}\x1b[r\x1b[{self._rows};1H\x1b[2K{RESTORE_CURSOR}")
        self._rows = 0


def _write(codes: str) -> None:
    print(codes, end="", flush=True)


class Terminal:
    """Plain, it prints whole lines and nothing else, as a screen reader or a pipe wants."""

    def __init__(self, *, plain: bool = False) -> None:
        plain = plain or not sys.stdout.isatty() or os.environ.get("TERM") == "dumb"
        self._console = None if plain else Console()
        self._meter = Meter() if self._console and not self._console.legacy_windows else None

    def invite(self, invitation: Invitation) -> None:
        # Standard output is the game alone.
        print(
            f"Phones: open {invitation.address} and enter the code {invitation.code}.",
            file=sys.stderr,
            flush=True,
        )
        if self._console:
            segno.make_qr(invitation.url).terminal(compact=True)

    def heard(self, reading: Reading) -> None:
        """Table talk is nobody's business, so only what was meant for the host is shown."""
        if reading.verdict is not Verdict.IGNORE or reading.addressed:
            self._print(f"> {reading.text}", "bold cyan")

    def said(self, lines: Sequence[Said]) -> None:
        for said in lines:
            style = "yellow" if said.role == "refusal" else "bold" if said.cue in ("turn", "question") else ""
            self._print(said.text if said.to == TABLE else f"[to {said.to}] {said.text}", style)

    def level(self, level: float) -> None:
        """How loud the microphone is, from 0 to 1. Call it about ten times a second."""
        if self._meter:
            self._meter.show(level)

    def close(self) -> None:
        if self._meter:
            self._meter.close()

    def _print(self, line: str, style: str) -> None:
        if self._console:
            # As Text, so that nothing in a name is taken for markup.
            self._console.print(Text(line, style))
        else:
            print(line, flush=True)
