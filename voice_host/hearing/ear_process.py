"""Runs the ear in a child process, since a recogniser can abort, and starts another if it does."""

import os
import pickle
import subprocess
import sys
import threading
from collections import deque
from collections.abc import Callable
from concurrent.futures import Future
from contextlib import suppress
from dataclasses import dataclass, replace
from queue import SimpleQueue

import numpy as np

from voice_host.core.errors import BadInput, Fault
from voice_host.core.intents import Expectation, Intent, Reading
from voice_host.sound.samples import Marks, Samples
from voice_host.storage.settings import Settings

# Seconds before each new attempt, while children keep dying without having heard anything.
RETRY_AFTER = (0, 1, 5, 30)
_END = object()


@dataclass(frozen=True)
class Sound:
    samples: Samples
    # When it was in the air, on the sender's clock.
    moment: float
    only_echo: Marks = False


@dataclass(frozen=True)
class Recording:
    """One whole utterance from a phone, and what is expected of its speaker."""

    samples: Samples
    expectation: Expectation


@dataclass(frozen=True)
class RecordingRead:
    """Recordings are read in the order in which they were sent."""

    reading: Reading


@dataclass(frozen=True)
class SpeechSoFar:
    """How much speech the utterance under way held at a moment. Zero once it has ended and been read."""

    seconds: float
    moment: float
    # How it will be read, if the pause that it is in goes on.
    likely: Reading | None = None


def _picklable(expectation: Expectation) -> Expectation:
    """With plain dictionaries, since a read-only view of one cannot be pickled."""
    names = {name: dict(values) for name, values in expectation.names.items()}
    legal = tuple(Intent(intent.name, dict(intent.slots)) for intent in expectation.legal)
    return replace(expectation, names=names, legal=legal)


class _Child:
    """One life of the child process. A thread does the writing, so that `send` never waits for it."""

    def __init__(self, settings: Settings) -> None:
        try:
            self.process = subprocess.Popen(
                [sys.executable, "-P", "-m", "voice_host.hearing.ear_worker"],
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                env=os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)},
                # Out of the terminal's reach from its first instant, before it can ignore Ctrl-C.
                start_new_session=True,
            )
        except OSError as error:
            raise Fault(f"Cannot start the recogniser: {error.strerror}.") from error
        self._outbox: SimpleQueue[object] = SimpleQueue()
        self.send = self._outbox.put
        self.send(settings)
        threading.Thread(target=self._write, name="ear-writer", daemon=True).start()

    def receive(self) -> object:
        """The next report, or None once the child has gone."""
        assert self.process.stdout
        try:
            return pickle.load(self.process.stdout)
        except (EOFError, OSError, ValueError, pickle.UnpicklingError):
            self.process.stdout.close()
            return None

    def end(self) -> None:
        self.send(_END)
        self.process.kill()
        self.process.wait()

    def _write(self) -> None:
        assert self.process.stdin
        with suppress(OSError), self.process.stdin as pipe:
            while (message := self._outbox.get()) is not _END:
                pickle.dump(message, pipe)
                pipe.flush()


class EarProcess:
    """Only `start` and `close` wait. The callbacks come from a thread of its own."""

    def __init__(
        self,
        settings: Settings,
        on_reading: Callable[[Reading], None],
        on_trouble: Callable[[str], None],
        on_voice: Callable[[SpeechSoFar], None] | None = None,
    ) -> None:
        self._settings, self._on_reading, self._on_trouble = settings, on_reading, on_trouble
        self._on_voice = on_voice or (lambda voice: None)
        self._expectation = Expectation()
        self._child: _Child | None = None
        self._ready = False
        self._closed = threading.Event()
        self._lock, self._starting = threading.Lock(), threading.Lock()
        self._started = False
        self._unread: deque[Future[Reading]] = deque()

    def start(self) -> None:
        """Returns once the model is loaded. Raises Fault or BadInput if it cannot be.

        The microphone and the phones may each call it, and share one child.
        """
        with self._starting:
            if self._started:
                return
            child, self._started = self._launch(), True
        threading.Thread(target=self._watch, args=(child,), name="ear-reader", daemon=True).start()

    def hear(self, mic: Samples, moment: float = 0, only_echo: bool = False) -> None:
        self._send(Sound(np.array(mic, np.float32), moment, only_echo))

    def read_recording(self, samples: Samples, expectation: Expectation) -> Future[Reading]:
        """Fails with a Fault if there is no child, or it dies first."""
        reading: Future[Reading] = Future()
        # It cannot be cancelled now, so it keeps its place in the order.
        reading.set_running_or_notify_cancel()
        with self._lock:
            if not self._ready:
                raise Fault("The recogniser is not running.")
            self._unread.append(reading)
            self._send(Recording(samples, _picklable(expectation)))
        return reading

    def expect(self, expectation: Expectation) -> None:
        with self._lock:
            self._expectation = _picklable(expectation)
            self._send(self._expectation)

    def reset(self) -> None:
        self._send("reset")

    def doze(self) -> None:
        self._send("doze")

    def attend(self) -> None:
        self._send("attend")

    def close(self) -> None:
        with self._lock:
            self._closed.set()
            self._ready = False
        if self._child:
            self._child.end()

    def _send(self, order: object) -> None:
        if self._ready and self._child:
            self._child.send(order)

    def _launch(self) -> _Child:
        with self._lock:
            if self._closed.is_set():
                raise Fault("The recogniser was closed.")
            child = self._child = _Child(self._settings)
        if (report := child.receive()) is not True:
            child.end()
            raise (
                report
                if isinstance(report, BadInput | Fault)
                else Fault("The recogniser stopped as it loaded.")
            )
        with self._lock:
            child.send(self._expectation)
            self._ready = not self._closed.is_set()
        return child

    def _watch(self, child: _Child) -> None:
        failures = 0
        while True:
            while (report := child.receive()) is not None and not self._closed.is_set():
                if isinstance(report, Reading):
                    failures = 0
                    self._on_reading(report)
                elif isinstance(report, RecordingRead):
                    failures = 0
                    self._unread.popleft().set_result(report.reading)
                elif isinstance(report, SpeechSoFar):
                    self._on_voice(report)
                elif isinstance(report, str) or not failures:
                    self._on_trouble(str(report))
            with self._lock:
                self._ready = False
                while self._unread:
                    self._unread.popleft().set_exception(Fault("The recogniser stopped."))
            child.end()
            self._on_voice(SpeechSoFar(0, 0))
            first = not failures
            if first and not self._closed.is_set():
                self._on_trouble("My hearing stopped. One moment.")
            while True:
                if self._closed.wait(RETRY_AFTER[min(failures, len(RETRY_AFTER) - 1)]):
                    return
                failures += 1
                with suppress(BadInput, Fault):
                    child = self._launch()
                    break
            if first:
                self._on_trouble("I can hear again. Please say that once more.")
