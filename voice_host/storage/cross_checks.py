"""Finds the slips that show only when one of the player's files is held against another."""

import re
from collections.abc import Mapping, Sequence
from pathlib import Path

from voice_host.games.protocol import Config
from voice_host.host.game.kits import Kit, Shelf
from voice_host.narration.script import Script
from voice_host.storage.folders import load_config, own_file, read_yaml
from voice_host.storage.overrides import likely_fix, spelled_as
from voice_host.storage.settings import Settings
from voice_host.storage.slips import note


def check_house_rules(settings: Settings, shelf: Shelf, extra: Path | None) -> None:
    known = [rule for kit in shelf.kits.values() for rule in kit.config.house_rules]
    for rule in settings.house_rules:
        if not spelled_as(rule, known):
            source = _source_of("house_rules", [own_file("settings.yaml"), extra])
            note(f"{source}: 'house_rules': there is no rule '{rule}'; {likely_fix(rule, known)}")


def checked_config(config: Config, names: Sequence[str]) -> Config:
    """A house rule's question may be reworded, but the rules know only our own."""
    if any(theirs := [own_file(name) for name in names]):
        ours = load_config(type(config), *names, own=False).house_rules
        for rule in (rule for rule in config.house_rules if rule not in ours):
            source = _source_of("house_rules", theirs)
            note(f"{source}: 'house_rules.{rule}': there is no such rule; {likely_fix(rule, ours)}")
    return config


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
                note(f"{_source_of(table, theirs, key)}: '{table}.{key}': {problem}")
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


def _source_of(section: str, paths: Sequence[Path | None], key: str | None = None) -> Path | None:
    """The last of these files to have the section, or that key in it."""
    for path in filter(None, reversed(paths)):
        sections = {str(name).removesuffix("+"): value for name, value in read_yaml(path).items()}
        if (name := spelled_as(section, sections)) and (key is None or spelled_as(key, sections[name] or ())):
            return path
    return None
