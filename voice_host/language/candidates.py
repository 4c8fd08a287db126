"""Proposes, generously, whatever a sentence in a player's own words may mean. The decision sorts them out.

Each run of clauses is read as a command like some example, as a bare value, and as a yes or a no. Missing
values are looked for in the other clauses, and among the references.
"""

import math
from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise

from voice_host.core.commands import Risk
from voice_host.core.intents import Intent
from voice_host.language import english, vetoes
from voice_host.language.analysis import Analysis, Clause, share
from voice_host.language.context import chains, in_context, is_overtaken, passes_over
from voice_host.language.decision import Candidate
from voice_host.language.own_words import clauses, polarity
from voice_host.language.own_words.clauses import Item, Sentence, plain_words, values_in
from voice_host.language.own_words.examples import NEWCOMER, TALK, Label, masked
from voice_host.language.own_words.slots import fill, unknown_value
from voice_host.language.references import Cues
from voice_host.language.replies import replies
from voice_host.language.values import completed

# How many labels are proposed for one reading of a clause, and the least score of each.
LABELS, LEAST_SCORE = 3, 0.06
# A question about a thing needs more, since what is known of that thing is always an answer.
LEAST_OF_A_THING = 0.15


def candidates(heard: Analysis) -> list[Candidate]:
    placed = [
        (clause, each)
        for clause in heard.clauses
        for each in (*_commands(heard, clause), *_bare(heard, clause))
    ]
    placed += list(chains(heard, placed))
    kept = [(clause.span, each) for clause, each in placed if not passes_over(heard, clause.span, each)]
    answers = [each for each in replies(heard) if not is_overtaken(heard, each, kept)]
    kept = [(span, each) for span, each in kept if not is_overtaken(heard, each, kept)]
    if any(each.cues.get("means it just now") for each in answers) and not heard.asks:
        kept = [(span, each) for span, each in kept if not each.cues.get("question")]
    return [*(in_context(heard, span, each) for span, each in kept), *answers]


def _commands(heard: Analysis, clause: Clause) -> Iterator[Candidate]:
    if at := vetoes.asks_if_allowed(clause.said):
        yield from _whether_allowed(heard, clause, at)
    labels, due = heard.examples.labels, {move.name for move in heard.expectation.legal[:1]}
    ranked = sorted((name for name in clause.scores if name != TALK), key=clause.scores.__getitem__)[::-1]
    asks_of_a_thing = clause.said[0] in english.ASKING | english.INVERTED and values_in(clause.items)
    least = LEAST_OF_A_THING if asks_of_a_thing else LEAST_SCORE
    for name in dict.fromkeys([*ranked[:LABELS], *(name for name in ranked if name in due)]):
        label = labels[name]
        if (
            clause.scores[name] >= least
            and label.intent not in ("yes", "no")
            and not _is_vetoed(heard, clause, label, is_known=clause.scores[name] == 1)
        ):
            yield from _as_label(heard, clause, label, clause.scores[name])
    # A question like no example is about the thing that it names, or about what the host has just said.
    for name in ("tell_about", "explain") if asks_of_a_thing or clause.said[0] in english.ASKING else ():
        if name in labels and (name not in ranked[:LABELS] or clause.scores[name] < least):
            yield from _as_label(heard, clause, labels[name], clause.scores.get(name, 0))


def _is_vetoed(heard: Analysis, clause: Clause, label: Label | None, *, is_known: bool = False) -> bool:
    if label and heard.examples.risks.get(label.intent, Risk.MOVE) < Risk.MOVE:
        return vetoes.countermands(label, clause.said)
    beside = clauses.with_tags(heard.items, clause.span)
    start, is_a_part = clause.span.start, clause.span != heard.whole
    if (start and all(heard.denied[start - 1 : start + 1]) and heard.words[start] not in vetoes.REFUSING) or (
        is_a_part and clause.said in vetoes.ANOTHER_TIME
    ):
        return True
    if is_known:
        return any(vetoes.is_for_another_time(words, None) for words in beside)
    return vetoes.forbids(label, clause.said) or any(
        vetoes.is_for_another_time(words, label) for words in (clause.said, *beside)
    )


