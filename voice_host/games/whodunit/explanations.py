"""The reasoner's conclusions about the case, as events for one seat."""

from bisect import bisect_left
from dataclasses import replace

from voice_host.games.deduction.deals import deals_for
from voice_host.games.deduction.evidence import ENVELOPE, Disproof, Evidence, FailedAccusation
from voice_host.games.deduction.reasons import Reason, reasons_for
from voice_host.games.events import Event, Fact, secret
from voice_host.games.whodunit.case import facts

GROUPS = ("suspect", "room", "weapon")
# A likeliest case is worth naming from this chance up.
WORTH_NAMING = 0.25


def percent(chance: float) -> int:
    """Of something uncertain, so never 0 or 100."""
    return min(99, max(1, round(100 * chance)))


def sure_holders(evidence: Evidence) -> dict[str, str]:
    """Each card that must be in a rival's hand, with the rival."""
    deals = deals_for(evidence)
    return {card: r for r in evidence.rivals for card, chance in deals.chances(r).items() if chance == 1}


def who_has(evidence: Evidence, card: str) -> list[Event]:
    """For a card that the seat has not seen."""
    me, holders = evidence.seat, deals_for(evidence).holders(card)
    if len(holders) == 1:
        (holder,) = holders
        by_counting = holder != ENVELOPE and card not in reasons_for(evidence).has
        return [
            secret(me, "why_counted_holder", card=card, other=holder) if by_counting else why(evidence, card)
        ]
    inside = holders.pop(ENVELOPE, 0)
    best = max(holders.values())
    likeliest = [rival for rival in evidence.rivals if holders.get(rival) == best]
    kind = "likeliest_holder" if len(likeliest) == 1 else "likeliest_holders"
    return [
        secret(me, kind, card=card, others=likeliest, percent=percent(best)),
        secret(me, "chance_inside", percent=percent(inside)) if inside else secret(me, "no_chance_inside"),
    ]


def note(evidence: Evidence, card: str) -> Event:
    """For the notebook, beside a card that the seat has not seen."""
    chance = deals_for(evidence).in_envelope[card]
    return (
        secret(evidence.seat, "note_chance", percent=percent(chance))
        if 0 < chance < 1
        else why(evidence, card)
    )


def why(evidence: Evidence, card: str) -> Event:
    """Why a card that is sure to be in the envelope, or sure not to be, is where it is."""
    me, reasons = evidence.seat, reasons_for(evidence)
    reason = reasons.has.get(card) or reasons.lacks[ENVELOPE].get(card)
    if reason is None:
        inside = deals_for(evidence).in_envelope[card]
        return secret(me, "why_counted_in" if inside else "why_counted_out", card=card)
    if reason.step == "only_one_to_show":
        return _why_shown(evidence, card, reason)
    if reason.holder != ENVELOPE:
        return secret(me, f"why_{reason.step}", card=card, other=reason.holder)
    if reason.step == "nowhere_else":
        full = [rival for rival in evidence.rivals if reasons.lacks[rival][card].step != "passed"]
        return secret(me, "why_hands_are_full" if full else "why_all_passed", card=card, others=full)
    group = next(name for name, cards in zip(GROUPS, evidence.groups, strict=True) if card in cards)
    kind = "why_seen_inside" if reason.step == "seen" else f"why_{reason.step}"
    return secret(me, kind, card=card, cards=reason.cards, group=group)


def _why_shown(evidence: Evidence, card: str, reason: Reason) -> Event:
    """The line depends on why the shower lacks each of the other two cards."""
    lacks = reasons_for(evidence).lacks[reason.holder]
    yours = [other for other in reason.cards if other in evidence.hand]
    passed = [other for other in reason.cards if other not in yours and lacks[other].step == "passed"]
    elsewhere = [other for other in reason.cards if other not in (*yours, *passed)]
    grounds = {"passed": passed, "yours": yours, "elsewhere": elsewhere}
    given: dict[str, Fact] = {name: cards for name, cards in grounds.items() if cards}
    return secret(evidence.seat, f"why_showed_{'_'.join(given)}", card=card, other=reason.holder, **given)


def latest_deduction(evidence: Evidence) -> list[Event]:
    worked_out = [card for card, reason in reasons_for(evidence).has.items() if reason.step != "seen"]
    return [why(evidence, card) for card in worked_out[-1:]]


def front_runner(evidence: Evidence) -> list[Event]:
    """The likeliest case, if one stands out."""
    ranked = sorted(deals_for(evidence).cases.items(), key=lambda case: -case[1])
    cards, chance = ranked[0]
    if not WORTH_NAMING <= chance < 1 or chance == ranked[1][1]:
        return []
    return [secret(evidence.seat, "front_runner", percent=percent(chance), **facts(cards))]


def debrief(evidence: Evidence, solution: list[str], *, rounds_counted: bool) -> list[Event]:
    """When the seat could first have been sure of a card, why, and how near it came to the whole case."""
    me = evidence.seat
    own = (n for n, e in enumerate(evidence.history) if isinstance(e, FailedAccusation) and e.accuser == me)
    accused_at = next(own, None)
    end = len(evidence.history) if accused_at is None else accused_at

    def sure_from(card: str) -> int:
        return bisect_left(range(end + 1), 1.0, key=lambda n: deals_for(evidence.until(n)).in_envelope[card])

    def dated(kind: str, entries: int, **more: Fact) -> Event:
        history = evidence.history[:entries]
        if not history:
            return secret(me, f"{kind}_from_the_deal", **more)
        if rounds_counted and history[-1].round:
            return secret(me, f"{kind}_by_round", round=history[-1].round, **more)
        return secret(
            me, f"{kind}_by_suggestion", count=sum(isinstance(e, Disproof) for e in history), **more
        )

    moments = {card: sure_from(card) for card in solution}
    first, last = min(solution, key=moments.__getitem__), max(moments.values())
    events = []
    if moments[first] <= end:
        events += [dated("sure", moments[first], card=first), _because(evidence.until(moments[first]), first)]
    if last <= end:
        return [*events, dated("solvable", last)]
    deals = deals_for(evidence.until(end))
    if accused_at is not None:
        return [*events, secret(me, "cases_left_at_accusation", count=len(deals.cases))]
    cards = [card for group in evidence.groups for card in group]
    ruled_out = sum(not deals.in_envelope[card] for card in cards)
    return [*events, secret(me, "had_ruled_out", count=ruled_out, total=len(cards))]


def _because(evidence: Evidence, card: str) -> Event:
    """The reason for a card of the envelope, told afterwards."""
    reason = why(evidence, card)
    return replace(reason, kind=reason.kind.replace("why_", "because_"))
