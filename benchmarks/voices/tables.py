"""Seats recorded speakers at random tables, and asks the host's own code who spoke."""

import random
from collections import Counter
from collections.abc import Callable, Sequence
from typing import NamedTuple

import numpy as np

from voice_host.core.intents import Voiceprint
from voice_host.language.speakers import are_one_voice, are_two_voices, whose
from voice_host.sound.samples import HEARING_RATE, Samples

LENGTHS = (0.5, 1.2, 2.5)
PLAYERS, TIMES_HEARD = 4, 4
TABLES = 2000


class Utterance(NamedTuple):
    seconds: float
    # The clips that it was cut from.
    clips: tuple[int, ...]
    voice: Voiceprint


Speaker = Sequence[Utterance]


def utterances(clips: Sequence[Samples], hear: Callable[[Samples], Voiceprint]) -> Speaker:
    """One of each length from the start of each clip. A clip that is too short runs on into the next."""
    found = []
    for first in range(len(clips)):
        order = [(first + step) % len(clips) for step in range(len(clips))]
        ends = np.cumsum([len(clips[at]) for at in order])
        for seconds in LENGTHS:
            if (length := round(seconds * HEARING_RATE)) <= ends[-1]:
                used = tuple(order[: np.searchsorted(ends, length) + 1])
                sound = np.concatenate([clips[at] for at in used])[:length]
                found.append(Utterance(seconds, used, hear(sound)))
    return found


def tally(speakers: Sequence[Speaker], seconds: float, times: int = TIMES_HEARD) -> Counter[str]:
    """At each table one player says something new, and so does a fifth person, if there is one."""
    chance, counts = random.Random(0), Counter[str]()
    speakers = [speaker for speaker in speakers if len(_heard(speaker, times, chance)) == times]
    for _ in range(TABLES if len(speakers) >= PLAYERS else 0):
        player, *others = chance.sample(speakers, min(len(speakers), PLAYERS + 1))
        said = _says(player, seconds, chance)
        if not said or len(own := _heard(player, times, chance, but=said.clips)) < times:
            continue
        known = {str(seat): _heard(other, times, chance) for seat, other in enumerate(others[: PLAYERS - 1])}
        neighbour, known["own"] = known["0"], own
        name = whose(said.voice, known)
        counts.update(
            trials=1,
            named=name is not None,
            named_wrongly=name not in (None, "own"),
            one_as_one=are_one_voice([said.voice], own),
            one_as_two=are_two_voices([said.voice], own),
            two_as_one=are_one_voice([said.voice], neighbour),
            two_as_two=are_two_voices([said.voice], neighbour),
        )
        if len(others) == PLAYERS and (remark := _says(others[-1], seconds, chance)):
            counts.update(strangers=1, strangers_named=whose(remark.voice, known) is not None)
    return counts


def _says(speaker: Speaker, seconds: float, chance: random.Random) -> Utterance | None:
    fitting = [each for each in speaker if each.seconds == seconds]
    return chance.choice(fitting) if fitting else None


def _heard(speaker: Speaker, times: int, chance: random.Random, but: Sequence[int] = ()) -> list[Voiceprint]:
    """Utterances of any length that start in different clips, and hold nothing of the clips in `but`."""
    starts: dict[int, list[Voiceprint]] = {}
    for each in speaker:
        if set(but).isdisjoint(each.clips):
            starts.setdefault(each.clips[0], []).append(each.voice)
    return [chance.choice(starts[at]) for at in chance.sample(list(starts), min(times, len(starts)))]