def _as_label(heard: Analysis, clause: Clause, label: Label, score: float) -> Iterator[Candidate]:
    if (intent := polarity.intent_of(label, clause.said, heard.examples.negatable)) is None:
        return
    if NEWCOMER in clause.said and NEWCOMER not in label.words:
        return
    is_move, known = label.intent in heard.examples.played, clause.by_heart and score == 1
    own_words = {clauses.stem(word) for word in label.words | english.NEUTRAL}
    strays = (
        [] if known else [i for i in clause.items if not i.slot and clauses.stem(i.word) not in own_words]
    )
    cues: Cues = {
        "score": score,
        "score squared": score**2,
        "behind the best": clause.best - score,
        "like talk": clause.talk,
        "by heart": known,
        "all by heart": known and clause.span == heard.whole and clause.talk < 1,
        "stray words": math.log1p(len(strays)),
        "known word pairs": share([pair in label.pairs for pair in pairwise(["", *clause.said, ""])]),
        "opens as its examples do": ("", clause.said[0]) in label.pairs,
        "its own verb": set(label.intent.split("_"))
        <= {clauses.stem(word) for word in clause.said} | set(clause.said),
        "a move as a question": is_move and heard.asks and english.ASKING_LEAVE.isdisjoint(clause.said[:1]),
        "said to a friend": "to" in label.slots,
        "a question, with stray words": math.log1p(len(strays)) * (label.intent not in heard.examples.moves),
        "a move that names nothing": is_move and not values_in(heard.items),
        "a question, asked": not is_move
        and (heard.asks or clause.said[0] in english.ASKING)
        and heard.examples.risks.get(label.intent) is Risk.NOTHING,
        "a move, opening as a question": is_move
        and clause.said[0] in english.ASKING | english.INVERTED - {"can"},
        "opens with I'll": is_move and clause.said[0] in ("ill", "can"),
        "the player, not the suspect": not is_move
        and any(each.as_player in clause.items for each in heard.items),
        "a newcomer": NEWCOMER in clause.said,
        "a newcomer with a capital": any(
            item.word == NEWCOMER and item.written.istitle() for item in clause.items
        ),
    }
    if label.intent == "tell_about" and clause.said[0] in english.ASKING | english.INVERTED:
        cues["names a thing"] = any(
            item.slot in label.slot_names and not item.as_words for item in clause.items
        )
    if label.intent == "explain":
        own = set(clause.said) - english.NEUTRAL - english.AROUND_A_REPLY - english.ASKING
        cues["explain: the host's own words"] = share([word in heard.expectation.just_said for word in own])
        cues["explain: at all"] = 1
        cues["explain: why, or mean"] = not {"why", "mean", "means"}.isdisjoint(clause.said)
    filled = fill(clause.items, label, heard.examples)
    unknown = filled.unknown or unknown_value(clause.items, label, strays, heard.examples)
    if unknown and any(item.as_words and item.written in unknown for item in heard.items):
        return
    for each in completed(heard, clause, intent, label.slot_names, filled, cues, may_guess=not unknown):
        lacks = frozenset() not in label.kinds and each.intent and each.intent.slots == intent.slots
        # "I'll take the last one" is like "I'll take the hamster one", and yet it starts no game.
        if (
            lacks
            and heard.examples.risks.get(label.intent) is Risk.GAME
            and not (is_move or cues["its own verb"] or each.choice)
        ):
            continue
        each = replace(each, cues={**each.cues, "lacks its value": bool(lacks and not each.choice)})
        # "Did you do it?" is in no list of legal moves, yet it may be asked whenever a question may.
        if label.slots and each.cues["illegal"] and heard.moment.fitting(Intent(intent.name, filled.slots)):
            each = replace(each, cues={**each.cues, "illegal": 0, "legal": 1})
        yield replace(each, unknown=unknown, meaning=unknown) if unknown else each


