"""Reads the player's extra phrasings, which may only give new words to what our grammars already mean."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from pydantic import BaseModel, ConfigDict, Field

from voice_host.core.errors import BadInput
from voice_host.games.protocol import Names
from voice_host.language.phrases.renaming import PLAYERS_OWN
from voice_host.storage.overrides import likely_fix, load_layers, spelled_as
from voice_host.storage.yaml_files import Document


class _Strict(BaseModel):
    model_config = ConfigDict(extra="forbid")


class _Sentences(_Strict):
    sentences: list[str]
    slots: dict[str, Any] = Field(default_factory=dict)
    requires_context: dict[str, str] = Field(default_factory=dict)


class _Intent(_Strict):
    data: list[_Sentences]


class _List(_Strict):
    values: list[dict[str, Any]]


class _Phrasings(_Strict):
    language: str = "en"
    intents: dict[str, _Intent] = Field(default_factory=dict)
    lists: dict[str, _List] = Field(default_factory=dict)
    skip_words: Names = Field(default_factory=list)
    examples: dict[str, list[str]] = Field(default_factory=dict)


def read_phrasings(path: Path, ours: Sequence[Document]) -> Document:
    from voice_host.language import Grammar

    document = load_layers(_Phrasings, [], [path]).model_dump(exclude_defaults=True)
    for section in ("intents", "lists", "examples"):
        known = [name for each in ours for name in each.get(section, {})]
        renamed = {}
        for name, entry in document.get(section, {}).items():
            if (ours_name := spelled_as(name, known)) is None:
                raise BadInput(f"{path}: '{section}.{name}': there is no such key; {likely_fix(name, known)}")
            renamed[ours_name] = entry
        document[section] = renamed
    for name, entry in document["lists"].items():
        entry["values"] = [_alias(path, name, value, ours) for value in entry["values"]]
    try:
        if document["examples"]:
            _check_kinds(Grammar(ours).examples.kinds, Grammar([*ours, document]).examples.kinds)
        Grammar([*ours, document])
    except BadInput as error:
        raise BadInput(f"{path}: {error}") from error
    return document


def _check_kinds(ours: set[str], theirs: set[str]) -> None:
    if unknown := sorted(theirs - ours):
        raise BadInput(f"'examples': there is no {unknown[0]}; {likely_fix(unknown[0], sorted(ours))}")


def _alias(path: Path, name: str, written: dict[str, Any], ours: Sequence[Document]) -> dict[str, Any]:
    values = [value for each in ours for value in each.get("lists", {}).get(name, {}).get("values", [])]
    known = [value["out"] if isinstance(value, dict) else value for value in values]
    words, meant = (written.get(spelled_as(key, written)) for key in ("in", "out"))
    if words is None or meant is None:
        raise BadInput(
            f"{path}: 'lists.{name}.values': each needs the words as 'in', and their meaning as 'out'."
        )
    if (value := spelled_as(meant, known)) is None:
        raise BadInput(
            f"{path}: 'lists.{name}.values': '{meant}' means nothing here; {likely_fix(meant, known)}"
        )
    return {"in": str(words), "out": value, "context": {PLAYERS_OWN: True}}
