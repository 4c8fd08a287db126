"""What the benchmark plays: real recordings from the corpus, and synthetic commands and chatter."""

import csv
import hashlib
import random
import re
import tempfile
import zlib
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import cycle, islice
from pathlib import Path
from typing import Any

import numpy as np
import platformdirs
import soundfile

from benchmarks.rig.flite import flite
from voice_host.core.intents import Intent, Value
from voice_host.sound.files import read_sound
from voice_host.sound.samples import HEARING_RATE, Samples, resample, silence
from voice_host.storage.folders import read_yaml

HERE = Path(__file__).parent
SCRIPT = read_yaml(HERE / "commands.yaml")
VOICES = ("rms", "slt", "kal16", "en_US-ljspeech-medium", "en_US-john-medium")
HELD_OUT_VOICES = ("awb", "en_GB-cori-high")
COMMANDS_A_VOICE = 90
# What "..." stands for in a command.
THINKING_SECONDS = 1.0


@dataclass(frozen=True)
class Trial:
    group: str
    # The words of a synthetic clip, or the path of a real one.
    source: str
    # None where the host should do nothing.
    meaning: Intent | None
    game: str = "mansion"
    voice: str | None = None
    # Bare answers are admitted.
    asking: bool = True
    held_out: bool = False

    def sound(self) -> Samples:
        if self.voice is None:
            return read_sound(Path(self.source))
        first, *rest = (_spoken(part.strip(), self.voice) for part in self.source.split("..."))
        pause = silence(THINKING_SECONDS, HEARING_RATE)
        return np.concatenate([first, *(sound for part in rest for sound in (pause, part))])


def trials(corpus: Path) -> list[Trial]:
    return [*commands(), *chatter(), *recordings(corpus)]


def commands() -> Iterator[Trial]:
    """Each voice says every wording once, with values of its own, and then some twice."""
    games: dict[str, list[list[str]]] = SCRIPT["games"]
    own = [(game, line) for game, lines in games.items() for line in lines]
    for voice in (*VOICES, *HELD_OUT_VOICES):
        chance = random.Random(voice)
        common = [(chance.choice(list(games)), line) for line in SCRIPT["common"]]
        for game, (wording, intent) in islice(cycle([*own, *common]), COMMANDS_A_VOICE):
            text, slots = _fill(wording, chance)
            asking, held_out = intent == "answer", voice in HELD_OUT_VOICES
            yield Trial("command", text, Intent(intent, slots), game, voice, asking, held_out)


def chatter() -> Iterator[Trial]:
    lines = [(game, text) for game, texts in read_yaml(HERE / "chatter.yaml").items() for text in texts]
    voices, held_out_voices = cycle(VOICES), cycle(HELD_OUT_VOICES)
    for place, (game, text) in enumerate(lines):
        held_out = place % 3 == 2
        voice = next(held_out_voices if held_out else voices)
        yield Trial("chatter", text, None, game, voice, asking=False, held_out=held_out)


def recordings(corpus: Path) -> Iterator[Trial]:
    with (corpus / "labels.tsv").open(newline="") as labels:
        games = cycle(SCRIPT["games"])
        for row in csv.DictReader(labels, delimiter="\t"):
            meaning, path, held_out = (
                None,
                str(corpus / row["file"]),
                is_held_out(row["speaker"] or row["file"]),
            )
            if row["set"] == "talk":
                # No question is open: a "yeah" in a meeting would be a true answer to one.
                yield Trial("talk", path, None, next(games), asking=False, held_out=held_out)
                continue
            if row["set"] == "word":
                meaning = Intent(row["value"])
            elif row["set"] in ("number", "number-child", "digit"):
                meaning = Intent("number", {"number": int(row["value"])})
            yield Trial(row["set"], path, meaning, held_out=held_out)


def is_held_out(speaker: str) -> bool:
    """A third of the real speakers, to be left out of any tuning."""
    return zlib.crc32(speaker.encode()) % 3 == 0


def _fill(wording: str, chance: random.Random) -> tuple[str, dict[str, Value]]:
    slots: dict[str, Value] = {}

    def draw(found: re.Match[str]) -> str:
        entry: dict[str, Any] = SCRIPT["lists"][found[1]]
        words: str = chance.choice(list(entry["values"]))
        slots[entry["slot"]] = entry["values"][words]
        return words

    return re.sub(r"\{(\w+)\}", draw, wording), slots


def _spoken(text: str, voice: str) -> Samples:
    """Synthesis takes longer than hearing, so each clip is kept for the next run."""
    folder = platformdirs.user_cache_path("voice-host-benchmark", ensure_exists=True)
    path = folder / f"{hashlib.sha256(f'{voice} {text}'.encode()).hexdigest()[:20]}.flac"
    if not path.exists():
        sound = _piper(text, voice) if "-" in voice else flite(text, voice)
        with tempfile.NamedTemporaryFile(dir=folder, delete=False) as partial:
            soundfile.write(partial, sound, HEARING_RATE, format="FLAC")
        Path(partial.name).replace(path)
    return read_sound(path)


def _piper(text: str, voice: str) -> Samples:
    from voice_host.speaking.piper_voice import speak

    return resample(*speak(text, voice, steady=True), HEARING_RATE)
