"""`voice-host edit`: opens a mystery in a form, in the browser."""

import asyncio
import re
from contextlib import closing
from pathlib import Path
from typing import Annotated

import typer

from voice_host.commands.sheets import sheets
from voice_host.commands.warning import warning_of_slips
from voice_host.core.errors import BadInput
from voice_host.games import GAMES
from voice_host.games.mystery import MYSTERY, mystery_game
from voice_host.games.mystery.config import MysteryConfig
from voice_host.storage.folders import ENDINGS, data_folder, home_folder
from voice_host.storage.mysteries import FOLDER, mystery_path, name_of, path_for_new, title_words
from voice_host.storage.overrides import spelled_as
from voice_host.storage.settings import load_settings


def edit(
    name: Annotated[str, typer.Argument(help="A mystery's name or path, or a new name such as birthday.")],
    port: Annotated[int, typer.Option(help="The form's port. With 0, any that is free.")] = 0,
    browser: Annotated[bool, typer.Option(help="Open the form in your browser.")] = True,
) -> None:
    """Make or change a mystery or a treasure hunt, in a form in your browser."""
    # Imported late, since no other command needs the form.
    from voice_host.editor.manuscript import Manuscript
    from voice_host.editor.serving import serve_form
    from voice_host.editor.site import FormSite
    from voice_host.phone.earphones import Earphones

    path, original = files_of(name)
    own_folder = home_folder() / FOLDER
    game = name_of(path) if path.parent == own_folder else str(path)
    game = game if re.fullmatch(r"[\w/.-]+", game) else f'"{game}"'
    manuscript = Manuscript(path, f"The {title_words(name_of(path))} Mystery", original)
    with warning_of_slips():
        voice = load_settings().voice
    with closing(Earphones(voice)) as earphones:
        asyncio.run(serve_form(FormSite(manuscript, game, earphones, _drawn), port, browser=browser))
    if manuscript.unsaved():
        print(f"\nYour last changes are not saved. `voice-host edit {game}` brings them back.")
    elif path.exists():
        print(f"\nTo play it, run `voice-host play {game}`.")


def files_of(written: str) -> tuple[Path, Path | None]:
    """The file to save, and the mystery of ours that it starts from, if any."""
    found = mystery_path(written)
    name = (
        name_of(found or Path(written)) if found or written.casefold().endswith(ENDINGS) else written.strip()
    )
    if taken := spelled_as(name, [*GAMES, MYSTERY]):
        raise BadInput(f"The name '{taken}' is taken by a game that the form cannot edit; choose another.")
    if found and found.is_dir():
        raise BadInput(f"{found} is a folder; give a mystery's name or its file.")
    if found and not found.resolve().is_relative_to(data_folder("config").resolve()):
        return found.absolute(), None
    return path_for_new(name), found


def _drawn(config: MysteryConfig) -> list[str]:
    return list(sheets(config.title, mystery_game(MYSTERY).guide(config).on_paper()).values())
