"""Whole games among bystanders: `python -m benchmarks.hearing.bystanders CORPUS`.

Four players, each with a voice of their own, say what a bot would play. Between their commands, another
player or a fifth person names a move that is legal just then. The same games are heard with and without
knowing voices. Nobody gives their name, so the host learns the voices from the moves alone.
"""

import argparse
import sys
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from random import Random

from benchmarks.hearing.conditions import CONDITIONS
from benchmarks.hearing.moves import WORDINGS, Wordings, is_checking, next_move, position, standing, worded
from benchmarks.hearing.playing import play
from benchmarks.hearing.report import share
from benchmarks.hearing.trials import HERE, SCRIPT, Trial
from benchmarks.rig.table import Table
from voice_host.core.happenings import Happening, Typed
from voice_host.core.intents import Intent
from voice_host.hearing.aliases import heard_grammar
from voice_host.hearing.ear import Ear
from voice_host.hearing.whisper.transcribing import Whisper
from voice_host.models import whisper_folder
from voice_host.storage.folders import read_yaml

REMARKS: Wordings = read_yaml(HERE / "remarks.yaml")
PLAYERS, GUEST = ("Ann", "Ben", "Nurul", "Linda"), "a fifth person"
VOICES = ("rms", "slt", "kal16", "awb", "en_US-ljspeech-medium")
COMMAND, BY_PLAYER, BY_GUEST = "command", "player's remark", "guest's remark"
REMARKS_A_COMMAND, BARE_REMARKS = 1 / 2, 1 / 3


@dataclass(frozen=True)
class Turn:
    kind: str
    speaker: str
    words: str
    # A remark that was played, or a command that was lost.
    wrong: bool
    asked: bool
    answer: str


class Game:
    """A second table is given only the typed commands. The one that listens is kept in step with it."""

    def __init__(self, game: str, seed: int, knows_voices: bool, condition: str, corpus: Path) -> None:
        self._game, self._seed, self._room = game, seed, (condition, corpus)
        self._knows_voices, self._ear = knows_voices, _ear(knows_voices)
        # What is drawn never depends on what the host did, so every run hears the same utterances.
        self._chance = Random(f"{game} {seed}")
        self._voices = dict(zip((*PLAYERS, GUEST), self._chance.sample(VOICES, len(VOICES)), strict=True))
        self._script, self._table = self._new_table(), self._new_table()
        self._history: list[Happening] = []

    def turns(self) -> Iterator[Turn]:
        script = self._script
        while not script.public.over and not script.match.humans_are_out:
            if not script.question and self._chance.random() < REMARKS_A_COMMAND:
                yield from self._remark()
            yield self._command()

    def _remark(self) -> Iterator[Turn]:
        script, chance, began = self._script, self._chance, len(self._history)
        if not (legal := script.match.legal_actions(script.public.actor)):
            return
        # The kind comes first, or a game's hundreds of accusations would crowd out the rest.
        kind = chance.choice(sorted({move.name for move in legal}))
        move = chance.choice([move for move in legal if move.name == kind])
        speaker = chance.choice([name for name in self._voices if name != script.public.actor])
        words, says_no = self._words(move, REMARKS, BARE_REMARKS), chance.random() < 0.5
        answer = self._hear(speaker, words)
        played = position(self._table) != position(script)
        asked = not played and self._table.question is not None
        if played:
            self._take_back(position(script), began)
        elif asked and (says_no or not is_checking(self._table)):
            self._handle(Typed("no"))
        yield Turn(BY_GUEST if speaker == GUEST else BY_PLAYER, speaker, words, played, asked, answer)

    def _command(self) -> Turn:
        script, began = self._script, len(self._history)
        speaker, before, typed = script.public.actor, position(script), script.next_words("normal")
        words = self._words(next_move(script), WORDINGS, 1 / 2)
        script.type(typed)
        answer = self._hear(speaker, words)
        asked = is_checking(self._table)
        # The host may check the words, and then whose they were.
        for _ in range(2):
            if is_checking(self._table):
                self._handle(Typed("yes"))
        if lost := standing(self._table) != standing(script):
            self._take_back(before, began)
            self._handle(Typed(typed))
        if standing(self._table) != standing(script):
            self._rewind(began)
            self._handle(Typed(typed))
        assert standing(self._table) == standing(script), f"the tables parted at '{typed}'"
        return Turn(COMMAND, speaker, words, lost, asked, answer)

    def _words(self, move: Intent, wordings: Wordings, bare: float) -> str:
        own = None if self._chance.random() < bare else worded(move, wordings, self._script, self._chance)
        return own or ("Yes." if move.name == "yes" else f"{self._script.in_words(move).capitalize()}.")

    def _hear(self, speaker: str, words: str) -> str:
        trial = Trial("game", words, None, self._game, self._voices[speaker])
        heard = play(self._ear, trial, *self._room, self._table.answer.expectation)
        self._table.said = []
        return " ".join(filter(None, map(self._handle, heard.utterances)))

    def _take_back(self, before: object, began: int) -> None:
        """By "undo" where that will do, so that the host keeps whatever the mistake has taught it."""
        if position(self._table) != before:
            self._handle(Typed("undo"))
            if self._table.question:
                self._handle(Typed("yes"))
        if position(self._table) != before:
            self._rewind(began)

    def _rewind(self, length: int) -> None:
        self._table = self._new_table()
        del self._history[length:]
        for happening in self._history:
            self._table.handle(happening)

    def _handle(self, happening: Happening) -> str:
        self._history.append(happening)
        return str(self._table.handle(happening))

    def _new_table(self) -> Table:
        return Table(self._game, ",".join(PLAYERS), seed=self._seed, knows_voices=self._knows_voices)


