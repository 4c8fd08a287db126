"""Where the wait for an answer goes: `python -m benchmarks.live.split CORPUS`.

The pause is counted in samples and the rest in processor time, so a busy machine hardly changes it.
"""

import argparse
import os
import tempfile
import time
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from itertools import count
from pathlib import Path
from unittest.mock import patch

import numpy as np

from benchmarks.hearing.conditions import end_of_speech, staged
from benchmarks.live.commands import Command, in_own_words, rooms, searches
from benchmarks.rig.table import Table
from voice_host.hearing import ear as ear_module
from voice_host.hearing.aliases import heard_grammar
from voice_host.hearing.ear import Ear
from voice_host.hearing.whisper.search import Search
from voice_host.hearing.whisper.transcribing import Whisper
from voice_host.hearing.whisper.tree import Tree
from voice_host.models import whisper_folder
from voice_host.sound.samples import BLOCK, HEARING_RATE
from voice_host.speaking.clips import Delivery, lines, with_quick_start
from voice_host.speaking.piper_voice import speak
from voice_host.storage.saves import Saves
from voice_host.storage.settings import load_settings

PAUSE, ENDED = "The pause before recognition", "The pause that ends the command"
HOST, SAVE, FORESIGHT = "The host, with any bots", "The save, by the clock", "Listing the likely answers"
PIPER = "Piper's first piece, if unprepared"
STAGES = {
    "The encoder": (Tree, "__init__"),
    "The prompt, in noise": (Tree, "read"),
    "The search": (Search, "run"),
    "Scoring the guesses again": (Whisper, "_agree"),
    "Judging and understanding": (ear_module, "judge"),
}


class Split:
    def __init__(self, saves: Saves) -> None:
        self._saves = saves
        self.seconds: Counter[str] = Counter()

    @contextmanager
    def stage(self, name: str, clock: Callable[[], float] = time.process_time) -> Iterator[None]:
        began = clock()
        yield
        self.seconds[name] += clock() - began

    def of(self, command: Command, ear: Ear, table: Table, corpus: Path) -> Counter[str]:
        sound, end = staged(command.sound, "quiet", corpus), end_of_speech(command.sound)
        ear.expect(table.answer.expectation)
        ear.reset()
        for at in range(0, len(sound), BLOCK):
            if at < end * HEARING_RATE:
                # Nobody waits for what is done while the player speaks.
                self.seconds.clear()
            readings = ear.hear(sound[at : at + BLOCK])
            if self.seconds:
                self.seconds.setdefault(PAUSE, (at + BLOCK) / HEARING_RATE - end)
            for reading in readings:
                self.seconds[ENDED] = (at + BLOCK) / HEARING_RATE - end
                with self.stage(HOST):
                    table.handle(reading)
                with self.stage(SAVE, time.perf_counter):
                    self._saves.keep(table.answer.game)
                with self.stage(FORESIGHT):
                    table.answer.likely_openings()
                with self.stage(PIPER):
                    for speech in table.answer.aloud[:1]:
                        with_quick_start(lines(speech, load_settings(), Delivery()))[0].clip()
        return self.seconds.copy()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpus", type=Path)
    parser.add_argument("--searches", type=int, default=9)
    arguments = parser.parse_args()
    ear = Ear(Whisper(whisper_folder(), threads=1), heard_grammar)
    table = Table("mansion", "Ann", "table", rich=True, loudspeaker=True)
    speak("Yes.", load_settings().voice)
    set_phrases = [*rooms(), *searches()[: arguments.searches]]
    natural = map(in_own_words, searches()[arguments.searches :][: arguments.searches], count())
    with ExitStack() as stack:
        home = stack.enter_context(tempfile.TemporaryDirectory())
        stack.enter_context(patch.dict(os.environ, VOICE_HOST_HOME=home))
        split = Split(stack.enter_context(Saves().held()))
        for name, (owner, method) in STAGES.items():
            stack.enter_context(patch.object(owner, method, split.stage(name)(getattr(owner, method))))
        columns = [
            [split.of(command, ear, table, arguments.corpus) for command in commands]
            for commands in (set_phrases, natural)
        ]
    print(
        "| Step | Set phrases: median | Longest | Natural wordings: median | Longest |\n|---|---|---|---|---|"
    )
    for name in (PAUSE, *STAGES, ENDED, HOST, SAVE, PIPER, FORESIGHT):
        seconds = [[each[name] for each in column] for column in columns]
        print(f"| {name} |", *(f"{np.median(each):.3f} s | {max(each):.3f} s |" for each in seconds))


if __name__ == "__main__":
    main()
