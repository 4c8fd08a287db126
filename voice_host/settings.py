"""The settings: config/settings.yaml, under the player's own file, under `--config`."""

from pathlib import Path
from typing import Literal

from pydantic import BaseModel, ConfigDict

from voice_host.files import data_folder, home_folder, read_yaml


class Settings(BaseModel):
    """config/settings.yaml explains each key."""

    model_config = ConfigDict(extra="forbid", frozen=True)

    recognizer: Literal["whisper", "vosk"]
    vosk_model: Path | None
    microphone: str | None
    loudspeaker: str | None
    voice: str
    guest_voice: str
    half_duplex: bool
    listen: Literal["always", "name", "push-to-talk"]
    bind: str
    port: int


def load_settings(extra: Path | None = None) -> Settings:
    values = read_yaml(data_folder("config") / "settings.yaml")
    own = home_folder() / "settings.yaml"
    for path in [own if own.exists() else None, extra]:
        if path:
            values |= read_yaml(path)
    return Settings.model_validate(values)
