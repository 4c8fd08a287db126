"""Seeded evenings on the real wiring, with its saves and sockets, beside a small model of who holds what.

The model is the rule for seats: a hand goes to a device only if it claimed that name for this game, or if it
held the seat in the game that just ended and no other device has asked for it.
"""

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
from voice_host.host.lobby.plan import Plan
from voice_host.phone import limits
from voice_host.storage.saves import Saves
from voice_host.storage.settings import load_settings

NAMES, PHONES = ["Ann", "Ben", "Cy", "Di"], ["red", "green", "blue", "grey"]


class Model:
    def __init__(self):
        self.players, self.held, self.claims, self.asked_for = [], defaultdict(set), {}, set()
        self.joined, self.views = set(), set()
        # Phones that lost a seat because another asked for it. One tap has it back, and nobody else's does.
        self.reserved = defaultdict(set)
        # Seen since the host started; and not seen since before the deal.
        self.present, self.away = set(), set()

    def holders(self, name):
        return self.held[name] - self.away

    def seats_of(self, phone):
        return [name for name in self.players if phone in self.holders(name)]

    def give(self, name, phone):
        self.held[name], self.reserved[name] = {phone}, set()
        self.asked_for.discard(name)
        self.views.discard(phone)

    def claim(self, name, phone):
        self.claims[name] = phone
        self.views.discard(phone)

    def take_back(self, name):
        self.held[name].discard(self.claims.pop(name, None))
        self.asked_for.add(name)

    def deal(self, players):
        kept = {name: self.holders(name) for name in players if name not in self.asked_for}
        unclaimed = (name for name in players if name not in self.claims)
        asked = {name: self.held[name] if name in self.asked_for else set() for name in unclaimed}
        self.reserved = defaultdict(set, {name: asked[name] | self.reserved[name] for name in asked})
        claimed = {name: {phone} for name, phone in self.claims.items() if name in players}
        self.held, self.claims, self.asked_for = defaultdict(set, kept | claimed), {}, set()
        self.players, self.away = players, set(PHONES) - self.present


