"""Lines typed at the terminal, or piped in."""

import asyncio
from collections.abc import AsyncIterator, Iterator
from concurrent.futures import CancelledError
from contextlib import suppress
from io import IncrementalNewlineDecoder
from threading import Thread

import webencodings

from voice_host.core.happenings import Typed

LONGEST_LINE = 2000


def input_lines() -> Iterator[str]:
    """The lines of standard input, in UTF-8 or, as Windows pipes it, UTF-16. A longer line is cut."""
    decoder = webencodings.IncrementalDecoder("utf-8")
    line_ends, pending = IncrementalNewlineDecoder(None, translate=True), ""
    for chunk in _chunks():
        # A first line as short as "y" must not wait for more.
        text = decoder.decode(chunk, final=not decoder.encoding and chunk.endswith(b"\n"))
        *lines, pending = (pending + line_ends.decode(text)).split("\n")
        yield from (line[:LONGEST_LINE] for line in lines)
        pending = pending[:LONGEST_LINE]
    if last := pending + decoder.decode(b"", final=True):
        yield last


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
