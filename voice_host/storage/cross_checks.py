"""Finds the slips that show only when one of the player's files is held against another."""

from collections.abc import Sequence
from pathlib import Path

from voice_host.core.errors import BadInput
from voice_host.games.protocol import Config
from voice_host.host.game_kits import Shelf
from voice_host.narration.script import Script
from voice_host.storage.folders import load_config, own_file, read_yaml
from voice_host.storage.overrides import likely_fix, spelled_as
from voice_host.storage.settings import Settings


def check_house_rules(settings: Settings, shelf: Shelf, extra: Path | None) -> None:
    known = [rule for kit in shelf.kits.values() for rule in kit.config.house_rules]
    for rule in settings.house_rules:
        if not spelled_as(rule, known):
            source = _source_of("house_rules", [own_file("settings.yaml"), extra])
            raise BadInput(f"{source}: 'house_rules': there is no rule '{rule}'; {likely_fix(rule, known)}")


def checked_config(config: Config, names: Sequence[str]) -> Config:
    """A house rule's question may be reworded, but the rules know only our own."""
    if any(theirs := [own_file(name) for name in names]):
        ours = load_config(type(config), *names, own=False).house_rules
        if new := [rule for rule in config.house_rules if rule not in ours]:
            raise BadInput(
                f"{_source_of('house_rules', theirs)}: 'house_rules.{new[0]}': there is no such rule; "
                f"{likely_fix(new[0], ours)}"
            )
    return config


def fitted_script(
    script: Script, names: Sequence[str], cards: Sequence[str], elsewhere: Sequence[str]
) -> Script:
    """Each scene and reveal under its card's own key. The common lines may name a card from `elsewhere`."""
    if not any(theirs := [own_file(name) for name in names]):
        return script
    ours, common = load_config(Script, *names, own=False), load_config(Script, names[0])
    tables = {}
    for table in ("scenes", "reveals"):
        lines, known = getattr(script, table), [*cards, *getattr(ours, table)]
        for key in lines:
            if not spelled_as(key, [*known, *elsewhere] if key in getattr(common, table) else known):
                problem = f"there is no such card; {likely_fix(key, known)}"
                raise BadInput(f"{_source_of(table, theirs)}: '{table}.{key}': {problem}")
        tables[table] = {spelled_as(key, cards) or key: line for key, line in lines.items()}
    return script.model_copy(update=tables)


def _source_of(key: str, paths: Sequence[Path | None]) -> Path | None:
    """The last of these files to set the key."""
    setting = (path for path in reversed(paths) if path and spelled_as(key, _keys(path)))
    return next(setting, None)


def _keys(path: Path) -> list[str]:
    return [str(key).removesuffix("+") for key in read_yaml(path)]