class Evening:
    def __init__(self, seed):
        self.random, self.model, self.stack = Random(seed), Model(), AsyncExitStack()
        self.sockets, self.states, self.done = {}, {}, []

    async def start(self, opening, players=None):
        await self.stack.aclose()
        self.sockets, self.model.present = {}, set()
        self.in_lobby = opening != "continue" and not players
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
            dealt = {page["player"] for page in frame.get("mine", []) if page["hand"] or page["secrets"]}
            assert dealt <= set(mine), self.done
            assert not [hand for hand in hands if json.dumps(hand)[1:-1] in text], self.done
            self.states |= {phone: frame} if frame["type"] == "state" else {}

    async def check(self):
        for phone in self.sockets:
            await self.catch_up(phone)
            held = [page["player"] for page in self.states[phone].get("mine", [])]
            assert self.in_lobby or set(held) == set(self.model.seats_of(phone)), self.done
            assert not (held and phone in self.model.views), self.done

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
        if free := (model.holders(name) | model.reserved[name]) - model.away <= {phone}:
            model.give(name, phone)
        await self.send(phone, "take", player=name)
        if free:
            return
        assert self.asked_about_seat, self.done
        model.asked_for.add(name)
        answer = self.random.choice(["yes", "no", "restart", "new game", "withdraw"])
        self.done.append(answer)
        if answer == "restart":
            await self.start("continue")
            assert self.asked_about_seat
        if answer in ("yes", "restart"):
            model.give(name, phone)
            await self.type("yes")
        elif answer == "new game":
            await self.new_game(phone)
        else:
            model.asked_for.discard(name)
            model.held[name] |= model.reserved.pop(name, set())
            await self.send(phone, "leave", player=name) if answer == "withdraw" else await self.type("no")

    @property
    def match(self):
        return self.appliance.answer.game.match

    @property
    def asked_about_seat(self):
        question = self.appliance.answer.game.dialogue.questions.get("table")
        return question and question.is_about_seat

    async def leave(self, phone):
        await self.join(phone)
        for name in self.model.seats_of(phone)[:1]:
            self.model.held[name] = set()
            await self.send(phone, "leave", player=name)

    async def become_table_view(self, phone):
        await self.join(phone)
        if not self.model.seats_of(phone):
            self.model.views.add(phone)
            for holders in (*self.model.held.values(), *self.model.reserved.values()):
                holders.discard(phone)
            await self.send(phone, "view", table=True)

    async def come_late(self, phone):
        """Someone takes over from the bot, by giving their name on a phone or aloud."""
        if not self.match.bots:
            return
        name = self.random.choice([name for name in NAMES if name not in self.model.players])
        if self.random.random() < 0.6:
            await self.join(phone)
            await self.send(phone, "offer", name=name)
            self.model.give(name, phone)
        else:
            await self.type(f"{name} wants to join")
        self.model.players = [*self.model.players, name]
        await self.type("yes")
        assert name in self.match.humans, self.done

    async def end_and_play_again(self, phone):
        """On the ending screen another phone may ask for a seat, and be answered or not."""
        await self.join(phone)
        envelope = [self.match.kit.glossary[card] for card in self.match.state.hidden.envelope]
        self.match.public.ends_at_case, self.match.public.turn = True, self.model.players[0]
        self.match.public.stage = "start"
        await self.type("I accuse {} in {} with {}".format(*envelope), "yes")
        assert self.match.public.over, self.done
        name = self.random.choice(self.model.players)
        if wanted := bool(self.model.holders(name) - {phone}):
            await self.send(phone, "take", player=name)
            self.model.asked_for.add(name)
        if wanted and self.random.random() < 0.5:
            self.model.give(name, phone)
            await self.type("yes")
            wanted = False
        self.model.deal(self.model.players)
        await self.type("play again")
        if wanted:
            self.model.give(name, phone)
            await self.type("yes")

    async def new_game(self, phone):
        self.in_lobby = True
        await self.type("new game", "yes")
        await self.lobby()

    async def lobby(self):
        model, players = self.model, self.random.sample(NAMES, self.random.choice([2, 2, 3]))
        await self.type("tharong", "no", "Zed", "no")
        for name in players:
            # A name that is typed and then dropped ties nobody to the phone.
            for dropped in self.random.choice([[], [], [False], [False], [True], [True, False]]):
                await self.join(phone := self.random.choice(PHONES))
                model.claim(name, phone)
                await self.send(phone, "offer", name=name.lower())
                if dropped:
                    model.take_back(name)
                    await self.type("undo")
            if name not in model.claims:
                await self.type(name)
        await self.type("that's everyone")
        if self.random.random() < 0.4:
            self.done.append("names corrected")
            await self.type("no", *players, "that's everyone")
        await self.type("yes")
        if model.claims and self.random.random() < 0.5:
            await self.go_back(self.random.choice(list(model.claims)))
        model.deal(players)
        self.in_lobby = False
        await self.type("yes")
        assert self.match.humans == players, self.done

    async def go_back(self, name):
        """Opening the names again gives no other phone a seat that was taken in this lobby."""
        self.done.append("back")
        await self.type("undo")
        await self.join(phone := self.random.choice(PHONES))
        await self.send(phone, "offer", name=name)
        await self.type("that's everyone", "yes")

    async def restart(self, phone):
        how = self.random.choice(["continue", "yes", "no", "same players"])
        self.done.append(how)
        if how == "same players":
            await self.start("new", self.model.players)
            self.model.deal(self.model.players)
            return
        await self.start("continue" if how == "continue" else "offer")
        if how == "yes":
            self.in_lobby = False
            await self.type("yes")
        elif how == "no":
            await self.type("no")
            await self.lobby()
        assert set(self.match.humans) == set(self.model.players)

    async def ask_for_cards(self, phone):
        await self.type(f"{self.random.choice(self.model.players)}'s cards")

    async def play(self):
        async with self.stack:
            await self.start("new")
            await self.lobby()
            seating = [self.join, self.drop, self.take, self.take, self.leave, self.become_table_view]
            playing = [
                self.ask_for_cards,
                self.come_late,
                self.end_and_play_again,
                self.new_game,
                self.restart,
            ]
            for _ in range(40):
                step = self.random.choice([*seating, *playing])
                self.done.append((step.__name__, phone := self.random.choice(PHONES)))
                await step(phone)
                await self.check()


@pytest.mark.parametrize("seed", range(5))
def test_a_secret_reaches_only_the_devices_that_were_given_that_seat(seed, monkeypatch):
    # An evening passes in a second here, which the table's allowances would take for a prank.
    for rate in ("MESSAGES", "TAPS", "SEAT_REQUESTS"):
        monkeypatch.setattr(limits, rate, limits.Rate(burst=10_000, seconds=1))

    asyncio.run(Evening(seed).play())
