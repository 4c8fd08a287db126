"""Seeded evenings on the real wiring, with its saves and sockets, beside a small model of who holds what."""

import asyncio
import json
from collections import defaultdict
from contextlib import AsyncExitStack
from random import Random

import pytest
from websockets.asyncio.client import connect

from tests.support.table import device_of, shelf
from voice_host.app.launch import Call, wired
from voice_host.core.happenings import Typed
from voice_host.host.lobby.lobby import Plan
from voice_host.phone import limits
from voice_host.storage.saves import Saves
from voice_host.storage.settings import load_settings

NAMES, PHONES = ["Ann", "Ben", "Cy", "Di"], ["red", "green", "blue", "grey"]


class Model:
    def __init__(self):
        self.players, self.given, self.joined = [], defaultdict(set), set()
        # Seen since the host started; and not seen by the time of a new deal.
        self.present, self.away = set(), set()

    def holders(self, name):
        return self.given[name] - self.away

    def seats_of(self, phone):
        return [name for name in self.players if phone in self.holders(name)]

    def give(self, name, phone):
        """Whoever has the phone now, it is no longer that of anyone who is not playing."""
        self.given[name] = {phone}
        for absent in set(NAMES) - set(self.players):
            self.given[absent].discard(phone)

    def deal(self, players):
        self.players, self.away = players, set(PHONES) - self.present


