"""Plays the host's public lines on the table views that have asked for them."""

import asyncio
from collections import deque
from collections.abc import Awaitable, Callable, Sequence

from voice_host.core.speech import Speech
from voice_host.phone import limits
from voice_host.phone.connection import Connection


class TableVoice:
    def __init__(
        self, wav_of: Callable[[Speech], Awaitable[str]], listeners: Callable[[], list[Connection]]
    ) -> None:
        self._wav_of, self._listeners = wav_of, listeners
        self._lines: deque[Speech] = deque(maxlen=limits.LINES_ALOUD)
        self._speaking: asyncio.Task[None] | None = None

    def say(self, lines: Sequence[Speech]) -> None:
        self._lines.extend(line for line in lines if line.text)
        if not self._speaking or self._speaking.done():
            self._speaking = asyncio.create_task(self._speak())

    def stop(self) -> None:
        self._lines.clear()
        if self._speaking:
            self._speaking.cancel()
        self._speaking = None

    async def _speak(self) -> None:
        while self._lines and self._listeners():
            wav = await self._wav_of(self._lines.popleft())
            for connection in self._listeners():
                connection.play_aloud(wav)
        self._lines.clear()
