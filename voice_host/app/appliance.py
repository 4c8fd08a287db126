"""The wiring: one asyncio loop takes whatever happens from one queue, and saves before it answers."""

import asyncio
import signal
from collections.abc import Coroutine
from contextlib import suppress
from dataclasses import dataclass
from itertools import count
from typing import Any

from voice_host.console.keyboard import Typed, typed_lines
from voice_host.console.terminal import Terminal, TranscriptFile
from voice_host.core.errors import Fault
from voice_host.core.intents import Reading
from voice_host.core.speech import Heard, Quiet, Speech, SpeechLoop, Trouble
from voice_host.games.events import TABLE
from voice_host.host.announcer import Invitation
from voice_host.host.game_in_progress import Match
from voice_host.host.host import Host
from voice_host.host.likely_answers import likely_openings
from voice_host.host.secrets import for_loudspeaker, for_terminal
from voice_host.host.table_state import SavedGame
from voice_host.phone.events import (
    NameOffered,
    Paired,
    PhoneEvent,
    PushedToTalk,
    SeatWanted,
    SecretsRead,
    Tapped,
)
from voice_host.phone.server import Phones
from voice_host.storage.saves import SavedPhones, SaveFile, Saves

CANNOT_SAVE = (
    "I cannot save the game, so I must stop. The disk may be full. Every move that I answered is safe."
)


@dataclass(frozen=True)
class Tick:
    """A second has passed."""


Happening = Heard | PhoneEvent | Typed | Tick


