"""Cuts the microphone's sound into utterances and judges each. Its only clock is the count of samples.

At the first short pause the utterance is transcribed. What it says decides how much longer to wait:
not at all for a finished command, a little if more could follow, and long if it broke off midway.
"""

from collections import deque
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache

from voice_host.hearing.activity import FRAME_SECONDS, VoiceActivity
from voice_host.hearing.aliases import heard_grammar, respellings
from voice_host.hearing.judging import Doubts, judge
from voice_host.hearing.recognizer import Listening, Recognizer, Transcript
from voice_host.intents import Expectation, Reading, Verdict
from voice_host.language import Grammar
from voice_host.language.matching import Outlook, outlook
from voice_host.models import vosk_folder, whisper_folder
from voice_host.settings import Settings
from voice_host.sound.samples import Samples


@dataclass(frozen=True)
class Timing:
    """In seconds."""

    # Sound kept from before the detector fired, since it is late on soft sounds.
    lead_in: float = 0.4
    # Less speech than this is a click.
    shortest: float = 0.09
    # More than this is talk, and is not transcribed.
    longest: float = 20.0
    # The pause at which to transcribe. A finished command ends here.
    first_pause: float = 0.32
    # The pauses that end talk, a command that could go on, and half a command.
    astray: float = 0.55
    may_go_on: float = 0.75
    unfinished: float = 1.5


@dataclass
class _Utterance:
    listening: Listening
    seconds: float = 0
    speech: float = 0
    pause: float = 0
    # Made in this pause, and dropped if the speech goes on.
    transcript: Transcript | None = None
    # What the last transcript promised.
    outlook: Outlook | None = None


class Ear:
    def __init__(self, recognizer: Recognizer, grammars: Callable[[str | None], Grammar]) -> None:
        self.timing, self.doubts = Timing(), Doubts()
        self._recognizer, self._grammars = recognizer, cache(grammars)
        self._activity = VoiceActivity()
        self._lead_in: deque[Samples] = deque()
        self._utterance: _Utterance | None = None
        self.expect(Expectation())

    def expect(self, expectation: Expectation) -> None:
        self._grammar = self._grammars(expectation.game)
        self._expectation = expectation
        self._recognizer.expect(self._grammar, expectation)

    def hear(self, mic: Samples) -> list[Reading]:
        """Take any length of mono 16 kHz sound, and return the utterances that ended in it."""
        return [reading for frame in self._activity.frames(mic) for reading in self._step(*frame)]

    def flush(self) -> list[Reading]:
        """The input has ended, and so has any utterance in it."""
        readings = self._finish(self._utterance) if self._utterance else []
        self.reset()
        return readings

    def reset(self) -> None:
        """Drop a half-heard utterance."""
        self._utterance = None
        self._lead_in.clear()
        self._activity.reset()

    def _step(self, frame: Samples, is_speech: bool) -> list[Reading]:
        self._lead_in.append(frame)
        if self._utterance is None:
            while len(self._lead_in) > 1 + self.timing.lead_in / FRAME_SECONDS:
                self._lead_in.popleft()
            if not is_speech:
                return []
            self._utterance = _Utterance(self._recognizer.listen())
        utterance = self._utterance
        utterance.seconds += FRAME_SECONDS
        if is_speech:
            utterance.speech += FRAME_SECONDS
            utterance.pause, utterance.transcript = 0, None
        else:
            utterance.pause += FRAME_SECONDS
        # The rest of a pause is held back: it may be the lead-in of the next utterance.
        while self._lead_in and utterance.pause <= self.timing.first_pause:
            sound = self._lead_in.popleft()
            if utterance.seconds <= self.timing.longest:
                utterance.listening.add(sound)
        if utterance.pause < self.timing.first_pause or utterance.pause < self._patience(utterance):
            return []
        return self._finish(utterance)

    def _patience(self, utterance: _Utterance) -> float:
        """The pause that will end this utterance."""
        # Talk is transcribed once more when it ends, not again at each breath.
        if not self._may_hold_words(utterance) or (
            utterance.outlook is Outlook.ASTRAY and utterance.speech > 4
        ):
            return self.timing.astray
        if utterance.transcript is None:
            utterance.transcript = utterance.listening.transcript()
            utterance.outlook = outlook(utterance.transcript.text, self._grammar, self._expectation)
        return {
            Outlook.FINISHED: self.timing.first_pause,
            Outlook.MAY_GO_ON: self.timing.may_go_on,
            Outlook.UNFINISHED: self.timing.unfinished,
        }.get(utterance.outlook or Outlook.ASTRAY, self.timing.astray)

    def _may_hold_words(self, utterance: _Utterance) -> bool:
        return (
            utterance.speech >= self.timing.shortest
            and utterance.seconds - utterance.pause <= self.timing.longest
        )

    def _finish(self, utterance: _Utterance) -> list[Reading]:
        self._utterance = None
        if not self._may_hold_words(utterance):
            return [Reading("", Verdict.IGNORE)] if utterance.speech >= self.timing.shortest else []
        transcript = utterance.transcript or utterance.listening.transcript()
        return [judge(transcript, self._grammar, self._expectation, self.doubts)] if transcript.text else []


def open_recognizer(settings: Settings, on_trouble: Callable[[str], None] | None = None) -> Recognizer:
    # Each engine takes a while to import, and only one is needed.
    if settings.recognizer == "vosk":
        from voice_host.hearing.vosk import Vosk

        return Vosk(settings.vosk_model or vosk_folder(), respellings(), on_trouble)
    from voice_host.hearing.whisper import Whisper

    return Whisper(whisper_folder())


def open_ear(settings: Settings, on_trouble: Callable[[str], None] | None = None) -> Ear:
    return Ear(open_recognizer(settings, on_trouble), heard_grammar)