class Evening:
    def __init__(self, seed):
        self.random, self.model, self.stack = Random(seed), Model(), AsyncExitStack()
        self.sockets, self.states, self.done = {}, {}, []

    async def start(self, opening, players=None):
        await self.stack.aclose()
        self.sockets, self.model.present = {}, set()
        plan = Plan("tharong", "hosted", players, None, []) if players else Plan()
        settings = load_settings().model_copy(update={"bind": "127.0.0.1"})
        saves = self.stack.enter_context(Saves().held())
        call = Call(plan, opening, text=True, port=0)
        self.appliance, started = self.stack.enter_context(wired(call, settings, shelf(), saves))
        running = asyncio.create_task(self.appliance.run(started, keyboard=False, live=False))
        self.stack.push_async_callback(asyncio.wait, [running])
        self.stack.callback(running.cancel)
        await asyncio.sleep(0)

    async def type(self, *lines):
        for line in lines:
            self.appliance.post(Typed(line))
        await self.check()

    async def send(self, phone, kind, **fields):
        await self.sockets[phone].send(json.dumps({"type": kind, **fields}))
        for each in [phone, *self.sockets]:
            await self.catch_up(each)

    async def catch_up(self, phone):
        """Every frame that a phone is sent holds the pages of its own seats alone, and no other's hand."""
        await self.sockets[phone].send('{"type": "ping"}')
        log = self.appliance.answer.game.log if self.appliance.answer.game else []
        mine = self.model.seats_of(phone)
        hands = [said.text for said in log if said.event.kind == "hand" and said.to not in mine]
        while (frame := json.loads(text := await self.sockets[phone].recv()))["type"] != "pong":
            assert {page["player"] for page in frame.get("mine", [])} <= set(mine), self.done
            assert not [hand for hand in hands if json.dumps(hand)[1:-1] in text], self.done
            self.states |= {phone: frame} if frame["type"] == "state" else {}

    async def check(self):
        for phone in self.sockets:
            await self.catch_up(phone)
            held = [page["player"] for page in self.states[phone].get("mine", [])]
            assert held == self.model.seats_of(phone), self.done

    async def join(self, phone):
        if phone not in self.sockets:
            address = self.appliance.answer.invitation.address
            dialling = connect(f"ws{address[4:]}/socket", origin=address, proxy=None, close_timeout=0.1)
            self.sockets[phone] = await self.stack.enter_async_context(dialling)
            self.model.present.add(phone)
            self.model.away.discard(phone)
            await self.send(phone, "hello", device=device_of(phone))
            assert self.states[phone]["joined"] == (phone in self.model.joined), self.done
            await self.send(phone, "join", code=self.appliance.answer.invitation.code)
            self.model.joined.add(phone)

    async def drop(self, phone):
        if phone in self.sockets:
            await self.sockets.pop(phone).close()

    async def take(self, phone):
        """A free seat, a friend's to share, or one that must be moved."""
        await self.join(phone)
        name, model = self.random.choice(self.model.players), self.model
        if (holders := model.holders(name)) <= {phone}:
            model.give(name, phone)
        await self.send(phone, "take", player=name)
        if not holders or phone in holders or not self.asked_about_seat:
            return
        answer = self.random.choice(["yes", "no", "restart", "new game", "withdraw"])
        self.done.append(answer)
        if answer == "restart":
            await self.start("continue")
            assert self.asked_about_seat
        if answer in ("yes", "restart"):
            model.give(name, phone)
            await self.type("yes")
        elif answer == "withdraw":
            await self.send(phone, "leave", player=name)
            await self.type("yes", "no")
        elif answer == "no":
            await self.type("no")
        else:
            await self.new_game(phone)

    @property
    def asked_about_seat(self):
        question = self.appliance.answer.game.dialogue.questions.get("table")
        return question and question.is_about_seat

    async def leave(self, phone):
        await self.join(phone)
        for name in self.model.seats_of(phone)[:1]:
            self.model.given[name] = set()
            await self.send(phone, "leave", player=name)

    async def new_game(self, phone):
        self.model.deal([])
        await self.type("new game", "yes")
        await self.lobby()

    async def lobby(self):
        await self.type("tharong", "no", "Zed", "no")
        players, typed_on = self.random.sample(NAMES, self.random.choice([2, 3])), {}
        for name in players:
            # A name that is typed and then dropped ties nobody to the phone.
            for dropped in self.random.choice([[], [False], [False], [True], [True, False]]):
                await self.join(phone := self.random.choice(PHONES))
                await self.send(phone, "offer", name=name.lower())
                await self.type("undo") if dropped else typed_on.update({name: phone})
            if name not in typed_on:
                await self.type(name)
        await self.type("that's everyone")
        self.model.deal(players)
        for name, phone in typed_on.items():
            self.model.give(name, phone)
        await self.type("yes")
        if typed_on and self.random.random() < 0.5:
            await self.go_back(players, self.random.choice(list(typed_on)))
        await self.type("yes")
        assert self.appliance.answer.game.match.humans == players

    async def go_back(self, players, name):
        """Opening the names again gives no other phone a seat that was taken in this lobby."""
        self.done.append("back")
        self.model.players = []
        await self.type("undo")
        await self.join(phone := self.random.choice(PHONES))
        await self.send(phone, "offer", name=name)
        await self.type("that's everyone")
        self.model.deal(players)
        await self.type("yes")

    async def restart(self, phone):
        how = self.random.choice(["continue", "yes", "no", "same players"])
        self.done.append(how)
        if how == "same players":
            await self.start("new", self.model.players)
            self.model.deal(self.model.players)
            return
        await self.start("continue" if how == "continue" else "offer")
        if how == "yes":
            await self.type("yes")
        elif how == "no":
            self.model.deal([])
            await self.type("no")
            await self.lobby()
        assert self.appliance.answer.game.match.humans == self.model.players

    async def ask_for_cards(self, phone):
        await self.type(f"{self.random.choice(self.model.players)}'s cards")

    async def play(self):
        async with self.stack:
            await self.start("new")
            await self.lobby()
            steps = [self.join, self.drop, self.take, self.take, self.take, self.leave, self.ask_for_cards]
            for _ in range(40):
                step = self.random.choice([*steps, self.new_game, self.restart])
                self.done.append((step.__name__, phone := self.random.choice(PHONES)))
                await step(phone)
                await self.check()


@pytest.mark.parametrize("seed", range(5))
def test_a_secret_reaches_only_the_devices_that_were_given_that_seat(seed, monkeypatch):
    # An evening passes in a second here, which the table's allowances would take for a prank.
    for rate in ("MESSAGES", "TAPS", "SEAT_REQUESTS"):
        monkeypatch.setattr(limits, rate, limits.Rate(burst=10_000, seconds=1))

    asyncio.run(Evening(seed).play())