class Appliance:
    def __init__(
        self, host: Host, terminal: Terminal, transcript: TranscriptFile, saves: Saves | None
    ) -> None:
        self.host = host
        self.speech: SpeechLoop | None = None
        self._terminal = terminal
        self._transcript = transcript
        self._saves = saves
        self._queue: asyncio.Queue[Happening] = asyncio.Queue()
        self._phones = Phones(self._queue.put_nowait)
        self._stopping = asyncio.Event()
        self._speaking = self._live = False
        # Who last pushed their phone's button to talk.
        self._pushed = TABLE
        # The game that has a save file, and the seats that the phones know of.
        self._saved: tuple[Match, SaveFile] | None = None
        self._seated: tuple[Match | None, list[str]] = (None, [])
        self._finished: Match | None = None

    async def serve_phones(self, bind: str, port: int) -> None:
        await self._phones.start(bind, port)

    def remember(self, saved: SavedGame, file: SaveFile, seating: SavedPhones) -> None:
        """Make ready to take up a saved game: its phones find their seats at once."""
        self._saved = (saved.match, file)
        self._phones.seat(saved.match.humans, seating.pairings)
        self.host.table.paired = self._phones.paired

    def invite(self, voice: str, *, push_to_talk: bool) -> None:
        phones = self._phones
        phones.equip(voice=voice, push_to_talk=push_to_talk)
        self.host.table.invitation = Invitation(phones.address, phones.join_code)
        self._terminal.invite(phones.address, phones.join_code, phones.join_url)

    async def run(self, *, keyboard: bool, live: bool) -> None:
        """Until the table quits, a signal comes, or the input ends."""
        loop, self._live = asyncio.get_running_loop(), live
        for sign in (signal.SIGINT, signal.SIGTERM):
            # Windows has no such hook, and raises KeyboardInterrupt instead.
            with suppress(NotImplementedError):
                loop.add_signal_handler(sign, self._stopping.set)
        jobs: list[Coroutine[Any, Any, object]] = [self._take_turns(), self._stopping.wait()]
        if self.speech:
            jobs.append(self.speech.run(self._deliver))
        if keyboard:
            jobs.append(self._read_keyboard())
        if live:
            jobs.append(self._keep_time())
        tasks = [asyncio.create_task(job) for job in jobs]
        try:
            for ended in (await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED))[0]:
                ended.result()
        finally:
            for task in tasks:
                task.cancel()
            if self.speech and self._stopping.is_set():
                self.speech.stop()
            await asyncio.wait(tasks)

    async def close(self) -> None:
        await self._phones.close()

    async def _deliver(self, happening: Happening) -> None:
        self._queue.put_nowait(happening)
        await self._queue.join()

    async def _read_keyboard(self) -> None:
        async for line in typed_lines():
            await self._deliver(line)
        # A live table may have no keyboard at all.
        if self._live:
            await self._stopping.wait()

    async def _keep_time(self) -> None:
        """Small jobs that can wait until an answer is under way."""
        foreseen = None
        for tenth in count(1):
            await asyncio.sleep(0.1)
            if self.speech:
                self._terminal.level(self.speech.level())
                if foreseen != self.host.table.announcer.dialogue.revision:
                    foreseen = self.host.table.announcer.dialogue.revision
                    self.speech.prepare(likely_openings(self.host.table))
            if tenth % 10 == 0:
                await self._deliver(Tick())

    async def _take_turns(self) -> None:
        try:
            leaving = self._answer()
            while not leaving:
                happening = await self._queue.get()
                try:
                    self._tell_host(happening)
                    chatter = isinstance(happening, Reading) and happening.intent is None
                    leaving = self._answer(idle=chatter or isinstance(happening, Tick))
                finally:
                    self._queue.task_done()
        except Fault:
            # The command that could not be saved goes unanswered. A table with no screen must hear why.
            if self.speech:
                self.speech.stop()
                self._speak([Speech(CANNOT_SAVE, "puzzled")])
                await self._finish_speaking()
            raise
        await self._finish_speaking()

    async def _finish_speaking(self) -> None:
        while self._speaking:
            self._speaking = not isinstance(await self._queue.get(), Quiet)
            self._queue.task_done()

    def _speak(self, speech: list[Speech]) -> None:
        if self.speech and speech:
            self.speech.say(speech)
            self._speaking = True

    def _tell_host(self, happening: Happening) -> None:
        host = self.host
        match happening:
            case Reading():
                self._terminal.heard(happening)
                pushed, self._pushed = self._pushed, TABLE
                host.hear(happening, pushed if happening.addressed else TABLE)
            case Typed(line) if line.strip():
                host.read(line)
            case Typed() | PushedToTalk() if self.speech and self._live:
                self._pushed = happening.player if isinstance(happening, PushedToTalk) else TABLE
                self.speech.attend()
            case Quiet():
                self._speaking = False
            case Trouble(text):
                host.announce(text)
            case Tick() if not self._speaking:
                host.tick(self.speech.now() if self.speech else asyncio.get_running_loop().time())
            case Tapped(player, intent, revision):
                host.tap(player, intent, revision)
            case Paired(player):
                host.paired(player)
            case SeatWanted(player):
                host.seat_wanted(player)
            case SecretsRead(player, number):
                host.secrets_read(player, number)
            case NameOffered(name):
                host.name_offered(name)

    def _answer(self, *, idle: bool = False) -> bool:
        """Save, then let out what the host has to say. Returns whether the table has asked to stop."""
        host, sitting = self.host, self.host.table
        answer = host.answer()
        if idle and not answer.changed:
            return False
        match = None if sitting.lobby else sitting.match
        for player, allowed in answer.effects.seat_rulings.items():
            self._phones.settle(player, allowed)
        if answer.effects.unpair:
            self._phones.unpair(answer.effects.unpair)
        newly_seated = self._seat(match)
        if match:
            self._save(match)
        for player in newly_seated:
            self._transcript.write(pair=player, url=self._phones.pair_url(player))
        if self.speech:
            if answer.effects.hush:
                self.speech.stop()
            spoken = for_loudspeaker(answer.said, sitting.channels)
            self.speech.expect(host.expectation())
            self.speech.set_ambience(host.ambience())
            self.speech.adjust(
                sitting.announcer.dialogue.manner.speed, sitting.announcer.dialogue.manner.volume
            )
            self._speak([Speech(said.text, said.cue, said.voice) for said in spoken])
        self._terminal.said(for_terminal(answer.said, sitting.channels))
        self._transcript.said(answer.said)
        if match and match.public.over and match is not self._finished:
            self._finished = match
            self._transcript.write(game_over=True, winner=match.public.winner)
        if self._phones.port:
            self._phones.show(*host.pages(speaking=self._speaking))
        return answer.effects.stop_program

    def _seat(self, match: Match | None) -> list[str]:
        humans = self.host.table.humans
        if (match is self._seated[0] and humans == self._seated[1]) or not self._phones.port:
            return []
        self._seated = (match, list(humans))
        self._phones.seat(humans)
        self.host.table.paired = self._phones.paired
        return humans

    def _save(self, match: Match) -> None:
        if not self._saves:
            return
        if not self._saved or self._saved[0] is not match:
            self._saved = (match, self._saves.new(match.kit.game.name))
        voice = self.host.table.announcer
        self._saved[1].write(
            SavedGame(match, voice.dialogue, voice.log), SavedPhones(self._phones.port, self._phones.saved())
        )
