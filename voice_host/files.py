"""Finds and reads our data folders, and the player's own files that override them."""

import os
from pathlib import Path
from typing import Any, TypeVar

import platformdirs
import yaml
from pydantic import BaseModel, ValidationError

from voice_host.errors import BadInput

Document = dict[str, Any]
Model = TypeVar("Model", bound=BaseModel)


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


def _merged(under: Document, over: Document) -> Document:
    both = {key for key in over if isinstance(over[key], dict) and isinstance(under.get(key), dict)}
    return under | over | {key: _merged(under[key], over[key]) for key in both}


def load_config(model: type[Model], *names: str, extra: Path | None = None) -> Model:
    """These files of config/, each over the last, then the player's own copies of them, then `extra`."""
    ours = [data_folder("config") / name for name in names]
    theirs = [path for name in names if (path := home_folder() / name).exists()]
    paths = [*ours, *theirs, *([extra] if extra else [])]
    document: Document = {}
    for path in paths:
        document = _merged(document, read_yaml(path))
    try:
        return model.model_validate(document)
    except ValidationError as error:
        first = error.errors()[0]
        raise BadInput(f"{paths[-1]}: '{'.'.join(map(str, first['loc']))}': {first['msg']}.") from error


def grammar_documents(game: str | None) -> list[Document]:
    """The common grammar, then the game's."""
    names = ["common", game] if game else ["common"]
    return [read_yaml(data_folder("grammars") / f"{name}.yaml") for name in names]
