"""The HTTPS port, which browsers demand before they lend a microphone, and the tickets that move a phone."""

import asyncio
import secrets
import socket
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from urllib.parse import urlsplit

from starlette.requests import Request

from voice_host.core.errors import BadInput
from voice_host.phone import limits
from voice_host.phone.certificate import FILE_NAME, certificate_in
from voice_host.phone.limits import Refused
from voice_host.phone.network import address_of, listen
from voice_host.phone.posts import body_of
from voice_host.phone.web import Server

# From 8080 to 8443. A port that is the same each evening keeps the phones' secure pages working.
PORT_STEP = 363


class SecurePort:
    """Opens when a phone first wants it, or at once if one has wanted it before."""

    def __init__(
        self,
        plain: socket.socket,
        serve: Callable[[socket.socket, Path], Server],
        has_joined: Callable[[str], bool],
    ) -> None:
        self.folder: Path | None = None
        self._plain, self._serve, self._has_joined = plain, serve, has_joined
        self._server: Server | None = None
        self._port = 0
        self._opening = asyncio.Lock()
        self._reopening: asyncio.Task[None] | None = None
        # Each device's latest ticket, and when that lapses.
        self._tickets: dict[str, tuple[str, float]] = {}

    def keep_in(self, folder: Path | None) -> None:
        self.folder = folder
        if folder and not self._reopening and (folder / FILE_NAME).exists():
            self._reopening = asyncio.create_task(self._reopen())

    async def give_ticket(self, request: Request) -> dict[str, str | int]:
        """The secure page has storage of its own. A ticket takes the key there, and keeps it out of URLs."""
        device = (await body_of(request, limits.MESSAGE_BYTES)).decode(errors="replace")
        if not self._has_joined(device):
            raise Refused("Join the table first.")
        await self._open()
        ticket, now = secrets.token_hex(16), time.monotonic()
        self._tickets = {key: held for key, held in self._tickets.items() if held[1] > now}
        self._tickets[device] = (ticket, now + limits.TICKET_SECONDS)
        return {"port": self._port, "ticket": ticket}

    async def take_ticket(self, request: Request) -> dict[str, str]:
        given = await body_of(request, limits.MESSAGE_BYTES)
        for device, (ticket, lapses) in self._tickets.items():
            if secrets.compare_digest(given, ticket.encode()) and time.monotonic() < lapses:
                del self._tickets[device]
                return {"device": device}
        raise Refused("That link has run out. Go back, and choose “Use this phone's microphone” again.")

    async def close(self) -> None:
        if self._reopening:
            self._reopening.cancel()
        async with self._opening:
            self.folder = None
            if self._server:
                await self._server.close()

    async def _reopen(self) -> None:
        # The next phone that asks is told what is wrong.
        with suppress(Refused):
            await self._open()

    async def _open(self) -> None:
        async with self._opening:
            if self._server:
                return
            if not self.folder:
                raise Refused("This host has no secure page, so a phone cannot be its microphone.")
            try:
                address = urlsplit(address_of(self._plain)).hostname or ""
                certificate = await asyncio.to_thread(certificate_in, self.folder, address)
                listener = self._listen()
            except (OSError, BadInput):
                raise Refused("The host could not set up its secure page. Its disk may be full.") from None
            self._server, self._port = self._serve(listener, certificate), listener.getsockname()[1]

    def _listen(self) -> socket.socket:
        bind, port = self._plain.getsockname()[:2]
        with suppress(BadInput):
            return listen(bind, port + PORT_STEP)
        return listen(bind, 0)
