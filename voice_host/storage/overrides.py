"""Lays the player's files over ours, forgiving spelling, and explains a real mistake."""

import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from types import UnionType
from typing import Annotated, Any, Literal, TypeVar, Union, get_args, get_origin

from pydantic import BaseModel, ValidationError
from pydantic_core import ErrorDetails
from rapidfuzz.distance import OSA

from voice_host.core.errors import BadInput
from voice_host.games.protocol import NEWLY_WRITTEN
from voice_host.storage.listed_names import InDoubt, alternatives
from voice_host.storage.spelling import folded, likely_fix, spelled_as
from voice_host.storage.yaml_files import Document, document_of, file_text, located, read_yaml

__all__ = ["LONGEST_TEXT", "Model", "folded", "likely_fix", "load_layers", "spelled_as"]

Model = TypeVar("Model", bound=BaseModel)

LONGEST_TEXT = 2000
# `gym: remove` drops one of our entries, and `riddles+:` adds to our list.
REMOVE, EXTEND = "remove", "+"
MOST_MISFITS = 5
_DROP_IT = re.compile(
    r"(?i)(?:please )?(?:(?:remove|delete|erase|omit)d?|drop|get rid of|(?:take|leave)(?= .*out))"
    r"(?: (?:it|this|that|him|her|them|one|card|out|please))*[.!]*"
)
_NOT_WANTED = re.compile(
    r"(?i)(?:no|none|nothing|off|gone|lost|missing|skip|unused|not? (?:used|needed)|n/a|x|-+)[.!]*"
)
# A line or a label of the host's may well be "Delete", but no card is called so.
_WORDINGS = ("lines", "words", "scenes", "reveals")
_PLAINER = {
    "missing": "this key is missing; add it",
    "bool_parsing": "this should be yes or no",
    "int_parsing": "this should be a whole number, in digits",
    "string_type": "this should be words; put them in quotes",
    "dict_type": "this should hold lines like 'key: value'",
    "model_type": "this should hold lines like 'key: value'",
}


@dataclass(frozen=True)
class _Removal:
    # Of a key that the model has, and so no slip even where our file leaves that key out.
    of_field: bool = False


class Mistake(Exception):
    def __init__(self, keys: Sequence[object], problem: str) -> None:
        super().__init__(_at(keys, problem))


def _at(keys: Sequence[object], problem: str) -> str:
    return f"'{'.'.join(map(str, keys))}': {problem}" if keys else problem


def load_layers(model: type[Model], ours: Sequence[Path], theirs: Sequence[Path]) -> Model:
    """Each file over the last. Ours fit together, so a misfit is laid at the door of one of theirs."""
    layers = {}
    for path in [*ours, *theirs]:
        written = read_yaml(path)
        with _blaming(path):
            layers[path] = _conformed(written, model, ())
    document: Document = {}
    for path, layer in layers.items():
        with _blaming(path):
            document = _merged(document, layer, ())
    try:
        return model.model_validate(document, context=NEWLY_WRITTEN)
    except ValidationError as error:
        suspects = {path: layers[path] for path in theirs or ours}
        misfits = (_described(each, document, suspects) for each in error.errors()[:MOST_MISFITS])
        raise BadInput("\n".join(dict.fromkeys(misfits))) from None


def sound_lines(model: type[Model], ours: Path, theirs: Sequence[Path]) -> Model:
    """Ours, under each line of theirs that is right by itself. For a file with one key to a line."""
    document = _conformed(read_yaml(ours), model, ())
    for path in theirs:
        for line in file_text(path).splitlines():
            with suppress(BadInput, Mistake, ValidationError):
                tried = _merged(document, _conformed(document_of(line, path), model, ()), ())
                model.model_validate(tried)
                document = tried
    return model.model_validate(document)


@contextmanager
def _blaming(path: Path) -> Iterator[None]:
    try:
        yield
    except Mistake as mistake:
        raise BadInput(located(path, str(mistake))) from None


def _described(error: ErrorDetails, document: Document, suspects: dict[Path, Document]) -> str:
    keys = [key + 1 if isinstance(key, int) and key < 100 else key for key in error["loc"]]
    problem = _in_plain_words(error)
    named = keys[:1] or re.findall(r"'(\w+)", problem)
    blamed = [
        path for path, layer in suspects.items() if any({key, f"{key}{EXTEND}"} & set(layer) for key in named)
    ]
    path = (blamed or list(suspects))[-1]
    # An item that was added to our list is counted among those that they can see.
    if len(keys) > 1 and isinstance(keys[1], int) and (added := suspects[path].get(f"{keys[0]}{EXTEND}")):
        keys[:2] = f"{keys[0]}{EXTEND}", int(error["loc"][1]) + 1 - len(document[str(keys[0])]) + len(added)
    return located(path, f"{_at(keys, problem[0].lower() + problem[1:])}.")


def _in_plain_words(error: ErrorDetails) -> str:
    sizes, is_keyed = error.get("ctx", {}), isinstance(error["input"], dict)
    if error["type"] == "too_long":
        fix = "leave some out"
        if is_keyed:
            first, *_, last = error["input"]
            fix = f"drop one, as in '{first}: {REMOVE}', or check the spelling of '{last}'"
        return f"there are {len(error['input'])} here, and the most is {sizes['max_length']}; {fix}"
    if error["type"] == "too_short":
        return f"there are {len(error['input'])} here, and the fewest is {sizes['min_length']}; add more"
    if error["input"] is None:
        return "this is empty; fill it in"
    return _PLAINER.get(error["type"], error["msg"].removeprefix("Value error, "))


