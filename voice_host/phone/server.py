"""The phones, as the host sees them: seat the players, show pages, and hear of what they do."""

import secrets
import time
from collections.abc import Callable, Mapping, Sequence
from typing import Any

import segno
from starlette.websockets import WebSocket

from voice_host.core.intents import Intent
from voice_host.core.pages import SeatPage, TablePage
from voice_host.games.events import TABLE
from voice_host.phone import limits, network
from voice_host.phone.connection import Connection
from voice_host.phone.earphones import TEST, Earphones
from voice_host.phone.events import NameOffered, Paired, PhoneEvent, PushedToTalk, SecretsRead, Tapped
from voice_host.phone.limits import Allowance
from voice_host.phone.messages import Choose, Join, Listen, Offer, Pair, PushToTalk, Read, Request, Take, Tap
from voice_host.phone.seating import Refused, Seating
from voice_host.phone.view import Invitation, Showing, state_for
from voice_host.phone.web import Web


class Phones:
    """Lives in the caller's asyncio loop. `post` is called in that loop and must not block."""

    def __init__(self, post: Callable[[PhoneEvent], None]) -> None:
        self.port = 0
        self.address = ""
        self._post = post
        self._seating = Seating()
        self._showing = Showing()
        self._connections: set[Connection] = set()
        self._taps = Allowance(limits.TAPS)
        self._listens = Allowance(limits.LISTENS)
        self._earphones: Earphones | None = None
        self._web: Web | None = None

    def equip(self, *, voice: str | None, push_to_talk: bool) -> None:
        """Offer secrets through earphones in this Piper voice, and a button for talking to the host."""
        self._earphones = Earphones(voice) if voice else None
        self._showing.earphones, self._showing.push_to_talk = bool(voice), push_to_talk
        self._refresh()

    async def start(self, bind: str, port: int) -> None:
        listener = network.listen(bind, port)
        self.port = listener.getsockname()[1]
        self.address = network.address_of(listener)
        self._invite()
        self._web = Web(listener, self._answer)

    async def close(self) -> None:
        web, self._web = self._web, None
        if self._earphones:
            self._earphones.close()
        if web:
            await web.close()

    @property
    def join_code(self) -> str:
        return self._seating.join_code

    @property
    def join_url(self) -> str:
        return f"{self.address}/#join={self.join_code}"

    def pair_url(self, player: str) -> str:
        """Whoever opens this gets the seat, so it is as secret as the player's cards."""
        return f"{self.address}/#seat={self._seating.token(player)}"

    @property
    def paired(self) -> frozenset[str]:
        return self._seating.paired

    def seat(self, players: Sequence[str], saved: Mapping[str, Any] | None = None) -> None:
        """Begin a game, or resume one with what `saved()` gave. Whoever was seated before stays paired."""
        pairings = self._seating.seat(players, saved)
        self._showing.sitting = secrets.token_hex(4)
        self._invite()
        self._refresh()
        for pairing in pairings:
            self._post(pairing)

    def saved(self) -> dict[str, Any]:
        return self._seating.saved()

    def show(self, table: TablePage, seats: Mapping[str, SeatPage]) -> None:
        """Never waits: each phone is sent the latest pages when it can take them."""
        self._showing.table = table
        self._showing.seats = dict(seats)
        self._refresh()

    def settle(self, player: str, allowed: bool) -> None:
        """Give the table's answer to a `SeatWanted`. A yes replaces the token and posts `Paired`."""
        news = self._seating.settle(player, allowed)
        self._tell(news)
        if news and allowed:
            self._post(Paired(player))

    def unpair(self, player: str) -> None:
        self._tell(self._seating.free(player, f"{player}'s secrets are said aloud now."))

    def _tell(self, news: Mapping[str, str]) -> None:
        for connection in self._connections:
            if connection.device in news:
                connection.hush()
                connection.notify(news[connection.device])
        self._refresh()

    def _invite(self) -> None:
        picture = segno.make_qr(self.join_url).svg_data_uri(light="#fff", omitsize=True)
        self._showing.invitation = Invitation(self.address, self.join_code, picture)

    def _refresh(self) -> None:
        for connection in self._connections:
            connection.refresh()

    async def _answer(self, socket: WebSocket) -> None:
        connection = Connection(socket)
        neighbours = sum(other.address == connection.address for other in self._connections)
        if len(self._connections) >= limits.SOCKETS or neighbours >= limits.SOCKETS_PER_ADDRESS:
            await socket.close()
            return
        self._connections.add(connection)
        try:
            await connection.run(lambda device: state_for(device, self._seating, self._showing), self._obey)
        finally:
            connection.hush()
            self._connections.remove(connection)

    def _obey(self, connection: Connection, request: Request) -> None:
        try:
            event = self._event(connection, request)
        except Refused as refusal:
            connection.notify(str(refusal))
            return
        if isinstance(request, Join | Pair | Offer | Take):
            self._refresh()
        if event:
            self._post(event)

    def _event(self, connection: Connection, request: Request) -> PhoneEvent | None:
        now = time.monotonic()
        match request:
            case Join(code=code):
                self._seating.join(connection.device, code, connection.address, now)
            case Pair(token=token):
                return self._seating.pair(connection.device, token)
            case Offer(name=name):
                return self._offer(connection, name, now)
            case Take(player=player):
                return self._seating.take(connection.device, player, now)
            case Choose():
                return self._choose(connection, request, now)
            case Tap() | PushToTalk() | Listen() | Read():
                if request.player not in self._seating.held_by(connection.device):
                    raise Refused("This phone does not hold that seat.")
                return self._from_seat(connection, request, now)
        return None

    def _offer(self, connection: Connection, name: str, now: float) -> NameOffered | None:
        table = self._showing.table
        if offered := self._seating.offer(connection.device, name, table.players if table else ()):
            self._count_tap(TABLE, now)
        return offered

    def _choose(self, connection: Connection, request: Choose, now: float) -> Tapped:
        table = self._showing.table
        if not (self._seating.has_joined(connection.device) and table and table.choices):
            raise Refused("The host is not asking that just now.")
        self._count_tap(TABLE, now)
        return Tapped(TABLE, _intent(request), request.revision)

    def _from_seat(
        self, connection: Connection, request: Tap | PushToTalk | Listen | Read, now: float
    ) -> PhoneEvent | None:
        player = request.player
        page = self._showing.seats.get(player) or SeatPage(player, (), (), read=0)
        match request:
            case Tap():
                self._count_tap(player, now)
                return Tapped(player, _intent(request), request.revision)
            case PushToTalk() if self._showing.push_to_talk:
                self._count_tap(player, now)
                return PushedToTalk(player)
            case Listen(number=number):
                self._speak(connection, page, number, now)
            case Read(number=number) if number > page.read and number in (s.number for s in page.secrets):
                return SecretsRead(player, number)
        return None

    def _count_tap(self, player: str, now: float) -> None:
        # Counted by seat, since a new socket would bring a new allowance.
        if not self._taps.spend(now, player):
            raise Refused("That was too many taps at once. Try again.")

    def _speak(self, connection: Connection, page: SeatPage, number: int, now: float) -> None:
        """A phone names a message of its own seat, and never supplies the words."""
        texts = {0: TEST} | {message.number: message.text for message in page.secrets + page.replies}
        earphones = self._earphones
        if not earphones or number not in texts:
            raise Refused("The host has nothing to play there.")
        if not self._listens.spend(now, page.player):
            raise Refused("That was too much to play at once. Try again.")

        async def sound() -> dict[str, str | int]:
            return {"player": page.player, "number": number, "wav": await earphones.wav(texts[number])}

        connection.speak(sound)


def _intent(request: Tap | Choose) -> Intent:
    return Intent(request.intent, {slot: value for slot, value in request.slots.items() if slot != "player"})
