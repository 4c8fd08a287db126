"""Finds the slips that show only when one of the player's files is held against another."""

import re
from collections.abc import Mapping, Sequence
from pathlib import Path

from voice_host.core.errors import BadInput
from voice_host.games import GAMES
from voice_host.games.protocol import Config
from voice_host.host.game.kits import Kit, Shelf
from voice_host.narration.script import Script
from voice_host.storage.command_names import clash_of
from voice_host.storage.folders import game_files, load_config, own_file, read_yaml
from voice_host.storage.overrides import likely_fix, spelled_as
from voice_host.storage.settings import Settings
from voice_host.storage.slips import note, refuse
from voice_host.storage.yaml_files import located


def check_house_rules(settings: Settings, shelf: Shelf, extra: Path | None) -> None:
    configs = [kit.config for kit in shelf.kits.values()]
    configs += [
        load_config(GAMES[name].config, *game_files(name, lines=False), own=False)
        for name in GAMES.keys() - shelf.kits.keys()
    ]
    known = list(dict.fromkeys(rule for config in configs for rule in config.house_rules))
    for rule in settings.house_rules:
        if not spelled_as(rule, [*known, "none"]):
            problem = f"'house_rules': there is no rule '{rule}'; {likely_fix(rule, known)}"
            refuse(BadInput(_told("house_rules", [own_file("settings.yaml"), extra], problem)))


def checked_config(game: str, config: Config, names: Sequence[str]) -> Config:
    """A house rule's question may be reworded, but the rules know only our own. No new name is a command."""
    if not any(theirs := [own_file(name) for name in names]):
        return config
    ours = load_config(type(config), *names, own=False)
    for rule in (rule for rule in config.house_rules if rule not in ours.house_rules):
        problem = f"'house_rules.{rule}': there is no such rule; {likely_fix(rule, ours.house_rules)}"
        raise BadInput(_told("house_rules", theirs, problem))
    for keys, name in _names(config.model_dump()).items() - _names(ours.model_dump()).items():
        if clash := clash_of(name, game):
            raise BadInput(_told(keys.split(".")[0], theirs, f"'{keys}': {clash}"))
    return config


def _names(config: Mapping[str, object]) -> dict[str, str]:
    """The name of each card, by its table and key."""
    tables = {key: table for key, table in config.items() if isinstance(table, dict) and key != "house_rules"}
    entries = {f"{key}.{card}": entry for key, table in tables.items() for card, entry in table.items()}
    names = {keys: entry.get("name") if isinstance(entry, dict) else entry for keys, entry in entries.items()}
    return {keys: name for keys, name in names.items() if isinstance(name, str)}


def fitted_script(kit: Kit, names: Sequence[str], kits: Sequence[Kit]) -> Script:
    """Each scene, reveal and label under its own key. The common lines may have one for any of the games."""
    script = kit.language.script
    if not any(theirs := [own_file(name) for name in names]):
        return script
    ours, common = load_config(Script, *names, own=False), load_config(Script, names[0])
    tables = {}
    for table, keys_of in (("scenes", _cards), ("reveals", _cards), ("words", _labelled)):
        lines, own = getattr(script, table), getattr(ours, table)
        known = [*own, *keys_of(kit)] if lines.keys() - own.keys() else own
        for key in (key for key in lines if not spelled_as(key, known)):
            games = kits if key in getattr(common, table) else [kit]
            if not spelled_as(key, possible := [each for game in games for each in keys_of(game)]):
                problem = _no_such(table, key, possible if games is kits else known, games)
                note(_told(table, theirs, f"'{table}.{key}': {problem}", key))
        tables[table] = {spelled_as(key, known) or key: line for key, line in lines.items()}
    return script.model_copy(update=tables)


def _no_such(table: str, key: str, known: Sequence[str], games: Sequence[Kit]) -> str:
    if table != "words":
        return f"there is no such card; {likely_fix(key, known)}"
    if game := next((kit.game.name for kit in games if spelled_as(key, _cards(kit))), None):
        return f"a card takes its name from {game}/game.yaml; rename it there."
    return f"nothing has this label; {likely_fix(key, known)}"


def _cards(kit: Kit) -> list[str]:
    return list(kit.config.glossary())


def _labelled(kit: Kit) -> list[str]:
    """The keys that `words` may have: a button, a blank, or an id of the game's that has no name."""
    intents = [document.get("intents", {}) for document in kit.language.grammar_documents]
    sentences = repr([*intents, *(each.get("expansion_rules") for each in kit.language.grammar_documents)])
    slots = {*re.findall(r"\{(?:\w+:)?(\w+)\}", sentences), "card"}
    groups = {*kit.config.spoken_names(), *_ids(kit.config.model_dump(mode="json"))}
    cards = set(_cards(kit))
    return [
        *(f"do-{name}" for each in intents for name in each),
        *(f"slot-{slot}" for slot in sorted(slots)),
        *sorted({*groups, *(f"{group}s" for group in groups | cards)} - cards),
    ]


def _ids(value: object) -> set[str]:
    if isinstance(value, Mapping):
        return set(value).union(*map(_ids, value.values()))
    if isinstance(value, list):
        return set().union(*map(_ids, value))
    return {value} if isinstance(value, str) and re.fullmatch(r"[a-z-]+", value) else set()


def _told(section: str, paths: Sequence[Path | None], problem: str, key: str | None = None) -> str:
    """The problem, at its line in the last of these files to have the section, or that key in it."""
    for path in filter(None, reversed(paths)):
        try:
            sections = {str(name).removesuffix("+"): value for name, value in read_yaml(path).items()}
        except BadInput:
            continue
        if (name := spelled_as(section, sections)) and (key is None or spelled_as(key, sections[name] or ())):
            return located(path, problem)
    return problem
