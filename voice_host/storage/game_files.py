"""Loads each game's config, lines and grammar, and hands them to the pure layers."""

from voice_host.core.errors import BadInput
from voice_host.core.intents import Expectation
from voice_host.games import GAMES
from voice_host.games.protocol import Config
from voice_host.host.game_kits import Kit, Language, Shelf
from voice_host.language.grammar import Scoring
from voice_host.narration.script import Script
from voice_host.storage.cross_checks import checked_config, fitted_script
from voice_host.storage.folders import data_folder, grammar_documents, load_config, own_file
from voice_host.storage.overrides import likely_fix, spelled_as

GAME_HELP = f"One of {', '.join(GAMES)}."


def game_named(name: str) -> str:
    game: str | None = spelled_as(name, GAMES)
    if game is None:
        raise BadInput(f"There is no game called '{name}'; choose from {', '.join(GAMES)}.")
    return game


def game_files(game: str, *, lines: bool) -> list[str]:
    """In a game's folder, the files named lines*.yaml are its script, and the rest its config."""
    paths = sorted((data_folder("config") / game).glob("*.yaml"))
    return [f"{game}/{path.name}" for path in paths if path.name.startswith("lines") == lines]


def load_shelf(scoring: Scoring | None = None) -> Shelf:
    configs, kits = {name: _config(name) for name in GAMES}, {}
    all_cards = [card for config in configs.values() for card in config.glossary()]
    for name, game in GAMES.items():
        config, lines = configs[name], ["lines.yaml", *game_files(name, lines=True)]
        script = fitted_script(_script(*lines), lines, list(config.glossary()), all_cards)
        kits[name] = Kit(game, config, Language(script, grammar_documents(name), scoring))
    return Shelf(kits, Language(_script("lines.yaml"), grammar_documents(None), scoring))


def _config(game: str) -> Config:
    names = game_files(game, lines=False)
    return checked_config(load_config(GAMES[game].config, *names), names)


def _script(*names: str) -> Script:
    """A player's wording may use only the facts that ours does, or it would fail in mid-game."""
    script = load_config(Script, *names)
    if theirs := [path for path in map(own_file, names) if path]:
        ours = load_config(Script, *names, own=False).lines
        for kind in script.lines.keys() | ours.keys():
            if kind not in ours:
                raise BadInput(
                    f"{theirs[-1]}: 'lines.{kind}': there is no such line; {likely_fix(kind, ours)}"
                )
            if kind not in script.lines:
                raise BadInput(
                    f"{theirs[-1]}: 'lines.{kind}': a line cannot be removed; give it \"\" instead."
                )
            known = sorted(ours[kind].facts())
            if unknown := script.lines[kind].facts() - set(known):
                fix = likely_fix(min(unknown), known) if known else "leave it out."
                raise BadInput(f"{theirs[-1]}: 'lines.{kind}': this line has no {{{min(unknown)}}}; {fix}")
    return script


def open_expectation(name: str) -> Expectation:
    """Every command of the game is allowed."""
    game, shelf = game_named(name), load_shelf()
    return Expectation(game, names=shelf.spoken_names(shelf.kits[game]))
