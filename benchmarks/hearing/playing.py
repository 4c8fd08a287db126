"""Plays a trial to the product's own ear, block by block as a microphone would."""

import time
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path

from benchmarks.hearing.conditions import CONDITIONS, end_of_speech, staged
from benchmarks.hearing.trials import SCRIPT, Trial
from voice_host.core.intents import BARE_ANSWERS, Expectation, Reading
from voice_host.hearing.aliases import heard_grammar
from voice_host.hearing.ear import Ear, open_recognizer
from voice_host.hearing.whisper.transcribing import Whisper
from voice_host.models import whisper_folder
from voice_host.sound.samples import BLOCK_SECONDS, HEARING_RATE
from voice_host.storage.game_files import open_expectation
from voice_host.storage.settings import load_settings

BLOCK = round(BLOCK_SECONDS * HEARING_RATE)


@dataclass(frozen=True)
class Outcome:
    trial: Trial
    condition: str
    utterances: list[Reading]
    seconds: float
    # The ear ended an utterance while the player was still speaking.
    cut_short: bool
    processor_seconds: float

    @property
    def readings(self) -> list[Reading]:
        """Those with an intent, in order."""
        return [reading for reading in self.utterances if reading.intent]

    @property
    def texts(self) -> list[str]:
        return [reading.text for reading in self.utterances]


@cache
def expectation(game: str, asking: bool) -> Expectation:
    """Every command of the game is allowed, and no legal move gives a hint."""
    base = open_expectation(game)
    names = {**base.names, "player": {name: name for name in SCRIPT["players"]}}
    return replace(base, names=names, awaiting=BARE_ANSWERS if asking else frozenset())


def play(ear: Ear, trial: Trial, condition: str, corpus: Path, moment: Expectation | None = None) -> Outcome:
    clip = trial.sound()
    sound, end = staged(clip, condition, corpus), end_of_speech(clip) * HEARING_RATE
    ear.expect(moment or expectation(trial.game, trial.asking))
    began = time.process_time()
    heard = [(at, each) for at in range(0, len(sound), BLOCK) for each in ear.hear(sound[at : at + BLOCK])]
    heard += [(len(sound), each) for each in ear.flush()]
    return Outcome(
        trial,
        condition,
        [reading for _, reading in heard],
        len(clip) / HEARING_RATE,
        any(HEARING_RATE * 0.7 < at < end for at, _ in heard),
        time.process_time() - began,
    )


def play_both(trial: Trial, recognizer: str, corpus: Path) -> list[Outcome]:
    return [play(ear_for(recognizer), trial, condition, corpus) for condition in CONDITIONS]


@cache
def ear_for(recognizer: str) -> Ear:
    if recognizer == "pocketsphinx":
        from benchmarks.hearing.sphinx import Sphinx

        return Ear(Sphinx(), heard_grammar)
    if recognizer == "whisper":
        return Ear(Whisper(whisper_folder(), threads=1), heard_grammar)
    return Ear(open_recognizer(load_settings().model_copy(update={"recognizer": recognizer})), heard_grammar)
