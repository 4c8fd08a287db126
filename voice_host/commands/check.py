"""`voice-host check`: validates the files that the player has edited."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from voice_host.core.errors import BadInput
from voice_host.games import GAMES
from voice_host.games.mystery import MYSTERY
from voice_host.games.story import STORY
from voice_host.storage.cross_checks import check_house_rules
from voice_host.storage.folders import data_folder, home_folder, own_file, own_files
from voice_host.storage.game_files import load_shelf, shelf_with
from voice_host.storage.mysteries import FOLDER, mystery_path, name_of, opened, own_mysteries, way_to_mend
from voice_host.storage.overrides import likely_fix, spelled_as
from voice_host.storage.settings import load_settings
from voice_host.storage.slips import forgiving, noticing


def check(
    game: Annotated[str | None, typer.Argument(help="A mystery's name or path, to check it alone.")] = None,
    config: Annotated[Path | None, typer.Option(help="A settings file to lay over the usual ones.")] = None,
) -> None:
    """Check your own mysteries, settings, boards, casts, riddles, lines and phrasings."""
    if game and (path := mystery_path(game)):
        _check_mysteries([path])
        return
    if game:
        shelf_with(game)
    _check_overrides(config)
    _check_mysteries(own_mysteries())


def _check_mysteries(paths: list[Path]) -> None:
    with forgiving():
        files, known = [opened(path) for path in paths], load_shelf().kits
    for file in files:
        title = file.config.title if file.config else ""
        twins = [name for name, kit in known.items() if spelled_as(title, [kit.config.title])]
        warnings = [
            *file.warnings,
            *(f"{file.path}: '{twin}' has this title too." for twin in twins if twin != name_of(file.path)),
        ]
        for line in [*file.mistakes, *(f"Warning: {warning}" for warning in warnings)]:
            print(line)
        if file.config:
            print(f"{file.path}: fine")
        else:
            print(way_to_mend(file))
    if spoilt := [file for file in files if file.mistakes]:
        count = sum(len(file.mistakes) for file in spoilt)
        raise BadInput(f"{count} to mend, in {', '.join(str(file.path) for file in spoilt)}.")


def _check_overrides(config: Path | None) -> None:
    configs = data_folder("config")
    ours = (
        path for path in sorted(configs.rglob("*.yaml")) if path.parent.name not in (FOLDER, MYSTERY, STORY)
    )
    names = [path.relative_to(configs).as_posix() for path in ours]
    with noticing() as slips, forgiving():
        check_house_rules(load_settings(config), load_shelf(), config)
    names += [f"grammars/{name}.yaml" for name in ("common", *GAMES)]
    used = [path for path in map(own_file, names) if path]
    mysteries = own_mysteries()
    for path in own_files():
        if path not in used + mysteries and not (config and path.resolve() == config.resolve()):
            fix = likely_fix(path.relative_to(home_folder()).as_posix(), names)
            raise BadInput(f"{path}: nothing reads a file of this name; {fix}")
    if slips:
        *others, last = "\n".join(slips).splitlines()
        for slip in others:
            print(slip, file=sys.stderr)
        raise BadInput(last)
    for path in [*used, *([config] if config else [])]:
        print(f"{path}: fine")
    if not used + mysteries:
        print(f"You have no files of your own. They would go in {home_folder()}.")
