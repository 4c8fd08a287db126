"""The real `voice-host` program, run as a player would run it."""

import json
import re
import subprocess
import sys
from contextlib import contextmanager

from benchmarks.rig.pulse import wait_until

COMMAND = [sys.executable, "-m", "voice_host"]
LOOPBACK = ["--bind", "127.0.0.1", "--port", "0"]


def run(*arguments, typed="", encoding="utf-8", **options):
    command = [*COMMAND, *map(str, arguments)]
    return subprocess.run(
        command, input=typed, capture_output=True, encoding=encoding, timeout=900, **options
    )


def play(*arguments, typed=""):
    """A typed game, to the end of its input."""
    return run("play", "--text", *LOOPBACK, *arguments, typed=typed)


def read_transcript(path):
    lines = path.read_text(encoding="utf-8").split("\n")[:-1] if path.exists() else []
    return [json.loads(line) for line in lines]


class Running:
    def __init__(self, process, transcript):
        self.process = process
        self._transcript = transcript

    @property
    def lines(self):
        return read_transcript(self._transcript)

    @property
    def line_count(self):
        return self._transcript.read_bytes().count(b"\n")

    def said(self, to="table"):
        return [line["text"] for line in self.lines if line.get("to") == to]

    def wait_for(self, words, times=1):
        def has_said():
            assert self.process.poll() is None, "the host has stopped"
            return sum(words in text for text in self.said()) >= times

        wait_until(has_said, f"the host to say '{words}'")

    def pair_url(self, player):
        wait_until(lambda: any(line.get("pair") == player for line in self.lines), f"{player}'s address")
        return [line["url"] for line in self.lines if line.get("pair") == player][-1]

    def invitation(self):
        """The address and the code, as the host last said them."""
        address, code = re.findall(r"open (\S+) in its browser.*?code ([\d ]+)", " ".join(self.said()))[-1]
        return f"http://{address}", code.replace(" ", "")

    def type(self, line):
        print(line, file=self.process.stdin, flush=True)


@contextmanager
def running(folder, *arguments, env=None, start=subprocess.Popen):
    """`voice-host play` in the background, its keyboard open."""
    transcript = folder / "transcript.jsonl"
    transcript.unlink(missing_ok=True)
    command = [*COMMAND, "play", *LOOPBACK, "--transcript", str(transcript), *map(str, arguments)]
    with start(command, stdin=subprocess.PIPE, stdout=subprocess.DEVNULL, text=True, env=env) as process:
        try:
            yield Running(process, transcript)
        finally:
            process.kill()
