"""What follows from the statements that one seat has heard, given how the culprit lies (see evening.py)."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from itertools import permutations

from voice_host.games.events import Event, news
from voice_host.games.whodunit.config import CaseConfig
from voice_host.games.whodunit.state import Statement


@dataclass(frozen=True)
class Lie:
    liar: str
    # The one whose company was claimed, and whose own account denies it.
    witness: str


def alibis(statements: Sequence[Statement]) -> list[tuple[str, str]]:
    """Each speaker, with each suspect whose company they claim."""
    claims = (each for each in statements if each.topic in ("company", "about"))
    return [(each.witness, other) for each in claims for other in each.cards]


def lie_in(statements: Sequence[Statement]) -> Lie | None:
    rooms = {each.witness: each.cards[0] for each in statements if each.topic == "where"}
    for speaker, other in alibis(statements):
        denied = any(
            each.witness == other and (each.topic == "company" or each.subject == speaker)
            for each in statements
            if speaker not in each.cards
        )
        if denied or (speaker in rooms and other in rooms and rooms[speaker] != rooms[other]):
            return Lie(speaker, other)
    return None


def clash_in(statements: Sequence[Statement]) -> tuple[str, str] | None:
    """Two who claim the same company, though one of them leaves the other out. Either may be the liar."""
    parties = {each.witness: set(each.cards) for each in statements if each.topic == "company"}
    pairs = permutations(parties, 2)
    return next(((a, b) for a, b in pairs if parties[a] & parties[b] and b not in parties[a]), None)


def cleared_by(
    config: CaseConfig, statements: Sequence[Statement], held: Collection[str]
) -> dict[str, Event]:
    """The cards that cannot be in the envelope, each with why. `held` are known to be in somebody's hand."""
    cleared = {
        each.cards[0]: news("cleared_room", suspect=each.witness)
        for each in statements
        if each.topic == "where"
    }
    # If the speaker is honest the other has an alibi, and if not, the speaker is the culprit.
    for speaker, other in alibis(statements):
        cleared.setdefault(other, news("cleared_companion", suspect=speaker))
    if lie := lie_in(statements):
        for other in config.suspects.keys() - {lie.liar}:
            cleared.setdefault(other, news("cleared_by_lie", suspect=lie.liar))
    if clash := clash_in(statements):
        for other in config.suspects.keys() - set(clash):
            cleared.setdefault(other, news("cleared_by_clash", suspects=list(clash)))
    vouched = {each.witness: each.cards[0] for each in statements if each.topic == "saw"}
    known = -1
    while known < len(cleared):
        known = len(cleared)
        for speaker, thing in vouched.items():
            if speaker in held or speaker in cleared:
                cleared.setdefault(thing, news("cleared_thing", suspect=speaker))
            elif thing in held or thing in cleared:
                cleared.setdefault(speaker, news("cleared_voucher", weapon=thing))
            elif all(other in held or other in cleared for other in config.suspects if other != speaker):
                for other in config.weapons.keys() - {thing}:
                    cleared.setdefault(other, news("cleared_by_cover", suspect=speaker, weapon=thing))
    return {card: cleared[card] for card in config.cards if card in cleared}
