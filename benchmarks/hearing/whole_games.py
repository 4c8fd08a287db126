"""Whole games as they are played: `python -m benchmarks.hearing.whole_games CORPUS`.

Three players say what a bot would play, half in set phrases and half in words of their own, with chatter
between. All of it goes through the real ear to a real host, so the legal moves and open questions count.
`benchmarks.hearing.bystanders` plays such games among people whose remarks are legal moves.
"""

import argparse
import sys
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import cycle
from pathlib import Path
from random import Random

from benchmarks.hearing.conditions import CONDITIONS
from benchmarks.hearing.moves import WORDINGS, is_checking, next_move, position, standing, worded
from benchmarks.hearing.playing import Outcome, ear_for, play
from benchmarks.hearing.report import share
from benchmarks.hearing.trials import HELD_OUT_VOICES, SCRIPT, VOICES, Trial, chatter
from benchmarks.rig.table import Table

PLAYERS = ("Ann", "Ben", "Nurul")
SET_PHRASE, OWN_WORDS, CHATTER = "set phrases", "own words", "chatter"
CHATTER_A_COMMAND = 1 / 3


@dataclass(frozen=True)
class Turn:
    """One utterance, and what the host made of it."""

    heard: Outcome
    # For chatter, right means that the host kept silent.
    right: bool
    asked: bool
    wrong_act: bool
    answer: str


class Game:
    """After a miss or a wrong act the move is typed in its place, so every run meets the same moments."""

    def __init__(self, game: str, seed: int, held_out: bool, condition: str, corpus: Path) -> None:
        self._game, self._seed, self._held_out, self._room = game, seed, held_out, (condition, corpus)
        self._chance = Random(f"{game} {seed}")
        self._voices = HELD_OUT_VOICES if held_out else self._chance.sample(VOICES, len(PLAYERS))
        self._typed: list[str] = []
        self._script = self._replay()

    def turns(self) -> Iterator[Turn]:
        lines = [
            line.source for line in chatter() if (line.game, line.held_out) == (self._game, self._held_out)
        ]
        talk = cycle(self._chance.sample(lines, len(lines)))
        table = self._replay()
        while not self._script.public.over and not self._script.match.humans_are_out:
            if not table.question and self._chance.random() < CHATTER_A_COMMAND:
                yield (turn := self._chat(table, next(talk)))
                table = table if turn.right else self._replay()
            yield (turn := self._command(table))
            table = table if turn.right else self._replay()

    def _chat(self, table: Table, line: str) -> Turn:
        before = position(table)
        heard, answer = self._hear(table, CHATTER, line, self._chance.choice(self._voices))
        return Turn(heard, not answer, is_checking(table), position(table) != before, answer)

    def _command(self, table: Table) -> Turn:
        script, before = self._script, position(table)
        move = next_move(script)
        voice = self._voices[PLAYERS.index(script.public.actor) % len(self._voices)]
        words = script.next_words("normal")
        own = worded(move, WORDINGS, script, self._chance) if self._chance.random() < 0.5 else None
        script.type(words)
        self._typed.append(words)
        heard, answer = self._hear(
            table, OWN_WORDS if own else SET_PHRASE, own or f"{words.capitalize()}.", voice
        )
        wrong_act = position(table) not in (before, position(script))
        if asked := is_checking(table):
            table.type("yes")
        return Turn(heard, standing(table) == standing(script), asked, wrong_act, answer)

    def _hear(self, table: Table, kind: str, words: str, voice: str) -> tuple[Outcome, str]:
        trial = Trial(kind, words, None, self._game, voice, held_out=self._held_out)
        heard = play(ear_for("whisper"), trial, *self._room, table.answer.expectation)
        table.said = []
        return heard, " ".join(filter(None, map(table.handle, heard.utterances)))

    def _replay(self) -> Table:
        table = Table(self._game, ",".join(PLAYERS), seed=self._seed)
        for line in self._typed:
            table.type(line)
        return table


def report(turns: Sequence[Turn]) -> Iterator[str]:
    spoken = (SET_PHRASE, OWN_WORDS)
    rows = [
        ("Right: set phrases", (SET_PHRASE,), lambda turn: turn.right),
        ("Right: own words", (OWN_WORDS,), lambda turn: turn.right),
        ("**Right: all commands**", spoken, lambda turn: turn.right),
        ("Needed a confirmation", spoken, lambda turn: turn.asked),
        ("Cut short", spoken, lambda turn: turn.heard.cut_short),
        ("**Wrong acts, chatter included**", (*spoken, CHATTER), lambda turn: turn.wrong_act),
        ("Chatter that got any answer", (CHATTER,), lambda turn: not turn.right),
    ]
    yield "| Measure | Tuning voices | Held-out voices |\n|---|---|---|"
    for title, kinds, test in rows:
        among = [turn for turn in turns if turn.heard.trial.group in kinds]
        columns = (
            [test(turn) for turn in among if turn.heard.trial.held_out == apart] for apart in (False, True)
        )
        yield f"| {title} | {' | '.join(map(share, columns))} |"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpus", type=Path)
    parser.add_argument("--games", nargs="+", choices=SCRIPT["games"], default=list(SCRIPT["games"]))
    parser.add_argument("--condition", choices=CONDITIONS, default="table")
    parser.add_argument("--tuning", type=int, nargs="*", default=[1], metavar="SEED", help="a game for each")
    parser.add_argument("--held-out", type=int, nargs="*", default=[2], metavar="SEED")
    options = parser.parse_args()
    turns = []
    for held_out, seeds in ((False, options.tuning), (True, options.held_out)):
        for game in (
            Game(name, seed, held_out, options.condition, options.corpus)
            for seed in seeds
            for name in options.games
        ):
            for turn in game.turns():
                turns.append(turn)
                if not turn.right:
                    said, mark = turn.heard.trial, "wrong act" if turn.wrong_act else "missed"
                    print(
                        mark,
                        said.voice,
                        repr(said.source),
                        turn.heard.texts,
                        turn.answer[:80],
                        file=sys.stderr,
                    )
    print(*report(turns), sep="\n")


if __name__ == "__main__":
    main()
