"""The speech loop at a real table: microphone to ear, and Piper to loudspeaker."""

import asyncio
import time
from collections import deque
from collections.abc import Callable, Sequence
from contextlib import ExitStack, suppress
from dataclasses import replace
from functools import partial
from pathlib import Path

import numpy as np

from voice_host.core.errors import BadInput, Fault
from voice_host.core.happenings import Heard, Quiet, Trouble
from voice_host.core.intents import Expectation, Reading, Verdict
from voice_host.core.speech import Deliver, Speech
from voice_host.hearing.ear_process import EarProcess, SpeechSoFar
from voice_host.models import fetch_recognizer, fetch_voices
from voice_host.sound.background_work import in_background
from voice_host.sound.devices import Loudspeaker, Microphone, SoundBlock
from voice_host.sound.echo import Cleaned
from voice_host.sound.files import WavWriter
from voice_host.sound.open_devices import OpenDevices
from voice_host.sound.samples import BLOCK_SECONDS, SPEAKING_RATE, silence
from voice_host.speaking.ambience import Ambience
from voice_host.speaking.clips import Delivery, lines, with_quick_start
from voice_host.speaking.piper_voice import PAUSE_SECONDS
from voice_host.speaking.synthesis_queue import Speaker
from voice_host.speech_loop.barge_in import BargeIn
from voice_host.speech_loop.interrupted_lines import InterruptedLines
from voice_host.speech_loop.microphone_intake import Intake
from voice_host.speech_loop.own_voice import OwnVoice
from voice_host.speech_loop.playback import Playback
from voice_host.speech_loop.talk_buttons import Press, TalkButtons
from voice_host.storage.settings import Settings

# Each block from the microphone moves the sound along. Without one, or while nobody speaks, this timer does.
IDLE_SECONDS = 0.1
# How long a push to talk waits for the first word.
ATTENTION_SECONDS = 8.0
# With `listen: push-to-talk`, enough to tell a command that began just before the push from talk.
BLOCKS_BEFORE_PUSH = round(1.2 / BLOCK_SECONDS)
MOST_PREPARED = 60


