"""Faults that only Windows has, each played as closely as another system can."""

import mimetypes
import os
import subprocess
import sys
from http.client import HTTPConnection
from pathlib import Path
from unittest.mock import Mock, patch

import pytest

from tests.phone.hosting import Hosting
from tests.support.program import run
from voice_host.core.errors import Fault
from voice_host.models import native
from voice_host.phone.looks import PAGE


def test_a_missing_visual_c_runtime_is_named_in_one_line(tmp_path):
    (tmp_path / "onnxruntime.py").write_text(
        "raise ImportError('DLL load failed while importing onnxruntime_pybind11_state: Module introuvable.')"
    )
    paths = os.pathsep.join([str(tmp_path), *sys.path])

    result = run("demo", "--output", tmp_path / "demo.wav", env=os.environ | {"PYTHONPATH": paths})

    assert (result.returncode, result.stderr) == (1, f"{native.NO_RUNTIME}\n")


@pytest.mark.parametrize(
    ("platform", "folder", "given"),
    [("win32", "C:/Users/José", "C:/Users/JOSE~1"), ("win32", "C:/Jo", "C:/Jo"), ("linux", "/José", "/José")],
)
def test_espeak_and_vosk_get_a_folders_short_name_where_they_would_misread_its_own(
    monkeypatch, platform, folder, given
):
    monkeypatch.setattr(sys, "platform", platform)
    monkeypatch.setattr(native, "_short_name", lambda folder: "C:/Users/JOSE~1")

    assert native.narrow_path(Path(folder), "move it") == Path(given)


def test_a_drive_with_no_short_names_gets_the_cause_and_the_remedy(monkeypatch):
    monkeypatch.setattr(sys, "platform", "win32")
    monkeypatch.setattr(native, "_short_name", str)

    with pytest.raises(Fault, match=r"José, whose name has letters outside A to Z: move it\."):
        native.narrow_path(Path("D:/José"), "move it")


def test_the_keyboard_is_read_through_the_file_that_turns_a_console_into_utf_8():
    program = """
import os
os.read = lambda *_: "Zoë".encode("cp850")
from voice_host.console.keyboard import input_lines
print(ascii(next(input_lines())))
"""
    read = subprocess.check_output([sys.executable, "-c", program], input="Zoë\n".encode(), timeout=60)

    assert read.strip() == ascii("Zoë").encode()


def test_every_kind_of_file_on_the_page_keeps_its_type_whatever_the_system_says():
    examples = {path.suffix: path.relative_to(PAGE).as_posix() for path in PAGE.rglob("*.*")}
    for ending in examples:
        mimetypes.add_type("text/plain", ending)
    host, kinds = Hosting(), {}
    try:
        for ending, path in examples.items():
            connection = HTTPConnection("127.0.0.1", host.port, timeout=60)
            connection.request("HEAD", f"/{path}")
            kinds[ending] = connection.getresponse().headers.get_content_type()
            connection.close()
    finally:
        host.close()

    assert kinds == {
        ".css": "text/css",
        ".html": "text/html",
        ".js": "text/javascript",
        ".svg": "image/svg+xml",
    }


def test_telemetry_is_switched_off_before_a_model_is_loaded_as_older_windows_builds_need():
    """onnxruntime cannot be asked whether it is reporting, so the calls to it are watched."""
    import onnxruntime
    from onnxruntime.datasets import get_example

    with (
        patch("onnxruntime.disable_telemetry_events", wraps=onnxruntime.disable_telemetry_events) as off,
        patch("onnxruntime.InferenceSession", wraps=onnxruntime.InferenceSession) as load,
    ):
        calls = Mock()
        calls.attach_mock(off, "off")
        calls.attach_mock(load, "load")
        native.open_session(get_example("sigmoid.onnx"), onnxruntime.SessionOptions())

    assert [name for name, *_ in calls.mock_calls] == ["off", "load"]
