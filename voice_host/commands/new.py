"""`voice-host new`: writes a mystery to start from."""

import re
from typing import Annotated

import typer

from voice_host.core.errors import BadInput
from voice_host.games import GAMES
from voice_host.games.mystery import MYSTERY
from voice_host.storage.folders import ENDINGS, data_folder
from voice_host.storage.mysteries import mystery_paths, path_for_new, title_words
from voice_host.storage.overrides import spelled_as


def new(name: Annotated[str, typer.Argument(help="A name for its file, such as birthday.")]) -> None:
    """Write a mystery of your own, in one file that plays as it stands."""
    name = next((name[: -len(end)] for end in ENDINGS if name.casefold().endswith(end)), name).strip()
    path, paths = path_for_new(name), mystery_paths()
    if taken := spelled_as(name, [*GAMES, MYSTERY, *paths]):
        place = f", by {paths[taken]}" if taken in paths else ""
        raise BadInput(f"The name '{taken}' is taken{place}; choose another.")
    template = (data_folder("config") / MYSTERY / "template.txt").read_text(encoding="utf-8")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with path.open("x", encoding="utf-8") as file:
            file.write(template.replace("<title>", title_words(name)))
    except OSError as error:
        raise BadInput(f"Cannot write {path}: {error.strerror}.") from error
    quoted = name if re.fullmatch(r"[\w-]+", name) else f'"{name}"'
    print(path)
    print(f"Edit that file, then run `voice-host check {quoted}` and `voice-host play {quoted}`.")
    print(f"To fill in a form instead, run `voice-host edit {quoted}`.")
