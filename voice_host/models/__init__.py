"""The speech models. Each call returns at once, offline, when its model is ready, and fetches it otherwise."""

from pathlib import Path

from voice_host.models import catalogue
from voice_host.models.cache import ready_folder


def whisper_folder() -> Path:
    """Whisper base for CTranslate2, with its tokenizer.json."""
    return ready_folder(catalogue.whisper())


def vosk_folder() -> Path:
    return ready_folder(catalogue.vosk())


def voice_file(name: str) -> Path:
    """The .onnx of a Piper voice, with its .onnx.json beside it. `name` may be the path of one's own."""
    return catalogue.own_voice(name) or ready_folder(catalogue.voice(name)) / f"{name}.onnx"
