"""Learns the way from the loudspeaker to the microphone, and predicts the echo.

A partitioned Kalman filter in the frequency domain holds the room. Whatever it cannot explain counts as noise
and slows its learning, so it needs no double-talk detector. Two things that no such filter can follow are
learnt beside it, from the same error: how the loudspeaker distorts, and how the devices' clocks drift apart.
"""

import random
from collections import deque
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from voice_host.sound.samples import BLOCK, Samples

Spectra = NDArray[np.complex64]
# The devices' delay and the room's ringing together.
PATH_BLOCKS = 30
# How much of the room's path is taken to last from one block to the next.
STEADINESS = 0.997
# A part of the path with no echo yet learns as if it held this share of the strongest part's.
EMPTY_PART = 0.003
# After a block of which more than this share is unexplained, it learns again from some recent ones.
POORLY, REHEARSALS, REHEARSED_BLOCKS = 0.01, 2, 25
# The loudspeaker's response is a line that may bend at each of these levels.
BENDS = np.array([0, 0.08, 0.17, 0.3, 0.45], np.float32)[:, None]
# How much of the evidence on the bends outlasts a block, and how much of it is needed to move them.
BEND_MEMORY, BEND_CAUTION = 0.995, 30
# The same caution for the echo's timing; and the shares of its error that go to the path and to the drift.
TIMING_CAUTION, TIMING_GAIN, DRIFT_GAIN = 300, 0.3, 0.015
# In samples: the fastest drift in a block, which is 500 ppm, and the least shift that is worth making.
FASTEST_DRIFT, LEAST_SHIFT = 0.16, 0.02
# In blocks: how often the path is copied, to see later whether the room has changed.
COPIED_EVERY = 10
# How a spectrum changes as its sound comes one sample later.
LATER = (-1j * np.pi * np.arange(BLOCK + 1) / BLOCK).astype(np.complex64)


class _Lesson(NamedTuple):
    mic: Samples
    played: Spectra
    shifted: float


