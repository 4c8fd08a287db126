"""Checks that every game makes of a config that someone has edited. Each raises ValueError."""

import re
import unicodedata
from collections.abc import Collection, Mapping


def split_at_commas(items: list[str]) -> list[str]:
    return [part.strip() for item in items for part in re.split("[,;]", item) if part.strip()]


def check_seats(fewest: int, most: int) -> None:
    if not 1 <= fewest <= most:
        raise ValueError(f"'fewest_players' is {fewest}; make it from 1 to 'most_players', which is {most}")


def check_keys(groups: Mapping[str, Collection[str]], reserved: Collection[str]) -> None:
    """An event names a thing by its key alone."""
    homes: dict[str, str] = {}
    for group, keys in groups.items():
        for key in keys:
            if key in reserved:
                raise ValueError(f"'{group}.{key}': the game uses that key itself; choose another")
            if homes.setdefault(key, group) != group:
                raise ValueError(f"'{group}' and '{homes[key]}' both have the key '{key}'; give one another")


def check_names(groups: Mapping[str, Mapping[str, str]]) -> None:
    """Players name a thing by its name alone."""
    owners: dict[str, str] = {}
    for group, names in groups.items():
        for key, name in names.items():
            owner, said = f"{group}.{key}", _as_said(name)
            if not said:
                raise ValueError(f"'{owner}' has no name; give it one, or write 'remove'")
            if owners.setdefault(said, owner) != owner:
                raise ValueError(f"'{owner}' and '{owners[said]}' are both called '{name}'; rename one")


def _as_said(name: str) -> str:
    words = re.sub(r"^(?:the|an?) ", "", unicodedata.normalize("NFKD", name).casefold())
    return re.sub(r"[\s.,'\-\u0300-\u036f]", "", words)
