"""The reasoner against brute force, on decks small enough to list every deal."""

from collections import Counter
from dataclasses import replace
from itertools import combinations, product
from math import factorial
from random import Random

import pytest

from voice_host.games.deduction.deals import Deals
from voice_host.games.deduction.evidence import ENVELOPE, Disproof, Evidence, FailedAccusation
from voice_host.games.deduction.information import gains
from voice_host.games.deduction.reasons import Reasons
from voice_host.games.deduction.sampling import sample_for
from voice_host.games.whodunit.explanations import why

GROUPS = (("s1", "s2", "s3"), ("r1", "r2", "r3", "r4"), ("w1", "w2", "w3", "w4"))
TABLES = [(3, 3, 2), (2, 2, 2, 2), (3, 2, 1, 1, 1), (3, 1, 1, 1, 1, 1)]
every_table = pytest.mark.parametrize("sizes", TABLES, ids=str)


def played(sizes, seed):
    """Seat A's evidence, after some random suggestions and wrong accusations."""
    random, seats = Random(f"{sizes}{seed}"), "ABCDEF"[: len(sizes)]
    envelope = tuple(map(random.choice, GROUPS))
    pack = [card for group in GROUPS for card in group if card not in envelope]
    random.shuffle(pack)
    hands = {seat: [pack.pop() for _ in range(size)] for seat, size in zip(seats, sizes, strict=True)}
    history = []
    for _ in range(seed % 9):
        asker, cards = random.choice(seats), tuple(map(random.choice, GROUPS))
        if cards != envelope and random.random() < 0.2:
            history.append(FailedAccusation(asker, cards))
            continue
        before, _, after = seats.partition(asker)
        shower = next((seat for seat in after + before if set(cards) & set(hands[seat])), None)
        passed = (after + before).partition(shower or "?")[0]
        shown = min(set(cards) & set(hands[shower])) if shower and "A" in (asker, shower) else None
        history.append(Disproof(asker, cards, tuple(passed), shower, shown))
    return Evidence(GROUPS, tuple(zip(seats, sizes, strict=True)), "A", tuple(hands["A"]), tuple(history))


def shares(cards, seats):
    if not seats:
        yield {}
        return
    (seat, size), *others = seats
    for hand in combinations(cards, size):
        for rest in shares([card for card in cards if card not in hand], others):
            yield dict.fromkeys(hand, seat) | rest


def agrees(deal, entry):
    holders = {deal[card] for card in entry.cards}
    if isinstance(entry, FailedAccusation):
        return holders != {ENVELOPE}
    showed = entry.shower is None or entry.shower in ({deal[entry.shown]} if entry.shown else holders)
    return showed and holders.isdisjoint(entry.passed)


def brute_force(evidence):
    deals = []
    for case in product(*([card for card in group if card not in evidence.hand] for group in GROUPS)):
        fixed = dict.fromkeys(evidence.hand, "A") | dict.fromkeys(case, ENVELOPE)
        loose = [card for card in evidence.cards if card not in fixed]
        deals += [fixed | share for share in shares(loose, evidence.hand_sizes[1:])]
    return [deal for deal in deals if all(agrees(deal, entry) for entry in evidence.history)]


@every_table
def test_every_chance_is_that_of_brute_force_and_every_reason_holds_in_every_deal(sizes):
    for seed in range(18):
        evidence = played(sizes, seed)
        listed, deals, reasons = brute_force(evidence), Deals(evidence), Reasons(evidence)
        counts = Counter(place for deal in listed for place in deal.items())

        assert deals.count == len(listed)
        for holder, lacking in reasons.lacks.items():
            assert deals.chances(holder) == {c: counts[c, holder] / len(listed) for c in evidence.cards}
            assert not any(counts[card, holder] for card in lacking)
        assert all(counts[card, reason.holder] == len(listed) for card, reason in reasons.has.items())


@every_table
def test_sampled_deals_agree_with_the_evidence_and_come_as_often_as_they_should(sizes):
    for seed in range(9):
        evidence = played(sizes, seed)
        sample, deals = sample_for(evidence), Deals(evidence)

        assert all(agrees(deal, entry) for deal in sample.typical(50) for entry in evidence.history)
        for index, holder in enumerate(sample.holders):
            exact = list(deals.chances(holder).values())
            assert sample.weights @ (sample.places == index) == pytest.approx(exact, abs=0.1)


def test_the_count_is_exact_for_a_whole_deck_and_six_seats():
    groups = tuple(tuple(f"{name}{n}" for n in range(size)) for name, size in (("s", 6), ("r", 8), ("w", 8)))
    sizes = tuple(zip("ABCDEF", (3, 4, 3, 3, 3, 3), strict=True))

    deals = Deals(Evidence(groups, sizes, "A", ("s0", "r0", "w0")))

    assert deals.count == 5 * 7 * 7 * factorial(16) // (factorial(4) * factorial(3) ** 4)


START = Evidence(GROUPS, (("A", 3), ("B", 3), ("C", 2)), "A", ("s1", "r1", "w1"))


def after(*history):
    return replace(START, history=history)


def test_evidence_that_no_deal_fits_is_an_error():
    with pytest.raises(ValueError, match="no deal"):
        Deals(after(Disproof("C", ("s1", "r1", "w1"), (), "B")))


def test_a_pass_and_a_card_in_hand_give_away_what_was_shown():
    evidence = after(
        Disproof("A", ("s1", "r1", "w2"), ("B", "C"), None), Disproof("B", ("s2", "r1", "w2"), (), "C")
    )

    reason = why(evidence, "s2")

    assert reason.kind == "why_showed_passed_yours"
    assert reason.facts == {"card": "s2", "other": "C", "passed": ["w2"], "yours": ["r1"]}
    assert [why(evidence, card).kind for card in ("w2", "w3", "s3")] == [
        "why_all_passed",
        "why_group_is_settled",
        "why_last_of_its_group",
    ]


def test_a_failed_accusation_with_two_cards_right_rules_out_the_third():
    evidence = after(
        Disproof("A", ("s2", "r1", "w2"), ("B", "C"), None), FailedAccusation("B", ("s2", "r2", "w2"))
    )

    assert Deals(evidence).in_envelope["r2"] == 0
    assert why(evidence, "r2").kind == "why_accusation_failed"


def test_asking_again_for_a_card_that_the_next_seat_has_shown_teaches_nothing():
    worth = gains(after(Disproof("A", ("s1", "r2", "w1"), (), "B", "r2")))

    assert worth["s2", "r2", "w2"] == pytest.approx(0, abs=1e-4)
    assert worth["s1", "r1", "w1"] == pytest.approx(0, abs=1e-4)
    assert worth["s2", "r1", "w1"] == pytest.approx(0.69, abs=0.02), "it settles a choice of two"


def test_a_card_that_a_rival_asked_for_is_thought_less_likely_to_be_theirs():
    evidence = after(Disproof("C", ("s2", "r1", "w2"), (), "A", "r1"))

    def chance(bluffing):
        sample = sample_for(evidence, bluffing)
        return sample.weights @ (sample.places[:, evidence.cards.index("w2")] == sample.holders.index("C"))

    assert 0 < chance(0.25) < chance(1.0) / 2
