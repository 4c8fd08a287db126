"""Takes the host's own voice out of the microphone's sound.

WebRTC's canceller leaves no echo, but it mutes whatever is no louder than the echo, a player's first words
included. A linear filter cannot harm a player, but leaves a remnant. So a block comes from the filter if it
is louder than the echo or the remnant could be, and else from WebRTC. Until the room is learnt, and again
when a device slips, neither is trusted, and only what is louder than the echo gets through.
"""

from collections import deque
from collections.abc import Iterable

import numpy as np
from numpy.typing import NDArray
from pywebrtc_audio import EchoCanceller as WebRtcCanceller

from voice_host.sound.echo_delay import Lag
from voice_host.sound.samples import BLOCK, HEARING_RATE, Samples

# The devices' delay and the room's ringing together.
PATH_BLOCKS = 30
# After this much silence from the loudspeaker, the microphone passes untouched and costs nothing.
RINGING_BLOCKS = 50
# How much of the room's path is taken to last from one block to the next.
STEADINESS = 0.993
# A player is this many times louder than the likely echo, or its remnant.
ECHO_MARGIN, REMNANT_MARGIN = 2.5, 2.5
# The echo may come this many blocks late, and then dies away by 60 dB a second.
LATE_BLOCKS, DECAY = 15, 0.87
# How long a loud block keeps the way open, and how much speech it takes to know how loud the echo is.
OPEN_BLOCKS, FEWEST_COUPLINGS, COUPLINGS = 15, 8, 250
# Less of the loudspeaker than this reaches the microphone only as hum, as with headphones.
FAINTEST_COUPLING = 0.02
# The filter is trusted once it has halved this many blocks without a slip.
TRUSTED_AFTER = 25


class Reference:
    """Pairs each block from the microphone with one that was played, though the two devices keep no step."""

    def __init__(self) -> None:
        self._blocks: deque[Samples] = deque()
        self._spare: deque[int] = deque(maxlen=50)

    def add(self, played: Iterable[Samples]) -> None:
        """Call it before each batch from the microphone."""
        # Blocks that always wait would come after their own echo. One is kept, to ride out jitter.
        self._spare.append(len(self._blocks))
        if len(self._spare) == self._spare.maxlen and (spare := min(self._spare)) > 1:
            for _ in range(spare - 1):
                self._blocks.popleft()
            self._spare.clear()
        self._blocks.extend(played)

    def next(self) -> Samples:
        return self._blocks.popleft() if self._blocks else np.zeros(BLOCK, np.float32)


class EchoCanceller:
    def __init__(self) -> None:
        self.lag = Lag()
        self._silent_blocks = RINGING_BLOCKS
        self._forget_room()

    @property
    def may_leak(self) -> bool:
        """The host is sounding in a room that sends it back, and that is not learnt."""
        return not self._silent_blocks and not self._trust.holds and self._ceiling.has_echo

    def clean(self, mic: Samples, played: Samples) -> Samples:
        """One block of each, at 16 kHz. `played` must lead its echo, by less than two seconds."""
        lag = self.lag.seconds
        played = self.lag.held_back(mic, played, search=not self._trust.holds)
        if self.lag.seconds != lag:
            self._forget_room()
        self._silent_blocks = 0 if played.any() else self._silent_blocks + 1
        if self._silent_blocks > RINGING_BLOCKS:
            return mic
        echo = self._room.predict(mic, played)
        # Where it is wrong, the filter adds more than it takes away.
        rest = min(mic - echo, mic, key=_power)
        muted = self._webrtc.process(mic, played)
        trusted = self._trust.follow(mic, echo)
        over_echo = self._ceiling.is_exceeded(mic, played)
        over_remnant = self._remnant.is_exceeded(rest, echo)
        if over_echo or (trusted and over_remnant):
            return rest
        return muted if trusted else np.zeros_like(mic)

    def _forget_room(self) -> None:
        self._room, self._webrtc, self._trust = _RoomFilter(), WebRtcCanceller(HEARING_RATE), _Trust()
        self._ceiling, self._remnant = _Ceiling(LATE_BLOCKS, ECHO_MARGIN), _Ceiling(2, REMNANT_MARGIN)


