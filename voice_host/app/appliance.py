"""The wiring: one asyncio loop hands each happening to the host, saves, and only then lets the answer out."""

import asyncio
import signal
import socket
from collections.abc import Callable, Coroutine
from contextlib import suppress
from dataclasses import replace
from functools import cache, partial
from itertools import count
from typing import Any

from voice_host.app.hold_to_talk import HoldToTalk
from voice_host.console.keyboard import typed_lines
from voice_host.console.terminal import Terminal
from voice_host.console.transcript import TranscriptFile
from voice_host.core.errors import Fault
from voice_host.core.happenings import Happening, NewAddress, Quiet, SpokenAtTable, Tick
from voice_host.core.intents import Reading
from voice_host.core.speech import Speech, SpeechLoop
from voice_host.games.events import TABLE
from voice_host.games.mystery.config import MysteryConfig
from voice_host.host.answer import Answer
from voice_host.host.conversation.secrets import for_page
from voice_host.host.game.match import Summary
from voice_host.host.host import Host, Recalled, Started
from voice_host.host.table import SavedGame
from voice_host.phone.network import reachable_address
from voice_host.phone.server import Phones
from voice_host.speaking.pronunciation import respelled
from voice_host.storage.folders import certificate_folder
from voice_host.storage.saves import Saves
from voice_host.storage.seating_file import SavedPhones
from voice_host.storage.settings import Settings

ADDRESS_SECONDS = 2
CANNOT_SAVE = (
    "I cannot save the game, so I must stop. The disk may be full. Every move that I answered is safe."
)


