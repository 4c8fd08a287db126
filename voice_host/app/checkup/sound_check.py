"""The sound checks: plays a phrase and listens to one, for level, echo and speed."""

import math
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, suppress
from queue import Empty, SimpleQueue

import numpy as np

from voice_host.app.checkup.findings import CheckResult
from voice_host.core.intents import Reading
from voice_host.hearing.ear_process import EarProcess
from voice_host.sound.devices import Device, Loudspeaker, Microphone
from voice_host.sound.microphone_health import CLIPPED_SECONDS, CLIPPING, CLIPPING_FIX, is_clipped, is_silent
from voice_host.sound.portaudio import NoPortAudio, NoSound, devices_for
from voice_host.sound.samples import BLOCK_SECONDS, HEARING_RATE, Samples, resample
from voice_host.speaking.piper_voice import speak
from voice_host.speech_loop.microphone_intake import Intake
from voice_host.storage.settings import Settings

PHRASE = "What can I say?"
LISTEN_SECONDS, PATIENCE_SECONDS = 10, 60
# A wait longer than this for every command spoils a game.
SLOW_SECONDS = 1.5
# In decibels below full scale, for the loudest twentieth of the blocks.
FAINT_DB, LOUD_ECHO_DB = -45, -12
PERMISSION = "Unmute it, and allow this program to use it in the system's privacy settings."


class SoundCheck:
    """Opens what it can. All but `devices` need the models."""

    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._opened = ExitStack()
        self._readings: SimpleQueue[Reading] = SimpleQueue()
        self._ear = EarProcess(settings, self._readings.put, lambda trouble: None)
        self._opened.callback(self._ear.close)
        self._intake = Intake(half_duplex=False, on_trouble=lambda trouble: None)
        self._no_portaudio: str | None = None
        self.microphone: Microphone | None = None
        self.loudspeaker: Loudspeaker | None = None
        try:
            devices_for("input")
        except NoPortAudio as error:
            self._no_portaudio = str(error)
        except NoSound:
            pass
        with suppress(NoSound):
            self.microphone = Microphone(settings.microphone)
        with suppress(NoSound):
            self.loudspeaker = Loudspeaker(settings.loudspeaker)
        for device in filter(None, [self.microphone, self.loudspeaker]):
            self._opened.callback(device.close)
            device.start()

    def close(self) -> None:
        self._opened.close()

    def devices(self) -> Iterator[CheckResult]:
        if self._no_portaudio:
            yield CheckResult("Sound", self._no_portaudio, "Install it, and try again.")
            return
        yield self._device(Microphone, self.microphone)
        yield self._device(Loudspeaker, self.loudspeaker)

    def say(self, text: str) -> list[Samples]:
        """Returns what the microphone got meanwhile, block by block."""
        if not (loudspeaker := self.loudspeaker):
            return []
        sound, _ = speak(text, self._settings.voice)
        self._listen(lambda: True)
        loudspeaker.play(sound)
        return self._listen(lambda: not loudspeaker.busy or loudspeaker.lost)

    def speed(self) -> CheckResult:
        """Starts the recogniser, and times it on a phrase in our own voice."""
        self._ear.start()
        sound, rate = speak(PHRASE, self._settings.guest_voice)
        began = time.monotonic()
        self._ear.hear(np.pad(resample(sound, rate, HEARING_RATE), (HEARING_RATE // 2, 2 * HEARING_RATE)))
        with suppress(Empty):
            self._readings.get(timeout=PATIENCE_SECONDS)
        return judge_speed(time.monotonic() - began, self._settings.recognizer)

    def hearing(self) -> Iterator[CheckResult]:
        """Listens for the phrase, once it has been asked for."""
        heard: list[Reading] = []
        deadline = time.monotonic() + LISTEN_SECONDS

        def understood() -> bool:
            heard.extend(self._readings.get() for _ in range(self._readings.qsize()))
            return any(reading.intent for reading in heard) or time.monotonic() > deadline

        yield judge_level(self._listen(understood, self._ear.hear))
        if command := next((reading for reading in heard if reading.intent), None):
            yield CheckResult("Hearing", f"I heard: {command.text}")
        else:
            text = "I heard speech, but not that phrase." if heard else "I heard nobody speak."
            yield CheckResult("Hearing", text, "Come within a metre or two of the microphone, and try again.")

    def _listen(
        self, done: Callable[[], bool], ear: Callable[[Samples], None] | None = None
    ) -> list[Samples]:
        blocks: list[Samples] = []
        while True:
            played = self.loudspeaker.take_played() if self.loudspeaker else []
            for _, cleaned in self._intake.take(self.microphone, self.loudspeaker, played):
                blocks.append(self._intake.raw)
                if ear and cleaned and not cleaned.only_echo:
                    ear(cleaned.sound)
            if done():
                return blocks
            time.sleep(BLOCK_SECONDS)

    def _device(self, kind: type[Device], device: Device | None) -> CheckResult:
        topic = kind.noun.capitalize()
        if not device:
            fix = "Plug one in, and choose it in the system's sound settings."
            return CheckResult(topic, f"No {kind.noun} was found.", fix)
        names = ", ".join(each["name"] for each in devices_for(kind.direction))
        text = f"I am using the {kind.noun} called {device.name}, out of: {names}."
        if device.as_wanted:
            return CheckResult(topic, text)
        wanted = getattr(self._settings, kind.noun)
        return CheckResult(
            topic, f"I cannot open {wanted}. {text}", f"Set {kind.noun} to one of those names."
        )


def judge_speed(seconds: float, recognizer: str) -> CheckResult:
    text = f"Understanding a command takes me {seconds:.1f} seconds."
    if recognizer == "vosk":
        return CheckResult("Speed", f"{text} That is with Vosk, the light recogniser.")
    if seconds > SLOW_SECONDS:
        return CheckResult(
            "Speed", text, "This machine should use Vosk: set recognizer to vosk in your settings."
        )
    return CheckResult("Speed", f"{text} This machine does not need Vosk.")


def judge_echo(blocks: list[Samples]) -> CheckResult:
    """Of what the microphone got while the host spoke."""
    if all(map(is_silent, blocks)):
        return CheckResult("Echo", "None of my own voice reaches the microphone.")
    level = _decibels(blocks)
    fix = "That makes me hard to interrupt: move it away from the loudspeaker, or turn me down."
    text = f"While I speak, the microphone is at {_in_words(level)}."
    return CheckResult("Echo", text, fix if level > LOUD_ECHO_DB else None)


def judge_level(blocks: list[Samples]) -> CheckResult:
    if all(map(is_silent, blocks)):
        return CheckResult("Level", "The microphone gives only silence.", PERMISSION)
    if sum(map(is_clipped, blocks)) * BLOCK_SECONDS > CLIPPED_SECONDS / 3:
        return CheckResult("Level", CLIPPING, CLIPPING_FIX)
    level = _decibels(blocks)
    fix = "That is faint: turn the microphone's level up, or bring it closer." if level < FAINT_DB else None
    return CheckResult("Level", f"You reach the microphone at {_in_words(level)}.", fix)


def _decibels(blocks: list[Samples]) -> float:
    return 20 * math.log10(float(np.percentile([block.std() for block in blocks], 95)) + 1e-5)


def _in_words(decibels: float) -> str:
    return f"{-decibels:.0f} decibels below full scale"
