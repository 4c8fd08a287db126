"""Takes the host's own voice out of the microphone's sound.

A canceller that leaves no echo, as WebRTC's does, also mutes a player who is no louder than the echo. A
linear filter cannot harm a player, but leaves a remnant. So the recogniser gets the filter's sound, and a
block that holds no more than the remnant is marked, lest it be taken for speech. Until the room is learnt,
and again when it changes or a device slips, only what is louder than the echo gets through.
"""

from collections import deque
from collections.abc import Iterable
from typing import NamedTuple

import numpy as np

from voice_host.sound.echo_delay import USUAL_LEAD, Lag
from voice_host.sound.echo_path import PATH_BLOCKS, EchoPath
from voice_host.sound.echo_remnant import FULL_SCALE, Remnant
from voice_host.sound.samples import BLOCK, Samples

# After this much silence from the loudspeaker, the microphone passes untouched and costs nothing.
RINGING_BLOCKS = 50
# A player is this many times louder than the likely echo.
ECHO_MARGIN = 2.5
# The echo may come this many blocks late, and then dies away by 60 dB a second.
LATE_BLOCKS, DECAY = 15, 0.87
# How long a loud block keeps the way open, and how much speech it takes to know how loud the echo is.
OPEN_BLOCKS, FEWEST_COUPLINGS, COUPLINGS = 15, 8, 250
# Less of the loudspeaker than this reaches the microphone only as hum, as with headphones.
FAINTEST_COUPLING = 0.02
# The filter is trusted once it has halved this many blocks without a slip.
TRUSTED_AFTER = 25


class Cleaned(NamedTuple):
    sound: Samples
    # It may hold the soft part of a player's word, but shows no sign of one.
    only_echo: bool = False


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
        self._clipped = False
        self._forget_room()

    @property
    def may_leak(self) -> bool:
        """The host is sounding in a room that sends it back, and that is not learnt."""
        return not self._silent_blocks and not self._trust.holds and self._ceiling.has_echo

    @property
    def may_drown(self) -> bool:
        """Part of a player's words may be lost just now: the room is not learnt, or the microphone clips."""
        return self.may_leak or (self._clipped and not self._silent_blocks)

    def clean(self, mic: Samples, played: Samples) -> Cleaned:
        """One block of each, at 16 kHz. `played` must lead its echo, by less than two seconds."""
        lag = self.lag.seconds
        played = self.lag.held_back(mic, played, search=not self._trust.holds)
        if self.lag.seconds != lag:
            self._forget_room()
        self._silent_blocks = 0 if played.any() else self._silent_blocks + 1
        if self._silent_blocks > RINGING_BLOCKS:
            self._room.rest()
            return Cleaned(mic)
        self._clipped = bool(np.abs(mic).max() >= FULL_SCALE)
        echo = self._room.predict(mic, played)
        was_trusted = self._trust.holds
        trusted = self._trust.follow(mic, echo, room_changed=self._room.has_changed)
        if was_trusted and not trusted:
            self._remnant.forget()
        # Where it is wrong, the filter adds more than it takes away.
        rest = mic - echo if trusted else min(mic - echo, mic, key=_power)
        over_echo = self._ceiling.is_exceeded(mic, played)
        over_remnant = self._remnant.is_exceeded(mic - echo, echo)
        if over_echo or trusted:
            return Cleaned(rest, only_echo=not (over_echo or over_remnant))
        # Once the host has stopped, what is left of its echo holds no words.
        return Cleaned(rest if self._silent_blocks > USUAL_LEAD else np.zeros_like(mic), only_echo=True)

    def _forget_room(self) -> None:
        self._room, self._trust = EchoPath(), _Trust()
        self._ceiling, self._remnant = _Ceiling(), Remnant()


class _Trust:
    """Whether the predicted echo is really in the microphone's sound, even under a player's voice."""

    def __init__(self) -> None:
        self._recent: deque[tuple[float, float, float]] = deque(maxlen=6)
        self._usual = 0.0
        self._halved = 0

    @property
    def holds(self) -> bool:
        return self._halved >= TRUSTED_AFTER

    def follow(self, mic: Samples, echo: Samples, *, room_changed: bool) -> bool:
        self._recent.append((_power(mic), _power(echo), float(mic @ echo)))
        heard, predicted, shared = map(sum, zip(*self._recent, strict=True))
        self._usual += 0.01 * (predicted - self._usual)
        # Too faint an echo, alone or beside a player, proves nothing.
        slipped = predicted > 0.2 * max(self._usual, heard) and not 0.5 < shared / predicted < 1.7
        if slipped or (room_changed and self.holds):
            self._halved = 0
        self._halved += _power(mic - echo) < _power(mic) / 2
        return self.holds


class _Ceiling:
    """The loudest that the echo could be just now. It compares only levels, so no slip in time upsets it."""

    def __init__(self) -> None:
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
        self._envelope = max(self._envelope * DECAY, *levels[-LATE_BLOCKS:])
        # Only in a run of speech, whose echo has had time to arrive.
        if len(levels) == PATH_BLOCKS and levels[-1] and max(levels[:5]) > 0.3 * max(levels):
            self._couplings.append(max(self._heard) / max(levels))
        if len(self._couplings) < FEWEST_COUPLINGS:
            return False
        echo = self._coupling() * self._envelope
        self._loud.append(self._heard[-1] if self._heard[-1] > ECHO_MARGIN * echo else 0)
        # A word stays open to its soft end. The room's hum in a pause does not open the next sentence.
        return max(self._loud) > echo

    def _coupling(self) -> float:
        ranked = sorted(self._couplings)
        # High, since a room favours some vowels; but not the highest, which are players.
        high = ranked[len(ranked) * 3 // 4]
        # While there are few, one player can have made most of them.
        return high if len(ranked) > COUPLINGS / 2 else min(high, 3 * ranked[0])


def _power(sound: Samples) -> float:
    return float(sound @ sound)
