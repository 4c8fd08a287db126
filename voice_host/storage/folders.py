"""Finds our data folders, and the player's own files that override them."""

import os
from collections.abc import Callable
from contextvars import ContextVar
from pathlib import Path
from typing import TypeVar

import platformdirs

from voice_host.core.errors import BadInput
from voice_host.games import GAMES
from voice_host.games.commands import IN_EVERY_GAME
from voice_host.games.mystery import MYSTERY
from voice_host.games.story import STORY, story_game
from voice_host.host.commands.specs import HOST_COMMANDS
from voice_host.storage.overrides import Model, folded, load_layers
from voice_host.storage.phrasings import read_phrasings
from voice_host.storage.shipped import data_folder
from voice_host.storage.slips import refuse
from voice_host.storage.yaml_files import Document, read_yaml

__all__ = [
    "ENDINGS",
    "LENDS_ITS_WORDS",
    "Document",
    "certificate_folder",
    "data_folder",
    "grammar_documents",
    "home_folder",
    "load_config",
    "own_file",
    "own_files",
    "read_yaml",
]

# The game whose lines and sentences a mystery's are made from.
LENDS_ITS_WORDS = "tharong"
# A game's examples may be in several files.
PARTS = ("", "-questions", "-conversation")
# Notepad adds the last of these unasked.
ENDINGS = (".yaml", ".yml", ".yaml.txt")

Loaded = TypeVar("Loaded")
_set_aside: ContextVar[tuple[Path, ...]] = ContextVar("set aside", default=())


def home_folder() -> Path:
    """Where saves, settings and overrides live."""
    return Path(os.environ.get("VOICE_HOST_HOME") or platformdirs.user_data_path("voice-host")).expanduser()


def certificate_folder() -> Path:
    """Where the host keeps the certificate that phones have accepted."""
    return home_folder() / "certificate"


def own_files() -> list[Path]:
    paths = (path for pattern in ("*", "*/*") for path in home_folder().glob(pattern))
    return sorted(
        path for path in paths if path.name.casefold().endswith(ENDINGS) and not path.name.startswith(".")
    )


def own_file(name: str) -> Path | None:
    """The player's copy of one of our files, such as `mansion/game.yaml`, however they have spelled it."""
    spellings = {folded(name.removesuffix(".yaml") + ending) for ending in ENDINGS}
    paths = (path for path in own_files() if path not in _set_aside.get())
    return next(
        (path for path in paths if folded(path.relative_to(home_folder()).as_posix()) in spellings),
        None,
    )


def without_spoilt_files(load: Callable[[], Loaded]) -> Loaded:
    """Where mistakes are forgiven, loads again without each file of the player's that has one."""
    try:
        return load()
    except BadInput as error:
        spoilt = [path for path in own_files() if str(error).startswith((f"{path}:", f"{path},"))]
        if not spoilt or spoilt[0] in _set_aside.get():
            raise
        refuse(error)
    token = _set_aside.set((*_set_aside.get(), spoilt[0]))
    try:
        return without_spoilt_files(load)
    finally:
        _set_aside.reset(token)


def game_files(game: str, *, lines: bool) -> list[str]:
    """In a game's folder, the files named lines*.yaml are its script, and the rest its config."""
    paths = sorted((data_folder("config") / game).glob("*.yaml"))
    return [f"{game}/{path.name}" for path in paths if path.name.startswith("lines") == lines]


def load_config(model: type[Model], *names: str, extra: Path | None = None, own: bool = True) -> Model:
    """These files of config/, each over the last, then the player's own copies of them, then `extra`."""
    theirs = [*map(own_file, names), extra] if own else []
    return load_layers(
        model, [data_folder("config") / name for name in names], [path for path in theirs if path]
    )


def grammar_documents(game: str | None) -> list[Document]:
    """The common grammar and the game's, their examples, then the player's own phrasings for them.

    The commands' records come along, since understanding reads them.
    """
    if game == MYSTERY:
        return _mystery_grammar()
    names = ["common", game] if game else ["common"]
    documents = [read_yaml(data_folder("grammars") / f"{name}.yaml") for name in names]
    examples = (
        data_folder("grammars") / "examples" / f"{name}{part}.yaml" for name in names for part in PARTS
    )
    documents += [read_yaml(path) for path in examples if path.exists()]
    own = story_game(game).commands if game == STORY else GAMES[game].commands if game else ()
    documents.append({"commands": [*HOST_COMMANDS, *IN_EVERY_GAME, *own]})
    for name in names:
        if path := own_file(f"grammars/{name}.yaml"):
            documents.append(read_phrasings(path, documents))
    return documents


def _mystery_grammar() -> list[Document]:
    """Tharong's sentences and examples, with none of its names."""
    documents = grammar_documents(LENDS_ITS_WORDS)
    for document in documents:
        for name in document.get("lists", {}).keys() & {"suspect", "room", "weapon"}:
            document["lists"][name] = {"values": []}
    return [*documents, read_yaml(data_folder("grammars") / f"{MYSTERY}.yaml")]