def _whether_allowed(heard: Analysis, clause: Clause, at: int) -> Iterator[Candidate]:
    """A question about a move is answered, and never played."""
    items = [
        Item("ill"),
        *clause.items[[item.word for item in clause.items].index(clause.said[at - 1], at - 2) + 1 :],
    ]
    scores = heard.grammar.scorer(masked(items)) or dict.fromkeys(heard.examples.by_heart(masked(items)), 1.0)
    moves = [name for name in scores if name in heard.examples.moves]
    if name := max(moves, key=scores.__getitem__, default=None):
        slots = fill(items, heard.examples.labels[name], heard.examples).slots
        cues = {"asks if allowed": 1, "score": scores[name], "allowed with a value": bool(slots)}
        yield heard.moment.candidate(Intent("may_i", {"move": name, **slots}), cues)


def _bare(heard: Analysis, clause: Clause) -> Iterator[Candidate]:
    """ "I think it was the rope", "the second one", "and Ben?"."""
    expectation, words = heard.expectation, [item.word for item in clause.items if not item.slot]
    filled = fill(clause.items, None, heard.examples)
    introduces = clause.said in english.INTRODUCTIONS and clause.span != heard.whole
    if introduces or filled.unknown or "words" in filled.slots or _is_vetoed(heard, clause, None):
        return
    extra = [word for word in words if word not in english.AROUND_A_VALUE | english.MUSING]
    cues: Cues = {
        "like talk": clause.talk,
        "words beside a value": math.log1p(len(extra)),
        "only a value": not extra,
    }
    if (
        (asked := expectation.last_question)
        and len(values_in(clause.items)) <= 1
        and not extra
        and clause.span.end == heard.whole.end
    ):
        yield from _asked_again(heard, asked, clause.items, cues)
    cues |= {"asked as a question": heard.asks, "a command instead": clause.best}
    wanted = {slot for move in expectation.legal for slot in move.slots} | expectation.wanted_slots
    name = "number" if filled.slots.keys() - {"player"} == {"number"} else "answer"
    for each in completed(heard, clause, Intent(name), wanted, filled, cues, may_guess=True):
        if each.intent and (each.intent.slots or each.choice):
            score = clause.scores.get(each.intent.name, 0)
            completes = expectation.half_made and each.cues["legal"] and clause.span == heard.whole
            plainly = not extra and not heard.asks and english.MUSING.isdisjoint(words) and bool(filled.slots)
            more = {"bare: score of its move": score, "gives what was asked for": bool(completes and plainly)}
            yield replace(each, cues={**each.cues, **more})


def _asked_again(heard: Analysis, asked: Intent, items: Sentence, cues: Cues) -> Iterator[Candidate]:
    """The last question, of another value or of "me"."""
    lexicon, new = heard.references.lexicon, values_in(items)
    slots = {slot: value for slot, value in asked.slots.items() if not lexicon.slots_for(value)}
    follows = bool({"and", "about"} & set(heard.words[:3]))
    cues = cues | {"asks again": 1, "asks again with and": follows, "asks again as a question": heard.asks}
    if not new and {"me", "mine"} & set(plain_words(items)):
        yield heard.moment.candidate(Intent(asked.name, slots), cues)
    for item in (item for item in new if len(item.values) == 1):
        slot = "other" if item.slot == "player" and asked.name in heard.examples.about_others else item.slot
        takers = [
            name
            for name in (asked.name, "tell_about")
            if slot in ("player", *asked.slots, *heard.examples.slots_of(name))
        ]
        for name in takers[:1]:
            yield heard.moment.candidate(Intent(name, {**slots, slot: item.values[0]}), cues)