class EchoPath:
    def __init__(self) -> None:
        shape = (PATH_BLOCKS, BLOCK + 1)
        self._last_played = np.zeros((len(BENDS), BLOCK), np.float32)
        self._played = np.zeros((len(BENDS), *shape), np.complex64)
        self._path = np.zeros(shape, np.complex64)
        self._doubt = np.full(shape, 1, np.float32)
        self._noise = np.zeros(BLOCK + 1, np.float32)
        self._slopes = np.eye(len(BENDS), dtype=np.float32)[0]
        self._bend_evidence = np.zeros((len(BENDS) - 1,) * 2)
        self._drift = self._shift_due = self._shifted = 0.0
        self._lessons: deque[_Lesson] = deque(maxlen=REHEARSED_BLOCKS)
        self._blocks = 0
        self._earlier: deque[tuple[Spectra, float]] = deque(maxlen=2)
        self._unexplained = deque([[0.0] * 3], maxlen=4)
        self._chance = random.Random(0)

    @property
    def has_changed(self) -> bool:
        """A loud rest is being learnt away, so it is echo by a new way. A player's voice cannot be learnt."""
        heard, now, earlier = np.sum(self._unexplained, axis=0)
        return bool(earlier > max(2 * now, 0.1 * heard))

    def rest(self) -> None:
        """A block with nothing to cancel. The clocks drift on."""
        self._shift_due += self._drift
        self._lessons.clear()

    def predict(self, mic: Samples, played: Samples) -> Samples:
        """The echo in this block, from which it then learns."""
        self._follow_drift()
        beyond = np.sign(played) * np.maximum(np.abs(played) - BENDS, 0)
        self._played[:, 1:] = self._played[:, :-1]
        self._played[:, 0] = np.fft.rfft(np.hstack([self._last_played, beyond]))
        self._last_played = beyond
        parts = (self._played * self._path).sum(axis=1)
        whole = (self._slopes[:, None] * parts).sum(axis=0)
        # The echo, and how it would change with each bend and with a delay.
        sounds = _sound(np.vstack([whole, parts[1:], LATER * whole]))
        echo = sounds[0]
        lesson = _Lesson(mic, (self._slopes[:, None, None] * self._played).sum(axis=0), self._shifted)
        self._compare_with_earlier(lesson, mic - echo)
        self._learn(lesson, mic - echo, _spectrum(sounds[1:]))
        return np.asarray(echo, np.float32)

    def _compare_with_earlier(self, lesson: _Lesson, rest: Samples) -> None:
        self._blocks += 1
        if self._blocks % COPIED_EVERY == 1:
            self._earlier.append((self._path.copy(), self._shifted))
        path, shifted = self._earlier[0]
        echo = _sound((lesson.played * path).sum(axis=0) * np.exp(LATER * (self._shifted - shifted)))
        self._unexplained.append([float(each @ each) for each in (lesson.mic, rest, lesson.mic - echo)])

    def _learn(self, lesson: _Lesson, rest: Samples, changes: Spectra) -> None:
        error, power = _spectrum(rest), _power(lesson.played)
        self._noise = 0.7 * self._noise + 0.3 * _power(error)
        strength = _power(self._path)
        # Most of an echo lies in a few parts of the path, so those learn first.
        parts = strength[:, : BLOCK // 3].mean(axis=1, keepdims=True) + 1e-9
        doubt = self._doubt * np.sqrt(parts / parts.max() + EMPTY_PART)
        expected = (doubt * power).sum(axis=0) + self._noise + 1e-8
        step = doubt / expected
        self._correct(step, lesson.played, error)
        self._doubt *= STEADINESS * (1 - 0.25 * step * power)
        # The mean lets the path move to another delay, as when a device drops a block.
        self._doubt += (1 - STEADINESS) * (strength + strength.mean(axis=0) + 1e-6)
        weighed = changes.conj() / expected
        pulls, evidence = (weighed @ error).real, (weighed @ changes.T).real
        self._learn_bends(pulls[:-1], evidence[:-1, :-1])
        self._learn_timing(float(pulls[-1] / (evidence[-1, -1] + TIMING_CAUTION)))
        if self._last_played.any():
            self._lessons.append(lesson)
            if rest @ rest > POORLY * (lesson.mic @ lesson.mic):
                for each in self._chance.choices(self._lessons, k=REHEARSALS):
                    self._rehearse(each, doubt)

    def _rehearse(self, lesson: _Lesson, doubt: Samples) -> None:
        played = lesson.played * np.exp(LATER * (lesson.shifted - self._shifted))
        error = _spectrum(lesson.mic - _sound((played * self._path).sum(axis=0)))
        expected = (doubt * _power(played)).sum(axis=0) + _power(error) + self._noise + 1e-8
        self._correct(doubt / expected, played, error)

    def _correct(self, step: Samples, played: Spectra, error: Spectra) -> None:
        change = np.fft.irfft(step * played.conj() * error)
        self._path += np.fft.rfft(change[:, :BLOCK], 2 * BLOCK)

    def _learn_bends(self, pulls: Samples, evidence: Samples) -> None:
        self._bend_evidence = BEND_MEMORY * self._bend_evidence + evidence
        self._slopes[1:] += np.linalg.solve(self._bend_evidence + BEND_CAUTION * np.eye(len(pulls)), pulls)

    def _learn_timing(self, late: float) -> None:
        self._shift_due += TIMING_GAIN * late
        self._drift = min(max(self._drift + DRIFT_GAIN * late, -FASTEST_DRIFT), FASTEST_DRIFT)

    def _follow_drift(self) -> None:
        self._shift_due += self._drift
        if abs(self._shift_due) > LEAST_SHIFT:
            # Devices that are a whole block apart are brought back into step by `Reference`.
            shift = float(np.fmod(self._shift_due, BLOCK))
            taps = np.fft.irfft(self._path)[:, :BLOCK].ravel()
            taps = np.fft.irfft(np.fft.rfft(taps) * np.exp(-2j * np.pi * shift * np.fft.rfftfreq(len(taps))))
            self._path[:] = np.fft.rfft(taps.reshape(PATH_BLOCKS, BLOCK), 2 * BLOCK)
            self._shifted, self._shift_due = self._shifted + shift, 0


def _spectrum(block: Samples) -> Spectra:
    return np.asarray(np.fft.rfft(np.concatenate([np.zeros_like(block), block], axis=-1)), np.complex64)


def _sound(spectrum: Spectra) -> Samples:
    return np.asarray(np.fft.irfft(spectrum)[..., BLOCK:], np.float32)


def _power(spectrum: Spectra) -> Samples:
    return np.asarray(spectrum.real**2 + spectrum.imag**2)
