"""Lines typed at the terminal, or piped in."""

import asyncio
import codecs
from collections.abc import AsyncIterator, Iterator
from concurrent.futures import CancelledError
from contextlib import suppress
from io import IncrementalNewlineDecoder
from threading import Thread

from voice_host.core.happenings import Typed

LONGEST_LINE = 2000


def input_lines() -> Iterator[str]:
    """The lines of standard input, in UTF-8 or, as Windows pipes it, UTF-16. A longer line is cut."""
    decoder: IncrementalNewlineDecoder | None = None
    pending = ""
    for chunk in _chunks():
        if decoder is None:
            wide = chunk.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
            text = codecs.getincrementaldecoder("utf-16" if wide else "utf-8-sig")("replace")
            decoder = IncrementalNewlineDecoder(text, translate=True)
        *lines, pending = (pending + decoder.decode(chunk)).split("\n")
        yield from (line[:LONGEST_LINE] for line in lines)
        pending = pending[:LONGEST_LINE]
    if pending:
        yield pending


def _chunks() -> Iterator[bytes]:
    # Not sys.stdin: a thread that waits on it would hold its lock, and Python could not exit.
    # Not os.read: a Windows console would answer in its own code page, where a raw file gives UTF-8.
    with suppress(OSError), open(0, "rb", buffering=0, closefd=False) as keyboard:
        while chunk := keyboard.read(4096):
            yield chunk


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
