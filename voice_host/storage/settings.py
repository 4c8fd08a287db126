"""The settings: config/settings.yaml, under the player's own file, under `--config`."""

from pathlib import Path
from typing import Literal

from pydantic import BaseModel, ConfigDict, Field, field_validator

from voice_host.core.errors import BadInput
from voice_host.games.protocol import Names
from voice_host.storage.folders import data_folder, load_config, own_file
from voice_host.storage.overrides import folded, sound_lines
from voice_host.storage.slips import refuse
from voice_host.storage.yaml_files import file_text

NAME = "settings.yaml"


class Settings(BaseModel):
    """config/settings.yaml explains each key."""

    model_config = ConfigDict(extra="forbid", frozen=True)

    recognizer: Literal["whisper", "vosk"]
    second_opinion: bool
    know_voices: bool
    vosk_model: Path | None
    microphone: str | None
    loudspeaker: str | None
    voice: str
    guest_voice: str
    ambience: bool
    half_duplex: bool
    listen: Literal["always", "name", "push-to-talk"]
    plain: bool
    bind: str
    port: int = Field(ge=0, le=65535)
    level: Literal["easy", "normal", "expert"]
    ending: Literal["inheritance", "case"]
    puzzle: Literal["fresh", "booklet"]
    house_rules: Names
    deductions: bool

    @field_validator("vosk_model")
    @classmethod
    def _from_home(cls, folder: Path | None) -> Path | None:
        return folder.expanduser() if folder else None


def load_settings(extra: Path | None = None) -> Settings:
    try:
        return load_config(Settings, NAME, extra=extra)
    except BadInput as error:
        refuse(error)
    # One wrong line must not cost a saved game its microphone.
    theirs = [path for path in (own_file(NAME), extra) if path]
    settings = sound_lines(Settings, data_folder("config") / NAME, theirs)
    # Nor may a spoilt `bind` open the page to a network that its writer had shut out.
    written = [
        line for path in theirs for line in file_text(path).splitlines() if folded(line).startswith("bind")
    ]
    is_lost = bool(written) and settings.bind not in written[-1]
    return settings.model_copy(update={"bind": "127.0.0.1"}) if is_lost else settings
