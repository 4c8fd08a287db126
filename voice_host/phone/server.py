"""The phones' way to the table. It knows sockets, keys and rates, and leaves every decision to the host."""

import asyncio
import socket
import time
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path

from starlette.websockets import WebSocket

from voice_host.core import happenings
from voice_host.core.happenings import FromDevice
from voice_host.core.intents import Intent
from voice_host.core.pages import DevicePage, Invitation, SeatPage
from voice_host.core.speech import Speech
from voice_host.games.events import TABLE
from voice_host.host.names import find
from voice_host.phone import limits, messages
from voice_host.phone.connection import Connection
from voice_host.phone.earphones import TEST, Earphones
from voice_host.phone.limits import Allowance, CodeGuesses, Refused
from voice_host.phone.plain_socket import PlainSocket, PlainSockets
from voice_host.phone.posts import in_json
from voice_host.phone.recordings import Hear, Recordings
from voice_host.phone.secure_port import SecurePort
from voice_host.phone.state_message import StateMessage
from voice_host.phone.table_voice import TableVoice
from voice_host.phone.web import Server, Site


class Phones:
    """Serves in the running asyncio loop until `close`. `post` returns once the host has answered."""

    def __init__(self, listener: socket.socket, post: Callable[[FromDevice], None]) -> None:
        self._post = post
        self._page_for: Callable[[str], DevicePage | None] = lambda device: None
        self._invitation: Invitation | None = None
        self._connections: set[Connection] = set()
        self._taps, self._listens = Allowance(limits.TAPS), Allowance(limits.LISTENS)
        self._lines, self._seat_changes = Allowance(limits.LINES), Allowance(limits.SEAT_REQUESTS)
        self._guesses = CodeGuesses()
        self._earphones: Earphones | None = None
        # Respells a message's names for the earphones.
        self.as_it_sounds: Callable[[str], str] = lambda text: text
        self._push_to_talk = self._frozen = False
        self._talking: Callable[[str, bool], None] | None = None
        self._table_voice: TableVoice | None = None
        self._plain, self._recordings = PlainSockets(self._answer), Recordings(self._check_speaker)
        self._secure = SecurePort(
            listener,
            serve=lambda secure, certificate: Server(self._site.app, secure, certificate),
            has_joined=lambda device: self._page_for(device) is not None,
        )
        posts = {
            "open": self._plain.open,
            "send": self._plain.send,
            "receive": self._plain.receive,
            "close": self._plain.hang_up,
            "talk": in_json(self._recordings.take),
            "ticket": in_json(self._secure.give_ticket),
            "arrive": in_json(self._secure.take_ticket),
        }
        self._site: Site = Site(self._answer, posts)
        self._server = Server(self._site.app, listener)

    def equip(
        self,
        *,
        voice: str | None,
        push_to_talk: bool,
        hear: Hear | None = None,
        talking: Callable[[str, bool], None] | None = None,
        voice_of: Callable[[Speech], str] | None = None,
        certificates: Path | None = None,
    ) -> None:
        """Offer secrets through earphones in this Piper voice, and buttons for talking to the host.

        `hear` takes the phones' recordings, and `talking` is told when a device's button goes down or up.
        `voice_of` names each line's Piper voice, and is given only when the host has no loudspeaker.
        """
        if voice != (self._earphones.voice if self._earphones else None):
            self._earphones = Earphones(voice) if voice else None
        earphones = self._earphones
        self._push_to_talk, self._recordings.hear, self._talking = push_to_talk, hear, talking
        if earphones and voice_of:
            self._table_voice = TableVoice(lambda line: earphones.wav(line.text, voice_of(line)), self._views)
        self._secure.keep_in(certificates)
        self._refresh()

    def speak_aloud(self, lines: Sequence[Speech]) -> None:
        """Play these public lines on each table view that has asked for the host's voice."""
        if self._table_voice:
            self._table_voice.say(lines)

    def show(self, page_for: Callable[[str], DevicePage | None], invitation: Invitation | None) -> None:
        """Never waits: each phone's page is built when the phone can take it."""
        self._page_for, self._invitation = page_for, invitation
        self._refresh()

    def tell(self, notices: Mapping[str, str]) -> None:
        for connection in self._connections:
            if connection.device in notices:
                # The notice may be that it has lost the seat whose secret is being made into sound.
                connection.hush()
                connection.notify(notices[connection.device])

    def freeze(self) -> None:
        """No phone is shown anything more: the host's state is ahead of its save."""
        self._frozen = True

    async def close(self) -> None:
        if self._table_voice:
            self._table_voice.stop()
        if self._earphones:
            self._earphones.close()
        self._plain.close()
        await asyncio.gather(self._server.close(), self._secure.close())

    def _refresh(self) -> None:
        for connection in self._connections:
            connection.refresh()

    def _state(self, device: str) -> StateMessage | None:
        if self._frozen:
            return None
        return StateMessage(
            self._page_for(device),
            self._invitation,
            bool(self._earphones),
            self._push_to_talk,
            hold_to_talk=bool(self._recordings.hear),
            secure_port=bool(self._secure.folder),
            table_voice=bool(self._table_voice),
        )

    def _is_table_view(self, device: str) -> bool:
        page = self._page_for(device)
        return bool(page and page.is_table_view)

    def _views(self) -> list[Connection]:
        return [each for each in self._connections if each.wants_voice and self._is_table_view(each.device)]

    def _check_speaker(self, device: str, player: str | None) -> None:
        if self._frozen:
            raise Refused("The host has stopped.")
        if player is None and not self._is_table_view(device):
            raise Refused("This screen is not the table view.")
        if player is not None and not _own(self._page_for(device), player):
            raise Refused("This phone does not hold that seat.")

    def _hold(self, connection: Connection, held: bool) -> None:
        if held != connection.holding:
            connection.holding = held
            if held and self._table_voice:
                self._table_voice.stop()
            if self._talking:
                self._talking(connection.device, held)

    async def _answer(self, websocket: WebSocket | PlainSocket) -> None:
        connection = Connection(websocket, self._site.edition)
        neighbours = sum(other.address == connection.address for other in self._connections)
        if len(self._connections) >= limits.SOCKETS or neighbours >= limits.SOCKETS_PER_ADDRESS:
            await websocket.close()
            return
        self._connections.add(connection)
        try:
            await connection.run(self._state, self._obey)
        finally:
            connection.hush()
            self._connections.remove(connection)
            self._hold(connection, False)

    def _obey(self, connection: Connection, request: messages.Request) -> None:
        if self._frozen:
            return
        try:
            self._count(connection, request, time.monotonic())
            if isinstance(request, messages.Listen):
                self._speak(connection, request)
            elif isinstance(request, messages.Hold):
                self._hold(connection, request.held)
            elif isinstance(request, messages.WantVoice):
                connection.wants_voice = request.wanted
            elif happening := _happening(connection.device, request):
                self._post(happening)
        except Refused as refusal:
            connection.notify(str(refusal))

    def _count(self, connection: Connection, request: messages.Request, now: float) -> None:
        """Allowances go by seat, or are the table's, since a new socket would bring a new one."""
        page = self._page_for(connection.device)
        match request:
            case messages.Join(code=code) if page is None:
                right = self._invitation.code if self._invitation else None
                self._guesses.check(code, right, connection.address, now)
            case messages.Hold(player=player, held=True):
                self._check_speaker(connection.device, player)
                _spend(self._taps, now, player or TABLE, "That was too many taps at once. Try again.")
            case _ if page is None:
                # The host refuses a stranger, who must not use up the table's allowances.
                return
            case messages.Take() | messages.Offer() if _asks_the_table(page, request):
                _spend(
                    self._seat_changes,
                    now,
                    TABLE,
                    "The table has been asked too often. Wait a little and try again.",
                )
            case messages.Leave():
                _spend(
                    self._seat_changes,
                    now,
                    "leaving",
                    "That was too many changes. Wait a little and try again.",
                )
            case messages.Offer() | messages.Choose() | messages.ChooseView():
                _spend(self._taps, now, TABLE, "That was too many taps at once. Try again.")
            case messages.Tap(player=player) | messages.PushToTalk(player=player) if _own(page, player):
                _spend(self._taps, now, player, "That was too many taps at once. Try again.")
            case messages.Write(player=player) if _own(page, player):
                _spend(self._lines, now, player, "That was too many lines at once. Try again.")
            case messages.Listen(player=player) if _own(page, player):
                _spend(self._listens, now, player, "That was too much to play at once. Try again.")

    def _speak(self, connection: Connection, request: messages.Listen) -> None:
        """A phone names a message on its own page, and never supplies the words."""
        seat, earphones, number = (
            _own(self._page_for(connection.device), request.player),
            self._earphones,
            request.number,
        )
        if seat is None:
            raise Refused("This phone does not hold that seat.")
        # An open question may be older than the replies that the page keeps.
        asked = (seat.prompt,) if seat.prompt else ()
        texts = {message.number: message.text for message in asked + seat.secrets + seat.replies} | {0: TEST}
        if not earphones or number not in texts:
            raise Refused("The host has nothing to play there.")

        async def sound() -> dict[str, str | int]:
            wav = await earphones.wav(self.as_it_sounds(texts[number]))
            return {"player": seat.player, "number": number, "wav": wav}

        connection.speak(sound)


