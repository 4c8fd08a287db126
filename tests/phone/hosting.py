"""The real host and server on loopback, in a thread of their own, and a bare socket that talks to them."""

import asyncio
import inspect
import json
import queue
import secrets
import threading
from collections.abc import Callable, Sequence
from contextlib import ExitStack
from copy import deepcopy
from dataclasses import replace
from typing import Any

from websockets.sync.client import connect

from tests.support.table import plain_shelf, wording
from voice_host.app.launch import open_host
from voice_host.core.happenings import FromSeat, Happening, Typed
from voice_host.core.pages import DevicePage, SeatPage, TablePage
from voice_host.host.game.kits import Shelf
from voice_host.host.host import Started
from voice_host.host.lobby.plan import Plan
from voice_host.host.table import Venue
from voice_host.phone.network import address_of, listen
from voice_host.phone.server import Phones

PATIENCE = 20
# Stands for the device's key in what `next_event` gives.
PHONE = "phone"
SEATING_NEWS = ("paired", "unpaired", "seat_wanted", "name_added")


class Hosting:
    """A game of Mansion on the table board, or `plan`. The host decides who sits where, whatever is shown."""

    def __init__(
        self,
        players: Sequence[str] = ("Ann", "Ben"),
        *,
        resuming: "Hosting | None" = None,
        port: int = 0,
        plan: Plan | None = None,
        shelf: Shelf | None = None,
    ) -> None:
        self._listener = listen("127.0.0.1", port)
        self.port, self.address = self._listener.getsockname()[1], address_of(self._listener)
        self._host = open_host(shelf or plain_shelf(), Venue(self.address), seed=1)
        self._events: queue.Queue[FromSeat] = queue.Queue()
        self._news: list[str] = []
        self._examples: tuple[TablePage, dict[str, SeatPage]] | None = None
        self._sockets = ExitStack()
        self._loop = asyncio.new_event_loop()
        self._thread = threading.Thread(target=self._loop.run_forever, daemon=True)
        self._thread.start()
        started = Started(plan or Plan("mansion", "table", list(players), 0, []))
        if resuming:
            started = Started(
                Plan(), (), deepcopy(resuming.answer.seating), resuming.answer.game, resume=True
            )
        self.call(self._open, started)

    def _open(self, started: Started) -> None:
        self.phones = Phones(self._listener, self._post)
        self._post(started)

    def _post(self, happening: Started | Happening) -> None:
        self.answer = self._host.handle(happening)
        self._news += [said.text for said in self.answer.said if said.event.kind in SEATING_NEWS]
        self._show()
        self.phones.tell(self.answer.notices)
        if isinstance(happening, FromSeat):
            self._events.put(replace(happening, device=PHONE))

    def _show(self) -> None:
        self.phones.show(self._page_for, self.answer.invitation)

    def _page_for(self, device: str) -> DevicePage | None:
        page = self.answer.page_for(device)
        if page is None or self._examples is None:
            return page
        table, seats = self._examples
        mine = [seats.get(own.player) or SeatPage(own.player, (), (), read=0) for own in page.mine]
        return replace(page, table=table, mine=tuple(mine))

    def call(self, method: Callable[..., Any], *arguments: Any) -> Any:
        async def in_loop() -> Any:
            result = method(*arguments)
            return await result if inspect.isawaitable(result) else result

        return asyncio.run_coroutine_threadsafe(in_loop(), self._loop).result(PATIENCE)

    def handle(self, happening: Happening) -> None:
        self.call(self._post, happening)

    def type(self, *lines: str) -> None:
        for line in lines:
            self.handle(Typed(line))

    def open_lobby(self) -> None:
        """As far as "Who's playing?"."""
        self.type("new game", "yes", "Mansion", "yes", "no")

    def deal(self, names: str) -> None:
        """Another game, for these players."""
        self.open_lobby()
        self.type(names, "yes", "yes", "start")
        assert self.answer.game

    def show(self, table: TablePage, *seats: SeatPage) -> None:
        """Lay these over the host's own pages from now on."""
        self._examples = (table, {seat.player: seat for seat in seats})
        self.call(self._show)

    def equip(self, *, voice: str | None = None, push_to_talk: bool = False, **options: Any) -> None:
        self.call(lambda: self.phones.equip(voice=voice, push_to_talk=push_to_talk, **options))

    def next_event(self) -> FromSeat:
        """The next tap, receipt or push that reached the host."""
        return self._events.get(timeout=PATIENCE)

    def drain(self) -> list[FromSeat]:
        return [self._events.get() for _ in range(self._events.qsize())]

    def news(self) -> list[str]:
        """What the table has heard of phones and names since the last call."""

        def take() -> list[str]:
            news, self._news = self._news, []
            return news

        return self.call(take)

    @property
    def code(self) -> str:
        return self.answer.invitation.code

    @property
    def join_url(self) -> str:
        return self.answer.invitation.url

    def token(self, player: str) -> str:
        return self.call(lambda: self.answer.seating.seats[player].token)

    def pair_url(self, player: str) -> str:
        return self.answer.invitation.link(self.token(player))

    def dial(self, **options: Any) -> Any:
        options = {"origin": self.address, "proxy": None, "close_timeout": 0.1} | options
        return self._sockets.enter_context(connect(f"ws://127.0.0.1:{self.port}/socket", **options))

    def close(self) -> None:
        if not self._loop.is_closed():
            self.call(self.phones.close)
            self._sockets.close()
            self._listener.close()
            self._loop.call_soon_threadsafe(self._loop.stop)
            self._thread.join()
            self._loop.close()


class Ear:
    """Equips a host to take recordings, and keeps what it is given in place of recognising it."""

    def __init__(self, host: Hosting, **options: Any) -> None:
        self.words = "roll the dice"
        self.heard: list[tuple[str | None, Any]] = []
        self.buttons: queue.Queue[tuple[str, bool]] = queue.Queue()
        host.equip(hear=self._hear, talking=lambda *button: self.buttons.put(button), **options)

    async def _hear(self, device: str, player: str | None, samples: Any, revision: int) -> str:
        self.heard.append((player, samples))
        return self.words


def joined_for(player: str) -> str:
    return wording("paired", name=player)


def wanted_for(player: str) -> str:
    return wording("seat_wanted", name=player)


class Device:
    """Speaks the page's protocol with no browser."""

    def __init__(self, host: Hosting, key: str | None = None, **options: Any) -> None:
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
