"""Loads each game's config, lines and grammar, and hands them to the pure layers."""

from dataclasses import replace
from pathlib import Path

from voice_host.core.errors import BadInput
from voice_host.core.intents import Expectation
from voice_host.games import GAMES
from voice_host.games.mystery import MYSTERY
from voice_host.games.mystery.config import MysteryConfig
from voice_host.games.mystery.lore import Stock, Tale
from voice_host.games.protocol import Config
from voice_host.games.story import STORY
from voice_host.games.story.config import StoryConfig
from voice_host.host.game.kits import Kit, Language, Shelf, Stories
from voice_host.language.phrases.grammar import Scoring
from voice_host.narration.narrator import QUICK
from voice_host.narration.retelling import for_any_crime
from voice_host.narration.script import Script
from voice_host.storage.cross_checks import checked_config, fitted_script
from voice_host.storage.folders import (
    LENDS_ITS_WORDS,
    data_folder,
    game_files,
    grammar_documents,
    load_config,
    own_file,
    read_yaml,
    without_spoilt_files,
)
from voice_host.storage.mysteries import mystery_kit, mystery_path, mystery_paths, name_of, opened, refusal_of
from voice_host.storage.overrides import likely_fix, spelled_as
from voice_host.storage.renames import suited_to_names
from voice_host.storage.slips import forgiving, note
from voice_host.storage.yaml_files import located

GAME_HELP = f"One of {', '.join(GAMES)}, or a mystery's name or path."


def shelf_with(written: str, scoring: Scoring | None = None) -> tuple[Shelf, Kit]:
    """For a command's GAME."""
    path = mystery_path(written)
    name: str | None = name_of(path) if path else spelled_as(written, GAMES)
    if name is None:
        names = ", ".join([*GAMES, *mystery_paths()])
        raise BadInput(f"There is no game called '{written}'; choose from {names}.")
    shelf = load_shelf(scoring, path)
    if name in GAMES and name in shelf.left_out:
        # This raises the mistake that left it out.
        _config(name)
    return shelf, shelf.kits[name]


def _lines(game: str) -> list[str]:
    return ["lines.yaml", *game_files(game, lines=True)]


def load_shelf(scoring: Scoring | None = None, wanted: Path | None = None) -> Shelf:
    """A game with mistakes keeps nobody from another, so it is left out. A `wanted` mystery raises them."""
    configs = {}
    for name in GAMES:
        try:
            configs[name] = _config(name)
        except BadInput as error:
            note(str(error))
    return without_spoilt_files(lambda: _shelf(configs, scoring, wanted))


def _language(game: str, scoring: Scoring | None) -> Language:
    return Language(_script(*_lines(game)), grammar_documents(game), scoring)


def _shelf(configs: dict[str, Config], scoring: Scoring | None, wanted: Path | None) -> Shelf:
    kits = {name: Kit(GAMES[name], config, _language(name, scoring)) for name, config in configs.items()}
    for name, kit in kits.items():
        script = fitted_script(kit, _lines(name), list(kits.values()))
        if any(map(own_file, files := game_files(name, lines=False))):
            script = suited_to_names(script, kit.config, _lines(name), files)
        kit.language.script = script
    lobby = Language(_script("lines.yaml"), grammar_documents(None), scoring)
    shared = Language(_mystery_script(lobby.script), grammar_documents(MYSTERY), scoring)
    left_out = [name for name in GAMES if name not in kits]
    for name, path in mystery_paths(wanted).items():
        if (file := opened(path)).config:
            kits[name] = mystery_kit(name, file.config, shared)
        elif path == wanted:
            raise refusal_of(file)
        else:
            left_out.append(name)
    return Shelf(kits, lobby, shared, left_out, _stories(shared.script, scoring))


def _stories(mystery: Script, scoring: Scoring | None) -> Stories:
    own = read_yaml(data_folder("config") / STORY / "lines.yaml")
    script = Script.model_validate(dict(mystery) | {key: getattr(mystery, key) | own[key] for key in own})
    stock = load_config(Stock, f"{STORY}/stock.yaml", own=False)
    tale = load_config(Tale, f"{STORY}/{LENDS_ITS_WORDS}.yaml", own=False)
    return Stories(Language(script, grammar_documents(STORY), scoring), stock, {LENDS_ITS_WORDS: tale})


def saved_kit(shelf: Shelf, name: str, saved_config: str, *, story: bool = False) -> Kit:
    """A game as it began, whatever has become of its files."""
    if story and shelf.stories:
        return shelf.stories.kit(name, StoryConfig.model_validate_json(saved_config))
    if name not in GAMES:
        return mystery_kit(name, MysteryConfig.model_validate_json(saved_config), shelf.mysteries)
    config = GAMES[name].config.model_validate_json(saved_config)
    with forgiving():
        return Kit(GAMES[name], config, without_spoilt_files(lambda: _saved_language(shelf, name, config)))


def _saved_language(shelf: Shelf, name: str, config: Config) -> Language:
    kit, lines = shelf.kits.get(name), _lines(name)
    if kit and config.glossary() == kit.config.glossary():
        return kit.language
    script = suited_to_names(_script(*lines), config, lines, game_files(name, lines=False))
    return replace(kit.language if kit else _language(name, shelf.lobby.scoring), script=script)


def _mystery_script(common: Script) -> Script:
    """Of the player's own lines only the common ones count, for their Tharong is still a murder."""
    names = [*_lines(LENDS_ITS_WORDS), *game_files(MYSTERY, lines=True)]
    ours = load_config(Script, names[0], own=False) if own_file(names[0]) else common
    script = for_any_crime(load_config(Script, *names, own=False), ours)
    theirs = {kind: line for kind, line in common.lines.items() if script.lines.get(kind) == ours.lines[kind]}
    words = script.words | {key: word for key, word in common.words.items() if word != ours.words.get(key)}
    return script.model_copy(update={"lines": script.lines | theirs, "words": words, "bots": common.bots})


def _config(game: str) -> Config:
    names = game_files(game, lines=False)
    return checked_config(game, load_config(GAMES[game].config, *names), names)


def _script(*names: str) -> Script:
    """A player's wording may use only the facts that ours does, or it would fail in mid-game."""
    script = load_config(Script, *names)
    if theirs := [path for path in map(own_file, names) if path]:
        ours = load_config(Script, *names, own=False).lines
        for kind in script.lines.keys() | ours.keys():
            if kind not in ours:
                raise BadInput(
                    located(theirs[-1], f"'lines.{kind}': there is no such line; {likely_fix(kind, ours)}")
                )
            if kind not in script.lines:
                note(located(theirs[-1], f"'lines.{kind}': a line cannot be removed; give it \"\" instead."))
                script.lines[kind] = ours[kind]
            known = sorted(ours[kind].facts())
            if unknown := script.lines[kind].facts() - set(known):
                fix = likely_fix(min(unknown), known) if known else "leave it out."
                raise BadInput(
                    located(theirs[-1], f"'lines.{kind}': this line has no {{{min(unknown)}}}; {fix}")
                )
        # Our quick form must not take the place of a line that they have reworded.
        reworded = {QUICK + kind for kind in ours if script.lines[kind] != ours[kind]}
        lines = {k: line for k, line in script.lines.items() if k not in reworded or line != ours[k]}
        return script.model_copy(update={"lines": lines})
    return script


def open_expectation(name: str) -> Expectation:
    """Every command of the game is allowed."""
    shelf, kit = shelf_with(name)
    return Expectation(kit.grammar_name, names=shelf.spoken_names(kit))
