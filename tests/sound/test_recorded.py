"""The loop on a recording, with the real ear and the real voice."""

import asyncio

import numpy as np
import pytest

from tests.support.speech import flite, transcribe
from voice_host.core.intents import BARE_ANSWERS, Expectation, Reading
from voice_host.core.speech import Speech
from voice_host.sound.files import read_sound
from voice_host.sound.samples import HEARING_RATE, silence
from voice_host.speech_loop.recorded import RecordedLoop
from voice_host.storage.settings import load_settings

pytestmark = pytest.mark.slow

ANSWERS = {"yes": "Good morning.", "no": "Try the library."}
PAUSE = silence(2, HEARING_RATE)


def converse(source, output, log):
    loop = RecordedLoop(load_settings(), source, output)

    async def deliver(heard):
        log.append(heard.intent.name if isinstance(heard, Reading) else "quiet")
        if isinstance(heard, Reading):
            loop.say([Speech(ANSWERS[heard.intent.name])])

    loop.expect(Expectation("mansion", awaiting=BARE_ANSWERS))
    loop.say([Speech("Are you ready?", "question")])
    asyncio.run(loop.run(deliver))
    loop.close()
    return loop


def test_the_wav_holds_both_sides_in_order_even_from_one_block_that_ends_abruptly(tmp_path):
    recording = np.concatenate([flite("yes"), PAUSE, flite("no")])

    loop = converse(iter([recording]), tmp_path / "game.wav", [])

    assert (
        transcribe(read_sound(tmp_path / "game.wav")) == "are you ready yes good morning no try the library"
    )
    assert loop.now() == len(recording) / HEARING_RATE


def test_the_source_is_pulled_only_once_the_host_has_finished_and_needs_no_voice_without_an_output(home):
    (home / "settings.yaml").write_text("voice: nobody")
    log = []

    def players():
        for word in ("yes", "no"):
            log.append("pulled")
            yield np.concatenate([flite(word), PAUSE])

    converse(players(), None, log)

    assert log == ["quiet", "pulled", "yes", "quiet", "pulled", "no", "quiet"]


def test_with_no_source_closing_says_what_remains_but_not_what_was_stopped(tmp_path):
    async def speak():
        loop = RecordedLoop(load_settings(), None, tmp_path / "game.wav")
        delivered = asyncio.Queue()
        running = asyncio.create_task(loop.run(delivered.put))
        loop.say([Speech("Good morning.")])
        await delivered.get()
        loop.say([Speech("This is never heard.")])
        await asyncio.sleep(0)
        loop.stop()
        loop.say([Speech("Try the library.")])
        running.cancel()
        loop.close()

    asyncio.run(speak())

    assert transcribe(read_sound(tmp_path / "game.wav")) == "good morning try the library"
