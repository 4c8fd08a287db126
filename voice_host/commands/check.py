"""`voice-host check`: validates the files that the player has edited."""

from pathlib import Path
from typing import Annotated

import typer

from voice_host.core.errors import BadInput
from voice_host.storage.cross_checks import check_house_rules
from voice_host.storage.folders import data_folder, home_folder, own_file, own_files
from voice_host.storage.game_files import load_shelf
from voice_host.storage.overrides import likely_fix
from voice_host.storage.settings import load_settings


def check(
    config: Annotated[Path | None, typer.Option(help="A settings file to lay over the usual ones.")] = None,
) -> None:
    """Check your own settings, boards, casts, riddles, lines and phrasings."""
    configs = data_folder("config")
    names = [path.relative_to(configs).as_posix() for path in sorted(configs.rglob("*.yaml"))]
    settings, shelf = load_settings(config), load_shelf()
    names += [f"grammars/{name}.yaml" for name in ("common", *shelf.kits)]
    used = [path for path in map(own_file, names) if path]
    for path in own_files():
        if path not in used and not (config and path.resolve() == config.resolve()):
            fix = likely_fix(path.relative_to(home_folder()).as_posix(), names)
            raise BadInput(f"{path}: nothing reads a file of this name; {fix}")
    check_house_rules(settings, shelf, config)
    for path in [*used, *([config] if config else [])]:
        print(f"{path}: fine")
    if not used:
        print(f"You have no files of your own. They would go in {home_folder()}.")
