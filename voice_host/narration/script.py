"""The host's lines, as lines.yaml holds them (docs/narration.md)."""

from string import Formatter
from typing import Annotated, Any, Literal, Self

from pydantic import BeforeValidator, Field, field_validator, model_validator

from voice_host.core.speech import Cue
from voice_host.games.protocol import Section

Wordings = Annotated[list[str], BeforeValidator(lambda text: [text] if isinstance(text, str) else text)]
Mood = Literal["musing", "pleased", "vexed", "triumphant"]
# The host has no such lines, but a player's own file that rewords them must still open.
RETIRED = ("names_are_settled", "already_seated", "cases_left", "never_looked")


class Line(Section):
    # Used in rotation, so that none comes twice running.
    say: Wordings = Field(min_length=1)
    # The facts alone, for "shorter". Without it, the first wording serves.
    brief: str | None = None
    # For "what happened", where the facts alone would not say who did it.
    recap: str | None = None
    # Follows the line the first time, and always after "longer".
    tip: str = ""
    cue: Cue | None = None
    # A character's own words. Their `brief` is still the host's.
    voice: Literal["host", "guest"] = "host"
    # A secret that is not worth sending anyone to their phone for.
    aside: bool = False
    # Not said to a lone player who is named in it, since it is news only to the others.
    for_onlookers: bool = False
    # When the player is a bot: quicker wordings for the host, then the bot's own words, and a remark.
    bot: Wordings = Field(default_factory=list)
    quote: Wordings = Field(default_factory=list)
    mood: Mood | None = None

    def facts(self) -> set[str]:
        """The facts that the wordings call for."""
        wordings = [*self.say, *self.bot, *self.quote, self.brief or "", self.recap or "", self.tip]
        parts = (part for wording in wordings for part in Formatter().parse(wording))
        return {f"{fact}!{cast}" if cast else fact for _, fact, _, cast in parts if fact is not None}

    @model_validator(mode="after")
    def _braces_match(self) -> Self:
        try:
            self.facts()
        except ValueError:
            raise ValueError("each { needs its }") from None
        return self


def _as_line(line: Any) -> Any:
    return line if isinstance(line, dict | Line) else {"say": line}


class Persona(Section):
    # Follows the name: "Hazel, a retired postmistress".
    about: str
    remarks: dict[Mood, Wordings]


class Script(Section):
    lines: dict[str, Annotated[Line, BeforeValidator(_as_line)]]
    # For "what does that mean?": a line, and the lines that it explains.
    explains: dict[str, list[str]] = Field(default_factory=dict)
    # Colour for a room, a piece or a person, by id. It must be true in every game.
    scenes: dict[str, Wordings] = Field(default_factory=dict)
    # What the closing scene tells of a thing that turns out to be in the solution.
    reveals: dict[str, Wordings] = Field(default_factory=dict)
    # Labels for ids that the game's config does not name.
    words: dict[str, str] = Field(default_factory=dict)
    # Enough for a full table, even when every player shares a name with one.
    bots: dict[str, Persona] = Field(min_length=6)

    @field_validator("lines", mode="before")
    @classmethod
    def _without_retired_lines(cls, lines: Any) -> Any:
        return (
            {kind: lines[kind] for kind in lines if kind not in RETIRED} if isinstance(lines, dict) else lines
        )

    @model_validator(mode="after")
    def _explains_with_its_own_lines(self) -> Self:
        if unknown := self.explains.keys() - self.lines.keys():
            raise ValueError(f"'explains' names '{min(unknown)}', and there is no such line")
        return self
