"""How much a seat stands to learn about the envelope from each suggestion."""

from functools import lru_cache
from itertools import product
from math import log

import numpy as np
from numpy.typing import NDArray

from voice_host.games.deduction.deals import deals_for, is_countable
from voice_host.games.deduction.evidence import ENVELOPE, Cards, Evidence
from voice_host.games.deduction.sampling import Sample, sample_for

# An answer is packed in one number, so that the least of three is the one given:
# how far round the holder sits, then how gladly it shows the card, then the card's group.
SEAT, GLADNESS = 256, 4
# How many of a group are weighed, by whether the deals can be counted.
MOST_NAMED = {True: 8, False: 5}


def doubt(evidence: Evidence) -> float:
    """The entropy of the envelope, in nats."""
    return -sum(chance * log(chance) for chance in deals_for(evidence).cases.values())


@lru_cache(maxsize=16)
def gains(evidence: Evidence, bluffing: float = 1.0) -> dict[Cards, float]:
    """The expected fall in entropy, summed over the groups, for each suggestion worth a thought."""
    sample, cards = sample_for(evidence, bluffing), evidence.cards
    options = _worth_naming(evidence)
    answers = _answers(sample)
    one, two, three = (answers[[cards.index(card) for card in group]] for group in options)
    given = np.minimum(np.minimum(one[:, None, None], two[:, None]), three).reshape(-1, len(sample.weights))
    outcomes = given // SEAT * 3 + (given & GLADNESS - 1)
    happens = outcomes[:, None] == np.arange(3 * len(evidence.rivals) + 1, dtype=np.int16)[:, None]
    inside = (sample.places == sample.holders.index(ENVELOPE)) * sample.weights[:, None]
    # By suggestion, outcome and card: the chance of that outcome with that card in the envelope.
    joint = happens.astype(np.float32) @ inside.astype(np.float32)
    groups = len(evidence.groups)
    before, of_outcome = _entropy(joint.sum(axis=1)), _entropy(joint.sum(axis=2) / groups)
    gain = before + groups * of_outcome - _entropy(joint.reshape(len(joint), -1))
    return dict(zip(product(*options), gain.tolist(), strict=True))


def _worth_naming(evidence: Evidence) -> list[list[str]]:
    """Every room. Of the others, those still in doubt, and one from the hand, which nobody can show."""
    chances = deals_for(evidence).in_envelope
    suspects, rooms, weapons = evidence.groups

    def useful(group: Cards) -> list[str]:
        likeliest = sorted(group, key=lambda card: -chances[card])[: MOST_NAMED[is_countable(evidence)]]
        in_doubt = [card for card in group if chances[card] and card in likeliest]
        return [card for card in group if card in evidence.hand][:1] + in_doubt

    return [useful(suspects), list(rooms), useful(weapons)]


def _answers(sample: Sample) -> NDArray[np.int16]:
    """By card and deal. A holder shows a card that the asker has seen if it can, and else any."""
    evidence, places, seen = sample.evidence, sample.places, sample.evidence.seen
    gladness = np.random.default_rng(0).integers(1, SEAT // GLADNESS, places.shape)
    gladness[:, [card in seen for card in evidence.cards]] = 0
    groups = [index for index, group in enumerate(evidence.groups) for _ in group]
    nobody = len(evidence.rivals)
    packed = np.where(places < nobody, places * SEAT + gladness * GLADNESS + groups, nobody * SEAT)
    return packed.T.astype(np.int16, order="C")


def _entropy(rows: NDArray[np.float32]) -> NDArray[np.float32]:
    entropy: NDArray[np.float32] = -(rows * np.log(np.maximum(rows, 1e-12))).sum(axis=1)
    return entropy
