"""Says our own lines aloud to Whisper, and keeps what it made of them, so that fitting needs no sound.

    python -m benchmarks.decision.transcripts CORPUS commands|replies|set-phrases|talk

CORPUS lends only its room and its noise. A line that has been recorded is not said again.
"""

import argparse
import json
import random
import re
import zlib
from collections.abc import Iterator
from dataclasses import astuple, replace
from functools import cache
from pathlib import Path

from benchmarks.hearing.conditions import end_of_speech, staged
from benchmarks.hearing.playing import expectation
from benchmarks.hearing.trials import VOICES, Trial, chatter, commands
from benchmarks.talk.lines import SETS, lines_in
from benchmarks.talk.outcomes import at_moment
from voice_host.core.intents import Expectation, Intent
from voice_host.core.numbers import SMALL, spell
from voice_host.hearing.aliases import heard_grammar
from voice_host.hearing.judging import judge
from voice_host.hearing.recognizer import Guess, Transcript
from voice_host.hearing.whisper.transcribing import Whisper
from voice_host.models import whisper_folder
from voice_host.models.sentence_encoder import CachedScorer
from voice_host.sound.samples import HEARING_RATE

HERE = Path(__file__).parent
# Of each set of lines, one in so many is said aloud.
SPOKEN = {"replies": 7, "set-phrases": 1, "talk": 5}
# Seconds of sound around the speech, about as the ear cuts it.
START, TAIL = 0.1, 0.25

grammar_of = cache(lambda game: heard_grammar(game, CachedScorer))
_whisper = cache(lambda: Whisper(whisper_folder(), threads=1))


def key_of(trial: Trial) -> str:
    return f"{trial.game} {trial.voice} {trial.source}"


def spoken_commands() -> list[Trial]:
    """The hearing benchmark's tuning clips, the same broken off, and bare answers and overlong numbers."""
    chance, trials = random.Random(0), [each for each in (*commands(), *chatter()) if not each.held_out]
    for place in range(70):
        voice, number = VOICES[place % len(VOICES)], chance.randrange(1, 100 if place % 2 else 400)
        digits = [SMALL[chance.randrange(10)] for _ in range(chance.choice([4, 4, 5, 6]))]
        said = " ".join(SMALL[int(digit)] for digit in str(number)) if place % 3 == 0 else spell(number)
        opening = "Enter " * (place % 4 == 0)
        trials.append(Trial("number", f"{opening}{said}.", Intent("number", {"number": number}), voice=voice))
        trials.append(Trial("long-number", f"{opening}{' '.join(digits)}.", None, voice=voice))
    for whole in [each for each in trials if each.group == "command"][::2]:
        if cuts := list(re.finditer(r"\b(the|with|in|to|room)(?= )", whole.source.partition("...")[0])):
            half = whole.source[: chance.choice(cuts[-2:]).end()]
            trials += [replace(whole, group="broken", source=half, meaning=None)] * (" " in half)
    for word, name in (("Yes", "yes"), ("Yeah", "yes"), ("No", "no"), ("Nope", "no"), ("Stop", "stop")):
        trials += [Trial("word", word + end, Intent(name), voice=v) for v in VOICES for end in ".!"]
    return list({key_of(trial): trial for trial in trials}.values())


def spoken_lines(name: str) -> Iterator[tuple[Trial, Expectation]]:
    for line in lines_in(SETS / f"{name}.tsv"):
        if (code := zlib.crc32(line.key.encode())) % SPOKEN[name] == 0:
            voice = VOICES[code // SPOKEN[name] % len(VOICES)]
            trial = Trial(line.key, line.said.removesuffix("..."), None, voice=voice)
            yield trial, at_moment(line.game, line.before).expectation


def listen(trial: Trial, moment: Expectation, corpus: Path) -> list[Transcript]:
    """Three clips in five are heard across the noisy table. Further passes are made as the ear would."""
    clip, grammar = trial.sound(), grammar_of(moment.game)
    condition = "table" if zlib.crc32(key_of(trial).encode()) % 5 < 3 else "quiet"
    start, end = (round(HEARING_RATE * seconds) for seconds in (START, end_of_speech(clip) + TAIL))
    _whisper().expect(grammar, moment)
    passes = [_whisper().transcribe(staged(clip, condition, corpus)[start:end])]
    while passes[-1].decode_again and len(passes) < judge(passes[-1], grammar, moment).passes:
        passes.append(passes[-1].decode_again())
    return passes


def as_json(key: str, passes: list[Transcript]) -> str:
    rows = [
        [
            each.text,
            round(each.score, 2),
            [[g.text, *(round(x, 2) for x in astuple(g)[1:])] for g in each.guesses],
        ]
        for each in passes
    ]
    return json.dumps([key, rows], ensure_ascii=False, separators=(",", ":"))


def read(path: Path) -> dict[str, list[Transcript]]:
    rows = map(json.loads, path.read_text(encoding="utf-8").splitlines())
    return {
        key: [Transcript(text, score, tuple(Guess(*g) for g in guesses)) for text, score, guesses in passes]
        for key, passes in rows
    }


def main() -> None:
    parser = argparse.ArgumentParser("python -m benchmarks.decision.transcripts", description=__doc__)
    parser.add_argument("corpus", type=Path)
    parser.add_argument("what", choices=("commands", *SPOKEN))
    options = parser.parse_args()
    if options.what == "commands":
        clips = [(key_of(each), each, expectation(each.game, each.asking)) for each in spoken_commands()]
    else:
        clips = [(trial.group, trial, moment) for trial, moment in spoken_lines(options.what)]
    with (path := HERE / f"{options.what}.jsonl").open("a", encoding="utf-8") as file:
        recorded = read(path)
        for key, trial, moment in clips:
            if key not in recorded:
                print(as_json(key, listen(trial, moment, options.corpus)), file=file, flush=True)


if __name__ == "__main__":
    main()
