"""`voice-host print`: writes a game's board and note sheets, for playing on a table without the box."""

from pathlib import Path
from typing import Annotated

import typer

from voice_host.commands.sheets import sheets
from voice_host.commands.warning import warning_of_slips
from voice_host.core.errors import BadInput
from voice_host.storage.game_files import GAME_HELP, shelf_with


def print_sheets(
    game: Annotated[str, typer.Argument(help=GAME_HELP)],
    output: Annotated[Path, typer.Option(help="The folder to write to.")] = Path(),
) -> None:
    """Write a large-print board and note sheet, as SVG files for A4 paper."""
    with warning_of_slips():
        _, kit = shelf_with(game)
    try:
        output.mkdir(parents=True, exist_ok=True)
        for name, drawing in sheets(kit.config.title, kit.guide.on_paper()).items():
            path = output / f"{kit.game.name}-{name}.svg"
            path.write_text(drawing, encoding="utf-8")
            print(path)
    except OSError as error:
        raise BadInput(f"Cannot write to {output}: {error.strerror}.") from error
