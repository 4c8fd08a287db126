"""An expert's judgement in the case: where to go, what to ask, what to show, and when to risk it."""

from dataclasses import replace
from itertools import product
from math import prod
from statistics import fmean

from voice_host.games.deduction.deals import deals_for, is_countable
from voice_host.games.deduction.evidence import Cards, Evidence
from voice_host.games.deduction.information import doubt, gains
from voice_host.games.deduction.sampling import sample_for
from voice_host.games.whodunit import corridor
from voice_host.games.whodunit.config import CaseConfig
from voice_host.games.whodunit.knowledge import evidence_of
from voice_host.games.whodunit.state import CaseView

# Players do ask for a suspect or weapon from their own hand, but seldom.
BLUFFING = 0.25
# What next turn's suggestion counts for, beside this turn's.
FORESIGHT = 0.5
# A card in doubt is worth asking for, even if all the sampled deals agree about it.
NUDGE = 0.01
# How many deals it imagines, to see the game through a rival's eyes.
IMAGINED = 3
# It risks an accusation only if it is this likely to be right, and a rival this likely to get there first.
FAIR_CHANCE, DANGER = 0.4, 0.25

ROLLS = [one + two for one, two in product(range(1, 7), repeat=2)]
# By number of steps.
CHANCE_TO_WALK = [fmean(roll >= steps for roll in ROLLS) for steps in range(max(ROLLS) + 2)]


def best_suggestion(config: CaseConfig, view: CaseView, room: str) -> Cards:
    evidence = evidence_of(config, view)
    options, chances = gains(evidence, BLUFFING), deals_for(evidence).in_envelope
    return max(
        (cards for cards in options if cards[1] == room),
        key=lambda cards: options[cards] + NUDGE * sum(0 < chances[card] < 1 for card in cards),
    )


def best_room(config: CaseConfig, view: CaseView) -> str:
    """Where to head: by what can be learnt there, and by what then lies within a roll."""
    public, me = view.public, view.player
    worth = _worth_of_rooms(config, view)
    space = public.spaces[me]
    if me != public.turn or public.stage != "rolled":
        # For a hint before the roll, or on a real board.
        if public.hosted:
            worth = {room: gain * _chance_to_reach(config, space, room) for room, gain in worth.items()}
        return max(corridor.open_rooms(config, public, me, "start"), key=worth.__getitem__)

    def promise(room: str) -> float:
        offset = config.offset(space, room)
        if abs(offset) <= public.roll:
            return worth[room] + FORESIGHT * _prospect(config, worth | {room: 0.0}, space + offset)
        return FORESIGHT * _prospect(config, worth, space + (public.roll if offset > 0 else -public.roll))

    return max(corridor.open_rooms(config, public, me, "rolled"), key=promise)


def _worth_of_rooms(config: CaseConfig, view: CaseView) -> dict[str, float]:
    evidence = evidence_of(config, view)
    chances = deals_for(evidence).in_envelope
    best = dict.fromkeys(config.rooms, 0.0)
    for (_, room, _), gain in gains(evidence, BLUFFING).items():
        best[room] = max(best[room], gain)
    return {room: gain + NUDGE * (0 < chances[room] < 1) for room, gain in best.items()}


def _chance_to_reach(config: CaseConfig, space: int, room: str) -> float:
    return CHANCE_TO_WALK[min(abs(config.offset(space, room)), len(CHANCE_TO_WALK) - 1)]


def _prospect(config: CaseConfig, worth: dict[str, float], space: int) -> float:
    """The worth of the best room that the next roll will reach, on average."""
    expected = covered = 0.0
    for room in sorted(worth, key=worth.__getitem__, reverse=True):
        if (chance := _chance_to_reach(config, space, room)) > covered:
            expected, covered = expected + (chance - covered) * worth[room], chance
    return expected


def least_telling(config: CaseConfig, view: CaseView) -> str:
    """The card for the last suggestion that leaves its asker in most doubt."""
    evidence = evidence_of(config, view)
    *earlier, asked = evidence.disproofs
    matching = [card for card in asked.cards if card in evidence.hand]
    old = [entry.shown for entry in earlier if entry.asker == asked.asker and entry.shown in matching]
    if old or len(matching) == 1 or not is_countable(evidence):
        return str([*old, *matching][0])
    deals = sample_for(evidence, BLUFFING).typical(IMAGINED)

    def doubt_left(card: str) -> float:
        after = replace(evidence, history=(*evidence.history[:-1], replace(asked, shown=card)))
        return fmean(doubt(after.imagined_for(asked.asker, deal)) for deal in deals)

    return max(matching, key=doubt_left)


def gamble(config: CaseConfig, view: CaseView) -> Cards | None:
    """The case to accuse at the end of this turn, if waiting for proof is the greater risk."""
    public = view.public
    rivals = [player for player in public.still_in if player != view.player]
    # Where a search follows, coming second in the case costs a head start, and a wrong accusation the game.
    if not public.ends_at_case or not rivals:
        return None
    evidence = evidence_of(config, view)
    if not is_countable(evidence):
        return None
    sample = sample_for(evidence, BLUFFING)
    case, chance = sample.likeliest_case()
    if chance < FAIR_CHANCE:
        return None
    safe = fmean(
        prod(1 - _closeness(evidence.imagined_for(rival, deal)) for rival in rivals)
        for deal in sample.typical(IMAGINED)
    )
    # One more turn removes about half of the risk.
    waiting = safe * (1 + chance) / 2
    return case if safe <= 1 - DANGER and chance > waiting else None


def _closeness(theirs: Evidence) -> float:
    """A rough chance that a rival solves the case in one turn."""
    return min(0.8, 1 / len(deals_for(theirs).cases))
