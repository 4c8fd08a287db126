"""The microphone's sound on its way to the ear: at 16 kHz, watched for faults, and rid of echo."""

import math
from collections.abc import Callable, Iterator, Sequence

import numpy as np

from voice_host.sound.devices import Loudspeaker, Microphone, SoundBlock
from voice_host.sound.echo import Cleaned, EchoCanceller, Reference
from voice_host.sound.half_duplex import EchoGate
from voice_host.sound.microphone_health import Health
from voice_host.sound.samples import BLOCK, HEARING_RATE, Resampler, Samples, silence

# The meter's range, in decibels below full scale, and how much of its reading outlasts a block.
FAINTEST, LOUDEST = -60, -12
METER_FALL = 0.9


class Intake:
    """It outlives the devices, so that one opened again need not learn the room anew."""

    def __init__(self, *, half_duplex: bool, on_trouble: Callable[[str], None]) -> None:
        self.level = 0.0
        # The last moment at which echo may have got through, and at which it may have drowned a player.
        self.leaky_at = self.drowned_at = -math.inf
        # The latest block, as the microphone gave it.
        self.raw = silence(0, HEARING_RATE)
        self._on_trouble = on_trouble
        self._gate = EchoGate() if half_duplex else None
        self._canceller, self._reference, self._health = EchoCanceller(), Reference(), Health()
        self._microphone: Microphone | None = None
        self._resampler = Resampler(HEARING_RATE, HEARING_RATE)
        self._left = silence(0, HEARING_RATE)

    def take(
        self, microphone: Microphone | None, loudspeaker: Loudspeaker | None, played: Sequence[SoundBlock]
    ) -> Iterator[tuple[float, Cleaned | None]]:
        """New sound for the ear and when it was in the air. None means that the host has talked over it."""
        if microphone is not self._microphone:
            self._microphone, self._reference, self.level = microphone, Reference(), 0
            self._resampler = Resampler(microphone.rate if microphone else HEARING_RATE, HEARING_RATE)
        if not microphone:
            return
        self._reference.add(block.reference for block in played)
        for moment, block in self._blocks(microphone):
            self.raw = block
            host_sounding = loudspeaker is not None and moment < loudspeaker.sounding_until
            if trouble := self._health.check(block):
                self._on_trouble(trouble)
            reference = self._reference.next()
            if not self._gate:
                cleaned = self._canceller.clean(block, reference)
                block = 0 * block if cleaned.only_echo else cleaned.sound
                self.leaky_at = moment if self._canceller.may_leak else self.leaky_at
                self.drowned_at = moment if self._canceller.may_drown else self.drowned_at
                # As if the loudspeaker had no lag, so that it can be set against what the host was saying.
                yield moment - self._canceller.lag.seconds, cleaned
            elif host_sounding and self._gate.is_open:
                self._gate.admit(block, host_sounding=True)
                yield moment, None
            elif admitted := self._gate.admit(block, host_sounding=host_sounding):
                yield moment, Cleaned(np.concatenate(admitted))
            deaf = self._gate and not self._gate.is_open
            self.level = max(0 if deaf else _loudness(block), self.level * METER_FALL)

    def _blocks(self, microphone: Microphone) -> Iterator[tuple[float, Samples]]:
        for moment, sound in microphone.take():
            self._left = np.concatenate([self._left, self._resampler.convert(sound)])
            while len(self._left) >= BLOCK:
                block, self._left = self._left[:BLOCK], self._left[BLOCK:]
                yield moment, block


def _loudness(block: Samples) -> float:
    decibels = 10 * math.log10(float(block @ block) / len(block) + 1e-12)
    return min(1, max(0, (decibels - FAINTEST) / (LOUDEST - FAINTEST)))
