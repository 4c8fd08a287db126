"""Turns what a person typed into the YAML that they meant, line for line, and names each line in doubt.

A parser stops at its first error, often on a later line, and takes some slips for good YAML: a name with no
dash joins the name above it, and "box #2" ends at "box". So we settle the layout, and leave it the values.
"""

import re
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from voice_host.storage.loose_values import (
    HASH_IN_DOUBT,
    NOTE,
    QUOTED,
    STRAIGHT_QUOTES,
    bracketed,
    is_yaml,
    unquoted,
    without_note,
)
from voice_host.storage.remarks import Remark
from voice_host.storage.spelling import folded

# A line this long may have been wrapped for want of room. Brackets and quotes may span this many lines.
FULL_LINE, MOST_LINES = 60, 400
_BULLET = re.compile(
    r"-(?: +|$)|[-\u2013\u2014](?![\d-]) *|[\u2022\u00b7\u25e6\u25cf\u25aa\uf0b7] *|[*+] +|\*(?=\w[^*]*$)"
    r"|\d{1,2}[.)] +"
)
_KEY = re.compile(rf"({QUOTED}|<<|\w[^:#\"]{{0,80}}?) *:( +|$)?")
_SENTENCE_END = re.compile("[.!?\u2026][\"'\u2019\u201d)]*$")
_NO_DASH = (
    "this line has no dash. Start it with '- ' if it is one more in the list, or join it to the line above."
)
_NO_KEY = "this line stands alone. Write it as 'key: words', with a colon, or join it to the line above."
_NO_PLACE = "I cannot tell what this line belongs to; start it exactly under the others of its kind."


@dataclass(frozen=True)
class Layout:
    """What is known of a kind of file. Keys are folded."""

    # These hold lists of short names, and these one short name. Neither wraps.
    lists: Collection[str] = ("aliases", "houserules", "kinds", "synonyms", "lost")
    names: Collection[str] = ("name", "answer", "occupation")
    # For a file of prose with a fixed set of keys: at the top, in a section, and in a list's items.
    top: Collection[str] = ()
    section: Collection[str] = ()
    inner: Collection[str] = ()
    # Its text may run on over any lines that have no key.
    long_text: str = ""

    def knows(self, key: str) -> bool:
        return key in self.top or key in self.section or key in self.inner


class _Level(NamedTuple):
    column: int
    is_list: bool
    # The key that holds it.
    owner: str


class _Key(NamedTuple):
    written: str
    name: str
    value: str


class Mended(NamedTuple):
    lines: list[str]
    remarks: list[Remark]
    # The writer's comments, by line, counted from 0.
    notes: dict[int, str]


def mended(lines: Sequence[str], layout: Layout) -> Mended:
    mender = _Mender(lines, layout)
    mender.mend()
    return Mended(mender.out, mender.remarks, mender.notes)