def _merged(under: Document, over: Document, keys: tuple[object, ...]) -> Document:
    merged = dict(under)
    for written, value in over.items():
        extends = str(written).endswith(EXTEND)
        key = written.removesuffix(EXTEND) if extends else written
        key = key if key in merged else spelled_as(key, merged) or key
        if isinstance(value, _Removal):
            if key not in merged and not value.of_field:
                fix = likely_fix(key, under) if under else "leave this line out."
                raise Mistake((*keys, key), f"there is no such entry to remove; {fix}")
            merged.pop(key, None)
        elif extends:
            merged[key] = [*merged.get(key, []), *(value or [])]
        elif isinstance(value, dict):
            ours = merged.get(key)
            merged[key] = _merged(ours if isinstance(ours, dict) else {}, value, (*keys, key))
        elif value is not None or key not in merged:
            merged[key] = value
    return merged


def _conformed(value: Any, wanted: Any, keys: tuple[object, ...]) -> Any:
    """The value as the model spells it. Whatever does not fit is left for pydantic to describe.

    A validator would come too late: a file must be spelled like ours before it can be laid over ours.
    """
    origin, parts = get_origin(wanted), get_args(wanted)
    if isinstance(value, str):
        if len(value) > LONGEST_TEXT:
            raise Mistake(keys, f"this is too long; the limit is {LONGEST_TEXT} characters.")
        value = " ".join(value.split())
    if value is None:
        return None
    if origin is Annotated:
        return _conformed(value, parts[0], keys)
    if origin in (Union, UnionType):
        likeliest = next((part for part in parts if get_origin(part) is Literal), parts[0])
        return value if isinstance(value, int) and int in parts else _conformed(value, likeliest, keys)
    if origin is Literal:
        if (choice := spelled_as(str(value).rstrip("."), parts)) is None:
            raise Mistake(keys, f"'{value}' is not a choice; {likely_fix(value, parts)}")
        return choice
    if origin is list:
        if parts[0] is int and isinstance(value, str):
            value = re.split(r"[ ,;]+", value)
        items = value if isinstance(value, list) else [value]
        if keys[-1] == "synonyms":
            items = _each_alternative(items, keys)
        return [_conformed(item, parts[0], (*keys, place)) for place, item in enumerate(items, start=1)]
    if origin is dict and isinstance(value, dict):
        return _entries(value, parts[0], parts[1], keys)
    if isinstance(wanted, type) and issubclass(wanted, BaseModel) and isinstance(value, dict):
        return _fields(value, wanted, keys)
    return str(value) if wanted is str and isinstance(value, int | float) else value


def _each_alternative(items: list[Any], keys: tuple[object, ...]) -> list[Any]:
    try:
        return [each for item in items for each in (alternatives(item) if isinstance(item, str) else [item])]
    except InDoubt as doubt:
        raise Mistake(keys, str(doubt)) from None


def _means_remove(value: Any) -> bool:
    return isinstance(value, str) and folded(value).strip(".,;!") == REMOVE


def _entries(written: Document, key_type: Any, wanted: Any, keys: tuple[object, ...]) -> Document:
    entries: Document = {}
    for key, value in written.items():
        if spelled_as(key, entries) is not None:
            raise Mistake((*keys, key), "this key stands twice; keep one.")
        is_card = keys[0] not in _WORDINGS
        if _means_remove(value) or (is_card and isinstance(value, str) and _DROP_IT.fullmatch(value)):
            entry: Any = _Removal()
        elif is_card and wanted is str and _is_nearly_remove(value):
            raise Mistake((*keys, key), f"'{value}' would be its name; did you mean '{REMOVE}'?")
        else:
            entry = _conformed(value, wanted, (*keys, key))
        entries[_conformed(key, key_type, keys)] = entry
    return entries


def _is_nearly_remove(value: Any) -> bool:
    if not isinstance(value, str):
        return value is False
    word = folded(value.partition(" ")[0]).strip(".,;!")
    is_slip = word != "remote" and any(OSA.distance(word, verb) <= 1 for verb in (REMOVE, "delete"))
    return is_slip or bool(_NOT_WANTED.fullmatch(value))


def _fields(written: Document, model: type[BaseModel], keys: tuple[object, ...]) -> Document:
    fields = {}
    for key, value in written.items():
        suffix = EXTEND * str(key).endswith(EXTEND)
        name = spelled_as(str(key).removesuffix(EXTEND), model.model_fields)
        if name is None:
            raise Mistake((*keys, key), f"there is no such key; {likely_fix(key, model.model_fields)}")
        if name + suffix in fields:
            raise Mistake((*keys, key), "this key stands twice; keep one.")
        wanted = model.model_fields[name].annotation
        if suffix and get_origin(wanted) is not list:
            raise Mistake((*keys, key), f"only a list can be added to; leave out the '{EXTEND}'.")
        unset = _means_remove(value)
        fields[name + suffix] = _Removal(of_field=True) if unset else _conformed(value, wanted, (*keys, name))
    return fields
