"""Notices a microphone that is muted or clipping. Its clock is the count of blocks."""

from collections import deque

import numpy as np

from voice_host.sound.samples import BLOCK_SECONDS, Samples

MUTED = "The microphone is giving me only silence. Is it muted?"
UNMUTED = "I can hear the microphone now."
CLIPPING = "The microphone is overloaded."
CLIPPING_FIX = "Please turn its level down, or move it further away."

# Less than the smallest step of 16-bit sound: any real room is louder.
SILENT = 2e-5
# Some microphones give pure silence between words. One that has hissed for this long is not of that kind.
HISS_SECONDS = 20
MUTED_AFTER_SECONDS, NEVER_HEARD_SECONDS = 5, 60
FULL_SCALE = 0.98
# This much clipped sound within the window is more than a die or a laugh.
CLIPPED_SECONDS, CLIPPING_WINDOW_SECONDS = 0.6, 20
REMIND_AFTER_SECONDS = 900


def is_silent(sound: Samples) -> bool:
    return float(np.ptp(sound)) < SILENT


def is_clipped(sound: Samples) -> bool:
    return bool(np.count_nonzero(np.abs(sound) > FULL_SCALE) > 0.02 * len(sound))


class Health:
    def __init__(self) -> None:
        self._now = self._last_sound = self._last_silence = 0.0
        self._hisses = self._muted = False
        self._clipped: deque[float] = deque(maxlen=round(CLIPPED_SECONDS / BLOCK_SECONDS))
        self._next_warning = 0.0

    def check(self, block: Samples) -> str | None:
        """Takes the microphone's next block, and returns what the table should be told, if anything."""
        self._now += BLOCK_SECONDS
        if is_silent(block):
            return self._silence()
        self._last_sound = self._now
        self._hisses |= self._now - self._last_silence > HISS_SECONDS
        if self._muted:
            # If it only gates its noise, it must not be accused at every pause.
            self._muted = self._hisses = False
            return UNMUTED
        return self._clipping() if is_clipped(block) else None

    def _silence(self) -> str | None:
        self._last_silence = self._now
        if self._muted or (self._last_sound and not self._hisses):
            return None
        patience = MUTED_AFTER_SECONDS if self._hisses else NEVER_HEARD_SECONDS
        self._muted = self._now - self._last_sound > patience
        return MUTED if self._muted else None

    def _clipping(self) -> str | None:
        self._clipped.append(self._now)
        often = len(self._clipped) == self._clipped.maxlen
        if (
            often
            and self._now - self._clipped[0] < CLIPPING_WINDOW_SECONDS
            and self._now > self._next_warning
        ):
            self._next_warning = self._now + REMIND_AFTER_SECONDS
            return f"{CLIPPING} {CLIPPING_FIX}"
        return None
