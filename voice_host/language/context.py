"""How the rest of an utterance bears on what one clause proposes: as talk, as a setting, or as a chain."""

import math
from collections.abc import Iterator
from dataclasses import replace

from voice_host.core.commands import Risk
from voice_host.language import english, vetoes
from voice_host.language.analysis import Analysis, Clause
from voice_host.language.decision import Candidate
from voice_host.language.moment import BARE
from voice_host.language.own_words import clauses
from voice_host.language.own_words.clauses import Span, values_in
from voice_host.language.references import COUNTED, Cues

LONGEST_CHAIN = 4
# How many words may come before a command that is still said outright.
SHORT_REMARK = 3
AROUND_A_PLACE = english.AROUND_A_VALUE.union(
    english.NEUTRAL, english.ORDINALS, COUNTED, *english.OPENERS, *english.FILLERS
)
# The score from which a clause is plainly the command that it is like.
SURELY_SAID = 0.5


def talk_cues(heard: Analysis) -> Cues:
    whole = next((clause for clause in heard.clauses if clause.span == heard.whole), None)
    strange = sum(word not in heard.examples.command_words for word in heard.words)
    return {
        "talk: like talk": whole.talk if whole else 0,
        "talk: length": math.log1p(len(heard.words)),
        "talk: strange words": strange / max(len(heard.words), 1),
        "talk: names nothing": not values_in(heard.items),
        "talk: a question is open": bool(heard.expectation.awaiting & {"yes_no", "cancel", "lobby"}),
        "talk: says you": not english.SECOND_PERSON.isdisjoint(heard.words),
        "talk: to a friend": clauses.calls_someone(heard.items),
    }


def in_context(heard: Analysis, span: Span, candidate: Candidate) -> Candidate:
    cues = {**candidate.cues, **_cues_around(heard, span, candidate)}
    unsure = bool(cues.get("move")) and vetoes.is_advice(heard.items, span.start)
    return replace(candidate, cues=cues, needs_asking=candidate.needs_asking or unsure)


def _cues_around(heard: Analysis, span: Span, candidate: Candidate) -> Cues:
    """How the words outside a candidate's clause, and a few within it, bear on it."""
    assert candidate.intent
    before, after = heard.items[: span.start], heard.items[span.end :]
    inside, ordinary = heard.words[span.start : span.end], heard.examples.ordinary
    used = {value for intent in (candidate.intent, *candidate.then) for value in intent.slots.values()}
    kinds = {item.slot for item in values_in(heard.items) if used.intersection(item.values)} or {
        *candidate.intent.slots
    }
    earlier = [each for each in heard.clauses if each.span.end <= span.start]
    later = [each for each in heard.clauses if each.span.start >= span.end]
    plays = candidate.risk >= Risk.MOVE or bool(candidate.cues.get("move"))
    return {
        "words before": math.log1p(len(clauses.without(before, english.OPENERS))),
        "words after": math.log1p(len(clauses.without(after, english.CLOSERS))),
        "a command before": max(
            (each.best - each.talk for each in earlier if each.best > each.talk), default=0
        ),
        "a command after": max((each.best - each.talk for each in later if each.best > each.talk), default=0),
        "talk beside it": max((each.talk for each in (*earlier, *later)), default=0),
        "another value before": any(i.slot in kinds and used.isdisjoint(i.values) for i in before),
        "another value after": any(i.slot in kinds and used.isdisjoint(i.values) for i in after),
        "leaves a new name out": "dictation" in heard.expectation.awaiting
        and any(i.written.istitle() and not (i.slot or i.word in ordinary) for i in (*before[1:], *after)),
        "taken back": bool(heard.thought and span.end <= len(heard.thought.before)),
        "after so or then": bool({"so", "then"} & {*heard.words[span.start :][:1], *inside[-1:]}),
        "asks for it": bool({"please", "host"} & set(heard.words)) or inside[:1] in (("ill",), ("lets",)),
        "a move of yours": plays and not english.SECOND_PERSON.isdisjoint(inside),
        "a move, with an if": plays and not {"if", "unless", "when"}.isdisjoint(heard.words),
        "a move, beside a denial": plays and not english.NEGATORS.isdisjoint(heard.words[span.end :]),
        "a move, after an if": plays and not {"if", "unless", "should"}.isdisjoint(heard.words[: span.start]),
        "a move, with or": plays and "or" in heard.words,
    }


def with_caution(heard: Analysis, candidate: Candidate) -> Candidate:
    """A move that names nothing is much like a remark, so when overheard it may have to be asked about."""
    intent, cues = candidate.intent, candidate.cues
    if not (intent and candidate.is_move) or candidate.choice:
        return candidate
    own = {clauses.stem(word) for word in heard.grammar.words_of(intent.name, heard.expectation)}
    if cues.get("by its place"):
        # "The last one" picks a room, and "I'll be the last one out" does not.
        is_plain = all(
            clauses.stem(word) in own or word in AROUND_A_PLACE or word[0] == "{" for word in heard.words
        )
    elif intent.name in BARE or intent.slots.keys() - {"way", "player"}:
        return candidate
    else:
        # "I'm done" and "I'll go in too" are moves, and "that'll do" and "let's go" may not be.
        telling = {clauses.stem(word) for word in set(heard.words) - english.NEUTRAL - english.AROUND_A_REPLY}
        intends = cues.get("all by heart") and cues.get("opens with I'll") and len(heard.words) > SHORT_REMARK
        ends_a_story = cues.get("words before", 0) > math.log1p(SHORT_REMARK)
        is_odd = cues.get("a move as a question") or cues.get("illegal") or ends_a_story
        is_plain = bool(own & telling or intends) and not is_odd
    return candidate if is_plain else replace(candidate, needs_addressing=True)


