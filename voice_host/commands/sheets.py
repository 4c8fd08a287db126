"""Draws a paper game as large-print A4 sheets, in SVG. Lengths are in millimetres."""

from collections.abc import Iterator
from html import escape
from math import ceil
from textwrap import wrap
from unicodedata import east_asian_width

from voice_host.games.paper import Area, PaperGame

WIDTH, HEIGHT, MARGIN, TOP = 210, 297, 12, 28
INNER = WIDTH - 2 * MARGIN
# 18 point, the usual least size for large print.
LARGE = 6.35
# A bold letter's average width in a wide font, as a share of its size.
LETTER = 0.7
NARROW, WIDE = " '.,!Iijl", "MWmw@%"
ROW = 12.5
CUTOUT_COLUMNS, CUTOUT_ROWS = 4, 9


def sheets(title: str, game: PaperGame) -> dict[str, str]:
    """Each sheet's SVG, by a name for its file."""
    pages = {"board": _page(title, _board(game)), "notes": _page(f"{title}: my notes", _notes(game.notes))}
    per_page = CUTOUT_COLUMNS * CUTOUT_ROWS
    for number, first in enumerate(range(0, len(game.cutouts), per_page), start=1):
        pages[f"cut-outs-{number}"] = _page(
            f"{title}: cut these out", _cutouts(game.cutouts[first : first + per_page])
        )
    return pages


def _page(heading: str, shapes: Iterator[str]) -> str:
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{WIDTH}mm" height="{HEIGHT}mm" '
        f'viewBox="0 0 {WIDTH} {HEIGHT}" font-family="Arial, Helvetica, sans-serif" font-weight="bold">'
        f'<title>{escape(heading)}</title><rect width="{WIDTH}" height="{HEIGHT}" fill="white"/>'
        f"{_text(heading, MARGIN, 20, _fitting(heading, INNER, 10))}{''.join(shapes)}</svg>\n"
    )


def _text(words: str, x: float, y: float, size: float = LARGE, anchor: str = "start") -> str:
    return (
        f'<text x="{x:.1f}" y="{y:.1f}" font-size="{size:.2f}" text-anchor="{anchor}">{escape(words)}</text>'
    )


def _width(words: str) -> float:
    """At size 1, in the widest of the usual bold fonts."""
    return sum(
        0.4
        if c in NARROW
        else 1.1
        if c in WIDE or east_asian_width(c) == "W"
        else 0.85
        if c.isupper()
        else LETTER
        for c in words
    )


def _fitting(words: str, width: float, size: float) -> float:
    """A size that keeps a line within this width."""
    return min(size, width / _width(words))


def _halves(words: str) -> list[str]:
    """Two lines that are as even as can be, or one if it is a single word."""
    parts = words.split()
    cuts = ([" ".join(parts[:at]), " ".join(parts[at:])] for at in range(1, len(parts)))
    return min(cuts, key=lambda lines: max(map(_width, lines)), default=[words])


def _box(area: Area, style: str = 'stroke-width="0.8"') -> Iterator[str]:
    """With its label as large as fits, broken between words."""
    yield (
        f'<rect x="{area.left:.1f}" y="{area.top:.1f}" width="{area.width:.1f}" height="{area.height:.1f}" '
        f'fill="{"#e4e4e4" if area.shaded else "white"}" stroke="black" {style}/>'
    )
    if words := area.label.split():
        largest = 2.5 * LARGE if area.label.isdigit() else LARGE
        size = min(_fitting(word, area.width - 1, largest) for word in words)
        lines = wrap(area.label, int(area.width / LETTER / size), break_long_words=False)
        size = min(
            _fitting(line, area.width - 1, min(size, area.height / 1.1 / len(lines))) for line in lines
        )
        first = area.top + area.height / 2 - (len(lines) - 1) * size * 0.55 + size * 0.35
        for number, line in enumerate(lines):
            yield _text(line, area.left + area.width / 2, first + number * size * 1.1, size, "middle")


def _board(game: PaperGame) -> Iterator[str]:
    legend = [line for sentence in game.legend for line in wrap(sentence, int(INNER / LARGE / 0.6))]
    left, top = min(a.left for a in game.areas), min(a.top for a in game.areas)
    width = max(a.left + a.width for a in game.areas) - left
    height = max(a.top + a.height for a in game.areas) - top
    scale = min(INNER / width, (HEIGHT - TOP - MARGIN - 8 * len(legend) - 4) / height)
    inset = (WIDTH - width * scale) / 2
    areas = [
        Area(
            a.label,
            inset + (a.left - left) * scale,
            TOP + (a.top - top) * scale,
            a.width * scale,
            a.height * scale,
            a.shaded,
        )
        for a in game.areas
    ]
    for door in game.doors:
        points = " ".join(
            f"{a.left + a.width / 2:.1f},{a.top + a.height / 2:.1f}" for a in (areas[end] for end in door)
        )
        yield f'<polyline points="{points}" stroke="black" stroke-width="7"/>'
    for area in areas:
        yield from _box(area)
    for number, line in enumerate(legend):
        yield _text(line, MARGIN, TOP + height * scale + 12 + 8 * number)


def _notes(notes: dict[str, list[str]]) -> Iterator[str]:
    """Two columns of rows to tick. A short list has room beside each row for a remark."""
    rows = [
        row
        for heading, names in notes.items()
        for row in [(heading, False), *((name, True) for name in names)]
    ]
    depth = ceil(len(rows) / 2)
    if not rows[depth - 1][1]:
        depth -= 1
    step = min(1.3 * ROW, (HEIGHT - TOP - MARGIN) / (len(rows) - depth + 1))
    for number, (words, ticked) in enumerate(rows):
        column, row = (0, number) if number < depth else (1, number - depth)
        x, y = MARGIN + column * INNER / 2, TOP + (row + 1) * step
        if not ticked:
            yield _text(words.upper(), x, y, 1.15 * LARGE)
            continue
        yield from _box(Area("", x, y - 6.5, 8, 8), 'stroke-width="0.6"')
        room = INNER / 2 - 13
        lines = [words] if _fitting(words, room, LARGE) > 0.8 * LARGE else _halves(words)
        size = min(_fitting(line, room, min(LARGE, 0.9 * step / len(lines))) for line in lines)
        for place, line in enumerate(lines):
            yield _text(line, x + 11, y + (place - (len(lines) - 1) * 0.6) * size, size)


def _cutouts(labels: list[str]) -> Iterator[str]:
    width, height = INNER / CUTOUT_COLUMNS, (HEIGHT - TOP - MARGIN) / CUTOUT_ROWS
    for number, label in enumerate(labels):
        row, column = divmod(number, CUTOUT_COLUMNS)
        area = Area(label, MARGIN + column * width, TOP + row * height, width, height)
        yield from _box(area, 'stroke-width="0.3" stroke-dasharray="2"')
