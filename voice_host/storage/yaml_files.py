"""Reads YAML as people and their editors really write it, within stated limits."""

import re
import unicodedata
from pathlib import Path
from typing import Any

import yaml

from voice_host.core.errors import BadInput

Document = dict[str, Any]

LARGEST_FILE = 2_000_000
DEEPEST_NESTING = 30
MOST_VALUES = 200_000
_BOOL, _INT, _NULL = (f"tag:yaml.org,2002:{kind}" for kind in ("bool", "int", "null"))
_FastLoader: Any = getattr(yaml, "CSafeLoader", yaml.SafeLoader)


class _Loader(_FastLoader):  # type: ignore[misc]
    """Unlike YAML 1.1, it leaves yes, no, dates and 12:30 as words. Whoever wants a flag reads one."""

    yaml_implicit_resolvers: dict[str, Any] = {}  # noqa: RUF012

    def construct_mapping(self, node: yaml.MappingNode, deep: bool = False) -> Any:
        keys = [key.value for key, _ in node.value if isinstance(key, yaml.ScalarNode)]
        if len(set(keys)) < len(keys):
            twice = next(key for key, _ in reversed(node.value) if keys.count(key.value) > 1)
            raise yaml.MarkedYAMLError(
                problem=f"'{twice.value}' stands twice; keep one", problem_mark=twice.start_mark
            )
        return super().construct_mapping(node, deep)


_Loader.add_implicit_resolver(_BOOL, re.compile(r"^(?:true|false)$", re.IGNORECASE), list("tTfF"))
_Loader.add_implicit_resolver(_INT, re.compile(r"^-?(?:0|[1-9][0-9]{0,17})$"), list("-0123456789"))
_Loader.add_implicit_resolver(
    "tag:yaml.org,2002:float", re.compile(r"^-?[0-9]+\.[0-9]+$"), list("-0123456789")
)
_Loader.add_implicit_resolver(_NULL, re.compile(r"^(?:~|null|)$", re.IGNORECASE), ["~", "n", "N", ""])
_Loader.add_implicit_resolver("tag:yaml.org,2002:merge", re.compile(r"^<<$"), ["<"])


def read_yaml(path: Path) -> Document:
    text = _tidied(_decoded(path))
    try:
        _check_size(text, path)
        document = yaml.load(text, _Loader)
    except yaml.MarkedYAMLError as error:
        # The parser looks ahead, and may meet its own limit before we meet ours.
        if "nesting" in str(error.problem):
            raise _too_intricate(path) from error
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        advice = (
            ""
            if "twice" in str(error.problem)
            else "; check the indentation, and quote text that holds : or {"
        )
        raise BadInput(f"{path}, line {line}: {error.problem}{advice}.") from error
    except (yaml.YAMLError, ValueError) as error:
        raise BadInput(f"{path} is not a YAML text file.") from error
    if not isinstance(document, dict | None):
        raise BadInput(f"{path} should hold lines like 'key: value', with a space after the colon.")
    return document or {}


def _decoded(path: Path) -> str:
    try:
        with path.open("rb") as file:
            data = file.read(LARGEST_FILE + 1)
    except OSError as error:
        raise BadInput(f"Cannot read {path}: {error.strerror}.") from error
    if len(data) > LARGEST_FILE:
        raise BadInput(f"{path} is too large; the limit is {LARGEST_FILE // 1_000_000} MB.")
    if data[:2] in (b"\xff\xfe", b"\xfe\xff"):
        return data.decode("utf-16", "replace")
    if b"\0" in data[:2]:
        return data.decode("utf-16-le" if data[0] else "utf-16-be", "replace")
    try:
        return data.decode("utf-8-sig")
    except UnicodeDecodeError:
        return data.decode("cp1252", "replace")


def _tidied(text: str) -> str:
    """Undo what editors do unasked: line ends, tabs, curly quotes, hidden characters, split accents."""
    text = unicodedata.normalize("NFC", re.sub("[\ufeff\u200b\x1a]", "", text))
    text = text.translate(str.maketrans("\u00a0\u201c\u201d\u2018\u2019", " \"\"''"))
    # An editor that mixes tabs and spaces leaves only runs of spaces that are narrower than its tab.
    tab = 8 if re.search(r"^\t* {4}", text, re.MULTILINE) else 4
    lines = ("" if line.startswith("```") else line.expandtabs(tab).rstrip() for line in text.splitlines())
    return "\n".join(lines) + "\n"


def _check_size(text: str, path: Path) -> None:
    """Counts each alias as all that it stands for, since a few lines of them can unfold into billions."""
    values, opened = 0, []
    sizes: dict[str | None, int] = {}
    for event in yaml.parse(text, _Loader):
        values += sizes.get(event.anchor, MOST_VALUES) if isinstance(event, yaml.AliasEvent) else 1
        if isinstance(event, yaml.CollectionStartEvent):
            opened.append((event.anchor, values))
        elif isinstance(event, yaml.CollectionEndEvent):
            anchor, before = opened.pop()
            sizes[anchor] = values - before
        elif isinstance(event, yaml.ScalarEvent):
            sizes[event.anchor] = 1
        if values > MOST_VALUES or len(opened) > DEEPEST_NESTING:
            raise _too_intricate(path)


def _too_intricate(path: Path) -> BadInput:
    return BadInput(
        f"{path} is too intricate; the limits are {MOST_VALUES:,} values, {DEEPEST_NESTING} deep."
    )
