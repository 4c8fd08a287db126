"""Tells where the words on a line of YAML end, and writes them so that the parser takes them whole."""

import json
import re

import yaml

# Marks words that we have put in quotes, and their writer did not.
UNQUOTED = "!unquoted"
STRAIGHT_QUOTES = str.maketrans("\u201c\u201d\u2018\u2019", "\"\"''")
NOTE = r"(?: +#.*)?"
QUOTED = r""""(?:[^"\\]|\\.)*"|'(?:[^']|'')*'"""
HASH_IN_DOUBT = (
    "I cannot tell whether the # starts a note. If it is to be read out, put the text in quotes; "
    "if it is a note, put two spaces before the # and one after it."
)
_NUMBER_OR_FLAG = re.compile(r"(?i)[\d.,; -]+|yes|no|on|off|true|false")
# No text ends in one of these, so a # after it is no note.
_UNFINISHED = re.compile(r"(?i)\b(?:the|(?-i:a)|an|my|our|your|their|of|with|and|or|marked|press)$")
_IN_BRACKETS = re.compile(
    rf"(?P<note>(?<!\S)#(?!\d).*)|(?P<quoted>{QUOTED})|(?P<anchor>&[\w-]+ )|(?P<sign>[\[\]{{}},:])"
    r"|(?P<words>[^\s\[\]{},:](?:(?<=\d),(?=\d{3}\b)|:(?=\S)| +(?=#\d|[^\s#\[\]{},:])|[^\s\[\]{},:])*)"
)


def unquoted(text: str) -> str:
    return f"{UNQUOTED} {json.dumps(text, ensure_ascii=False)}"


def is_yaml(value: str) -> bool:
    """Curly quotes count as either, since the reader tries both."""
    for text in (value.translate(STRAIGHT_QUOTES), value):
        try:
            for _ in yaml.parse(f"key: {text}\n", getattr(yaml, "CSafeLoader", yaml.SafeLoader)):
                pass
        except yaml.YAMLError:
            continue
        return True
    return False


def without_note(text: str, *, is_prose: bool) -> tuple[str, bool]:
    """The words before any note, and whether that is in doubt. "Box #2" has no note."""
    for sign in re.finditer(r"(?:^|(?<! ) +)#", text):
        before, after = text[: sign.start()], text[sign.end() :]
        is_set_off = len(sign[0]) > 2
        if _NUMBER_OR_FLAG.fullmatch(before):
            return before, False
        if after[:1].isdigit():
            if is_set_off:
                return before, True
        elif is_set_off or not before:
            return before, False
        elif after[:1] in ("", " ", "#"):
            return before, bool(_UNFINISHED.search(before) or re.match(r"(?<![.!?]) \d", after))
        else:
            return before, is_prose or not re.fullmatch(r"[^A-Z\s]\S*", before)
    return text, False


def bracketed(text: str, *, has_thousands: bool) -> tuple[str, int, str]:
    """What stands in the brackets that open the text, how many of them stay open, and what follows them."""
    depth, mended, end = 0, "", 0
    for piece in _IN_BRACKETS.finditer(text.translate(STRAIGHT_QUOTES)):
        written, gap, end = text[piece.start() : piece.end()], text[end : piece.start()], piece.end()
        if piece["words"]:
            if text[0] == "{" and mended.rstrip()[-1] in "{," and (key := re.match(r"[A-Za-z_]+:", written)):
                gap, written = f"{gap}{key[0]} ", written[key.end() :]
            if " #" in f" {written}" or (has_thousands and "," in written):
                written = unquoted(written)
        mended += gap + ("" if piece["note"] else written)
        depth += (piece[0] in ("[", "{")) - (piece[0] in ("]", "}"))
        if not depth:
            break
    return mended, depth, text[end:]
