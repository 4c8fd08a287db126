"""The ear's own process: pickled orders come on standard input, and reports leave on standard output."""

import os
import pickle
import signal
import threading
from collections.abc import Iterator
from dataclasses import replace
from itertools import groupby
from queue import SimpleQueue
from typing import TYPE_CHECKING, BinaryIO, Literal

import numpy as np

from voice_host.core.errors import BadInput, Fault
from voice_host.core.intents import Expectation, Reading
from voice_host.hearing.ear_process import Recording, RecordingRead, Sound, SpeechSoFar
from voice_host.models.native import missing_runtime_explained
from voice_host.sound.samples import HEARING_RATE

if TYPE_CHECKING:
    from voice_host.hearing.ear import Ear

Order = Sound | Expectation | Literal["reset", "doze", "attend"]
# Sound that has waited longer than this is dropped: to act on it now would be a surprise.
STALE_SAMPLES = 30 * HEARING_RATE


def main() -> None:
    """Reports are True once loaded, then voices, readings and sentences of trouble, or a fatal error."""
    # Ctrl-C is for the host, which saves the game and then closes our input.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    reports = os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)

    def report(message: object) -> None:
        try:
            pickle.dump(message, reports)
            reports.flush()
        except OSError:
            os._exit(0)

    source = os.fdopen(os.dup(0), "rb")
    settings = pickle.load(source)
    orders: SimpleQueue[Order | Recording] = SimpleQueue()
    threading.Thread(target=_receive, args=(source, orders), daemon=True).start()
    try:
        # Imported late, so that even a child still loading its libraries ends with its parent.
        with missing_runtime_explained():
            from voice_host.hearing.ear import open_ear

            ear = open_ear(settings, report, live=True)
        report(True)
        voice, foreseen = SpeechSoFar(0, 0), None
        while True:
            waiting = [orders.get(), *(orders.get() for _ in range(orders.qsize()))]
            # A recording is surely for the host, so it goes before the room's sound and is never stale.
            for recording in (each for each in waiting if isinstance(each, Recording)):
                report(RecordingRead(ear.read_recording(recording.samples, recording.expectation)))
            for order in _joined(
                without_stale([each for each in waiting if not isinstance(each, Recording)])
            ):
                for news in _obey(ear, order):
                    report(news)
                    voice = news if isinstance(news, SpeechSoFar) else voice
            # Only once it has caught up: until then the reading itself may be a moment away.
            if orders.empty() and (likely := ear.likely_reading) and likely is not foreseen:
                report(replace(voice, likely=(foreseen := likely)))
    except (BadInput, Fault) as error:
        report(error)


def without_stale(orders: list[Order]) -> list[Order]:
    waiting = 0
    for place in reversed(range(len(orders) - 1)):
        order = orders[place + 1]
        waiting += len(order.samples) if isinstance(order, Sound) else 0
        if waiting > STALE_SAMPLES:
            expectations = [each for each in orders[: place + 1] if isinstance(each, Expectation)]
            return [*expectations[-1:], "reset", *orders[place + 1 :]]
    return orders


def _joined(orders: list[Order]) -> Iterator[Order]:
    """Given a backlog in one piece, the ear can pass over its stale talk."""
    for is_sound, run in groupby(orders, lambda order: isinstance(order, Sound)):
        if is_sound:
            sounds = [order for order in run if isinstance(order, Sound)]
            marks = np.concatenate([np.broadcast_to(each.only_echo, len(each.samples)) for each in sounds])
            yield Sound(np.concatenate([sound.samples for sound in sounds]), sounds[-1].moment, marks)
        else:
            yield from run


def _obey(ear: "Ear", order: Order) -> Iterator[Reading | SpeechSoFar]:
    before, moment = ear.speech_seconds, 0.0
    match order:
        case Sound(samples, moment, only_echo):
            if readings := ear.catch_up(samples, only_echo):
                if not before:
                    # It began and ended in one backlog, so this is all that is known of its time.
                    yield SpeechSoFar(len(samples) / HEARING_RATE, moment)
                yield from readings
                yield SpeechSoFar(before := 0, moment)
        case Expectation():
            ear.expect(order)
        case "doze":
            ear.doze()
        case "attend":
            ear.attend()
        case "reset":
            ear.reset()
    if ear.speech_seconds != before:
        yield SpeechSoFar(ear.speech_seconds, moment)


def _receive(source: BinaryIO, orders: SimpleQueue[Order | Recording]) -> None:
    try:
        while True:
            orders.put(pickle.load(source))
    finally:
        # The pipe closes however the parent ends, even when it is killed.
        os._exit(0)


if __name__ == "__main__":
    main()
