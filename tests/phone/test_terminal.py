"""The terminal: a level meter and colour for the eye, and whole plain lines for a screen reader or a pipe."""

import io
import os
import sys

import pytest

from voice_host.console.terminal import Terminal
from voice_host.core.intents import Intent, Reading, Verdict
from voice_host.games.events import news
from voice_host.host.conversation.dialogue import Said

NAME = "[red]Ann[/red] :smile:"


@pytest.fixture
def printed(monkeypatch):
    """Plays a short scene on a real pseudo-terminal or a pipe, and returns what came out."""

    def scene(*, tty, plain=False, term="xterm"):
        monkeypatch.setenv("TERM", term)
        monkeypatch.setenv("COLUMNS", "80")
        monkeypatch.setenv("LINES", "24")
        reader, writer = os.openpty() if tty else os.pipe()
        with io.FileIO(reader) as screen, os.fdopen(writer, "w") as stream, monkeypatch.context() as patch:
            patch.setattr(sys, "stdout", stream)
            terminal = Terminal(plain=plain)
            terminal.level(0.5)
            terminal.level(0)
            terminal.heard(Reading("pass the crisps", Verdict.IGNORE))
            terminal.heard(Reading("roll", Verdict.ACT, Intent("roll")))
            terminal.said([Said(news("turn"), f"{NAME}'s turn.", "turn")])
            terminal.close()
            print("END", end="", flush=True)
            output = b""
            while not output.endswith(b"END"):
                output += screen.read(4096)
        return output.decode().replace("\r\n", "\n").removesuffix("END")

    return scene


@pytest.mark.parametrize("how", [{"tty": False}, {"tty": True, "plain": True}, {"tty": True, "term": "dumb"}])
def test_it_prints_plain_lines_when_asked_or_piped(printed, how):
    assert printed(**how) == f"> roll\n{NAME}'s turn.\n"


def test_a_screen_gets_a_meter_on_a_row_of_its_own_and_has_the_row_back_afterwards(printed):
    output = printed(tty=True)

    assert "\x1b[24;1H\x1b[2KMicrophone [############............]" in output
    assert "Microphone [########................]" in output
    assert output.index("\x1b[1;23r") < output.index("> roll") < output.index("\x1b[r")
    assert f"{NAME}'s turn." in output
    assert "crisps" not in output
