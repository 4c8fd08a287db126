"""Runs uvicorn as a guest in the host's loop, and serves the page's files and the socket."""

import asyncio
import logging
import mimetypes
import socket
from collections.abc import Awaitable, Callable, Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path

import uvicorn
from starlette.applications import Starlette
from starlette.requests import Request
from starlette.responses import HTMLResponse
from starlette.routing import Route, WebSocketRoute
from starlette.staticfiles import StaticFiles
from starlette.types import ASGIApp
from starlette.websockets import WebSocket

from voice_host.phone import limits
from voice_host.phone.edition import PLACEHOLDER, edition_of
from voice_host.phone.guard import Guard
from voice_host.phone.looks import PAGE
from voice_host.phone.posts import PREFIX, Endpoint

# Windows' registry may give any type for any ending, and a browser refuses a file of the wrong one.
FILE_TYPES = {".css": "text/css", ".html": "text/html", ".js": "text/javascript", ".svg": "image/svg+xml"}


def _is_our_fault(record: logging.LogRecord) -> bool:
    """uvicorn logs a traceback when a client sends broken text."""
    return not (record.exc_info and isinstance(record.exc_info[1], UnicodeDecodeError))


class Site:
    """The page's files, its socket and its POSTs. They are the same on the plain and the secure port."""

    def __init__(self, answer: Callable[[WebSocket], Awaitable[None]], posts: Mapping[str, Endpoint]) -> None:
        self.edition = edition_of(PAGE)
        self._frame = (PAGE / "index.html").read_text(encoding="utf-8").replace(PLACEHOLDER, self.edition)
        # A Route, not a Mount, so that a socket opened on any other path is simply refused.
        files = Route("/{path:path}", StaticFiles(directory=PAGE, html=True))
        frames = [Route(path, self._send_frame) for path in ("/", "/index.html")]
        posted = [Route(PREFIX + name, endpoint, methods=["POST"]) for name, endpoint in posts.items()]
        self.app = Starlette(routes=[WebSocketRoute("/socket", answer), *posted, *frames, files])

    async def _send_frame(self, request: Request) -> HTMLResponse:
        return HTMLResponse(self._frame)


class Server(uvicorn.Server):
    """Serves from the moment it is made, until `close`. With a certificate, it speaks HTTPS."""

    def __init__(self, app: ASGIApp, listener: socket.socket, certificate: Path | None = None) -> None:
        for ending, kind in FILE_TYPES.items():
            mimetypes.add_type(kind, ending)
        config = uvicorn.Config(
            Guard(app, bound_to=listener.getsockname()[0]),
            ssl_certfile=certificate,
            lifespan="off",
            log_config=None,
            # Below this, any stranger's malformed request would print over the game.
            log_level="error",
            access_log=False,
            server_header=False,
            # Otherwise a local caller could name its own address and dodge the limits.
            proxy_headers=False,
            limit_concurrency=limits.CONNECTIONS,
            ws="websockets-sansio",
            ws_max_size=limits.MESSAGE_BYTES,
            ws_per_message_deflate=False,
            timeout_graceful_shutdown=2,
        )
        logging.getLogger("uvicorn.error").addFilter(_is_our_fault)
        super().__init__(config)
        self._serving = asyncio.create_task(self.serve([listener]))

    @contextmanager
    def capture_signals(self) -> Iterator[None]:
        """Ctrl-C belongs to the host."""
        yield

    async def close(self) -> None:
        self.should_exit = True
        await asyncio.wait([self._serving], timeout=0.5)
        # A sleeping phone never finishes saying goodbye.
        for connection in list(self.server_state.connections):
            connection.transport.abort()
        await self._serving