def _spend(allowance: Allowance, now: float, spender: str, refusal: str) -> None:
    if not allowance.spend(now, spender):
        raise Refused(refusal)


def _own(page: DevicePage | None, player: str) -> SeatPage | None:
    return next((seat for seat in page.mine if seat.player == player), None) if page else None


def _asks_the_table(page: DevicePage, request: messages.Take | messages.Offer) -> bool:
    name = request.player if isinstance(request, messages.Take) else request.name
    if isinstance(request, messages.Offer) and page.table.game and not find(name, page.table.players):
        return True
    return any(
        seat.taken and not (seat.wanted or seat.offered) and find(name, [seat.player]) for seat in page.seats
    )


def _happening(device: str, request: messages.Request) -> FromDevice | None:
    match request:
        case messages.Hello():
            return happenings.Connected(device)
        case messages.Join():
            return happenings.Joined(device)
        case messages.Pair(token=token):
            return happenings.LinkOpened(device, token)
        case messages.ChooseView(table=table):
            return happenings.ViewChosen(device, table)
        case messages.Offer(name=name):
            return happenings.NameTyped(device, name)
        case messages.Take(player=player):
            return happenings.SeatPicked(device, player)
        case messages.Leave(player=player):
            return happenings.SeatLeft(device, player)
        case messages.Rule(player=player, allowed=allowed):
            return happenings.SeatRuling(device, player, allowed)
        case messages.Choose(revision=revision):
            return happenings.Chosen(device, _intent(request), revision)
        case messages.Tap(player=player, revision=revision):
            return happenings.Tapped(device, player, _intent(request), revision)
        case messages.Write(player=player, text=text, revision=revision):
            return happenings.Written(device, player, text, revision)
        case messages.PushToTalk(player=player):
            return happenings.PushedToTalk(device, player)
        case messages.Read(player=player, number=number):
            return happenings.SecretsRead(device, player, number)
    return None


def _intent(request: messages.Tap | messages.Choose) -> Intent:
    return Intent(request.intent, {slot: value for slot, value in request.slots.items() if slot != "player"})
