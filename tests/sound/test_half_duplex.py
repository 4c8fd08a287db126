"""The gate, with real speech in simulated rooms."""

import numpy as np
import pytest

from tests.support.speech import flite
from voice_host.sound.half_duplex import EchoGate
from voice_host.sound.samples import BLOCK_SECONDS, HEARING_RATE, resample, silence
from voice_host.speaking.piper_voice import speak

pytestmark = pytest.mark.slow

BLOCK = round(BLOCK_SECONDS * HEARING_RATE)
QUESTIONS = ["Did you say room twenty-one?", "Is that right? Say yes or no.", "Ben?"]


def energy(sound):
    return float(np.square(sound).sum())


def in_room(question, reverberation, delay):
    """The question as the microphone gets it, three seconds more, and where the device says that it ends."""
    played = resample(*speak(question, "en_US-john-medium"), HEARING_RATE)
    time = np.arange(HEARING_RATE) / HEARING_RATE
    ringing = np.random.default_rng(0).normal(size=len(time)) * 10 ** (-3 * time / reverberation)
    ringing /= np.sqrt(energy(ringing))
    ringing[0] = 1
    size = len(played) + len(ringing)
    convolved = np.fft.irfft(np.fft.rfft(played, size) * np.fft.rfft(ringing, size))
    echo = np.concatenate([silence(delay, HEARING_RATE), convolved])
    return np.pad(echo * 0.5 / np.abs(echo).max(), (0, 2 * HEARING_RATE)), len(played)


def through_gate(microphone, end):
    gate = EchoGate()
    noisy = microphone + np.random.default_rng(1).normal(0, 0.0003, len(microphone))
    blocks = [
        block
        for at in range(0, len(noisy), BLOCK)
        for block in gate.admit(noisy[at : at + BLOCK], host_sounding=at < end)
    ]
    return np.concatenate(blocks)


@pytest.mark.parametrize("question", QUESTIONS)
@pytest.mark.parametrize(("reverberation", "unreported_delay"), [(0.3, 0), (0.9, 0), (0.5, 0.2)])
def test_the_hosts_echo_never_reaches_the_ear(question, reverberation, unreported_delay):
    echo, end = in_room(question, reverberation, unreported_delay)

    assert np.abs(through_gate(echo, end)).max() < np.abs(echo).max() / 50


@pytest.mark.parametrize("answer", ["yes", "no", "seven"])
@pytest.mark.parametrize(("echo_gain", "wait"), [(0, 0), (0.2, 0), (1, 0.2), (2, 0.3)])
def test_a_quick_answer_reaches_the_ear_whole(answer, echo_gain, wait):
    echo, end = in_room(QUESTIONS[0], 0.4, 0)
    word = flite(answer) * 0.5 / np.abs(flite(answer)).max()
    microphone = echo * echo_gain
    start = end + round(wait * HEARING_RATE)
    microphone[start : start + len(word)] += word

    assert energy(through_gate(microphone, end)) == pytest.approx(energy(word), rel=0.05)
