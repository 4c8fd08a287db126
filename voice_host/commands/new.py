"""`voice-host new`: writes a mystery to start from."""

import re
from typing import Annotated

import typer

from voice_host.core.errors import BadInput
from voice_host.games import GAMES
from voice_host.games.mystery import MYSTERY
from voice_host.storage.folders import ENDINGS, data_folder, home_folder
from voice_host.storage.mysteries import FOLDER, mystery_paths
from voice_host.storage.node_reader import LONGEST_NAME
from voice_host.storage.overrides import spelled_as


def new(name: Annotated[str, typer.Argument(help="A name for its file, such as birthday.")]) -> None:
    """Write a mystery of your own, in one file that plays as it stands."""
    name = next((name[: -len(end)] for end in ENDINGS if name.casefold().endswith(end)), name).strip()
    if not re.fullmatch(r"[^\W_][\w' -]*", name) or len(name) > LONGEST_NAME:
        raise BadInput(f"A mystery's name is up to {LONGEST_NAME} letters, digits, spaces and hyphens.")
    paths = mystery_paths()
    if taken := spelled_as(name, [*GAMES, MYSTERY, *paths]):
        place = f", by {paths[taken]}" if taken in paths else ""
        raise BadInput(f"The name '{taken}' is taken{place}; choose another.")
    path = home_folder() / FOLDER / f"{name}.yaml"
    title = " ".join(word[:1].upper() + word[1:] for word in re.split("[ _-]+", name))
    template = (data_folder("config") / MYSTERY / "template.txt").read_text(encoding="utf-8")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with path.open("x", encoding="utf-8") as file:
            file.write(template.replace("<title>", title.removeprefix("The ").removesuffix(" Mystery")))
    except OSError as error:
        raise BadInput(f"Cannot write {path}: {error.strerror}.") from error
    quoted = name if re.fullmatch(r"[\w-]+", name) else f'"{name}"'
    print(path)
    print(f"Edit that file, then run `voice-host check {quoted}` and `voice-host play {quoted}`.")
    print(f"To fill in a form instead, run `voice-host edit {quoted}`.")
