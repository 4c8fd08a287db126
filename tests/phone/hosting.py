"""The real server on loopback, in a thread of its own, and a bare socket that talks to it."""

import asyncio
import inspect
import json
import queue
import secrets
import threading
from collections.abc import Callable
from contextlib import ExitStack
from typing import Any

from voice_host.phone.events import PhoneEvent
from websockets.sync.client import connect

from voice_host.core.pages import SeatPage, TablePage
from voice_host.phone.server import Phones

PATIENCE = 20


class Host:
    """Stands where the game would: it shows the pages that a test builds, and collects the events."""

    def __init__(self, port: int = 0) -> None:
        self.events: queue.Queue[PhoneEvent] = queue.Queue()
        self.phones = Phones(self.events.put)
        self.sockets = ExitStack()
        self._loop = asyncio.new_event_loop()
        self._thread = threading.Thread(target=self._loop.run_forever, daemon=True)
        self._thread.start()
        self.call(self.phones.start, "127.0.0.1", port)

    def call(self, method: Callable[..., Any], *arguments: Any) -> Any:
        async def in_loop() -> Any:
            result = method(*arguments)
            return await result if inspect.isawaitable(result) else result

        return asyncio.run_coroutine_threadsafe(in_loop(), self._loop).result(PATIENCE)

    def seat(self, *players: str, saved: dict | None = None) -> None:
        self.call(self.phones.seat, players, saved)

    def show(self, table: TablePage, *seats: SeatPage) -> None:
        self.call(self.phones.show, table, {seat.player: seat for seat in seats})

    def settle(self, player: str, allowed: bool) -> None:
        self.call(self.phones.settle, player, allowed)

    def next_event(self) -> PhoneEvent:
        return self.events.get(timeout=PATIENCE)

    def drain(self) -> list[PhoneEvent]:
        return [self.events.get() for _ in range(self.events.qsize())]

    def token(self, player: str) -> str:
        return self.phones.pair_url(player).split("#seat=")[1]

    def dial(self, **options: Any) -> Any:
        options = {"origin": self.phones.address, "proxy": None, "close_timeout": 0.1} | options
        return self.sockets.enter_context(connect(f"ws://127.0.0.1:{self.phones.port}/socket", **options))

    def close(self) -> None:
        if not self._loop.is_closed():
            self.call(self.phones.close)
            self.sockets.close()
            self._loop.call_soon_threadsafe(self._loop.stop)
            self._thread.join()
            self._loop.close()


class Device:
    """Speaks the page's protocol with no browser."""

    def __init__(self, host: Host, key: str | None = None, **options: Any) -> None:
        self.key = key or secrets.token_hex(16)
        self.socket = host.dial(**options)
        self.frames: list[dict] = []
        self.send("hello", device=self.key)

    def send(self, kind: str, **fields: Any) -> "Device":
        """Send a request, and read all that it brings."""
        self.socket.send(json.dumps({"type": kind, **fields}))
        return self.catch_up()

    def catch_up(self) -> "Device":
        self.socket.send('{"type": "ping"}')
        while (frame := json.loads(self.socket.recv(PATIENCE)))["type"] != "pong":
            self.frames.append(frame)
        return self

    def latest(self, kind: str) -> dict:
        return [frame for frame in self.catch_up().frames if frame["type"] == kind][-1]

    @property
    def holds(self) -> list[str]:
        return [page["player"] for page in self.latest("state").get("mine", [])]

    @property
    def notice(self) -> str:
        return self.latest("notice")["text"]
