"""`voice-host simulate`: bots play many games, and the outcome is printed as JSON."""

import json
from dataclasses import asdict
from typing import Annotated, Literal

import typer

from voice_host.commands.simulation import tally
from voice_host.commands.warning import warning_of_slips
from voice_host.core.errors import BadInput
from voice_host.host.lobby.plan import LEVELS
from voice_host.storage.game_files import GAME_HELP, shelf_with
from voice_host.storage.settings import load_settings


def simulate(
    game: Annotated[str, typer.Argument(help=GAME_HELP)],
    games: Annotated[int, typer.Option(min=1, help="How many to play.")] = 100,
    bots: Annotated[
        str | None,
        typer.Option(help="A level for each seat: easy, normal or expert. By default, three easy."),
    ] = None,
    story: Annotated[
        bool, typer.Option("--story", help="A detective plays stories, at the levels of --bots.")
    ] = False,
    seed: Annotated[int, typer.Option(help="The same seed gives the same games.")] = 0,
    ending: Annotated[Literal["inheritance", "case"] | None, typer.Option(help="Where Tharong ends.")] = None,
    puzzle: Annotated[Literal["fresh", "booklet"] | None, typer.Option(help="Tharong's riddles.")] = None,
) -> None:
    """Let bots play many games, and count the wins."""
    with warning_of_slips():
        (shelf, kit), settings = shelf_with(game), load_settings()
    names = [
        name.strip().casefold() for name in (bots or ("normal" if story else "easy,easy,easy")).split(",")
    ]
    if unknown := [name for name in names if name not in LEVELS]:
        raise BadInput(f"There is no level '{unknown[0]}'; choose from {', '.join(map(str, LEVELS))}.")
    config, levels = kit.config, [LEVELS[name] for name in names]
    if story:
        if not (told := shelf.story_of(kit.game.name)):
            raise BadInput(f"{config.title} has no story; choose tharong or a mystery.")
        print(json.dumps(asdict(tally(told, levels, games, seed, {"ending": "case"}))))
        return
    if not config.fewest_players <= len(names) <= config.most_players:
        raise BadInput(f"{config.title} takes {config.fewest_players} to {config.most_players} bots.")
    options: dict[str, str] = {"ending": ending or settings.ending, "puzzle": puzzle or settings.puzzle}
    print(json.dumps(asdict(tally(kit, levels, games, seed, options))))
