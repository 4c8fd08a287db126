"""Stands in for a WebSocket with plain requests, for browsers whose sockets hang."""

import asyncio
import secrets
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import Any, TypeVar

from starlette.datastructures import Address
from starlette.requests import Request
from starlette.responses import PlainTextResponse, Response
from starlette.types import Message

from voice_host.phone import limits
from voice_host.phone.posts import body_of

Result = TypeVar("Result")


class PlainSocket:
    """Holds one message each way, so nothing piles up behind a side that has stopped reading."""

    def __init__(self, client: Address | None) -> None:
        self.client = client
        self.incoming: asyncio.Queue[str] = asyncio.Queue(1)
        self.outgoing: asyncio.Queue[str] = asyncio.Queue(1)
        self.accepted = asyncio.Event()

    async def accept(self) -> None:
        self.accepted.set()

    async def receive(self) -> Message:
        """A phone that has gone just stops asking, so silence ends the socket."""
        with suppress(TimeoutError):
            async with asyncio.timeout(limits.PLAIN_SILENCE_SECONDS):
                return {"text": await self.incoming.get()}
        return {}

    async def send_text(self, data: str) -> None:
        await self.outgoing.put(data)

    async def close(self, code: int = 1000) -> None:
        """The socket ends when `answer` returns."""


class PlainSockets:
    """Each open socket has a random name, which its page gives in a header."""

    def __init__(self, answer: Callable[[PlainSocket], Awaitable[None]]) -> None:
        self._answer = answer
        self._open: dict[str, tuple[PlainSocket, asyncio.Future[None]]] = {}

    async def open(self, request: Request) -> Response:
        name, socket = secrets.token_hex(16), PlainSocket(request.client)
        serving = asyncio.ensure_future(self._answer(socket))
        self._open[name] = (socket, serving)
        serving.add_done_callback(lambda _: self._open.pop(name))
        if await _unless_ended(socket.accepted.wait(), serving):
            return PlainTextResponse(name)
        return Response(status_code=403)

    async def send(self, request: Request) -> Response:
        if not (found := self._find(request)):
            return Response(status_code=410)
        socket, serving = found
        try:
            text = (await body_of(request, limits.MESSAGE_BYTES)).decode()
        except (limits.Refused, UnicodeDecodeError):
            serving.cancel()
            return Response(status_code=400)
        await _unless_ended(socket.incoming.put(text), serving)
        return Response(status_code=204)

    async def receive(self, request: Request) -> Response:
        """Waits for the next message. An empty one says that the socket has closed."""
        if not (found := self._find(request)):
            return PlainTextResponse("")
        socket, serving = found
        return PlainTextResponse(await _unless_ended(socket.outgoing.get(), serving) or "")

    async def hang_up(self, request: Request) -> Response:
        if found := self._find(request):
            found[1].cancel()
        return Response(status_code=204)

    def close(self) -> None:
        for _, serving in self._open.values():
            serving.cancel()

    def _find(self, request: Request) -> tuple[PlainSocket, asyncio.Future[None]] | None:
        return self._open.get(request.headers.get("x-socket", ""))


async def _unless_ended(wait: Awaitable[Result], serving: asyncio.Future[None]) -> Result | None:
    waiting = asyncio.ensure_future(wait)
    try:
        either: list[asyncio.Future[Any]] = [waiting, serving]
        await asyncio.wait(either, return_when=asyncio.FIRST_COMPLETED)
        return waiting.result() if waiting.done() else None
    finally:
        waiting.cancel()
