"""Where the wait for an answer goes: `python -m benchmarks.live.split CORPUS`.

The pause is counted in samples and the rest in processor time, so a busy machine hardly changes it.
"""

import argparse
import time
from collections import Counter
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from itertools import islice
from pathlib import Path
from unittest.mock import patch

import numpy as np

from benchmarks.hearing.conditions import end_of_speech, staged
from benchmarks.live.commands import Command, rooms, searches
from tests.support.table import Table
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
from voice_host.storage.settings import load_settings

PAUSE, HOST, PIPER = "The pause before recognition", "The host", "Piper's first piece, if unprepared"
STAGES = {
    "The encoder": (Tree, "__init__"),
    "The prompts": (Tree, "open"),
    "The search": (Search, "run"),
    "Scoring the guesses again": (Search, "scores"),
    "Judging and understanding": (ear_module, "judge"),
}


class Split:
    def __init__(self) -> None:
        self.seconds: Counter[str] = Counter()

    @contextmanager
    def stage(self, name: str) -> Iterator[None]:
        began = time.process_time()
        yield
        self.seconds[name] += time.process_time() - began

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
                with self.stage(HOST):
                    table.handle(reading)
                with self.stage(PIPER):
                    for speech in table.answer.aloud[:1]:
                        with_quick_start(lines(speech, load_settings(), Delivery()))[0].clip()
        return self.seconds.copy()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpus", type=Path)
    parser.add_argument("--searches", type=int, default=9)
    arguments = parser.parse_args()
    ear, split = Ear(Whisper(whisper_folder(), threads=1), heard_grammar), Split()
    table = Table("mansion", "Ann", "table", rich=True, loudspeaker=True)
    speak("Yes.", load_settings().voice)
    with ExitStack() as stack:
        for name, (owner, method) in STAGES.items():
            stack.enter_context(patch.object(owner, method, split.stage(name)(getattr(owner, method))))
        commands = [*rooms(), *islice(searches(), arguments.searches)]
        splits = [split.of(command, ear, table, arguments.corpus) for command in commands]
    for name in (PAUSE, *STAGES, HOST, PIPER):
        seconds = [each[name] for each in splits]
        print(f"{name}: median {np.median(seconds):.3f} s, longest {max(seconds):.3f} s")


if __name__ == "__main__":
    main()
