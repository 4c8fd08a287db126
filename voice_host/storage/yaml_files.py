"""Reads YAML as people and their editors really write it, within stated limits."""

import re
import unicodedata
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any

import yaml
from yaml.scanner import ScannerError

from voice_host.core.errors import BadInput
from voice_host.storage.loose_values import STRAIGHT_QUOTES, UNQUOTED
from voice_host.storage.loose_yaml import Layout, Mended, mended
from voice_host.storage.remarks import Remark, Unreadable
from voice_host.storage.shipped import is_shipped
from voice_host.storage.spelling import folded
from voice_host.storage.text_encoding import encoding_of

Document = dict[str, Any]

LARGEST_FILE = 2_000_000
DEEPEST_NESTING = 30
MOST_VALUES = 200_000
# Each line that must keep its curly quotes costs one more reading of the file.
MOST_READINGS = 500
_PUZZLING = (
    "I cannot make sense of this line. Check that its brackets and quotes come in pairs, "
    "and put quotes round any words inside brackets that hold a colon."
)
_IN_CURLY_QUOTES = re.compile(
    "\u201c((?:[^\u201c\u201d]|\u201c[^\u201c\u201d]*\u201d)*)\u201d|\u2018([^\u2018]*)\u2019"
)
_BOOL, _INT, _NULL = (f"tag:yaml.org,2002:{kind}" for kind in ("bool", "int", "null"))
_NOTHING: Any = yaml.compose("{}")
_FastLoader: Any = getattr(yaml, "CSafeLoader", yaml.SafeLoader)


class _KeyTwice(yaml.MarkedYAMLError):
    """PyYAML alone would keep the last value, and say nothing."""


class _Loader(_FastLoader):  # type: ignore[misc]
    """Unlike YAML 1.1, it leaves yes, no, dates and 12:30 as words. Whoever wants a flag reads one."""

    yaml_implicit_resolvers: dict[str, Any] = {}  # noqa: RUF012

    def construct_mapping(self, node: yaml.MappingNode, deep: bool = False) -> Any:
        keys = [key.value for key, _ in node.value if isinstance(key, yaml.ScalarNode)]
        if len(set(keys)) < len(keys):
            twice = next(key for key, _ in reversed(node.value) if keys.count(key.value) > 1)
            raise _KeyTwice(problem=f"'{twice.value}' stands twice; keep one.", problem_mark=twice.start_mark)
        return super().construct_mapping(node, deep)

    def construct_scalar(self, node: yaml.ScalarNode) -> Any:
        """On a line that has kept its curly quotes, a pair around a whole value still only quotes it."""
        quoted = None if node.style else _IN_CURLY_QUOTES.fullmatch(node.value)
        return quoted[1] or quoted[2] or "" if quoted else super().construct_scalar(node)


_Loader.add_constructor(UNQUOTED, _Loader.construct_scalar)
_Loader.add_implicit_resolver(_BOOL, re.compile(r"^(?:true|false)$", re.IGNORECASE), list("tTfF"))
_Loader.add_implicit_resolver(_INT, re.compile(r"^-?(?:0|[1-9][0-9]{0,17})$"), list("-0123456789"))
_Loader.add_implicit_resolver(
    "tag:yaml.org,2002:float", re.compile(r"^-?[0-9]+\.[0-9]+$"), list("-0123456789")
)
_Loader.add_implicit_resolver(_NULL, re.compile(r"^(?:~|null|)$", re.IGNORECASE), ["~", "n", "N", ""])
_Loader.add_implicit_resolver("tag:yaml.org,2002:merge", re.compile(r"^<<$"), ["<"])


def read_yaml(path: Path) -> Document:
    return document_of(file_text(path), path)


def document_of(text: str, path: Path) -> Document:
    document, read = _read(text, path, yaml.load, Layout())
    if read.remarks:
        raise Unreadable(path, read.remarks)
    return document or {}


def yaml_nodes(text: str, path: Path, layout: Layout) -> tuple[yaml.Node, Mended]:
    """For a reader that names lines. It may read on past the lines in doubt, to find the other mistakes."""
    root, read = _read(text, path, yaml.compose, layout)
    return root or _NOTHING, read


def text_of(node: yaml.ScalarNode) -> str:
    return str(_Loader("").construct_scalar(node))


def is_unquoted(node: yaml.Node) -> bool:
    return isinstance(node, yaml.ScalarNode) and (not node.style or node.tag == UNQUOTED)


def located(path: Path, problem: str) -> str:
    """The problem after its file and line. That is the line of the 'key.path' that the problem quotes."""
    root, _ = yaml_nodes(file_text(path), path, Layout())
    quoted = re.findall(r"(?<!\w)'(.+?)'(?!\w)", problem)
    _, line = max((_found(root, keys.split(".")) for keys in quoted), default=(0, 0))
    return Remark(line, problem).told(path)


