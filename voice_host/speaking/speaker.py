"""The queue of lines, and Piper's thread, which turns them into sound one ahead of the loudspeaker."""

import threading
from collections import deque
from collections.abc import Iterable

import numpy as np

from voice_host.sound.samples import Samples
from voice_host.speaking.clips import Line
from voice_host.speaking.voice import load_voice

# Enough to play without gaps, and little to waste when the players say "stop".
CLIPS_AHEAD = 2


class Speaker:
    """No method waits for Piper, except `close`."""

    def __init__(self, first_voice: str) -> None:
        self._changed = threading.Condition()
        # The first line stays here while Piper works on it.
        self._lines: deque[Line] = deque()
        self._clips: deque[tuple[Line, Samples]] = deque()
        self._closed = False
        self._failure: Exception | None = None
        self._thread = threading.Thread(target=self._work, args=[first_voice], name="piper", daemon=True)
        self._thread.start()

    @property
    def busy(self) -> bool:
        with self._changed:
            return bool(self._lines or self._clips)

    def say(self, lines: Iterable[Line]) -> None:
        with self._changed:
            self._lines.extend(lines)
            self._changed.notify()

    def take(self, *, after_speech: bool) -> Samples | None:
        """The next clip if it is ready, behind a pause if it follows another. Raises what stopped Piper."""
        with self._changed:
            if self._failure:
                raise self._failure
            if not self._clips:
                return None
            line, clip = self._clips.popleft()
            self._changed.notify()
        return np.concatenate([line.pause(), clip]) if after_speech else clip

    def stop(self) -> None:
        with self._changed:
            self._lines.clear()
            self._clips.clear()

    def close(self) -> None:
        with self._changed:
            self._closed = True
            self._changed.notify()
        # Python aborts if it exits while a thread is inside onnxruntime.
        self._thread.join()

    def _work(self, first_voice: str) -> None:
        try:
            load_voice(first_voice)
            while line := self._next_line():
                clip = line.clip()
                with self._changed:
                    # Otherwise it was stopped meanwhile.
                    if self._lines and self._lines[0] is line:
                        self._clips.append((self._lines.popleft(), clip))
        except Exception as error:
            self._failure = error

    def _next_line(self) -> Line | None:
        with self._changed:
            self._changed.wait_for(lambda: self._closed or (self._lines and len(self._clips) < CLIPS_AHEAD))
            return None if self._closed else self._lines[0]
