"""Finds and reads our data folders, and the player's own files that override them."""

import os
from pathlib import Path
from typing import Any

import platformdirs
import yaml

from voice_host.errors import BadInput

Document = dict[str, Any]


def data_folder(name: str) -> Path:
    """`audio`, `config` or `grammars`: from the checkout if this is one, else from the wheel."""
    package = Path(__file__).parent
    in_checkout = (package.parent / "pyproject.toml").exists() and (package.parent / name).is_dir()
    return package.parent / name if in_checkout else package / "data" / name


def home_folder() -> Path:
    """Where saves, settings and overrides live."""
    return Path(os.environ.get("VOICE_HOST_HOME") or platformdirs.user_data_path("voice-host"))


def read_yaml(path: Path) -> Document:
    try:
        document = yaml.safe_load(path.read_bytes())
    except OSError as error:
        raise BadInput(f"Cannot read {path}: {error.strerror}.") from error
    except yaml.YAMLError as error:
        raise BadInput(f"{path} is not valid YAML: {' '.join(str(error).split())}") from error
    if not isinstance(document, dict | None):
        raise BadInput(f"{path} should hold keys and values.")
    return document or {}


def grammar_documents(game: str | None) -> list[Document]:
    """The common grammar, then the game's."""
    names = ["common", game] if game else ["common"]
    return [read_yaml(data_folder("grammars") / f"{name}.yaml") for name in names]
