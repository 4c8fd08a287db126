"""Finds the mysteries, ours and the player's, and makes a game of each."""

import re
import shlex
from dataclasses import replace
from pathlib import Path

from voice_host.core.errors import BadInput
from voice_host.core.words import plain
from voice_host.games import GAMES
from voice_host.games.mystery import MYSTERY, mystery_game
from voice_host.games.mystery.config import MysteryConfig, bare
from voice_host.games.story import STORY
from voice_host.host.game.kits import Kit, Language
from voice_host.narration.retelling import in_the_writers_words
from voice_host.storage.command_names import clash_of
from voice_host.storage.folders import ENDINGS, data_folder, home_folder, own_files
from voice_host.storage.mystery_file import MysteryFile, read_mystery
from voice_host.storage.node_reader import LONGEST_NAME
from voice_host.storage.overrides import folded, spelled_as
from voice_host.storage.remarks import Remark

FOLDER = "mysteries"
MISTAKES_IN_A_LINE = 5


def name_of(path: Path) -> str:
    ending = next((ending for ending in ENDINGS if path.name.casefold().endswith(ending)), path.suffix)
    return path.name[: len(path.name) - len(ending)]


def path_for_new(name: str) -> Path:
    if not re.fullmatch(r"[^\W_][\w' -]*", name) or len(name) > LONGEST_NAME:
        raise BadInput(f"A mystery's name is up to {LONGEST_NAME} letters, digits, spaces and hyphens.")
    return home_folder() / FOLDER / f"{name}.yaml"


def title_words(name: str) -> str:
    """What stands between "The" and "Mystery" in a new mystery's title."""
    words = " ".join(word[:1].upper() + word[1:] for word in re.split("[ _-]+", name))
    return words.removeprefix("The ").removesuffix(" Mystery")


def own_mysteries() -> list[Path]:
    return [
        path for path in own_files() if path.parent != home_folder() and folded(path.parent.name) == FOLDER
    ]


def mystery_paths(extra: Path | None = None) -> dict[str, Path]:
    """By name. The player's file takes the place of ours, and `extra` that of either."""
    ours = sorted((data_folder("config") / FOLDER).glob("*.yaml"))
    paths = {folded(name_of(path)): path for path in [*ours, *own_mysteries(), *filter(None, [extra])]}
    return {name_of(path): path for path in paths.values()}


def mystery_path(written: str) -> Path | None:
    """Where a command's GAME leads, if it is a mystery: by name, or else by path."""
    if spelled_as(written, GAMES):
        return None
    paths, path = mystery_paths(), Path(written).expanduser()
    if name := spelled_as(written, paths):
        return paths[name]
    try:
        if path.exists() or path.name != written:
            return path
    except (OSError, ValueError):
        return None
    return paths.get(spelled_as(name_of(path), paths))


def opened(path: Path) -> MysteryFile:
    if taken := spelled_as(name_of(path), [*GAMES, MYSTERY]):
        return MysteryFile(path, None, [Remark(0, f"the name '{taken}' is taken; rename the file.")])
    return read_mystery(path)


def refusal_of(file: MysteryFile) -> BadInput:
    more = len(file.mistakes) - MISTAKES_IN_A_LINE
    rest = [f"`voice-host check` lists {more} more."] * (more > 0)
    first, *others = file.mistakes[:MISTAKES_IN_A_LINE]
    return BadInput(
        " ".join(
            [first, *(each.replace(f"{file.path}, l", "L") for each in others), *rest, way_to_mend(file)]
        )
    )


def way_to_mend(file: MysteryFile) -> str:
    name = name_of(file.path)
    written = name if mystery_paths().get(name) == file.path else str(file.path)
    return f"`voice-host edit {shlex.quote(written)}` opens it as a form."


def mystery_kit(name: str, config: MysteryConfig, shared: Language) -> Kit:
    aliases = [words for words in (bare(config.title), name) if plain(words) not in ((), plain(config.title))]
    # In the lobby, "story" and "help" stay commands, though a file is called so.
    if aliases and not (data_folder("config") / FOLDER / f"{name}.yaml").exists():
        aliases = [words for words in aliases if folded(words) != STORY and not clash_of(words, STORY)]
    language = replace(shared, script=in_the_writers_words(shared.script, config), kin=shared)
    return Kit(mystery_game(name), config.model_copy(update={"aliases": aliases}), language)
