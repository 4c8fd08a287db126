"""Fits the projection that makes voiceprints, and the weights that turn their likeness into odds."""

import argparse
import random
import sys
from collections import defaultdict
from pathlib import Path

import numpy as np
from safetensors.numpy import save_file

from benchmarks.voices.examples import NO_TABLE, SEED, Examples, examples
from voice_host.core.errors import BadInput, Fault
from voice_host.core.intents import Voiceprint
from voice_host.hearing.whisper.voiceprints import PROJECTION_FILE
from voice_host.language import speaker_weights
from voice_host.language.speakers import cues

DIMENSIONS, SHRINKAGE = 50, 0.1
FOLDS, PAIRS = 4, 10_000
MODULE = '''"""The weight of each cue in the odds that two voices are one.

`python -m benchmarks.voices.fit` writes this file.
"""

WEIGHTS = {}
'''


def main() -> None:
    parser = argparse.ArgumentParser("python -m benchmarks.voices.fit", description=__doc__)
    parser.add_argument("folder", type=Path, help="a folder with a folder of sound files for each speaker")
    write(examples(parser.parse_args().folder))


def write(heard: Examples) -> None:
    weights = calibration(heard)
    centre, matrix = projection(heard, np.ones(len(heard.speaker), bool))
    save_file({"centre": centre, "matrix": np.ascontiguousarray(matrix, np.float16)}, PROJECTION_FILE)
    Path(speaker_weights.__file__).write_text(MODULE.format(tuple(weights.round(2).tolist())))
    print(f"Fitted on {len(set(heard.speaker))} speakers.")


def projection(heard: Examples, chosen: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Linear discriminant analysis with shrinkage, on the `chosen` rows."""
    numbers = heard.numbers[chosen]
    centre, spread = numbers.mean(axis=0), numbers.std(axis=0)
    # Some numbers barely stir, and their rounding must not be magnified.
    spread = spread.clip(min=np.median(spread) / 10)
    numbers = (numbers - centre) / spread
    _, voice = np.unique(np.c_[heard.speaker, heard.speed][chosen], axis=0, return_inverse=True)
    # A room in which someone was heard many times must not become part of their voice.
    roaming = heard.table[chosen] == NO_TABLE
    means = np.array([numbers[roaming & (voice == each)].mean(axis=0) for each in range(voice.max() + 1)])
    numbers -= means[voice]
    within = (1 - SHRINKAGE) * (numbers.T @ numbers) / len(numbers)
    within[np.diag_indices_from(within)] += SHRINKAGE
    # There are fewer voices than numbers, so the directions are sought among the voices.
    filters = np.linalg.solve(within, means.T)
    sizes, mixes = np.linalg.eigh(means @ filters)
    return centre, (filters @ (mixes[:, -DIMENSIONS:] / np.sqrt(sizes[-DIMENSIONS:]))).T / spread


def calibration(heard: Examples) -> np.ndarray:
    """Logistic regression on people who share a room, each heard through a projection fitted without them."""
    chance, rows = random.Random(SEED), []
    tables = np.zeros(heard.speaker.max() + 1, int)
    np.maximum.at(tables, heard.speaker, heard.table)
    for fold in range(FOLDS):
        apart = tables[heard.speaker] % FOLDS == fold
        centre, matrix = projection(heard, ~apart)
        seated: dict = defaultdict(lambda: defaultdict(lambda: defaultdict(list)))
        for at in np.flatnonzero(apart & (heard.table != NO_TABLE)):
            voice = Voiceprint(tuple(matrix @ (heard.numbers[at] - centre)), heard.seconds[at])
            seated[heard.table[at]][heard.speaker[at]][heard.clip[at]].append(voice)
        rooms = [[list(own.values()) for own in room.values()] for room in seated.values() if len(room) > 1]
        rows += [_pair(chance.choice(rooms), chance) for _ in range(PAIRS // FOLDS)]
    same, different = np.array(rows).transpose(1, 0, 2)
    signed, weights = np.concatenate([same, -different]), np.zeros(same.shape[1])
    for _ in range(25):
        missed = 1 / (1 + np.exp(signed @ weights))
        weights += np.linalg.solve(signed.T * (missed * (1 - missed)) @ signed, signed.T @ missed)
    return weights


def _pair(room: list, chance: random.Random) -> tuple[tuple[float, ...], ...]:
    """The cues for some of a person's speech against more of their own, and against a neighbour's."""
    own, other = (
        [chance.choice(clip) for clip in chance.sample(clips, len(clips))] for clips in chance.sample(room, 2)
    )
    new, known = chance.choice((1, 1, 1, 2, 3)), chance.randint(1, 7)
    return cues(own[:new], own[new : new + known]), cues(own[:new], other[:known])


if __name__ == "__main__":
    try:
        main()
    except (BadInput, Fault) as error:
        sys.exit(str(error))