def _found(node: yaml.Node, keys: list[str]) -> tuple[int, int]:
    """How many of the keys lead on from the node, and the line of the last that does."""
    steps: list[tuple[object, yaml.Node, yaml.Node]] = []
    if isinstance(node, yaml.MappingNode):
        steps = [(str(key.value).removesuffix("+"), key, value) for key, value in node.value]
    elif isinstance(node, yaml.SequenceNode):
        steps = [(place, item, item) for place, item in enumerate(node.value, start=1)]
    for name, start, value in reversed(steps):
        if keys and folded(name) == folded(keys[0].removesuffix("+")):
            depth, line = _found(value, keys[1:])
            return depth + 1, line or start.start_mark.line + 1
    return 0, 0


def _read(written: str, path: Path, build: Callable[[str, Any], Any], layout: Layout) -> tuple[Any, Mended]:
    if re.search("[\x00-\x08]", written):
        raise _not_yaml(path)
    read = Mended(_tidied(written), [], {}) if is_shipped(path) else mended(_tidied(written), layout)
    lines, remarks, _ = read
    try:
        document = build(_straightened(lines, path), _Loader)
    except yaml.MarkedYAMLError as error:
        remarks.append(
            Remark(_line_of(error) + 1, str(error.problem) if isinstance(error, _KeyTwice) else _PUZZLING)
        )
        raise Unreadable(path, sorted(remarks, key=lambda remark: remark.line)) from error
    except (yaml.YAMLError, ValueError) as error:
        raise _not_yaml(path) from error
    if not isinstance(document, dict | yaml.MappingNode | None):
        raise Unreadable(path, [Remark(1, "this should hold lines like 'key: value'.")])
    return document, read


def file_text(path: Path) -> str:
    try:
        with path.open("rb") as file:
            data = file.read(LARGEST_FILE + 1)
    except OSError as error:
        raise _unreadable(path, f"I cannot read it: {error.strerror}.") from error
    if len(data) > LARGEST_FILE:
        raise _unreadable(path, f"this is too large; the limit is {LARGEST_FILE // 1_000_000} MB.")
    if not (encoding := "utf-8" if is_shipped(path) else encoding_of(data)):
        raise _not_yaml(path)
    return data.decode(encoding, "replace")


def _tidied(text: str) -> list[str]:
    """Undo what editors do unasked: line ends, hidden characters, split accents."""
    text = unicodedata.normalize("NFC", re.sub("[\ufeff\u200b\x1a]", "", text)).replace("\u00a0", " ")
    lines = ["" if line.startswith("```") else line.rstrip() for line in text.splitlines()]
    # An editor that mixes tabs and spaces leaves only runs of spaces that are narrower than its tab.
    tab = 8 if any(re.match(r"\t* {4}", line) for line in lines) else 4
    return [line.expandtabs(tab) for line in lines]


def _straightened(written: list[str], path: Path) -> str:
    """Curly quotes become the straight ones that were typed, except on a line which that would break.

    Only the parser can tell which lines those are, since a quoted value may run over several.
    """
    straight = [line.translate(STRAIGHT_QUOTES) for line in written]
    errors = []
    while error := _syntax_error(text := "\n".join(straight) + "\n", path):
        errors.append(error)
        changed = [n for n, line in enumerate(straight[: _line_of(error) + 1]) if line != written[n]]
        if not changed or len(errors) > MOST_READINGS:
            raise max(reversed(errors), key=_line_of)
        straight[changed[-1]] = written[changed[-1]]
    return text


def _syntax_error(text: str, path: Path) -> yaml.MarkedYAMLError | None:
    try:
        _check_size(text, path)
    except yaml.MarkedYAMLError as error:
        at = error.problem_mark.index if error.problem_mark else 0
        if text.startswith(("[", "{"), at):
            # The parser looks ahead, and may have met its own limit on nesting before we met ours.
            with suppress(yaml.MarkedYAMLError):
                _check_size(text[:at] + "\n", path)
        return error
    return None


def _line_of(error: yaml.MarkedYAMLError) -> int:
    """Where the faulty word begins: a quote that is never closed is noticed only at the end of the file."""
    mark = (isinstance(error, ScannerError) and error.context_mark) or error.problem_mark
    return mark.line if mark else 0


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
            limits = f"{MOST_VALUES:,} values, {DEEPEST_NESTING} deep"
            raise _unreadable(path, f"this is too intricate; the limits are {limits}.")


def _not_yaml(path: Path) -> BadInput:
    return _unreadable(path, "this is not a YAML text file; save it as plain text.")


def _unreadable(path: Path, problem: str) -> BadInput:
    return Unreadable(path, [Remark(0, problem)])
