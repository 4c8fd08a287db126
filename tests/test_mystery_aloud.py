"""A mystery of six lines, begun by voice and played to its end, with its secrets on a phone."""

import asyncio
import json
from contextlib import ExitStack
from itertools import count

import pytest

from tests.support.kills import phone
from tests.support.mysteries import write_mystery
from tests.support.table import own_shelf
from tests.test_solo import Overheard
from voice_host.app.appliance import Appliance
from voice_host.console.terminal import Terminal
from voice_host.console.transcript import TranscriptFile
from voice_host.host.host import Host, Started
from voice_host.host.lobby.plan import Plan
from voice_host.host.table import Venue
from voice_host.language import phrase
from voice_host.phone.network import address_of, listen
from voice_host.storage.settings import load_settings

CAKE = """\
title: The Missing Cake
story: It is Grandma's eightieth birthday, and the cake has gone.
crime: took the cake
suspects: [Mum, Dad, {name: Uncle Bob, also: [Robert], about: always hungry}, the postman]
places: [the kitchen, the garden, the shed, the attic]
things: [the wheelbarrow, the laundry basket, the big hat]
"""


class PlayerWithPhone:
    """Pairs a phone once the cards are dealt, and then says what a bot would in that seat."""

    def __init__(self, appliance, sockets):
        self._appliance, self._sockets = appliance, sockets
        self.aloud, self.page = [], None

    def play(self):
        yield "play the missing cake"
        yield "just me"
        yield "yes"
        answer = self._appliance.answer
        (seat,) = (answer.seating.seats[name] for name in answer.game.match.humans)
        socket = self._sockets.enter_context(phone(answer.invitation.address))
        socket.send(json.dumps({"type": "pair", "token": seat.token}))
        self._read(socket)
        while not self._appliance.answer.game.match.public.over:
            self.aloud += yield self._next_words()
            self._read(socket)

    def _next_words(self):
        answer = self._appliance.answer
        match = answer.game.match
        if answer.game.dialogue.questions:
            return "yes"
        return phrase(
            match.advice(match.public.actor, "normal"), match.kit.language.grammar, answer.expectation
        )

    def _read(self, socket):
        socket.send('{"type": "ping"}')
        while (frame := json.loads(socket.recv(timeout=60)))["type"] != "pong":
            self.page = frame if frame["type"] == "state" else self.page


@pytest.mark.slow
def test_a_parents_mystery_is_begun_aloud_and_played_to_its_end_with_a_phone(home):
    write_mystery(home, CAKE, "birthday.yaml")
    with listen("127.0.0.1", 0) as listener, ExitStack() as sockets:
        venue = Venue(address_of(listener), loudspeaker=True)
        host = Host(own_shelf(), venue, count(1), (f"key-{number}" for number in count()))
        appliance = Appliance(host, Terminal(plain=True), TranscriptFile(None), None)
        appliance.speech = Overheard(player := PlayerWithPhone(appliance, sockets))

        async def evening():
            appliance.serve_phones(listener, load_settings(), push_to_talk=False)
            await appliance.run(Started(Plan()), keyboard=False, live=False)

        asyncio.run(evening())

    match, (seat,) = appliance.answer.game.match, player.page["mine"]
    seen, secrets = match.state.seen[seat["player"]], [each["text"] for each in seat["secrets"]]
    assert match.public.winner
    assert any(" who took the cake, in " in line for line in player.aloud)
    assert seen.statements
    assert all(match.kit.glossary[card].lower() in " ".join(secrets).lower() for card in seen.shown.values())
    assert set(secrets).isdisjoint(player.aloud)
