"""Cuts the microphone's sound into utterances and judges each. Its only clock is the count of samples.

At the first short pause the utterance is transcribed. What it says decides how much longer to wait:
hardly at all for a finished command, a little if more could follow, and long if it broke off midway.
"""

import math
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cache, cached_property, partial

import numpy as np

from voice_host.core.intents import Expectation, Reading, Verdict
from voice_host.core.words import opens_with_number, plain
from voice_host.hearing.activity import FRAME_SECONDS, VoiceActivity
from voice_host.hearing.aliases import heard_grammar, respellings
from voice_host.hearing.endpointing import Timing
from voice_host.hearing.judging import Judged, in_view_of, judge
from voice_host.hearing.recent_sound import Frame, RecentSound
from voice_host.hearing.recognizer import Listening, Recognizer, Transcript
from voice_host.hearing.silero import FRAME
from voice_host.language import Grammar
from voice_host.language.phrases.matching import is_near_a_phrase
from voice_host.language.phrases.outlook import Outlook
from voice_host.models import vosk_folder, whisper_folder, whisper_small_folder
from voice_host.models.native import narrow_path
from voice_host.models.sentence_encoder import CachedScorer
from voice_host.sound.samples import Marks, Samples
from voice_host.storage.settings import Settings

# Seconds of speech after which words that start no command are taken for talk.
TALK = 1.5
# With this much newer speech waiting, an utterance of talk's length is dropped unheard.
STALE, LONG = 0.3, 4.0
# Below this share of an utterance's greatest power, its sound has died away.
HUSH = 0.001
# The detector hears echo this softly. Muted, it would be slow to notice a word whose start lay under it.
SOFTENED = 0.2
# Seconds: how long before a push to talk a command may begin, and the lengths of one that ends talk.
BEFORE_PUSH, PHRASE_AFTER_TALK = 0.7, (0.4, 5.0)
# How many of the pauses in talk are tried as the start of a command, and the most words that one has.
PAUSES_TRIED, MOST_WORDS = 2, 16


@dataclass
class _Utterance:
    listening: Listening
    seconds: float = 0
    speech: float = 0
    pause: float = 0
    loudest: float = 0
    # The pause is long enough to transcribe in.
    at_rest: bool = False
    # The latest frame of the pause lies far below the speech.
    hushed: bool = False
    # Made in this pause, and dropped if the speech goes on.
    judged: Judged | None = None
    passes: int = 0
    decode_again: Callable[[], Transcript] | None = None
    is_talk: bool = False
    # It was parted from talk by no more than a breath.
    follows_talk: bool = False
    # What came after the last long pause, in case that was a fresh start; and the readings due before it.
    tail: "_Utterance | None" = None
    before_tail: tuple[Reading, ...] = ()


