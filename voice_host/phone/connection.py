"""One phone's open socket: reads its requests, and sends it the latest state at whatever pace it can take."""

import asyncio
import json
import time
from collections.abc import Awaitable, Callable
from contextlib import suppress

from starlette import status
from starlette.websockets import WebSocket, WebSocketDisconnect

from voice_host.phone import limits
from voice_host.phone.limits import Allowance
from voice_host.phone.messages import Hello, Ping, Request, parse
from voice_host.phone.plain_socket import PlainSocket
from voice_host.phone.state_message import StateMessage


class Connection:
    def __init__(self, socket: WebSocket | PlainSocket, edition: str) -> None:
        self.address = socket.client.host if socket.client else ""
        self.device = ""
        self.holding = self.wants_voice = False
        self._lines_aloud = 0
        self._socket, self._edition = socket, edition
        self._allowance = Allowance(limits.MESSAGES)
        self._stale = asyncio.Event()
        # By type, latest wins: nothing piles up behind a phone that has stopped reading.
        self._replies: dict[str, str] = {}
        self._speaking: asyncio.Task[None] | None = None

    def refresh(self) -> None:
        self._stale.set()

    def notify(self, text: str) -> None:
        self._reply("notice", text=text)

    def speak(self, sound: Callable[[], Awaitable[dict[str, str | int]]]) -> None:
        """Send the sound once it is made. A newer request replaces one that is still waiting."""

        async def send() -> None:
            self._reply("sound", **await sound())

        self.hush()
        self._speaking = asyncio.create_task(send())

    def play_aloud(self, wav: str) -> None:
        """Lines wait their turn, but only so many of them."""
        self._lines_aloud += 1
        self._replies.pop(f"aloud {self._lines_aloud - limits.LINES_ALOUD}", None)
        self._replies[f"aloud {self._lines_aloud}"] = json.dumps({"type": "aloud", "wav": wav})
        self.refresh()

    def hush(self) -> None:
        self._replies.pop("sound", None)
        if self._speaking:
            self._speaking.cancel()

    async def run(
        self, state: Callable[[str], StateMessage | None], obey: Callable[["Connection", Request], None]
    ) -> None:
        """Serve the phone until it leaves or breaks the protocol. `state` gives what a device may see."""
        with suppress(WebSocketDisconnect):
            await self._socket.accept()
            if hello := await self._greet():
                obey(self, hello)
                async with asyncio.TaskGroup() as tasks:
                    writer = tasks.create_task(self._write(state))
                    await self._read(obey)
                    writer.cancel()
            # RuntimeError means that the phone has gone already; a timeout, that it has stopped reading.
            with suppress(RuntimeError, TimeoutError):
                async with asyncio.timeout(1):
                    await self._socket.close(status.WS_1008_POLICY_VIOLATION)

    async def _greet(self) -> Hello | None:
        with suppress(TimeoutError):
            async with asyncio.timeout(limits.HELLO_SECONDS):
                hello = await self._receive()
            if isinstance(hello, Hello):
                self.device = hello.device
                self.refresh()
                return hello
        return None

    async def _read(self, obey: Callable[["Connection", Request], None]) -> None:
        count = 0
        while (request := await self._receive()) and not isinstance(request, Hello):
            if isinstance(request, Ping):
                self._reply("pong", edition=self._edition)
                continue
            obey(self, request)
            # A socket that has died in silence still looks open, so the page waits for this.
            count += 1
            self._replies.pop("taken", None)
            self._reply("taken", count=count)

    async def _receive(self) -> Request | None:
        text = (await self._socket.receive()).get("text")
        return parse(text) if text and self._allowance.spend(time.monotonic()) else None

    async def _write(self, state: Callable[[str], StateMessage | None]) -> None:
        sent: StateMessage | None = None
        # uvicorn raises RuntimeError if it has just closed the socket itself.
        with suppress(WebSocketDisconnect, RuntimeError):
            while await self._stale.wait():
                self._stale.clear()
                replies, self._replies = self._replies, {}
                # An unchanged state is not sent: even its timing could tell of another seat's secret.
                if (latest := state(self.device)) and latest != sent:
                    earlier, sent = sent, latest
                    await self._socket.send_text(latest.as_json(earlier))
                for reply in replies.values():
                    await self._socket.send_text(reply)

    def _reply(self, kind: str, **fields: str | int) -> None:
        self._replies[kind] = json.dumps({"type": kind, **fields})
        self.refresh()
