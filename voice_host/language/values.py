"""Gives a command its values: those that its clause names, or else any that it may stand for."""

from collections.abc import Iterator, Mapping
from dataclasses import replace

from voice_host.core.commands import Risk
from voice_host.core.intents import Choice, Intent, Value
from voice_host.language import english, vetoes
from voice_host.language.analysis import Analysis, Clause
from voice_host.language.decision import Candidate
from voice_host.language.moment import BARE
from voice_host.language.own_words.clauses import plain_words, values_in
from voice_host.language.own_words.slots import Filled
from voice_host.language.references import PEOPLE, Cues, Referent


def completed(
    heard: Analysis,
    clause: Clause,
    intent: Intent,
    wanted: set[str],
    filled: Filled,
    cues: Cues,
    *,
    may_guess: bool,
) -> Iterator[Candidate]:
    """With the values that the clause names, and then with any that it may stand for."""
    moment, thought = heard.moment, heard.thought
    corrects = bool(thought and not thought.before and (thought.amends or thought.withdraws))
    cues = cues | {"two of a kind": bool(filled.more)}

    def propose(slots: Mapping[str, Value], more: Cues, choice: Choice | None = filled.choice) -> Candidate:
        whole = Intent(intent.name, {**intent.slots, **slots})
        if whole.name == "answer" and whole.slots.keys() - {"player"} == {"number"}:
            whole = Intent("number", whole.slots)
        return replace(
            moment.candidate(whole, cues | more, choice, corrects=corrects), needs_asking=filled.doubtful
        )

    if barred := vetoes.excepted(clause.items):
        slot, but = barred[0].slot, {value for item in barred for value in item.values}
        if slot in wanted and not (slot in filled.slots and filled.slots[slot] not in but):
            rest = {name: value for name, value in filled.slots.items() if name != slot}
            others = tuple(v for v in heard.references.lexicon.values_of(slot) if v not in but)
            yield propose(rest, {"two of a kind": 0}, Choice(slot, others) if others else None)
        return
    if intent.name in (*BARE, *heard.examples.played):
        # In "not the library, the other one" the library is no value, unless it is said again.
        named_once = (
            value for value in heard.references.rejected if sum(value in i.values for i in heard.items) == 1
        )
        rejected = set(named_once)
        filled = replace(filled, slots={slot: v for slot, v in filled.slots.items() if v not in rejected})
    named, words = propose(filled.slots, {}), plain_words(clause.items)
    referents = list(_referents(heard, clause, intent, wanted, filled)) if may_guess else []
    if (
        filled.more
        and intent.name not in BARE
        and "or" not in words
        and (named.risk < Risk.MOVE or "and" in words)
    ):
        rest_of_list = tuple(
            Intent(intent.name, {**intent.slots, **filled.slots, **more}) for more in filled.more
        )
        yield replace(named, then=rest_of_list, cues={**named.cues, "two of a kind": 0})
    elif not (
        (named.cues.get("incomplete") or named.choice) and any(each.is_described for each in referents)
    ):
        # Of "the sofa or the bed", neither is played unasked.
        yield replace(named, needs_asking=named.needs_asking or bool(filled.more))
        for more in filled.more[-1:]:
            later: Cues = {"the later is new": heard.expectation.mentioned.isdisjoint(more.values())}
            yield replace(propose(filled.slots | more, later), needs_asking=True)
    for referent in referents:
        (slots, own, rivals), described = referent, referent.is_described
        slot, holds = next(iter(slots)), referent.uses_the_names
        choice = filled.choice if filled.choice and filled.choice.slot != slot else None
        dropped = filled.slots if own.get("by what it holds") else ("player", "other") if holds else ()
        slots = ({} if rivals else slots) | {
            name: v for name, v in filled.slots.items() if name not in dropped
        }
        # "What's she holding?" is asked for her.
        if "other" in slots and intent.name not in (*BARE, *heard.examples.about_others):
            if PEOPLE.isdisjoint(clause.said) or Risk.NOTHING < named.risk < Risk.MOVE:
                continue
            slots["player"] = slots.pop("other")
        guessed = propose(slots, own, Choice(slot, rivals) if rivals else choice)
        # A question that lacks its value is the same question, whichever value it is then given.
        is_open = not (guessed.cues.get("move") or intent.name in BARE or filled.slots.keys() - {"player"})
        if described and guessed.choice:
            guessed = replace(
                guessed,
                cues={**guessed.cues, "a choice": 0, "fits several": 0},
                risk=min(guessed.risk, Risk.SETTING),
            )
        # The encoder's idea of what a thing is like is too rough to spend a move on.
        if "by meaning" in own and guessed.is_move:
            guessed = replace(guessed, needs_asking=True)
        yield replace(guessed, meaning=named.meaning) if is_open else guessed


