"""Standard input, however it is encoded and however it is cut into reads."""

import pytest

from voice_host.console import keyboard


@pytest.mark.parametrize("size", [1, 5, 4096])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be"])
def test_marked_text_reads_the_same_in_pieces_of_any_size(monkeypatch, encoding, size):
    piped = "\ufeffZoë\r\n\r\nyes\rno".encode(encoding)
    monkeypatch.setattr(
        keyboard, "_chunks", lambda: (piped[n : n + size] for n in range(0, len(piped), size))
    )

    assert list(keyboard.input_lines()) == ["Zoë", "", "yes", "no"]


@pytest.mark.parametrize(
    ("piped", "lines"), [(b"y", ["y"]), (b"\0\1\nZo\xeb\nZo\xc3\xab\n", ["\0\1", "Zo\ufffd", "Zoë"])]
)
def test_all_else_is_utf_8_whatever_it_begins_with(monkeypatch, piped, lines):
    monkeypatch.setattr(keyboard, "_chunks", lambda: [piped])

    assert list(keyboard.input_lines()) == lines


def test_a_first_press_of_enter_waits_for_no_other(monkeypatch):
    keys = iter([b"\n", b"later\n"])
    monkeypatch.setattr(keyboard, "_chunks", lambda: keys)

    assert next(keyboard.input_lines()) == ""
    assert list(keys) == [b"later\n"]