class Appliance:
    def __init__(
        self, host: Host, terminal: Terminal, transcript: TranscriptFile, saves: Saves | None
    ) -> None:
        self.speech: SpeechLoop | None = None
        self.recall: Callable[[Summary], SavedGame | None] = lambda _: None
        self.has_loudspeaker: Callable[[], bool] = lambda: self.speech is not None
        self.answer: Answer | None = None
        self._offer_voice: Callable[[], None] = lambda: None
        self._host, self._terminal, self._transcript, self._saves = host, terminal, transcript, saves
        self._phones: Phones | None = None
        self._bound_to, self._port = "", 0
        self._live = False
        self._pronunciations: dict[str, str] = {}
        self._signalled, self._leaving, self._quiet = asyncio.Event(), asyncio.Event(), asyncio.Event()
        self._failure: Exception | None = None
        self._quiet.set()

    def serve_phones(
        self,
        listener: socket.socket,
        settings: Settings,
        *,
        push_to_talk: bool,
        talk: HoldToTalk | None = None,
    ) -> None:
        self._bound_to, self._port = listener.getsockname()[:2]
        self._phones = Phones(listener, self.post)
        self._phones.as_it_sounds = lambda text: respelled(text, self._pronunciations)
        equip = partial(
            self._phones.equip,
            voice=settings.voice,
            push_to_talk=push_to_talk,
            hear=talk.hear if talk else None,
            talking=talk.talking if talk else None,
            certificates=certificate_folder() if talk else None,
        )
        equip()
        voices = {"host": settings.voice, "guest": settings.guest_voice}
        # Called once, when the host first finds itself with no loudspeaker.
        self._offer_voice = cache(partial(equip, voice_of=lambda line: voices[line.voice]))

    async def run(self, started: Started, *, keyboard: bool, live: bool) -> None:
        """Until the table quits, a signal comes, or the input ends."""
        loop, self._live = asyncio.get_running_loop(), live
        for sign in (signal.SIGINT, signal.SIGTERM):
            # Windows has no such hook, and raises KeyboardInterrupt instead.
            with suppress(NotImplementedError):
                loop.add_signal_handler(sign, self._signalled.set)
        self.post(started)
        jobs: list[Coroutine[Any, Any, object]] = [self._leave(), self._signalled.wait()]
        if self.speech:
            jobs.append(self.speech.run(self._deliver))
        if keyboard:
            jobs.append(self._read_keyboard())
        if self._phones:
            jobs.append(self._follow_network())
        if live:
            jobs.append(self._keep_time())
        tasks = [asyncio.create_task(job) for job in jobs]
        try:
            for ended in (await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED))[0]:
                ended.result()
        finally:
            self._leaving.set()
            for task in tasks:
                task.cancel()
            if self.speech and self._signalled.is_set():
                self.speech.stop()
            await asyncio.wait(tasks)
            if self._phones:
                await self._phones.close()
        if self._failure:
            raise self._failure

    def post(self, happening: Started | Recalled | Happening) -> None:
        """The way in for every source. It never awaits, so one happening is done with before the next."""
        if isinstance(happening, Quiet):
            self._quiet.set()
        if self._leaving.is_set():
            return
        try:
            if isinstance(happening, Reading):
                self._terminal.heard(happening)
            elif isinstance(happening, SpokenAtTable):
                self._terminal.heard(happening.reading)
                if self.speech:
                    self.speech.stop()
            answer = self._host.handle(happening)
            if answer.changed:
                self._save(answer)
                self._let_out(answer)
            if answer.recall:
                self.post(Recalled(self.recall(answer.recall)))
        # Raised again by `run`: here it would end only the socket or the task that brought the happening.
        except Exception as error:
            self._fail(error)

    def _save(self, answer: Answer) -> None:
        if self._saves:
            self._saves.seating.write(SavedPhones(self._port, answer.seating))
            for game in filter(None, [*answer.put_away, answer.game]):
                self._saves.keep(game)

    def _let_out(self, answer: Answer) -> None:
        earlier, self.answer = self.answer, answer
        self._pronunciations = _pronunciations(answer)
        if invitation := answer.invitation:
            if not earlier or earlier.invitation != invitation:
                self._terminal.invite(invitation)
            for player, token in answer.new_links.items():
                self._transcript.write(pair=player, url=invitation.link(token))
        if self.speech:
            if answer.hush:
                self.speech.stop()
            if answer.attend and self._live:
                self.speech.attend(None if answer.attend == TABLE else answer.attend)
            self.speech.expect(answer.expectation, answer.question)
            self.speech.rehearse_with(partial(self._first_line, answer))
            self.speech.set_ambience(answer.ambience)
            self.speech.adjust(answer.manner.speed, answer.manner.volume)
            self._speak([self._as_it_sounds(speech) for speech in answer.aloud])
        self._terminal.said(answer.printed)
        self._transcript.said(answer.said)
        if answer.result:
            self._transcript.write(game_over=True, winner=answer.result.winner)
        if self._phones:
            self._phones.show(answer.page_for, invitation)
            self._phones.tell(answer.notices)
            if not self.has_loudspeaker():
                self._offer_voice()
                # Not `aloud`, which may hold a lone player's secrets: any device can become a table view.
                public = for_page(answer.said, TABLE)
                self._phones.speak_aloud(
                    [self._as_it_sounds(Speech(said.text, said.cue, said.voice)) for said in public]
                )
        if answer.stop_program:
            self._leaving.set()

    def _as_it_sounds(self, speech: Speech) -> Speech:
        return replace(speech, text=respelled(speech.text, self._pronunciations))

    def _first_line(self, answer: Answer, reading: Reading) -> Speech | None:
        speech = answer.first_line_for(reading)
        return self._as_it_sounds(speech) if speech else None

    def _speak(self, speech: list[Speech]) -> None:
        if self.speech and speech:
            self.speech.say(speech)
            self._quiet.clear()

    def _fail(self, error: Exception) -> None:
        """The command that could not be saved goes unanswered. A table with no screen must hear why."""
        self._failure = error
        self._leaving.set()
        if self._phones:
            self._phones.freeze()
        if self.speech:
            self.speech.stop()
        self._quiet.set()
        self._speak([Speech(CANNOT_SAVE, "puzzled")] if isinstance(error, Fault) else [])

    async def _leave(self) -> None:
        await self._leaving.wait()
        await self._quiet.wait()

    async def _deliver(self, happening: Happening) -> None:
        self.post(happening)
        await asyncio.sleep(0)

    async def _read_keyboard(self) -> None:
        async for line in typed_lines():
            await self._deliver(line)
        # A live table may have no keyboard at all, and a table that is leaving has its goodbye to hear.
        if self._live or self._leaving.is_set():
            await self._signalled.wait()

    async def _follow_network(self) -> None:
        """A machine may start before its Wi-Fi. When the Wi-Fi drops, the phones wait at the old address."""
        while True:
            await asyncio.sleep(ADDRESS_SECONDS)
            address = await asyncio.to_thread(reachable_address, self._bound_to, self._port)
            if (
                address
                and self.answer
                and self.answer.invitation
                and address != self.answer.invitation.address
            ):
                self.post(NewAddress(address))

    async def _keep_time(self) -> None:
        """Small jobs that can wait until an answer is under way."""
        foreseen = None
        for tenth in count(1):
            await asyncio.sleep(0.1)
            if self.speech and self.answer:
                self._terminal.level(self.speech.level())
                if foreseen != self.answer.question and not self._leaving.is_set():
                    foreseen = self.answer.question
                    openings = self.answer.likely_openings()
                    self.speech.prepare([respelled(text, self._pronunciations) for text in openings])
            if tenth % 10 == 0:
                self.post(Tick(self.speech.now() if self.speech else asyncio.get_running_loop().time()))


def _pronunciations(answer: Answer) -> dict[str, str]:
    """Those of the mystery in play, and of one that this answer puts away."""
    configs = [game.match.kit.config for game in filter(None, [*answer.put_away, answer.game])]
    mysteries = [config for config in configs if isinstance(config, MysteryConfig)]
    return {name: sound for mystery in mysteries for name, sound in mystery.pronunciations.items()}
