"""How long a pause must be to end an utterance, given what it has said and which moves are legal."""

from dataclasses import dataclass

from voice_host.core.intents import Intent
from voice_host.core.numbers import SCALES, TENS, VALUES
from voice_host.core.words import plain
from voice_host.language.phrases.outlook import Outlook


@dataclass(frozen=True)
class Timing:
    """In seconds."""

    # Sound kept from before the detector fired, since it is late on soft sounds.
    lead_in: float = 0.4
    # Less speech than this is a click.
    shortest: float = 0.09
    # More than this is talk, and is not transcribed.
    longest: float = 20.0
    # The pause at which to transcribe. The rest of the wait passes while the recogniser works.
    first_pause: float = 0.16
    # The same once the sound has died away, so that no soft ending can be lost.
    hushed_pause: float = 0.06
    # The pauses that end an utterance, one for each outlook.
    finished: float = 0.25
    may_turn: float = 0.45
    astray: float = 0.55
    may_grow: float = 0.8
    may_add: float = 1.7
    unfinished: float = 2.0
    # For a finished command whose sound has died away. The detector runs on for about 0.1 s before this.
    hushed_finished: float = 0.19

    def patience(
        self, outlook: Outlook, text: str, intent: Intent | None, legal: tuple[Intent, ...]
    ) -> float:
        if intent and outlook is Outlook.MAY_ADD:
            said = intent.slots.items() - {("player", intent.slots.get("player"))}
            fitting = [move for move in legal if move.name == intent.name and said <= move.slots.items()]
            if len(fitting) == 1 and said:
                return self.finished
            if intent in fitting:
                return self.may_grow
        if intent and outlook is Outlook.MAY_GROW and _is_settled(plain(text), intent, legal):
            return self.finished
        return float(getattr(self, outlook.name.lower()))


def _is_settled(words: tuple[str, ...], intent: Intent, legal: tuple[Intent, ...]) -> bool:
    """It ends in a number that is legal now, and that nobody would make longer."""
    if words[-1] not in VALUES or words[-1] in (*TENS, *SCALES) or not intent.slots:
        return False
    number = str([*intent.slots.values()][-1])
    numbers = {str(value) for move in legal for value in move.slots.values()}
    by_digits = VALUES[words[-1]] < 10 and not set(words[-2:]) & set(TENS)
    return number in numbers and not (by_digits and any(n.startswith(number) for n in numbers - {number}))
