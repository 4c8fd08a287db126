"""Standard input, however it is encoded and however it is cut into reads."""

import io
import subprocess
import sys

import pytest

from voice_host.console import keyboard


class Pipe(io.RawIOBase):
    """Gives one piece for each read, which a real pipe cannot be made to do."""

    def __init__(self, pieces):
        self.pieces = list(pieces)

    def readable(self):
        return True

    def readinto(self, buffer):
        piece = self.pieces.pop(0) if self.pieces else b""
        buffer[: len(piece)] = piece
        return len(piece)


@pytest.fixture
def piping(monkeypatch):
    def pipe(data, size=4096):
        raw = Pipe(data[n : n + size] for n in range(0, len(data), size))
        monkeypatch.setattr(keyboard, "open", lambda *_, **__: io.BufferedReader(raw), raising=False)
        return raw

    return pipe


@pytest.mark.parametrize("size", [1, 5, 4096])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be"])
def test_marked_text_reads_the_same_in_pieces_of_any_size(piping, encoding, size):
    piping("\ufeffZoë\r\n\r\nyes\rno".encode(encoding), size)

    assert list(keyboard.input_lines()) == ["Zoë", "", "yes", "no"]


@pytest.mark.parametrize("size", [1, 4096])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "cp1252"])
def test_an_accent_is_read_rightly_however_late_it_comes(piping, encoding, size):
    lines = ["y", "someone else", "é", "Zoë", "Søren\u2019s cards", "£5"]
    piping("\n".join(lines).encode(encoding), size)

    assert list(keyboard.input_lines()) == lines


@pytest.mark.parametrize(
    ("piped", "lines"),
    [
        (b"y", ["y"]),
        (b"\0\1\nZo\xeb\nZo\xc3\xab\n", ["\0\1", "Zoë", "Zoë"]),
        ("\x1b[AZoë\n".encode(), ["\x1b[AZoë"]),
        (f"a{'é' * 9000}\nyes\n".encode(), [f"a{'é' * 1999}", "yes"]),
    ],
    ids=["unended", "binary", "arrow key", "long"],
)
def test_an_odd_line_spoils_no_other(piping, piped, lines):
    piping(piped)

    assert list(keyboard.input_lines()) == lines


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
@pytest.mark.parametrize("first", ["", "y"])
def test_a_first_line_waits_for_no_other(piping, first, encoding):
    pipe = piping(f"{first}\n".encode(encoding))
    pipe.pieces.append(b"later\n")

    assert next(keyboard.input_lines()) == first
    assert pipe.pieces == [b"later\n"]


def test_the_program_can_end_while_the_keyboard_is_still_being_read():
    program = """
import asyncio
from voice_host.console.keyboard import typed_lines
async def first():
    print((await anext(typed_lines())).line)
    await asyncio.sleep(0.1)
asyncio.run(first())
"""
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with subprocess.Popen([sys.executable, "-c", program], **pipes) as process:
        print("y", file=process.stdin, flush=True)

        assert (process.wait(timeout=60), process.stdout.read()) == (0, "y\n")
