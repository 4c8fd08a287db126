"""What the models' native libraries need before they can be trusted with the process."""

import ctypes
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

from voice_host.core.errors import Fault

if TYPE_CHECKING:
    import onnxruntime

NO_RUNTIME = (
    "Windows lacks the Microsoft Visual C++ runtime, which speech needs: "
    "install it from https://aka.ms/vs/17/release/vc_redist.x64.exe and start again."
)


def open_session(
    model: Path | bytes, options: "onnxruntime.SessionOptions"
) -> "onnxruntime.InferenceSession":
    """The one way to load a model into onnxruntime, so that no process is left reporting to its makers."""
    import onnxruntime

    # Older Windows builds ignore ORT_DISABLE_TELEMETRY.
    onnxruntime.disable_telemetry_events()
    return onnxruntime.InferenceSession(model, options, providers=["CPUExecutionProvider"])


@contextmanager
def missing_runtime_explained() -> Iterator[None]:
    try:
        yield
    except ImportError as error:
        # Python's own words, which stay English whatever language Windows is in.
        if "DLL load failed" in str(error):
            raise Fault(NO_RUNTIME) from error
        raise


def narrow_path(folder: Path, remedy: str) -> Path:
    """The folder by a name that espeak-ng and Vosk can open. On Windows they misread all but ASCII."""
    if sys.platform != "win32" or str(folder).isascii():
        return folder
    short = _short_name(folder)
    if not short or not short.isascii():
        raise Fault(f"Speech cannot load from {folder}, whose name has letters outside A to Z: {remedy}.")
    return Path(short)


def _short_name(folder: Path) -> str:
    """Windows keeps a plain name such as JOSE~1 for each folder, unless the drive has that switched off."""
    name = ctypes.create_unicode_buffer(32_768)
    if sys.platform == "win32":
        ctypes.windll.kernel32.GetShortPathNameW(str(folder), name, len(name))
    return name.value