def _referents(
    heard: Analysis, clause: Clause, intent: Intent, wanted: set[str], filled: Filled
) -> Iterator[Referent]:
    moment, span = heard.moment, clause.span
    given = {*filled.slots, *([filled.choice.slot] if filled.choice else [])} - {"player"}
    as_named = Intent(intent.name, {**intent.slots, **filled.slots})
    fitting = moment.fitting(as_named)
    # Only a move of several parts, such as a suggestion, has room for more than the clause names.
    rest = {slot for at in fitting[:1] for slot in heard.expectation.legal[at].slots} - given
    if given and rest:
        wanted = rest
    elif given and intent.name not in (*BARE, *heard.examples.played):
        return
    outside = [
        item for item in (*heard.items[span.end :], *heard.items[: span.start][::-1]) if len(item.values) == 1
    ]
    outside = [item for item in outside if item.values[0] not in heard.references.rejected]
    references = heard.references
    # "I've done the birdcage, so the other way".
    if "other" in clause.said:
        references = replace(
            references, rejected={*references.rejected, *(item.values[0] for item in outside)}
        )
        outside = []
    if given and not rest:
        outside = []
    if intent.name in heard.examples.played and intent.name not in heard.examples.about_others:
        wanted = wanted - {"other"}
    # The number in "play it with two bots" or "volume five" is never a room's.
    if intent.name not in heard.examples.played and heard.examples.risks.get(intent.name, Risk.NOTHING):
        wanted = wanted - {"number"}
    borrowed = [
        (slot, item.values[0])
        for item in outside
        if (slot := "other" if item.slot == "player" else item.slot) in wanted - given
    ]
    for rank, (slot, value) in enumerate(borrowed[:2]):
        cues: Cues = {"from another clause": 1, "further away": rank, "pointed to from here": _points(clause)}
        yield Referent({slot: value}, cues)
    if len(every := dict[str, Value](reversed(borrowed))) > 1:
        yield Referent(every, {"from other clauses": 1})

    def fits(slots: Mapping[str, Value]) -> bool:
        tried = Intent(intent.name, slots)
        return not moment.fitting(intent) or bool(moment.fitting(tried))

    if filled.choice and (places := [english.ORDINALS[w] for w in clause.said if w in english.ORDINALS]):
        at_hand = [v for v in filled.choice.values if fits({filled.choice.slot: v})]
        yield from (Referent({filled.choice.slot: v}, {"by its place": 1}) for v in at_hand[places[0] :][:1])
    if filled.choice and "other" in clause.said:
        new = [
            each for each in heard.expectation.things if each.is_new and each.value in filled.choice.values
        ]
        yield from (Referent({each.slot: each.value}, {"untried": 1}) for each in new if len(new) == 1)
    yield from references.same_as(heard.items, wanted | given, fits)
    is_move = intent.name in (*BARE, *heard.examples.played)
    elsewhere = {value for item in outside for value in item.values}
    for referent in references.resolve(clause.items, wanted - given, fits):
        # Half a name describes nothing, and nor does a question that is an example as it stands.
        is_plain = (
            filled.choice or (clause.by_heart and not is_move) or elsewhere & set(referent.slots.values())
        )
        # Only the host knows what a secret was about.
        is_the_hosts = "pointed at" in referent.cues and heard.expectation.follows_a_secret and not is_move
        # Any other value that the clause names can only be narrowed down: "the first chair".
        is_beside = given and not rest and not (referent.uses_the_names and len(fitting) != 1)
        if not (is_the_hosts or is_beside or (is_plain and "by meaning" in referent.cues)):
            yield referent
    if not values_in(clause.items) and not PEOPLE.isdisjoint(clause.said):
        held = heard.references.resolve([*clause.items, *outside[:1]], wanted, fits)
        yield from (
            Referent(r.slots, r.cues | {"from another clause": 1}, r.rivals)
            for r in held
            if r.cues.get("by what it holds")
        )


def _points(clause: Clause) -> bool:
    return not {"it", "that", "there", "one", *PEOPLE}.isdisjoint(clause.said)