def is_withdrawn(heard: Analysis, candidate: Candidate) -> bool:
    """ "Go to the kitchen, no, wait". Nothing that changes the game outlasts such an ending."""
    thought, small_words = heard.thought, english.CLOSERS | english.OPENERS
    answers = english.ASSENT if "yes_no" in heard.expectation.awaiting else frozenset()
    if not (thought and thought.withdraws and clauses.without(thought.before, small_words - answers)):
        return False
    names = {each.name for each in (candidate.intent, *candidate.then) if each} - {"no"}
    weighty = any(name in BARE or heard.examples.risks.get(name, 0) >= Risk.MOVE for name in names)
    is_an_example = (
        candidate.cues.get("all by heart")
        and not candidate.is_move
        and clauses.without(thought.before, small_words)
    )
    return weighty and not is_an_example and not clauses.without(thought.after, small_words)


def passes_over(heard: Analysis, span: Span, candidate: Candidate) -> bool:
    """The first of "X and then Y" is never dropped for the second, nor "let's stop" for a question."""
    labels, risks = heard.examples.labels, heard.examples.risks
    for clause in (each for each in heard.clauses if each.by_heart and each.span.end <= span.start):
        name = max(clause.scores, key=clause.scores.__getitem__)
        risk = risks.get(labels[name].intent, Risk.NOTHING)
        follows = clause.span.end == span.start and heard.words[span.start] == "and" and not heard.thought
        if follows and risk >= Risk.MOVE and values_in(clause.items) and candidate.is_move:
            return True
        if risk is Risk.GAME and candidate.risk is Risk.NOTHING and not (clause.span.start or heard.thought):
            return True
    return False


def is_overtaken(heard: Analysis, reply: Candidate, others: list[tuple[Span, Candidate]]) -> bool:
    """In "no, the other one" and "no, it's only me", what follows the no says more than it does."""

    def chooses_anew(span: Span, other: Candidate) -> bool:
        assert other.intent
        if "lobby" in heard.expectation.awaiting or heard.expectation.asked == "resume":
            name = other.intent.name
            chooses = name in ("just_me", "story", "together") or (name == "play" and other.intent.slots)
            return bool(chooses) and other.cues.get("score", 0) >= SURELY_SAID
        named = {value for item in values_in(heard.items[span.start : span.end]) for value in item.values}
        is_new = (named - heard.expectation.mentioned) & set(
            other.intent.slots.values()
        ) or "the other" in other.cues
        is_asked = heard.expectation.asked == other.intent.name or other.cues.get("only a value")
        return bool(is_new and is_asked and other.cues.get("legal") and heard.expectation.stake < Risk.GAME)

    return reply.meaning == ("no", None) and any(
        span.start and chooses_anew(span, other) for span, other in others
    )


def chains(heard: Analysis, placed: list[tuple[Clause, Candidate]]) -> Iterator[tuple[Clause, Candidate]]:
    """ "Roll, and go to the kitchen". Each clause puts forward only its likeliest command."""

    def merit(each: Candidate) -> float:
        return each.cues.get("score", 0.5 * each.cues.get("only a value", 0) * bool(each.cues.get("legal")))

    best: dict[Span, tuple[Clause, Candidate]] = {}
    for clause, each in placed:
        if merit(each) > (merit(best[clause.span][1]) if clause.span in best else 0.25) and not each.unknown:
            best[clause.span] = (clause, each)
    links = found = list(best.values())
    for _ in range(LONGEST_CHAIN - 1):
        pairs = [(one, other) for one in found for other in links if one[0].span.end == other[0].span.start]
        found = []
        for (head, first), (tail, rest) in pairs:
            if (
                (first.then or first.meaning != rest.meaning)
                and rest.intent not in first.then
                and not first.choice
            ):
                cues: Cues = {
                    "chain": 1,
                    "score": min(merit(first), merit(rest)),
                    "chain: weakest": min(merit(first), merit(rest)),
                    "chain: joined": heard.words[tail.span.start] in ("and", "then", "after"),
                    "chain: opens legally": first.cues.get(
                        "legal", first.cues.get("chain: opens legally", 0)
                    ),
                    "chain: of moves": all(each.risk >= Risk.MOVE for each in (first, rest)),
                    "chain: bare part": bool(first.cues.get("bare") or rest.cues.get("bare")),
                }
                whole = replace(head, span=Span(head.span.start, tail.span.end))
                are_known = first.cues.get("chain: by heart", first.cues.get("by heart", 0)) and (
                    rest.cues.get("by heart") or len(tail.said) == len(values_in(tail.items))
                )
                cues["chain: by heart"] = are_known and cues["chain: joined"]
                cues["all by heart"] = cues["chain: by heart"] and whole.span == heard.whole
                found.append((whole, heard.moment.chain(first, rest, cues)))
        yield from found
