"""The host's lines, as lines.yaml holds them (docs/narration.md)."""

from typing import Annotated, Any

from pydantic import BeforeValidator, Field

from voice_host.games.protocol import Section
from voice_host.speech import Cue

Wordings = Annotated[list[str], BeforeValidator(lambda text: [text] if isinstance(text, str) else text)]


class Line(Section):
    # Used in rotation, so that none comes twice running.
    say: Wordings = Field(min_length=1)
    # The facts alone, for "shorter". Without it, the first wording serves.
    brief: str | None = None
    # Follows the line while a player is new to it, and always after "longer".
    tip: str = ""
    cue: Cue | None = None
    # A secret that is not worth sending anyone to their phone for.
    aside: bool = False


def _as_line(line: Any) -> Any:
    return line if isinstance(line, dict | Line) else {"say": line}


class Script(Section):
    lines: dict[str, Annotated[Line, BeforeValidator(_as_line)]]
    # Colour for a room, a piece or a person, by id. It must be true in every game.
    scenes: dict[str, Wordings] = Field(default_factory=dict)
    # Labels for ids that the game's config does not name.
    words: dict[str, str] = Field(default_factory=dict)
    bots: list[str] = Field(default_factory=list)
