"""What comes of a happening: all that the wiring needs, already routed."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass

from voice_host.core.intents import Expectation, Reading
from voice_host.core.pages import DevicePage, Invitation
from voice_host.core.speech import Speech
from voice_host.host.conversation.dialogue import Manner, Said
from voice_host.host.game.match import Summary
from voice_host.host.seats.seating import Seating
from voice_host.host.table import SavedGame


@dataclass(frozen=True, kw_only=True)
class Answer:
    # To save before anything is let out: a game that was just put away, the one in play, and the seating.
    put_away: Sequence[SavedGame]
    game: SavedGame | None
    seating: Seating

    # For the loudspeaker, after falling silent if `hush`.
    hush: bool
    aloud: Sequence[Speech]
    manner: Manner
    ambience: str | None
    # For the ear. `question` numbers what a yes would answer, once it has been played.
    expectation: Expectation
    question: int
    # Push to talk: whose the next utterance is, or TABLE if anyone's.
    attend: str | None

    printed: Sequence[Said]
    # For the transcript alone: every line, the tokens of new seats' links, and a game that has just ended.
    said: Sequence[Said]
    new_links: Mapping[str, str]
    result: Summary | None

    invitation: Invitation | None
    # A sentence for each device that is owed one.
    notices: Mapping[str, str]
    stop_program: bool
    # An earlier game to fetch, and hand back as `Recalled`.
    recall: Summary | None

    # Worked out on demand, and good until the next happening. A device that has not joined has no page.
    page_for: Callable[[str], DevicePage | None]
    likely_openings: Callable[[], list[str]]
    first_line_for: Callable[[Reading], Speech | None]
    # False when nothing came of it, so that there is nothing to save or show.
    changed: bool