class LiveLoop:
    """A `SpeechLoop`. The constructor opens the devices and then fetches any model that they need."""

    def __init__(self, settings: Settings, output: Path | None = None) -> None:
        self._settings = settings
        self._started = time.monotonic()
        self._loop: asyncio.AbstractEventLoop | None = None
        self._heard: asyncio.Queue[Heard] = asyncio.Queue()
        self._stirred = asyncio.Event()
        self._manner = Delivery()
        self._owes_quiet = self._voiceless = self._resting = False
        self._attending_until: float | None = None
        # Who pushed to talk, which counts only while the host is attending.
        self._pusher: str | None = None
        self._before_push: deque[tuple[float, Cleaned]] = deque(maxlen=BLOCKS_BEFORE_PUSH)
        self._question = 0
        self._first_line_for: Callable[[Reading], Speech | None] = lambda reading: None
        self._barge_in, self._interrupted, self._own_voice = BargeIn(), InterruptedLines(), OwnVoice()
        self._intake = Intake(half_duplex=settings.half_duplex, on_trouble=self._report)
        self._speaker = Speaker(self._stir)
        self._playback = Playback(self._speaker)
        # The phones' recordings share these two.
        self.buttons = TalkButtons()
        self.ear = EarProcess(
            settings,
            partial(self._from_thread, self._read),
            partial(self._from_thread, self._report),
            partial(self._from_thread, self._follow),
        )
        # The ear and Piper start when their device is first found, which may be in mid-game.
        self._unstarted: dict[type, Callable[[], None]] = {
            Microphone: self._start_ear,
            Loudspeaker: self._start_speaker,
        }
        with ExitStack() as opened:
            self._devices = OpenDevices(settings, self._report)
            for part in (self._devices, self.ear, self._speaker):
                opened.callback(part.close)
            self._wav = WavWriter(output, SPEAKING_RATE) if output else None
            if self._wav:
                opened.callback(self._wav.close)
            if self._devices.microphone:
                fetch_recognizer(settings)
            if self._devices.loudspeaker:
                fetch_voices(settings)
            self._opened = opened.pop_all()

    async def run(self, deliver: Deliver) -> None:
        self._loop = asyncio.get_running_loop()
        # A question asked sooner would get its answer before anyone was listening.
        await self._start_parts(self._devices.microphone, self._devices.loudspeaker)
        jobs = [self._devices.keep(self._is_idle, self._equip), self._move_sound(), self._pass_on(deliver)]
        tasks = [asyncio.create_task(job) for job in jobs]
        try:
            await asyncio.gather(*tasks)
        finally:
            for task in tasks:
                task.cancel()
            self.stop()

    def say(self, speech: Sequence[Speech]) -> None:
        if speech:
            self._owes_quiet, self._resting = True, False
            self._interrupted.host_spoke()
        self._playback.say([line for each in speech for line in lines(each, self._settings, self._manner)])
        if self._loop and Loudspeaker not in self._unstarted:
            # Now, since the caller may have more to do before the loop comes round.
            self._speak()

    def stop(self) -> None:
        self._playback.stop()
        self._interrupted = InterruptedLines()

    def attend(self, speaker: str | None = None) -> None:
        if self._resting:
            # The blocks that are waiting came before the push.
            self._listen(self._take_played())
        self.stop()
        self._pusher = speaker
        if self._before_push:
            self.ear.doze()
        while self._before_push:
            self._hear(*self._before_push.popleft())
        self.ear.attend()
        self._barge_in.commanded()
        self._attending_until = time.monotonic() + ATTENTION_SECONDS if self._devices.microphone else None

    def has_loudspeaker(self) -> bool:
        return not self._voiceless and bool(self._devices.loudspeaker or self._devices.reopening)

    def level(self) -> float:
        return self._intake.level

    def prepare(self, texts: Sequence[str]) -> None:
        answers = (lines(Speech(text), self._settings, self._manner) for text in texts[:MOST_PREPARED])
        self._speaker.prepare([with_quick_start(answer)[0] for answer in answers if answer])

    def rehearse_with(self, first_line_for: Callable[[Reading], Speech | None]) -> None:
        self._first_line_for = first_line_for

    def set_ambience(self, name: str | None) -> None:
        if name != self._playback.ambience.name:
            self._playback.ambience = Ambience(name)

    def expect(self, expectation: Expectation, question: int = 0) -> None:
        self._question = question
        self.ear.expect(expectation)

    def adjust(self, speed: float, volume: float) -> None:
        self._manner = Delivery(speed, volume)

    def now(self) -> float:
        return time.monotonic() - self._started

    def close(self) -> None:
        self.stop()
        self._opened.close()

    def _start_ear(self) -> None:
        fetch_recognizer(self._settings)
        self.ear.start()

    def _start_speaker(self) -> None:
        self._speaker.start([self._settings.voice, self._settings.guest_voice])

    async def _start_parts(self, *devices: Microphone | Loudspeaker | None) -> None:
        kinds = [type(device) for device in devices if device and type(device) in self._unstarted]
        await asyncio.gather(*(in_background(self._unstarted[kind]) for kind in kinds))
        for kind in kinds:
            del self._unstarted[kind]

    async def _equip(self, microphone: Microphone | None, loudspeaker: Loudspeaker | None) -> None:
        for device in filter(None, [microphone, loudspeaker]):
            try:
                await self._start_parts(device)
            except (BadInput, Fault) as error:
                # A model that cannot be fetched must not end a game that is under way.
                self._unstarted.pop(type(device))
                self._voiceless |= device is loudspeaker
                self._report(str(error))
        if microphone:
            microphone.on_block = self._stir_unless_resting

    def _is_idle(self) -> bool:
        return not (self._playback.busy or self._barge_in.utterance or self._attending_until)

    def _report(self, trouble: str) -> None:
        self._heard.put_nowait(Trouble(trouble))

    def _stir(self) -> None:
        self._from_thread(self._stirred.set)

    def _stir_unless_resting(self) -> None:
        if not self._resting:
            self._stir()

    def _from_thread(self, callback: Callable[..., None], *news: object) -> None:
        # The thread may outlive the asyncio loop.
        with suppress(RuntimeError):
            if self._loop:
                self._loop.call_soon_threadsafe(callback, *news)

    def _follow(self, voice: SpeechSoFar) -> None:
        self._barge_in.voice(voice.seconds, voice.moment, self._playback.since)
        if voice.seconds:
            speech = self._first_line_for(voice.likely) if voice.likely else None
            answer = lines(speech, self._settings, self._manner) if speech else []
            self._speaker.foresee(next(iter(with_quick_start(answer)), None))
        self._stirred.set()

    def _read(self, reading: Reading) -> None:
        if not self._attending_until and self._is_echo(reading):
            return
        utterance, now = self._barge_in.utterance, time.monotonic()
        reading = replace(
            self._barge_in.with_due_doubt(reading, self._intake.drowned_at),
            speaker=self._pusher if self._attending_until and reading.addressed else None,
            question=self._playback.questions.at(utterance.began if utterance else now),
        )
        spoken = Press(utterance.began, utterance.last_heard) if utterance else Press(now, now)
        if not self.buttons.admits(reading, spoken):
            self._barge_in.commanded()
            return
        if reading.verdict is not Verdict.IGNORE or reading.addressed:
            self._barge_in.commanded()
            self._interrupted.heard(reading, self._playback.stop())
        if reading.addressed:
            self._attending_until = None
        self._heard.put_nowait(reading)

    def _is_echo(self, reading: Reading) -> bool:
        utterance, spoken = self._barge_in.utterance, self._playback.spoken
        return bool(utterance and self._own_voice.is_echo(reading, utterance, spoken, self._intake.leaky_at))

    async def _pass_on(self, deliver: Deliver) -> None:
        while True:
            heard = await self._heard.get()
            # The host may have begun to speak again while a Quiet waited its turn.
            if not (isinstance(heard, Quiet) and self._owes_quiet):
                await deliver(heard)

    async def _move_sound(self) -> None:
        while True:
            # Before the blocks are taken: on a busy machine more may be played while these are dealt with.
            was_busy = self._playback.busy
            self._listen(played := self._take_played())
            if set_aside := self._interrupted.take(time.monotonic(), idle=self._is_idle()):
                self._owes_quiet = True
                self._playback.say(set_aside)
            self._speak()
            if not self._playback.busy:
                self._playback.questions.note(self._question, time.monotonic())
            finished = self._owes_quiet and not (was_busy or self._playback.busy)
            if finished:
                self._owes_quiet = False
                self._heard.put_nowait(Quiet())
            self._record(played, finished)
            self._resting = self._is_idle() and not self._owes_quiet
            timer = asyncio.get_running_loop().call_later(IDLE_SECONDS, self._stirred.set)
            await self._stirred.wait()
            self._stirred.clear()
            timer.cancel()

    def _take_played(self) -> list[SoundBlock]:
        return self._devices.loudspeaker.take_played() if self._devices.loudspeaker else []

    def _listen(self, played: list[SoundBlock]) -> None:
        if (
            self._attending_until
            and time.monotonic() > self._attending_until
            and not self._barge_in.utterance
        ):
            self._attending_until = None
            self.ear.reset()
        listening = self._settings.listen != "push-to-talk" or self._attending_until
        for moment, cleaned in self._intake.take(self._devices.microphone, self._devices.loudspeaker, played):
            if cleaned and listening:
                self._hear(moment, cleaned)
            elif cleaned:
                self._before_push.append((moment, cleaned))
            elif not self._attending_until:
                # Half an utterance could be another command: "room twenty" of "room twenty-one".
                self.ear.reset()
                self._before_push.clear()

    def _hear(self, moment: float, cleaned: Cleaned) -> None:
        self.ear.hear(cleaned.sound, moment, cleaned.only_echo or self.buttons.is_held(moment))

    def _speak(self) -> None:
        if not self.has_loudspeaker():
            self._playback.stop()
        now = time.monotonic()
        held = self._attending_until is not None or self._barge_in.yielded(now) or self.buttons.is_held(now)
        self._playback.feed(self._devices.loudspeaker, held=held)
        self._speaker.allow_guessing(self._barge_in.utterance is None and self._attending_until is None)

    def _record(self, played: list[SoundBlock], finished: bool) -> None:
        if self._wav:
            speech = [block.speech for block in played if block.speech is not None]
            if finished:
                speech.append(silence(2 * PAUSE_SECONDS, SPEAKING_RATE))
            if speech:
                self._wav.write(np.concatenate(speech))
