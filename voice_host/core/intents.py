"""What a player means, and what the host is listening for: the words that every layer shares."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum

from voice_host.core.commands import Risk

Value = str | int


@dataclass(frozen=True)
class Intent:
    """A command, whether it was spoken, typed or tapped. The slot `player` names its speaker."""

    name: str
    slots: Mapping[str, Value] = field(default_factory=dict)


class Verdict(StrEnum):
    ACT = "act"
    CONFIRM = "confirm"
    IGNORE = "ignore"


@dataclass(frozen=True)
class Choice:
    """Words that fit several values, as "the bedroom" does where there are two."""

    slot: str
    values: tuple[Value, ...]


@dataclass(frozen=True)
class Voiceprint:
    """How one utterance sounds, apart from its words. It is never saved or logged."""

    numbers: tuple[float, ...] = field(repr=False)
    # How much speech it was made from.
    seconds: float

    def __deepcopy__(self, memo: object) -> "Voiceprint":
        return self


@dataclass(frozen=True)
class TurnVoices:
    """What has been heard of each voice that may move now, and of each other player's."""

    movers: tuple[tuple[Voiceprint, ...], ...]
    others: tuple[tuple[Voiceprint, ...], ...]


@dataclass(frozen=True)
class Reading:
    """One utterance, judged. Only an ignored one has no intent."""

    text: str
    verdict: Verdict
    intent: Intent | None = None
    # Typed, pushed to talk, or opened with the host's name: it deserves an answer even if ignored.
    addressed: bool = False
    # The player who pushed their own phone's button to talk.
    speaker: str | None = None
    # The number of the last question that had been played when the speech began. None is the present one.
    question: int | None = None
    # The rest of a chain: "roll, and go to the kitchen".
    then: tuple[Intent, ...] = ()
    # It takes the place of what was last said: "no, I said the planter".
    corrects: bool = False
    choice: Choice | None = None
    # For an ignored one: a name that the game lacks, as it was said; the move without that name; and
    # whether it looked like a move.
    unknown: str = ""
    known_part: Intent | None = None
    attempt: bool = False
    voice: Voiceprint | None = field(default=None, compare=False, repr=False)


@dataclass(frozen=True)
class Mention:
    """The values that one of the host's lines, or the player's last command, has named."""

    values: tuple[Value, ...]
    # How many commands have come since, and the player whose move it told of.
    age: int
    by: str = ""
    is_own: bool = False
    # It was a secret, though the asker could read or hear it.
    is_secret: bool = False


@dataclass(frozen=True)
class Thing:
    """A value, with the public facts by which it may be described instead of named."""

    slot: str
    value: Value
    # Its name, and whatever else says what it is like.
    about: str
    distance: int | None = None
    # Not yet visited, searched or looked under.
    is_new: bool = False
    # Who or what is there, whose it is, or what kind of thing it is.
    holds: tuple[Value, ...] = ()


@dataclass(frozen=True)
class Expectation:
    """What the host is listening for. It holds public facts only."""

    # Whose grammar joins the common one. None in the lobby.
    game: str | None = None
    # Admits the sentences marked `requires_context: {awaiting: ...}`: bare answers.
    awaiting: frozenset[str] = frozenset()
    # Values that join the grammar's lists, as list name -> spoken words -> value.
    names: Mapping[str, Mapping[str, Value]] = field(default_factory=dict)
    # The moves that are legal now, with the one that the turn awaits first. They never bend what was said.
    legal: tuple[Intent, ...] = ()
    # Commands count only after the host's name; an awaited answer needs none.
    name_required: bool = False
    # Of the host's last question: the answers that it listed, in order, its values, and its plain words.
    offered: tuple[Mapping[str, Value], ...] = ()
    mentioned: frozenset[Value] = frozenset()
    asked_with: frozenset[str] = frozenset()
    # The command that the open question is about; else the lobby's question, or "paused".
    asked: str = ""
    # The move that a correction would be of.
    last_move: Intent | None = None
    # For each of `legal` that is only another's synonym, the place of that other.
    synonyms: Mapping[int, int] = field(default_factory=dict)
    # The places in `legal` of the moves that would not get where they name.
    falling_short: frozenset[int] = frozenset()
    # The command that the open question is about, as far as it has got, and what a yes would risk.
    half_made: Intent | None = None
    stake: Risk = Risk.MOVE
    # The slots that the host's question is asking for.
    wanted_slots: frozenset[str] = frozenset()
    # What references may stand for: the latest mention first, and the question that "and Ben?" repeats.
    mentions: tuple[Mention, ...] = ()
    things: tuple[Thing, ...] = ()
    last_question: Intent | None = None
    # Someone has just been told a secret that is not among the mentions, so "that" may well mean it.
    follows_a_secret: bool = False
    # The plain words of the host's last answer, and in the lobby the names so far.
    just_said: frozenset[str] = frozenset()
    listed: tuple[str, ...] = ()
    voices: TurnVoices | None = field(default=None, repr=False)


BARE_ANSWERS = frozenset({"yes_no", "number", "name"})