class Ear:
    def __init__(self, recognizer: Recognizer, grammars: Callable[[str | None], Grammar]) -> None:
        self.timing = Timing()
        self._recognizer, self._grammars = recognizer, cache(grammars)
        self._activity = VoiceActivity()
        self._lead_in: deque[Samples] = deque()
        self._utterance: _Utterance | None = None
        self._recent = RecentSound()
        self._unframed, self._unframed_marks = np.zeros(0, np.float32), np.zeros(0, bool)
        self._attending = self._dozing = False
        self._grammar = self._grammars(None)
        self.expect(Expectation())

    @property
    def speech_seconds(self) -> float:
        """How much speech the utterance under way holds. Zero between utterances."""
        return self._utterance.speech if self._utterance else 0

    @property
    def likely_reading(self) -> Reading | None:
        """What the utterance under way has said, if it is in a pause and would get an answer."""
        reading = self._utterance.judged.reading if self._utterance and self._utterance.judged else None
        return reading if reading and (reading.intent or reading.addressed) else None

    def attend(self) -> None:
        """Take the next utterance as addressed to the host, or the one that has only just begun."""
        pause, begun = self._recent.pause, self._recent.last_phrases(0, BEFORE_PUSH)
        speaking = begun and len(pause) * FRAME_SECONDS < self.timing.hushed_pause
        self._attending, self._dozing = True, False
        # Anything older is talk, and would spoil the command.
        self._start_over(begun[0] if speaking else pause)

    def doze(self) -> None:
        """Until `attend`, only keep the sound, in case the command begins before the push."""
        self.reset()
        self._dozing = True

    def expect(self, expectation: Expectation) -> None:
        earlier, self._grammar = self._grammar, self._grammars(expectation.game)
        if earlier is not self._grammar:
            earlier.scorer.release()
        self._grammar.scorer.prepare()
        self._expectation = expectation
        self._recognizer.expect(self._grammar, expectation)

    def hear(self, mic: Samples, only_echo: Marks = False) -> list[Reading]:
        """Take any length of mono 16 kHz sound, and return the utterances that ended in it.

        What is marked `only_echo` never counts as speech, but the recogniser hears it beside speech.
        """
        return [reading for frame in self._frames(mic, only_echo) for reading in self._step(frame)]

    def catch_up(self, mic: Samples, only_echo: Marks = False) -> list[Reading]:
        """As `hear`, for all the live sound that is waiting: no time goes on what newer speech overtakes."""
        frames, readings = self._frames(mic, only_echo), []
        newer = FRAME_SECONDS * sum(frame.is_speech for frame in frames)
        for frame in frames:
            newer -= FRAME_SECONDS * frame.is_speech
            readings += self._step(frame, overtaken=newer > STALE)
        return readings

    def read_recording(self, sound: Samples, expectation: Expectation) -> Reading:
        """All that was said while a button was held, as one utterance to the host. Silence has no text.

        It leaves the room's utterance as it was. It has no voiceprint, which would not match the room's.
        """
        if not len(speech := self._speech_in(sound)):
            return Reading("", Verdict.IGNORE, addressed=True)
        grammar, expectation = self._grammars(expectation.game), replace(expectation, name_required=False)
        grammar.scorer.prepare()
        self._recognizer.expect(grammar, expectation)
        listening = self._recognizer.listen()
        listening.add(speech)
        transcript, passes = listening.transcript(), 1
        judged = judge(replace(transcript, voice=None), grammar, expectation, addressed=True)
        while passes < judged.passes and transcript.decode_again:
            transcript, passes = transcript.decode_again(), passes + 1
            again = judge(replace(transcript, voice=None), grammar, expectation, addressed=True)
            judged = in_view_of(judged, again)
        self._recognizer.expect(self._grammar, self._expectation)
        return judged.reading

    def flush(self) -> list[Reading]:
        """The input has ended, and so has any utterance in it."""
        readings = []
        while utterance := self._utterance:
            utterance.pause = math.inf
            readings += self._settle(utterance, overtaken=False)
        self.reset()
        return readings

    def reset(self) -> None:
        """Drop a half-heard utterance."""
        self._utterance, self._attending, self._dozing = None, False, False
        self._unframed, self._unframed_marks = self._unframed[:0], self._unframed_marks[:0]
        self._lead_in.clear()
        self._recent.clear()
        self._activity.reset()

    def _speech_in(self, recording: Samples) -> Samples:
        """From just before its first word to just after its last. Whisper makes up words for silence."""
        self._near_activity.reset()
        frames = list(self._near_activity.frames(recording))
        spoken = [at for at, (_, is_speech) in enumerate(frames) if is_speech]
        if len(spoken) * FRAME_SECONDS < self.timing.shortest:
            return recording[:0]
        first = max(spoken[0] - round(self.timing.lead_in / FRAME_SECONDS), 0)
        last = spoken[-1] + round(self.timing.first_pause / FRAME_SECONDS)
        kept = frames[first : last + 1][: round(self.timing.longest / FRAME_SECONDS)]
        return np.concatenate([sound for sound, _ in kept])

    @cached_property
    def _near_activity(self) -> VoiceActivity:
        return VoiceActivity()

    def _frames(self, mic: Samples, only_echo: Marks) -> list[Frame]:
        sound = np.concatenate([self._unframed, np.nan_to_num(mic).clip(-1, 1)], dtype=np.float32)
        marks = np.concatenate([self._unframed_marks, np.broadcast_to(only_echo, len(mic))])
        whole = len(sound) - len(sound) % FRAME
        self._unframed, self._unframed_marks = sound[whole:].copy(), marks[whole:].copy()
        sound, marks = sound[:whole], marks[:whole]
        detected = self._activity.frames(np.where(marks, SOFTENED * sound, sound))
        frames = zip(sound.reshape(-1, FRAME), marks.reshape(-1, FRAME), detected, strict=True)
        return [Frame(frame, is_speech and not echo.all()) for frame, echo, (_, is_speech) in frames]

    def _step(self, frame: Frame, overtaken: bool = False) -> list[Reading]:
        self._recent.add(frame)
        utterance = None if self._dozing else self._take_in(frame)
        return self._settle(utterance, overtaken) if utterance and utterance.at_rest else []

    def _start_over(self, frames: list[Frame]) -> _Utterance | None:
        """As if these were all that had been heard."""
        self._utterance = None
        self._lead_in.clear()
        for frame in frames:
            self._take_in(frame)
        return self._utterance

    def _take_in(self, frame: Frame) -> _Utterance | None:
        sound, is_speech = frame
        self._lead_in.append(sound)
        while len(self._lead_in) > 1 + self.timing.lead_in / FRAME_SECONDS:
            self._lead_in.popleft()
        if self._utterance is None:
            if not is_speech:
                return None
            self._utterance = _Utterance(self._recognizer.listen())
        utterance = self._utterance
        if is_speech and utterance.judged and utterance.pause >= self.timing.astray:
            reading = utterance.judged.reading
            # After a shorter pause, what follows may be the rest of a number or of a remark.
            stands = reading.intent is not None and utterance.pause >= self.timing.may_grow
            utterance.tail, utterance.before_tail = _Utterance(self._recognizer.listen()), (reading,) * stands
        for part in filter(None, (utterance, utterance.tail)):
            self._extend(part, is_speech, float(sound.var()))
        # The rest of a pause is held back: it may be the lead-in of the next utterance.
        if not utterance.at_rest:
            self._lead_in.clear()
        return utterance

    def _extend(self, utterance: _Utterance, is_speech: bool, power: float) -> None:
        if is_speech:
            utterance.speech += FRAME_SECONDS
            utterance.loudest = max(utterance.loudest, power)
            utterance.pause, utterance.at_rest, utterance.judged = 0, False, None
        else:
            utterance.pause += FRAME_SECONDS
            utterance.hushed = power < HUSH * utterance.loudest
            utterance.at_rest |= utterance.pause > (
                self.timing.hushed_pause if utterance.hushed else self.timing.first_pause
            )
        for sound in () if utterance.at_rest else self._lead_in:
            utterance.seconds += FRAME_SECONDS
            if utterance.seconds <= self.timing.longest:
                utterance.listening.add(sound)

    def _settle(self, utterance: _Utterance, overtaken: bool) -> list[Reading]:
        """End the utterance, if its pause is long enough for its words."""
        timing = self.timing
        unheard = utterance.seconds > timing.longest or (overtaken and utterance.speech > LONG)
        click = utterance.speech < timing.shortest
        # Talk is transcribed once more when it ends, not again at each breath.
        if (unheard or click or overtaken or utterance.is_talk) and utterance.pause < timing.astray:
            return []
        if click:
            self._utterance = None
            return []
        if unheard:
            return self._end(utterance, Reading("", Verdict.IGNORE, addressed=self._attending), overtaken)
        judged = self._judge(utterance)
        if utterance.pause < self._patience(judged, utterance):
            return []
        while utterance.passes < judged.passes and utterance.decode_again and not overtaken:
            judged = self._take(utterance, utterance.decode_again(), utterance.passes + 1)
        reading, tail = judged.reading, utterance.tail
        if judged.outlook is Outlook.ASTRAY and not reading.intent and self._starts_afresh(utterance):
            self._utterance = tail
            return list(utterance.before_tail)
        # The words before the pause were a false start, if they only cast doubt on those after it.
        is_doubted = reading.verdict is Verdict.CONFIRM and self._starts_afresh(utterance)
        if tail and is_doubted and self._judge(tail).reading.intent == reading.intent:
            self._utterance = tail
            return []
        return (
            self._end(utterance, reading, overtaken)
            if utterance.pause >= self._patience(judged, utterance)
            else []
        )

    def _patience(self, judged: Judged, utterance: _Utterance) -> float:
        timing, legal = self.timing, self._expectation.legal
        patience = timing.patience(judged.outlook, judged.sentence, judged.reading.intent, legal)
        beyond_doubt = judged.passes == 1 and judged.reading.verdict is Verdict.ACT and utterance.hushed
        return timing.hushed_finished if beyond_doubt and patience == timing.finished else patience

    def _judge(self, utterance: _Utterance) -> Judged:
        return utterance.judged or self._take(utterance, utterance.listening.transcript(), 1)

    def _take(self, utterance: _Utterance, transcript: Transcript, passes: int) -> Judged:
        judged = judge(transcript, self._grammar, self._expectation, addressed=self._attending)
        judged = in_view_of(utterance.judged, judged) if utterance.judged else judged
        utterance.judged, utterance.passes, utterance.decode_again = judged, passes, transcript.decode_again
        utterance.is_talk = judged.outlook is Outlook.ASTRAY and utterance.speech > TALK
        return judged

    def _starts_afresh(self, utterance: _Utterance) -> bool:
        """The whole is no command, but the part before or after its long pause is."""
        if not utterance.tail or utterance.tail.speech < self.timing.shortest:
            return False
        tail = self._judge(utterance.tail)
        if opens_with_number(tail.sentence):
            return False  # The end of a number that is too long.
        return bool(utterance.before_tail) or tail.reading.intent is not None

    def _ends_in_command(self, talk: _Utterance, text: str) -> bool:
        """If so, that command is now the utterance under way. Talk that was too long has no text."""
        words = plain(text)[-MOST_WORDS:]
        endings = (" ".join(words[at:]) for at in range(len(words) - 1))
        if words and not any(is_near_a_phrase(end, self._grammar, self._expectation) for end in endings):
            return False
        for frames in self._recent.last_phrases(*PHRASE_AFTER_TALK)[:PAUSES_TRIED]:
            spoken = FRAME_SECONDS * sum(frame.is_speech for frame in frames)
            if talk.speech - spoken > self.timing.shortest and (phrase := self._start_over(frames)):
                phrase.follows_talk = True
                judged = self._judge(phrase)
                # Talk often ends in a number, or in one word that is a command.
                whole = len(plain(judged.sentence)) > 1 and not opens_with_number(judged.sentence)
                if whole and judged.reading.verdict is Verdict.ACT:
                    return True
        return False

    def _end(self, utterance: _Utterance, reading: Reading, overtaken: bool) -> list[Reading]:
        if utterance.follows_talk:
            # It may be the end of "we shouldn't … search the sofa", unless it names the host.
            if reading.verdict is Verdict.ACT and (self._attending or not reading.addressed):
                reading = replace(reading, verdict=Verdict.CONFIRM)
        elif not (reading.intent or reading.attempt or overtaken) and self._ends_in_command(
            utterance, reading.text
        ):
            return []
        self._utterance, self._attending = None, False
        self._recent.clear()
        return [reading]


def open_recognizer(settings: Settings, on_trouble: Callable[[str], None] | None = None) -> Recognizer:
    # Each engine takes a while to import, and only one is needed.
    if settings.recognizer == "vosk":
        from voice_host.hearing.vosk import Vosk

        remedy = "move the model to a folder with a plain name, and set vosk_model"
        return Vosk(narrow_path(settings.vosk_model or vosk_folder(), remedy), respellings(), on_trouble)
    from voice_host.hearing.whisper.transcribing import Whisper

    larger = whisper_small_folder() if settings.second_opinion else None
    return Whisper(whisper_folder(), second_opinion=larger, voices=settings.know_voices)


def open_ear(
    settings: Settings, on_trouble: Callable[[str], None] | None = None, *, live: bool = False
) -> Ear:
    """A live ear never waits for the examples to be fitted: until then it knows only the set phrases."""
    scoring = partial(CachedScorer, patient=not live)
    return Ear(open_recognizer(settings, on_trouble), partial(heard_grammar, scoring=scoring))
