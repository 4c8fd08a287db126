"""The queue of lines, and Piper's thread, which turns them into sound a little ahead of the loudspeaker."""

import threading
from collections import deque
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress

from voice_host.sound.samples import Samples
from voice_host.speaking.clips import SpokenLine
from voice_host.speaking.piper_voice import Halt, Halted, sentence_sound

# Enough to play without gaps, and little to waste when the players say "stop".
CLIPS_AHEAD = 2


class Speaker:
    """Only `start` and `close` wait for Piper. `on_clip` comes from its thread."""

    def __init__(self, on_clip: Callable[[], None] = lambda: None) -> None:
        self._on_clip = on_clip
        self._changed = threading.Condition()
        # The first line stays here while Piper works on it, as does the first guess.
        self._lines: deque[SpokenLine] = deque()
        self._clips: deque[tuple[SpokenLine, Samples]] = deque()
        self._guesses: deque[SpokenLine] = deque()
        self._foreseen: SpokenLine | None = None
        self._may_guess = True
        self._making: tuple[SpokenLine, Halt] | None = None
        self._closed = False
        self._failure: Exception | None = None
        self._in_piper = threading.Lock()

    @property
    def busy(self) -> bool:
        with self._changed:
            return bool(self._lines or self._clips)

    def start(self, voices: Sequence[str]) -> None:
        """Loads the voices now: in mid-game it would stall the sound. A first sentence is slow too."""
        for voice in voices:
            with self._in_piper:
                if not self._closed:
                    sentence_sound("Yes.", voice, 1.0)
        threading.Thread(target=self._work, name="piper", daemon=True).start()

    def say(self, lines: Iterable[SpokenLine]) -> None:
        with self._changed:
            self._lines.extend(lines)
            self._foreseen = None
            self._reconsider()

    def prepare(self, guesses: Iterable[SpokenLine]) -> None:
        """Lines to make when there is no real one, in place of the earlier guesses."""
        with self._changed:
            self._guesses = deque(line for line in guesses if not line.is_ready)
            self._reconsider()

    def foresee(self, line: SpokenLine | None) -> None:
        """The line that is about to be asked for. It is made even while guessing is not allowed."""
        with self._changed:
            self._foreseen = line
            self._reconsider()

    def allow_guessing(self, allowed: bool) -> None:
        """The recogniser needs the cores while anyone speaks."""
        with self._changed:
            if allowed != self._may_guess:
                self._may_guess = allowed
                self._reconsider()

    def take(self) -> tuple[SpokenLine, Samples] | None:
        """The next line, if its clip is ready. Raises what stopped Piper."""
        with self._changed:
            if self._failure:
                raise self._failure
            if not self._clips and self._lines and self._lines[0].is_ready:
                # Sooner than waking the thread.
                self._clips.append((line := self._lines.popleft(), line.clip()))
            if not self._clips:
                return None
            taken = self._clips.popleft()
            self._reconsider()
            return taken

    def stop(self) -> list[SpokenLine]:
        """Returns what was not yet taken."""
        with self._changed:
            dropped = [*(line for line, _ in self._clips), *self._lines]
            self._lines.clear()
            self._clips.clear()
            self._reconsider()
            return dropped

    def close(self) -> None:
        with self._changed:
            self._closed = True
            self._reconsider()
        # Python aborts if it exits while a thread is inside onnxruntime.
        with self._in_piper:
            pass

    def _wanted(self) -> SpokenLine | None:
        if self._closed:
            return None
        if self._lines and len(self._clips) < CLIPS_AHEAD:
            return self._lines[0]
        if self._foreseen and not self._foreseen.is_ready:
            return self._foreseen
        return self._guesses[0] if self._guesses and self._may_guess else None

    def _reconsider(self) -> None:
        wanted = self._wanted()
        # A guess that turns out right is finished, not begun again.
        if self._making and not (wanted and wanted.sounds_as(self._making[0])):
            self._making[1].set()
        self._changed.notify()

    def _work(self) -> None:
        try:
            while making := self._next():
                with suppress(Halted):
                    self._make(*making)
        except Exception as error:
            self._failure = error

    def _next(self) -> tuple[SpokenLine, Halt] | None:
        with self._changed:
            self._making = None
            self._changed.wait_for(lambda: self._closed or self._wanted())
            if line := self._wanted():
                self._making = (line, Halt())
            return self._making

    def _make(self, line: SpokenLine, halt: Halt) -> None:
        with self._in_piper:
            if self._closed:
                return
            clip = line.clip(halt)
        with self._changed:
            # If it heads neither queue, it was dropped meanwhile.
            if self._lines and self._lines[0] is line:
                self._clips.append((self._lines.popleft(), clip))
                self._on_clip()
            elif self._guesses and self._guesses[0] is line:
                self._guesses.popleft()
            elif self._foreseen is line:
                self._foreseen = None
