"""A game's look is a folder in page/games/: a mood.css, and pictures named for the ids that they show."""

from dataclasses import dataclass
from functools import cache
from pathlib import Path

PAGE = Path(__file__).with_name("page")


@dataclass(frozen=True)
class Look:
    """Addresses relative to the page. A game with no folder has none, and is drawn in a neutral mood."""

    mood: str | None
    pictures: dict[str, str]


@cache
def look_of(game: str) -> Look:
    files = {
        path.name: path.relative_to(PAGE).as_posix()
        for path in sorted(PAGE.glob("games/*/*"))
        if path.parent.name == game
    }
    pictures = {name.removesuffix(".svg"): at for name, at in files.items() if name.endswith(".svg")}
    return Look(files.get("mood.css"), pictures)
