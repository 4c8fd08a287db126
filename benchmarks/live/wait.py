"""Our wait beside a stock pipeline's, idle CPU and memory: `python -m benchmarks.live.wait CORPUS`.

The real `voice-host play` runs on a virtual microphone and loudspeaker. Run it on an idle machine.
"""

import argparse
import signal
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import ExitStack, closing
from itertools import chain, islice
from pathlib import Path

import numpy as np
import psutil

from benchmarks.hearing.conditions import staged
from benchmarks.live.commands import GAME, Command, in_own_words, rooms, searches
from benchmarks.live.stopwatch import ALIGNED_SECONDS, Exchange, Tap
from benchmarks.rig.program import running
from benchmarks.rig.pulse import AUDIBLE, Pulse, wait_until
from voice_host.app.checkup.first_run import MARK
from voice_host.sound.samples import HEARING_RATE

GIVE_UP_SECONDS, IDLE_SECONDS = 12, 20
Row = tuple[Command, str, Exchange]


class Bench:
    def __init__(self, pulse: Pulse, corpus: Path, stack: ExitStack) -> None:
        self.pulse, self._corpus = pulse, corpus
        self._taps = [
            stack.enter_context(closing(Tap(pulse, name))) for name in ("microphone", "loudspeaker")
        ]

    def ask(self, command: Command) -> Exchange:
        sound, began = staged(command.sound, "quiet", self._corpus), time.monotonic()
        self.pulse.play(sound)

        def answered() -> bool:
            early = self._taps[1].since(began)[: -round(ALIGNED_SECONDS * HEARING_RATE)]
            return (np.abs(early) > AUDIBLE).any() or time.monotonic() > began + GIVE_UP_SECONDS

        while not answered():
            time.sleep(0.1)
        return Exchange(command.sound, sound, *(tap.since(began) for tap in self._taps))

    def wait_until_quiet(self) -> None:
        wait_until(lambda: np.abs(self._taps[1].since(time.monotonic() - 0.8)).max() <= AUDIBLE, "quiet")


def our_answers(bench: Bench, home: Path, entered: list[Command], searched: int, natural: int) -> list[Row]:
    rows = []
    with running(home, *GAME, env=bench.pulse.env | {"VOICE_HOST_HOME": str(home)}) as host:
        bench.pulse.wait_for_sound()
        time.sleep(5)
        for command in chain(entered, in_sight(rows, searched, natural)):
            host.type("stop")
            bench.wait_until_quiet()
            before = len(host.lines)
            exchange = bench.ask(command)
            rows.append((command, " ".join(line.get("text", "") for line in host.lines[before:]), exchange))
        host.type("stop")
        # Its likely answers are made ready first.
        time.sleep(5)
        report_cost(psutil.Process(host.process.pid), bench.pulse)
        began = time.monotonic()
        host.process.send_signal(signal.SIGTERM)
        status = host.process.wait()
        print(f"SIGTERM ends it in {time.monotonic() - began:.2f} s, with status {status}.")
    return rows


def in_sight(rows: list[Row], searched: int, natural: int) -> Iterator[Command]:
    """Searches of the pieces that the host has named by the time the first is wanted, in both manners."""
    said = " ".join(answer for _, answer, _ in rows)
    named = (command for command in searches() if command.text.removeprefix("search ") in said)
    yield from islice(named, searched)
    yield from map(in_own_words, named, range(natural))


def report_cost(host: psutil.Process, pulse: Pulse) -> None:
    processes = [host, *host.children(recursive=True)]
    hiss = np.random.default_rng(1).normal(0, 0.001, IDLE_SECONDS * HEARING_RATE).astype(np.float32)
    for process in processes:
        process.cpu_percent()
    pulse.play(hiss)
    shares = [process.cpu_percent() for process in processes]
    print(f"While nobody speaks: {sum(shares):.1f}% of one core {shares}.")
    peaks = [peak_megabytes(process) for process in processes]
    print(f"Peak memory, each process's peak added up: {sum(peaks)} MB {peaks}.")


def peak_megabytes(process: psutil.Process) -> int:
    status = Path(f"/proc/{process.pid}/status").read_text()
    return round(int(status.split("VmHWM:")[1].split()[0]) * 1024 / 1e6)


def stock_answers(bench: Bench, descriptions: list[Row]) -> list[Row]:
    arguments = [sys.executable, "-m", "benchmarks.live.stock", *(answer for _, answer, _ in descriptions)]
    with subprocess.Popen(arguments, env=bench.pulse.env, stdout=subprocess.PIPE) as stock:
        return [
            (command, answer, bench.ask(command))
            for (command, answer, _), _ready in zip(descriptions, stock.stdout, strict=True)
        ]


def timed(name: str, rows: list[Row]) -> np.ndarray:
    """A command that got no answer of its own counts as an endless wait."""
    waits = []
    for command, answer, exchange in rows:
        waits.append(exchange.waits(answer, command.particular))
        print(f"{name:6}{waits[-1][0]:5.2f} {waits[-1][1]:5.2f}  {command.text}: {answer[:50]}")
    return np.array(waits)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpus", type=Path)
    parser.add_argument("--rooms", type=int, default=9)
    parser.add_argument("--searches", type=int, default=21)
    parser.add_argument("--natural", type=int, default=12, help="further searches, in natural wordings")
    arguments = parser.parse_args()
    entered = rooms()[: arguments.rooms]
    with ExitStack() as stack:
        home = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        (home / MARK).touch()
        bench = Bench(stack.enter_context(closing(Pulse(home))), arguments.corpus, stack)
        our_rows = our_answers(bench, home, entered, arguments.searches, arguments.natural)
        stock_rows = stock_answers(bench, [row for row in our_rows[: len(entered)] if row[1]])
    ours, stock = timed("ours", our_rows), timed("stock", stock_rows)
    natural = np.array([command.natural for command, _, _ in our_rows])
    for column, measure in enumerate(["first sound", "first particular word"]):
        unit = np.median(stock[:, column])
        print(f"To the {measure}: stock {unit:.2f} s.")
        for manner, waits in (
            ("set phrases", ours[~natural, column]),
            ("natural wordings", ours[natural, column]),
        ):
            if len(waits):
                median, worst = np.median(waits), np.percentile(waits, 95, method="inverted_cdf")
                print(
                    f"  {len(waits)} {manner}: median {median:.2f} s ({median / unit:.3f} of it), "
                    f"95th percentile {worst:.2f} s ({worst / unit:.3f})."
                )


if __name__ == "__main__":
    main()