class _Mender:
    def __init__(self, lines: Sequence[str], layout: Layout) -> None:
        self._layout, self._is_prose = layout, bool(layout.top)
        self._columns = [len(line) - len(line.lstrip()) for line in lines]
        # A rule drawn across the page says nothing.
        self._texts = [re.sub(r"^(?:[-=_.*]{3,}( +#.*)?|%YAML.*)$", "", line.strip()) for line in lines]
        self._aliases = {f"*{name}" for line in lines for name in re.findall(r"(?<!\S)&([\w-]+)", line)}
        self._levels: list[_Level] = []
        # The last key, and whether it or the last dash still waits for its value.
        self._key, self._is_open = "", True
        self._at = 0
        self.out, self.remarks = [""] * len(lines), list[Remark]()
        self.notes = {at: text for at, text in enumerate(self._texts) if text.startswith("#")}

    def mend(self) -> None:
        while self._at < len(self._texts):
            if (text := self._texts[self._at]) and not text.startswith("#"):
                self._line(text)
            self._at += 1

    def _remark(self, text: str, at: int | None = None) -> None:
        self.remarks.append(Remark((self._at if at is None else at) + 1, text))

    def _note(self, rest: str) -> None:
        if "#" in rest:
            self.notes[self._at] = rest[rest.index("#") :]

    def _bullet(self, text: str) -> re.Match[str] | None:
        return None if text.split(" ")[0] in self._aliases else _BULLET.match(text)

    def _keyed(self, text: str, *, amid_text: bool = False) -> _Key | None:
        """A sentence may hold a colon too."""
        if not (found := _KEY.match(text.translate(STRAIGHT_QUOTES))):
            is_heading = folded(text) in self._layout.lists and folded(text) in self._layout.top
            return _Key(text, folded(text), "") if is_heading else None
        name, is_spaced = folded(found[1].strip("\"'")), found[2] is not None
        if self._layout.knows(name):
            is_key = True
        elif self._is_prose:
            is_key = is_spaced and not amid_text and len(found[1].split()) <= 2
        else:
            is_key = is_spaced or (not amid_text and bool(re.match(r"[^\W\d][\w+-]+ *:[^/\\]", text)))
        return _Key(found[1], name, text[found.end() :]) if is_key else None

    def _line(self, text: str) -> None:
        at, column, dashes = self._at, self._columns[self._at], 0
        while (bullet := self._bullet(text)) and (not dashes or bullet[0].startswith("- ")):
            if not self._place(column, is_list=True):
                return
            self._is_open, self._key = True, self._levels[-1].owner
            column, text, dashes = column + bullet.end(), text[bullet.end() :], dashes + 1
        key = self._keyed(text, amid_text=self._is_text(dashes))
        if not key and not dashes and self._lacks_only_a_dash(text):
            self._place(column, is_list=True)
            self._is_open, self._key, dashes = True, self._levels[-1].owner, 1
        if key and not self._place(column, is_list=False, key=key.name):
            return
        if not key and not (self._is_open and (dashes or self._may_hold(text, column))):
            self._remark(_NO_DASH if any(level.is_list for level in self._levels) else _NO_KEY)
            return
        head = "  " * (len(self._levels) - dashes - bool(key)) + "- " * dashes
        if key:
            self._key, text, head = key.name, key.value, f"{head}{key.written}: "
        self.out[at] = head + self._value(text)

    def _is_text(self, dashes: int) -> bool:
        """Where words are expected, only a key that we know is taken for one."""
        if not self._is_prose:
            return bool(dashes)
        return self._is_open and bool(self._key) and self._key == self._layout.long_text

    def _may_hold(self, text: str, column: int) -> bool:
        if not self._levels:
            return text.startswith("{")
        return self._is_prose or column > self._levels[-1].column

    def _lacks_only_a_dash(self, text: str) -> bool:
        """Names that stand one under another, with no dash on any of them, are a list."""
        if not self._levels or text[0] in "[{" or "," in text.rstrip(","):
            return False
        if self._is_open:
            return self._key in self._layout.lists and not self._levels[-1].is_list
        return self._levels[-1].is_list and not self._bullet(self._last_text())

    def _last_text(self) -> str:
        return next(self._texts[at] for at in range(self._at - 1, -1, -1) if self.out[at])

    def _place(self, column: int, *, is_list: bool, key: str = "") -> bool:
        """Makes the level that the line belongs to the last one."""
        levels, layout = self._levels, self._layout
        peers = [n for n, level in enumerate(levels) if level.is_list == is_list]
        if key in layout.top and levels:
            peers = [0]
        elif key in layout.section and len(levels) > 1 and not levels[1].is_list:
            peers = [1]
        elif not levels or (self._is_open and self._opens(column, is_list, key, peers)):
            levels.append(_Level(column, is_list, self._key))
            return True
        elif key in layout.inner:
            peers = [
                n for n in peers if levels[n].owner in {*layout.lists, *layout.inner, *layout.section}
            ] or peers
        gaps = {n: abs(levels[n].column - column) for n in peers}
        nearest = [n for n in peers if gaps[n] == min(gaps.values())]
        if not nearest:
            self._remark(_NO_PLACE)
            return False
        if gaps[nearest[-1]] and len(peers if is_list else nearest) > 1:
            self._remark(_NO_PLACE)
        del levels[nearest[-1] + 1 :]
        return True

    def _opens(self, column: int, is_list: bool, key: str, peers: Sequence[int]) -> bool:
        last = self._levels[-1]
        if is_list and not last.is_list:
            return column >= last.column or not peers
        return column > last.column or (key in self._layout.section and len(self._levels) == 1)

    def _value(self, text: str) -> str:
        """Reads on to the value's last line."""
        anchor = found[0] if (found := re.match(r"(?:&[\w-]+|!!(?:str|int))(?: +|$)", text)) else ""
        text = text[len(anchor) :]
        self._is_open = not text or (text[0] == "#" and (not text[1:2].isdigit() or self._has_more_below()))
        if self._is_open:
            self._note(text)
            return anchor
        if re.fullmatch(rf"\*[\w-]+{NOTE}", text) and text.split()[0] in self._aliases:
            return text
        if re.fullmatch(rf"[|>][-+\d]*{NOTE}", text):
            self._note(text)
            return anchor + self._block(text[0])
        whole = None
        if text[0] in "[{":
            whole = self._brackets(text)
        elif text[0].translate(STRAIGHT_QUOTES) in "\"'":
            whole = self._quotes(text)
        return anchor + (whole or self._words(text))

    def _following(self) -> list[int]:
        """The next lines that say something."""
        ahead = range(self._at + 1, min(self._at + MOST_LINES, len(self._texts)))
        return [at for at in ahead if self._texts[at]]

    def _next(self) -> int | None:
        ahead = range(self._at + 1, len(self._texts))
        return next((at for at in ahead if self._texts[at][:1] not in ("", "#")), None)

    def _is_deeper(self, at: int) -> bool:
        return not self._levels or self._columns[at] > self._levels[-1].column

    def _has_more_below(self) -> bool:
        return (at := self._next()) is not None and self._is_deeper(at)

    def _starts_anew(self, at: int) -> bool:
        text = self._texts[at]
        return not self._is_deeper(at) and bool(self._bullet(text) or self._keyed(text))

    def _block(self, sign: str) -> str:
        while (at := self._at + 1) < len(self._texts):
            if (text := self._texts[at]) and not self._is_deeper(at):
                is_long = self._key == self._layout.long_text
                if not is_long or text[0] == "#" or self._ends_long_text(at):
                    break
            self.notes.pop(at, None)
            self._at, self.out[at] = at, "  " * (len(self._levels) + 1) + text
        return "|" if self._key in self._layout.lists else sign

    def _ends_long_text(self, at: int) -> bool:
        """A line such as "Mum said: run!" goes on with the story, and "crme: ate it" is a misspelt key."""
        key = self._keyed(self._texts[at])
        if key and not self._layout.knows(key.name):
            return not self._is_deeper(at) and not _SENTENCE_END.search(key.value)
        return bool(key) and (not self._is_deeper(at) or (key is not None and key.name in self._layout.top))

    def _brackets(self, text: str) -> str | None:
        first, last, thousands = self._at, self._at, self._is_prose
        inside, depth, rest = bracketed(text, has_thousands=thousands)
        for at in self._following() if depth else ():
            if not depth or self._starts_anew(at):
                break
            text, last = text + "\n" * (at - last) + self._texts[at], at
            inside, depth, rest = bracketed(text, has_thousands=thousands)
        if not re.fullmatch(rf"[.,]?{NOTE}", rest):
            return None
        self._at = last
        self._note(rest)
        if depth == 1 and text[0] == "[" and first == last:
            inside += "]"
        elif depth:
            self._remark(f"a bracket opens here with {text[0]} and is never closed.", first)
            return unquoted(text)
        top, *others = inside.split("\n")
        self.out[first + 1 : last + 1] = ["  " * (len(self._levels) + 1) + line for line in others]
        return top

    def _quotes(self, text: str) -> str | None:
        """None if the quotes are part of the words, as in 'Twas the night, or "Help!" cried Mum."""
        quote, last, ahead = text[0].translate(STRAIGHT_QUOTES), self._at, iter(self._following())
        while True:
            straight = text.translate(STRAIGHT_QUOTES)
            closed = re.fullmatch(rf"({QUOTED}){NOTE}", straight)
            if closed := closed or re.fullmatch(rf"({quote}.*?{quote}){NOTE}", straight):
                quoted = text[: closed.end(1)]
                # An apostrophe or a backslash may stand inside, as in 'It's here'.
                if is_yaml(quoted) or not re.search(rf"{quote}(?!\w)", closed[1][1:-1]):
                    self._at = last
                    self._note(text[len(quoted) :])
                    return quoted if is_yaml(quoted) else unquoted(quoted[1:-1])
            is_shut = re.search(rf"(?<![\\{quote}]){quote}(?![\w{quote}])", straight[1:])
            if is_shut or (at := next(ahead, None)) is None or self._starts_anew(at):
                return None
            # A backslash at the end of a line joins it to the next with no space.
            is_joined = quote == '"' and re.search(r"(?<!\\)(?:\\\\)*\\$", text)
            text, last = (text[:-1] if is_joined else text + " ") + self._texts[at], at

    def _words(self, text: str) -> str:
        first, words = self._at, self._unnoted(text)
        is_item = bool(self._levels) and self._levels[-1].is_list
        while (at := self._next()) is not None and self._runs_on(words, at, is_item):
            self._doubt_a_number_below()
            self._at = at
            is_next_name = self._key in self._layout.lists and "," not in words
            words += ", " if is_next_name else " "
            words += self._unnoted(self._texts[at])
        self._doubt_a_number_below()
        straight = words.translate(STRAIGHT_QUOTES)
        if straight[:1] == '"' and straight.count('"') == 1:
            words = words[1:]
        elif re.fullmatch(r"'[^' ]*", straight) and not self._is_prose:
            self._remark("a quote opens here and is never closed.", first)
        if is_item and (key := self._first_key()):
            self._levels.append(_Level(self._levels[-1].column + 2, False, self._key))
            return f"{key}: {unquoted(words)}"
        is_safe = re.match(r"\w|-\d|~", words) and not re.search(r":(?: |$)| #", words)
        return (
            words
            if is_safe or (words[:1] in "\u201c\u2018" and words == text and is_yaml(words))
            else unquoted(words)
        )

    def _first_key(self) -> str:
        """The key that `- Gran` lacks, if `about:` stands under it."""
        key = None if (at := self._next()) is None else self._keyed(self._texts[at])
        if not key or key.name not in self._layout.inner or key.name in ("name", "riddle", "secret"):
            return ""
        if self._key in self._layout.top:
            return "name"
        return {("riddles", "answer"): "riddle", ("secrets", "proof"): "secret"}.get(
            (self._key, key.name), ""
        )

    def _unnoted(self, text: str) -> str:
        words, in_doubt = without_note(text, is_prose=self._is_prose)
        self._note(text[len(words) :])
        if in_doubt:
            self._remark(HASH_IN_DOUBT)
        return words

    def _doubt_a_number_below(self) -> None:
        below = self._texts[self._at + 1 : self._at + 2]
        is_wrapped = self._key == self._layout.long_text or (below and self._is_deeper(self._at + 1))
        if is_wrapped and below and re.match(r"#\d", below[0]):
            self._remark(HASH_IN_DOUBT, self._at + 1)

    def _runs_on(self, words: str, at: int, is_item: bool) -> bool:
        """Whether that line goes on with these words."""
        text, layout, is_deeper = self._texts[at], self._layout, self._is_deeper(at)
        if self._key == layout.long_text and not is_item:
            return not self._ends_long_text(at)
        if self._keyed(text, amid_text=is_deeper and len(words.split()) > 2):
            return False
        is_list = self._key in layout.lists
        is_full = self._columns[self._at] + len(self._texts[self._at]) >= FULL_LINE
        if self._bullet(text):
            return is_deeper and not is_item and not is_list and (is_full or text.startswith("- "))
        if is_list:
            return not is_item and (words.endswith(",") or is_full or ("," not in words + text and is_deeper))
        if self._key in layout.names and not is_item:
            return False
        if is_deeper:
            return (
                not is_item
                or is_full
                or (len(words.split()) > 2 and not _SENTENCE_END.search(words) and text[0].islower())
            )
        is_sentence = bool(_SENTENCE_END.search(text)) and not layout.knows(folded(text.split()[0]))
        is_cut = len(words.split()) > 2 and not _SENTENCE_END.search(words)
        return (is_sentence or len(text) >= FULL_LINE) and (is_cut or (self._is_prose and not is_item))