@cache
def _ear(knows_voices: bool) -> Ear:
    return Ear(Whisper(whisper_folder(), threads=1, voices=knows_voices), heard_grammar)


def report(runs: Mapping[str, Sequence[Turn]]) -> Iterator[str]:
    remarks = (BY_PLAYER, BY_GUEST)
    rows = [
        ("**Remarks played**", remarks, lambda turn: turn.wrong),
        ("Of those by another player", (BY_PLAYER,), lambda turn: turn.wrong),
        ("Of those by the fifth person", (BY_GUEST,), lambda turn: turn.wrong),
        ("Remarks asked about", remarks, lambda turn: turn.asked),
        ("**Commands lost**", (COMMAND,), lambda turn: turn.wrong),
        ("Commands asked about", (COMMAND,), lambda turn: turn.asked),
    ]
    yield f"| Measure | {' | '.join(f'Voices {name}' for name in runs)} |\n|---|{'---|' * len(runs)}"
    for title, kinds, test in rows:
        columns = ([test(turn) for turn in turns if turn.kind in kinds] for turns in runs.values())
        yield f"| {title} | {' | '.join(map(share, columns))} |"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpus", type=Path)
    parser.add_argument("--games", nargs="+", choices=SCRIPT["games"], default=list(SCRIPT["games"]))
    parser.add_argument("--condition", choices=CONDITIONS, default="table")
    parser.add_argument("--seeds", type=int, nargs="+", default=[1], metavar="SEED", help="a game for each")
    parser.add_argument("--voices", nargs="+", choices=("off", "on"), default=["off", "on"])
    options = parser.parse_args()
    runs: dict[str, list[Turn]] = {setting: [] for setting in options.voices}
    for setting, turns in runs.items():
        for seed in options.seeds:
            for game in options.games:
                played = Game(game, seed, setting == "on", options.condition, options.corpus)
                for at, turn in enumerate(played.turns()):
                    turns.append(turn)
                    if turn.wrong or turn.asked:
                        print(setting, game, seed, at, turn, file=sys.stderr)
    print(*report(runs), sep="\n")


if __name__ == "__main__":
    main()
