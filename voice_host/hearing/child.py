"""The ear's own process: pickled orders come on standard input, and reports leave on standard output."""

import os
import pickle
import signal
import threading
from queue import SimpleQueue
from typing import TYPE_CHECKING, BinaryIO

import numpy as np

from voice_host.errors import BadInput, Fault
from voice_host.intents import Expectation, Reading
from voice_host.sound.samples import HEARING_RATE, Samples

if TYPE_CHECKING:
    from voice_host.hearing.ear import Ear

# Sound to hear, what to listen for, or None to drop a half-heard utterance.
Order = Samples | Expectation | None
# Sound that has waited longer than this is dropped: to act on it now would be a surprise.
STALE_SAMPLES = 30 * HEARING_RATE


def main() -> None:
    """Reports are True once loaded, then readings and sentences of trouble, or the error that ends it."""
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
    orders: SimpleQueue[Order] = SimpleQueue()
    threading.Thread(target=_receive, args=(source, orders), daemon=True).start()
    try:
        # Imported late, so that even a child still loading its libraries ends with its parent.
        from voice_host.hearing.ear import open_ear

        ear = open_ear(settings, report)
        report(True)
        while True:
            for order in without_stale([orders.get(), *(orders.get() for _ in range(orders.qsize()))]):
                for reading in _obey(ear, order):
                    report(reading)
    except (BadInput, Fault) as error:
        report(error)


def without_stale(orders: list[Order]) -> list[Order]:
    waiting = 0
    for place in reversed(range(len(orders) - 1)):
        order = orders[place + 1]
        waiting += len(order) if isinstance(order, np.ndarray) else 0
        if waiting > STALE_SAMPLES:
            expectations = [each for each in orders[: place + 1] if isinstance(each, Expectation)]
            return [*expectations[-1:], None, *orders[place + 1 :]]
    return orders


def _obey(ear: "Ear", order: Order) -> list[Reading]:
    if isinstance(order, np.ndarray):
        return ear.hear(order)
    if order is None:
        ear.reset()
    else:
        ear.expect(order)
    return []


def _receive(source: BinaryIO, orders: SimpleQueue[Order]) -> None:
    try:
        while True:
            orders.put(pickle.load(source))
    finally:
        # The pipe closes however the parent ends, even when it is killed.
        os._exit(0)


if __name__ == "__main__":
    main()
