"""Lines typed at the terminal, or piped in."""

import asyncio
import codecs
from collections.abc import AsyncIterator, Iterator
from concurrent.futures import CancelledError
from contextlib import suppress
from io import IncrementalNewlineDecoder
from itertools import chain
from threading import Thread

from voice_host.core.happenings import Typed
from voice_host.storage.text_encoding import encoding_of

LONGEST_LINE = 2000


def input_lines() -> Iterator[str]:
    """The lines of standard input, each as soon as it ends. A longer line is cut."""
    line_ends, pending = IncrementalNewlineDecoder(None, translate=True), ""
    for text in _texts():
        *lines, pending = (pending + line_ends.decode(text)).split("\n")
        yield from (line[:LONGEST_LINE] for line in lines)
        pending = pending[:LONGEST_LINE]
    if pending:
        yield pending


def _texts() -> Iterator[str]:
    # Not sys.stdin: a thread that waits on it would hold its lock, and Python could not exit.
    # Not os.read: a Windows console would answer in its own code page, where a file gives UTF-8.
    with suppress(OSError), open(0, "rb", closefd=False) as keyboard:
        while line := keyboard.readline(4 * LONGEST_LINE):
            # Nearly every line is plain ASCII, and should not wait for the library to load.
            encoding = (None if line.isascii() and 0 not in line else encoding_of(line)) or "utf-8"
            # UTF-16 is marked on its first line alone, and its line ends take two bytes.
            rest = iter(keyboard.read1, b"") if encoding == "UTF-16" else ()
            yield from codecs.iterdecode(chain([line], rest), encoding, "replace")


async def typed_lines() -> AsyncIterator[Typed]:
    loop = asyncio.get_running_loop()
    lines: asyncio.Queue[str | None] = asyncio.Queue(maxsize=1)

    def pass_on() -> None:
        # The loop may close while this thread waits.
        with suppress(RuntimeError, CancelledError):
            for line in input_lines():
                asyncio.run_coroutine_threadsafe(lines.put(line), loop).result()
            asyncio.run_coroutine_threadsafe(lines.put(None), loop).result()

    Thread(target=pass_on, daemon=True).start()
    while (line := await lines.get()) is not None:
        yield Typed(line)
