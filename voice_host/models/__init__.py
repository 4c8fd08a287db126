"""The speech models. A call returns at once, offline, if its model is ready, and else fetches it."""

from pathlib import Path

from voice_host.core.errors import BadInput
from voice_host.models import catalogue
from voice_host.models.cache import cache_folder, is_ready, ready_folder
from voice_host.models.checksums import is_intact
from voice_host.storage.settings import Settings


def whisper_folder() -> Path:
    """Whisper base in 8 bits, with its tokenizer.json."""
    return ready_folder(catalogue.whisper())


def whisper_small_folder() -> Path:
    return ready_folder(catalogue.whisper_small())


def vosk_folder() -> Path:
    return ready_folder(catalogue.vosk())


def voice_detector_file() -> Path:
    """It is small enough to be verified at every start."""
    return ready_folder(catalogue.voice_detector(), verify=True) / catalogue.SILERO_FILE


def voice_file(name: str) -> Path:
    """The .onnx of a Piper voice, with its .onnx.json beside it. `name` may be the path of one's own."""
    return catalogue.own_voice(name) or ready_folder(catalogue.voice(name)) / f"{name}.onnx"


def fetch_recognizer(settings: Settings, *, verify: bool = False) -> None:
    """`verify` reads every byte of a model that is already here, and fetches a damaged one again."""
    for model in (*_recognizer_models(settings), catalogue.voice_detector()):
        ready_folder(model, verify=verify)


def has_recognizer(settings: Settings) -> bool:
    """Quick enough for every start, since it checks only the sizes. Nothing is fetched."""
    try:
        models = [*_recognizer_models(settings), catalogue.voice_detector()]
    except BadInput:
        return False
    return all(is_intact(cache_folder() / model.name, verify=False) for model in models)


def fetch_encoder() -> None:
    ready_folder(catalogue.encoder(), verify=True)


def fetch_voices(settings: Settings, *, verify: bool = False) -> None:
    """The guest's too, since the network may be gone by the time a bot first speaks."""
    for model in _voice_models(settings):
        ready_folder(model, verify=verify)


def unready_models(settings: Settings) -> list[str]:
    """The names of those that are missing or damaged. Nothing is fetched."""
    always = (catalogue.voice_detector(), catalogue.encoder())
    models = [*_recognizer_models(settings), *always, *_voice_models(settings)]
    return [model.name for model in models if not is_ready(model)]


def _recognizer_models(settings: Settings) -> list[catalogue.Model]:
    if settings.recognizer == "whisper":
        return [catalogue.whisper(), *[catalogue.whisper_small()] * settings.second_opinion]
    if not settings.vosk_model:
        return [catalogue.vosk()]
    if not settings.vosk_model.expanduser().is_dir():
        raise BadInput(f"The Vosk model folder {settings.vosk_model} does not exist.")
    return []


def _voice_models(settings: Settings) -> list[catalogue.Model]:
    names = (settings.voice, settings.guest_voice)
    return [catalogue.voice(name) for name in names if not catalogue.own_voice(name)]
