"""The folder of models. A model appears in it whole or not at all, with a record of its checksums."""

import os
import shutil
import sys
from pathlib import Path

import platformdirs
from filelock import FileLock

from voice_host.core.errors import Fault
from voice_host.models.catalogue import Model
from voice_host.models.checksums import is_intact, seal


def cache_folder() -> Path:
    default = platformdirs.user_cache_path("voice-host") / "models"
    return Path(os.environ.get("VOICE_HOST_MODELS") or default)


def ready_folder(model: Model, *, verify: bool = False) -> Path:
    """Fetches a model that is missing or damaged. Sizes are always checked; `verify` reads every byte."""
    folder = cache_folder() / model.name
    if is_intact(folder, verify=verify):
        return folder
    try:
        folder.parent.mkdir(parents=True, exist_ok=True)
        with FileLock(folder.with_name(f"{model.name}.lock")):
            # Another process may have done the work while we waited for the lock.
            if not is_intact(folder, verify=verify):
                _install(model, folder)
    except OSError as error:
        raise Fault(f"Cannot store {model.name} in {folder.parent}: {error.strerror or error}.") from error
    return folder


def is_ready(model: Model) -> bool:
    """Reads every byte, and fetches nothing."""
    return is_intact(cache_folder() / model.name, verify=True)


def _install(model: Model, folder: Path) -> None:
    if folder.exists():
        print(f"The model {model.name} is damaged, and must be fetched again.", file=sys.stderr)
    work = folder.with_name(f"{model.name}.partial")
    downloads, built = work / "downloads", work / "built"
    downloads.mkdir(parents=True, exist_ok=True)
    shutil.rmtree(built, ignore_errors=True)
    built.mkdir()
    # Imported here so that a host whose models are ready never loads a network client.
    from voice_host.models.download import fetch

    fetch(model, downloads)
    model.build(downloads, built)
    seal(built)
    shutil.rmtree(folder, ignore_errors=True)
    built.rename(folder)
    shutil.rmtree(work)
