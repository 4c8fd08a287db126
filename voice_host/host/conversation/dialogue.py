"""What the host remembers of the conversation. All of it is saved with the game."""

from dataclasses import dataclass, field
from typing import Literal

from voice_host.core.intents import Intent
from voice_host.core.speech import Cue
from voice_host.games.events import TABLE, Event
from voice_host.narration.narrator import Length

# A move's first line, and the rest of its story, are retold on request. The host's talk around it is not.
Role = Literal["move", "story", "talk", "refusal"]


@dataclass(frozen=True)
class Said:
    """An event, in the words that its audience was given, which may be none."""

    event: Event
    text: str
    cue: Cue | None = None
    voice: Literal["host", "guest"] = "host"
    role: Role = "talk"
    aside: bool = False
    # No secret, but an answer to something that this seat tapped.
    relayed: bool = False

    @property
    def matters(self) -> bool:
        """Whether, as a secret, it is worth sending its owner to their phone for."""
        return not (self.aside or self.relayed)

    @property
    def to(self) -> str:
        return self.event.to


@dataclass(frozen=True)
class Command:
    """An intent, with who gave it and how."""

    intent: Intent
    # TABLE until somebody is named, or the command comes from a seat's phone.
    speaker: str = TABLE
    # Who gets the answer: what was tapped in private is answered in private.
    channel: str = TABLE
    doubtful: bool = False
    confirmed: bool = False
    # The rest of its chain, and whether it takes the place of the last move.
    then: tuple[Intent, ...] = ()
    corrects: bool = False
    # The device that it came from. Empty if it was said aloud, or typed at the terminal.
    device: str = ""

    @property
    def subject(self) -> str:
        """The player that it names, or else its speaker."""
        return str(self.intent.slots.get("other", self.speaker))


@dataclass(frozen=True)
class Answerers:
    """Who may answer a question that is put to the table. A voice that gives no name always may."""

    seats: tuple[str, ...] = ()
    # Any device that has joined, with or without a seat.
    anyone: bool = False

    def includes(self, seat: str) -> bool:
        return self.anyone or seat in self.seats


ANYONE, ONLY_ALOUD = Answerers(anyone=True), Answerers()


@dataclass(frozen=True)
class Question:
    """With a `slot`, the answer completes `command`. Without, a yes carries it out and a no `otherwise`."""

    event: Event
    command: Command
    slot: str | None = None
    otherwise: Intent | None = None
    # Forgotten after a silence, so that a stray "yes" in later talk does not answer it.
    lapses: bool = False
    # The question that a passing one has interrupted, which is open again afterwards.
    interrupted: "Question | None" = None
    by: Answerers = ONLY_ALOUD

    @property
    def is_standing(self) -> bool:
        """The game is at its end, so this may stay open all night, and gives way to any other question."""
        return self.event.kind in ("play_again", "want_solution")

    @property
    def is_from_a_device(self) -> bool:
        """Whether a device has asked the table to agree."""
        return self.command.channel == TABLE and bool(self.command.device) and not self.by.anyone

    @property
    def is_about_seat(self) -> bool:
        return self.command.intent.name == "give_seat"

    def awaiting(self, numbered_slots: frozenset[str]) -> frozenset[str]:
        if self.slot == "words":
            return frozenset({"cancel", "dictation"})
        if self.slot:
            kind = (
                "number"
                if self.slot in numbered_slots
                else "player"
                if self.slot in ("player", "other")
                else "name"
            )
            by_number = {"number"} if self.event.kind == "which_alike" else set()
            return frozenset({"cancel", "name", kind, *by_number})
        corrections = {"number" if slot == "number" else "name" for slot in self.command.intent.slots}
        return frozenset({"yes_no", "cancel"} | corrections)


@dataclass
class Manner:
    speed: float = 1.0
    volume: float = 1.0
    length: Length = "normal"


@dataclass
class Dialogue:
    manner: Manner = field(default_factory=Manner)
    # At most one open question for each audience.
    questions: dict[str, Question] = field(default_factory=dict)
    told: dict[str, int] = field(default_factory=dict)
    # Where in the log the last answer worth repeating lies.
    last_answer: tuple[int, int] = (0, 0)
    # How many of their secrets each seat has read.
    read: dict[str, int] = field(default_factory=dict)
    marks: dict[str, dict[str, str]] = field(default_factory=dict)
    paused: bool = False
    waiting_for: list[str] = field(default_factory=list)
    # What is said only once in a game, and has been.
    said_once: list[str] = field(default_factory=list)
    revision: int = 0
    games_before: int = 0
    # The last move by a person, while it may still be corrected.
    last_move: Command | None = None
    # The question just answered, with the asker that it was taken to have.
    presumed: Command | None = None
    # The later questions of its chain.
    also_presumed: tuple[Intent, ...] = ()
    # The count of moves when a player last asked for time.
    thinking_at: int = -1
