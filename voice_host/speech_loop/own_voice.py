"""The second guard against the host obeying itself, for when a hiccup lets echo past the canceller."""

from collections import deque
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from rapidfuzz import fuzz

from voice_host.core.intents import Reading, Verdict
from voice_host.core.words import plain
from voice_host.speech_loop.barge_in import SpeechSpan

# How long echo can outlast the loudspeaker, and how far a word may be from where even pacing would put it.
RINGING_SECONDS, LEEWAY_SECONDS = 0.35, 0.6
ALIKE = 75
# Caught out so often within so long, the canceller is failing, as on an overloaded machine.
CATCHES, WARY_SECONDS = 2, 60.0
# An utterance must then outlast the host by this much to be a player's.
WARY_TAIL_SECONDS = 0.8
# After a hiccup the devices' clocks may be this far out.
HICCUP_SECONDS = 2.0
# A scrap of echo this short says nothing that could be matched, but can sound a little like "yes".
SCRAP_SECONDS = 0.4


@dataclass
class Spoken:
    """A sentence's time on the loudspeaker. `cut` is before `end` if it was stopped."""

    text: str
    start: float
    end: float
    cut: float


class OwnVoice:
    """Once it has caught the host hearing itself, it heeds for a while only what outlasts the host."""

    def __init__(self) -> None:
        self._catches: deque[float] = deque(maxlen=CATCHES)

    def is_echo(
        self, reading: Reading, utterance: SpeechSpan, spoken: Sequence[Spoken], leaky_at: float
    ) -> bool:
        if is_own_voice(reading, utterance, spoken) or may_be_a_leak(reading, leaky_at, utterance, spoken):
            # A doubtful reading, or a single word, may as well have been chatter.
            if reading.verdict is not Verdict.CONFIRM and len(plain(reading.text)) > 1:
                self._catches.append(utterance.began)
            return True
        wary = sum(utterance.began - catch < WARY_SECONDS for catch in self._catches) == CATCHES
        return wary and any(
            each.start < utterance.last_heard < each.cut + WARY_TAIL_SECONDS for each in spoken
        )


def is_own_voice(reading: Reading, utterance: SpeechSpan, spoken: Iterable[Spoken]) -> bool:
    """It began while the host spoke, did not outlast it, and is a doubtful scrap or the host's own words."""
    near = [each for each in spoken if each.start < utterance.last_heard and utterance.began < each.cut]
    if not near or utterance.last_heard > near[-1].cut + RINGING_SECONDS:
        return False
    if reading.verdict is Verdict.CONFIRM and utterance.last_heard - utterance.began < SCRAP_SECONDS:
        return True
    return _is_among(reading.text, [word for each in near for word in _words_during(each, utterance)])


def may_be_a_leak(reading: Reading, leaky_at: float, utterance: SpeechSpan, spoken: Iterable[Spoken]) -> bool:
    """What came while echo could get through must be clear, and unlike all the host said lately."""
    if leaky_at < utterance.began:
        return False
    lately = (
        each.text for each in spoken if each.cut > utterance.began - HICCUP_SECONDS and each.start < leaky_at
    )
    return reading.verdict is Verdict.CONFIRM or _is_among(reading.text, plain(" ".join(lately)))


def _is_among(text: str, said: Sequence[str]) -> bool:
    heard = plain(text)
    runs = (said[at : at + len(heard)] for at in range(len(said)))
    return any(fuzz.ratio(" ".join(heard), " ".join(run)) >= ALIKE for run in runs)


def _words_during(spoken: Spoken, utterance: SpeechSpan) -> Iterator[str]:
    words = plain(spoken.text)
    for place, word in enumerate(words):
        moment = spoken.start + (spoken.end - spoken.start) * (place + 0.5) / len(words)
        if utterance.began - LEEWAY_SECONDS < moment < min(utterance.last_heard, spoken.cut) + LEEWAY_SECONDS:
            yield word
