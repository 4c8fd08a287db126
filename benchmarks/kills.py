"""Kills the real program at random, and checks how it resumes: `python -m benchmarks.kills [N]`."""

import gc
import json
import multiprocessing
import os
import sys
from collections import Counter
from importlib import import_module
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from typing import Any
from unittest.mock import patch

from benchmarks.rig.kills import Outcome, survives_kills
from benchmarks.rig.program import COMMAND
from benchmarks.rig.table import Table, shelf
from voice_host import __main__ as program
from voice_host.games import GAMES

KILLS_A_GAME = 10
# What the program imports only once it has started.
LATE_IMPORTS = (
    "voice_host.commands",
    "voice_host.app.launch",
    "uvicorn.protocols.http.auto",
    "uvicorn.protocols.websockets.websockets_sansio_impl",
)


class Forked:
    """Stands in for `Popen`. Starting is most of a kill's cost, so each host is forked from this process."""

    def __init__(self, command: list[str], env: dict[str, str], **_: Any) -> None:
        keyboard, keys = os.pipe()
        self.stdin = os.fdopen(keys, "w")
        self._process = multiprocessing.get_context("fork").Process(
            target=self._run, args=(command[len(COMMAND) :], env, keyboard)
        )
        self._process.start()
        os.close(keyboard)
        self.kill, self.wait = self._process.kill, self._process.join

    def _run(self, arguments: list[str], env: dict[str, str], keyboard: int) -> None:
        self.stdin.close()
        os.dup2(keyboard, 0)
        os.dup2(os.open(os.devnull, os.O_WRONLY), 1)
        os.environ.update(env)
        sys.argv[1:] = arguments
        loaded = shelf()
        with (
            patch("voice_host.commands.play.load_shelf", lambda *_: loaded),
            patch("voice_host.storage.game_files.load_shelf", lambda *_: loaded),
        ):
            program.main()

    def poll(self) -> int | None:
        return self._process.exitcode

    def __enter__(self) -> "Forked":
        return self

    def __exit__(self, *_: object) -> None:
        self.wait()
        self.stdin.close()


def warm_up() -> None:
    for module in LATE_IMPORTS:
        import_module(module)
    for game in GAMES:
        table = Table(game, rich=True)
        table.type("help")
        table.phone("Ann")
    # A fork's collector would otherwise touch, and so copy, all of it.
    gc.freeze()


def main(kills: int = 2000) -> int:
    warm_up()
    outcomes: list[Outcome] = []
    for number, first in enumerate(range(0, kills, KILLS_A_GAME)):
        game, count = list(GAMES)[number % len(GAMES)], min(KILLS_A_GAME, kills - first)
        with TemporaryDirectory() as folder:
            outcomes += survives_kills(game, count, Random(number), Path(folder), Forked)
    faults = Counter(fault for outcome in outcomes for fault in outcome.faults)
    report = {
        "kills": len(outcomes),
        "resumed_whole": sum(not outcome.faults for outcome in outcomes),
        "with_a_question_open": sum(outcome.question_was_open for outcome in outcomes),
        "in_mid_write": sum(outcome.in_mid_write for outcome in outcomes),
        "faults": faults,
    }
    print(json.dumps(report))
    return bool(faults)


if __name__ == "__main__":
    sys.exit(main(*map(int, sys.argv[1:])))