class _Trust:
    """Whether the predicted echo is really in the microphone's sound, even under a player's voice."""

    def __init__(self) -> None:
        self._recent: deque[tuple[float, float, float]] = deque(maxlen=6)
        self._usual = 0.0
        self._halved = 0

    @property
    def holds(self) -> bool:
        return self._halved >= TRUSTED_AFTER

    def follow(self, mic: Samples, echo: Samples) -> bool:
        self._recent.append((_power(mic), _power(echo), float(mic @ echo)))
        heard, predicted, shared = map(sum, zip(*self._recent, strict=True))
        self._usual += 0.01 * (predicted - self._usual)
        # Too faint an echo, alone or beside a player, proves nothing.
        if predicted > 0.2 * max(self._usual, heard) and not 0.5 < shared / predicted < 1.7:
            self._halved = 0
        self._halved += _power(mic - echo) < _power(mic) / 2
        return self.holds


class _Ceiling:
    """The loudest that the echo could be just now. It compares only levels, so no slip in time upsets it."""

    def __init__(self, late_blocks: int, margin: float) -> None:
        self._late_blocks, self._margin = late_blocks, margin
        self._played: deque[float] = deque(maxlen=PATH_BLOCKS)
        self._heard: deque[float] = deque(maxlen=PATH_BLOCKS)
        self._couplings: deque[float] = deque(maxlen=COUPLINGS)
        self._envelope = 0.0
        self._loud: deque[float] = deque(maxlen=OPEN_BLOCKS)

    @property
    def has_echo(self) -> bool:
        return len(self._couplings) < FEWEST_COUPLINGS or self._coupling() > FAINTEST_COUPLING

    def is_exceeded(self, mic: Samples, played: Samples) -> bool:
        self._played.append(_power(played) ** 0.5)
        self._heard.append(_power(mic) ** 0.5)
        levels = list(self._played)
        self._envelope = max(self._envelope * DECAY, *levels[-self._late_blocks :])
        # Only in a run of speech, whose echo has had time to arrive.
        if len(levels) == PATH_BLOCKS and levels[-1] and max(levels[:5]) > 0.3 * max(levels):
            self._couplings.append(max(self._heard) / max(levels))
        if len(self._couplings) < FEWEST_COUPLINGS:
            return False
        echo = self._coupling() * self._envelope
        self._loud.append(self._heard[-1] if self._heard[-1] > self._margin * echo else 0)
        # A word stays open to its soft end. The room's hum in a pause does not open the next sentence.
        return max(self._loud) > echo

    def _coupling(self) -> float:
        ranked = sorted(self._couplings)
        # High, since a room favours some vowels; but not the highest, which are players.
        high = ranked[len(ranked) * 3 // 4]
        # While there are few, one player can have made most of them.
        return high if len(ranked) > COUPLINGS / 2 else min(high, 3 * ranked[0])


class _RoomFilter:
    """A partitioned Kalman filter in the frequency domain.

    Whatever it cannot explain counts as noise and slows its learning, so it needs no double-talk detector.
    """

    def __init__(self) -> None:
        shape = (PATH_BLOCKS, BLOCK + 1)
        self._last_played = np.zeros(BLOCK, np.float32)
        self._played = np.zeros(shape, np.complex64)
        self._path = np.zeros(shape, np.complex64)
        self._doubt = np.full(shape, 1, np.float32)
        self._noise = np.zeros(BLOCK + 1, np.float32)

    def predict(self, mic: Samples, played: Samples) -> Samples:
        """The echo in this block, from which it then learns."""
        self._played[1:] = self._played[:-1]
        self._played[0] = np.fft.rfft(np.concatenate([self._last_played, played]))
        self._last_played = played
        echo = np.fft.irfft((self._played * self._path).sum(axis=0))[BLOCK:].astype(np.float32)
        self._learn(np.fft.rfft(np.concatenate([np.zeros_like(mic), mic - echo])))
        return echo

    def _learn(self, error: NDArray[np.complexfloating]) -> None:
        power = np.abs(self._played) ** 2
        self._noise = 0.7 * self._noise + 0.3 * np.abs(error) ** 2
        step = self._doubt / ((self._doubt * power).sum(axis=0) + self._noise + 1e-8)
        change = np.fft.irfft(step * self._played.conj() * error)
        self._path += np.fft.rfft(change[:, :BLOCK], 2 * BLOCK)
        self._doubt *= STEADINESS * (1 - 0.25 * step * power)
        strength = np.abs(self._path) ** 2
        # The mean lets the path move to another delay, as when a device drops a block.
        self._doubt += (1 - STEADINESS) * (strength + strength.mean(axis=0) + 1e-6)


def _power(sound: Samples) -> float:
    return float(sound @ sound)
