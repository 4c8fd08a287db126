"""Loads each game's config, lines and grammar, and hands them to the pure layers."""

from voice_host.errors import BadInput
from voice_host.files import data_folder, grammar_documents, load_config
from voice_host.games import GAMES
from voice_host.host.box import Box, Language, Shelf
from voice_host.intents import Expectation
from voice_host.narration.script import Script


def game_named(name: str) -> str:
    game = "-".join(name.casefold().replace("_", " ").split())
    if game not in GAMES:
        raise BadInput(f"There is no game called '{name}'; choose from {', '.join(GAMES)}.")
    return game


def config_files(game: str) -> list[str]:
    """Every file in the game's folder but its lines is part of its config."""
    paths = sorted((data_folder("config") / game).glob("*.yaml"))
    return [f"{game}/{path.name}" for path in paths if path.name != "lines.yaml"]


def load_shelf() -> Shelf:
    boxes = {}
    for name, game in GAMES.items():
        config = load_config(game.config, *config_files(name))
        script = load_config(Script, "lines.yaml", f"{name}/lines.yaml")
        boxes[name] = Box(game, config, Language(script, grammar_documents(name)))
    return Shelf(boxes, Language(load_config(Script, "lines.yaml"), grammar_documents(None)))


def open_expectation(name: str) -> Expectation:
    """Every command of the game is allowed."""
    game, shelf = game_named(name), load_shelf()
    return Expectation(game, names=shelf.spoken_names(shelf.boxes[game]))
