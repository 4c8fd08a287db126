"""Judges an utterance: act on it, ask whether it was meant, or ignore it.

Text that is exactly a set phrase needs no weighing. For any other, the grammar and the examples propose
candidates, a recogniser may add its own, and `decision.py` chooses.
"""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise

from voice_host.core.commands import Risk
from voice_host.core.intents import BARE_ANSWERS, Expectation, Intent, Reading, Verdict
from voice_host.language import english, vetoes
from voice_host.language.analysis import Analysis
from voice_host.language.candidates import candidates
from voice_host.language.context import is_withdrawn, talk_cues
from voice_host.language.decision import Candidate, Decision, decide
from voice_host.language.moment import BARE, Moment
from voice_host.language.numbers import spell
from voice_host.language.own_words import clauses
from voice_host.language.own_words.name_lists import correction_in, could_be_names, is_only_names
from voice_host.language.phrases.grammar import Grammar
from voice_host.language.phrases.matching import Parse, matches, opens_with_name
from voice_host.language.phrases.utterance import Leeway
from voice_host.language.words import plain

# More words than this are a story, whoever is told it.
LONGEST_COMMAND = 45
# The most repair, for each word said, that a set phrase is proposed with.
MOST_REPAIR = 0.3
# Cues of the readings that only this moment allows, and that may overrule an example.
OF_THE_MOMENT = (
    "means it just now",
    "asks again",
    "reply: a clause says so",
    "reply: opens with it",
    "by its place",
    "puts a name right",
)
# From this chance on, words that are ignored looked like a move. A name is called unknown from this score on.
AN_ATTEMPT, A_LIKELY_COMMAND = 0.15, 0.3


@dataclass(frozen=True)
class Proposals:
    text: str
    addressed: bool
    moment: Moment
    candidates: Sequence[Candidate]
    # The text is a set phrase, word for word.
    literal: Reading | None
    has_sound: bool = False


def understand(text: str, grammar: Grammar, expectation: Expectation, *, addressed: bool = False) -> Reading:
    proposals = propose(text, grammar, expectation, addressed=addressed)
    return proposals.literal or settle(proposals)[0]


def understand_typed(text: str, grammar: Grammar, expectation: Expectation) -> Reading:
    return understand(text, grammar, expectation, addressed=True)


def propose(text: str, grammar: Grammar, expectation: Expectation, *, addressed: bool = False) -> Proposals:
    addressed = addressed or opens_with_name(text, grammar)
    if addressed:
        expectation = replace(expectation, name_required=False)
    moment, words, talk = Moment(expectation, grammar.examples), plain(text), {"talk": 1.0}
    # To the host's face any bare answer counts, though nothing awaits it.
    widened = addressed and "dictation" not in expectation.awaiting
    open_to = replace(expectation, awaiting=expectation.awaiting | BARE_ANSWERS) if widened else expectation
    exact = matches(text, grammar, open_to, Leeway.EXACT) or matches(text, grammar, open_to, Leeway.WILDCARDS)
    literal = _literally(text, exact[0], grammar, moment, addressed) if exact else None
    if not literal and (corrected := _put_right(text, grammar, expectation)):
        literal = Reading(text, Verdict.ACT, corrected, addressed, corrects=True)
    if literal and literal.intent:
        candidate = moment.candidate(literal.intent, {"a set phrase": 1}, corrects=literal.corrects)
        as_said = replace(candidate, intent=literal.intent, corrects=literal.corrects)
        return Proposals(text, addressed, moment, [Candidate(None, talk), as_said], literal)
    found = list(_dictated(text, grammar, moment) if exact else _repaired(text, grammar, moment))
    if (
        renamed := correction_in(text, expectation.listed, grammar.examples.ordinary)
        if expectation.listed
        else None
    ):
        found.append(
            moment.candidate(
                Intent("rename", {"old": renamed[0], "words": renamed[1]}), {"puts a name right": 1}
            )
        )
    if grammar.examples.labels and 0 < len(words) <= LONGEST_COMMAND:
        heard = Analysis(text, grammar, moment)
        found = [each for each in (*found, *candidates(heard)) if not is_withdrawn(heard, each)]
        talk |= talk_cues(heard)
        # One of the examples, word for word, needs no second-guessing.
        if now := [each for each in found if each.cues.get("all of it, just now")]:
            found = now
        elif known := [each for each in found if each.cues.get("all by heart")]:
            # Of a player and a suspect of one name, the player is the likelier to be asked about.
            known = [each for each in known if each.cues.get("the player, not the suspect")] or known
            found = known + [
                each for each in found if each not in known and any(map(each.cues.get, OF_THE_MOMENT))
            ]
            talk["talk: an example, word for word"] = 1
        if not addressed and vetoes.is_for_the_table(heard.items, heard.words, expectation.awaiting):
            found = [each for each in found if each.cues.get("question")]
        # "What did you throw?" asks a friend.
        if not addressed and ("did", "you") in pairwise(heard.words):
            found = [each for each in found if each.cues.get("by heart") or not each.cues.get("question")]
    else:
        talk["talk: no examples"] = 1
    if expectation.name_required:
        found = [each for each in found if _answers_the_host(each, moment)]
    return Proposals(text, addressed, moment, [Candidate(None, talk), *found], None)


def _answers_the_host(candidate: Candidate, moment: Moment) -> bool:
    cues = candidate.cues
    if "reply: its words say so" in cues:
        return bool(cues["reply: its words say so"] or cues["reply: a clause says so"])
    awaited = cues.get("bare") or (candidate.intent and moment.awaits(candidate.intent))
    return bool(awaited) and not cues.get("bare and not awaited")


def settle(proposals: Proposals) -> tuple[Reading, Decision | None]:
    text, addressed = proposals.text, proposals.addressed
    rivals = proposals.candidates
    if not proposals.has_sound and any(_is_taught(each) for each in rivals):
        rivals = [each for each in rivals if each.intent]
    decision = decide(rivals, addressed=addressed, has_sound=proposals.has_sound)
    talk = Reading(text, Verdict.IGNORE, None, addressed)
    if decision is None:
        return talk, None
    best, chance, verdict = decision
    # A question that fits nothing well gets what is known of the thing that it names.
    is_vague = (
        addressed
        and min(chance, best.cues.get("score", 1)) < A_LIKELY_COMMAND
        and (verdict is Verdict.IGNORE or best.risk is Risk.NOTHING)
    )
    if is_vague and (about := next((each for each in rivals if each.cues.get("names a thing")), None)):
        best, verdict = about, Verdict.ACT
    if verdict is Verdict.ACT and not addressed and _may_be_a_remark(best):
        verdict = Verdict.CONFIRM
    # Nobody is asked whether they meant a move that would then be refused.
    is_futile = (
        verdict is Verdict.CONFIRM
        and not addressed
        and best.cues.get("illegal")
        and not best.cues.get("bare")
    )
    if verdict is not Verdict.IGNORE and not (best.unknown or is_futile):
        then, choice = best.then, best.choice
        return Reading(
            text, verdict, best.intent, addressed, then=then, corrects=best.corrects, choice=choice
        ), decision
    lacking = (
        each for each in proposals.candidates if each.unknown and each.cues["score"] >= A_LIKELY_COMMAND
    )
    if named := best if best.unknown else max(lacking, key=lambda each: each.cues["score"], default=None):
        # A command in all but one value was surely meant for the host, if it has others that we know.
        framed = bool(named is best and chance > 1 / 2 and best.intent and best.intent.slots)
        is_move = named.is_move
        talk = replace(talk, addressed=addressed or framed, attempt=is_move, unknown=named.unknown)
        return replace(talk, known_part=named.intent if is_move else None), decision
    return replace(talk, attempt=chance >= AN_ATTEMPT and best.is_move), decision


def _may_be_a_remark(candidate: Candidate) -> bool:
    """Overheard, a move that names nothing is asked about if it is put as a question, is not due, or
    ends a story.
    """
    cues, slots = candidate.cues, candidate.intent.slots if candidate.intent else {}
    is_odd = (
        cues.get("a move as a question") or cues.get("illegal") or cues.get("words before", 0) > math.log1p(3)
    )
    return bool(candidate.is_move and is_odd and slots.keys() <= {"way"} and not candidate.choice)


def _is_taught(candidate: Candidate) -> bool:
    """Text is not talk if it is an example word for word, or only the value that the host asked for."""
    cues = candidate.cues
    return any(
        map(cues.get, ("all by heart", "all of it, just now", "gives what was asked for"))
    ) and not cues.get("illegal")


def _put_right(text: str, grammar: Grammar, expectation: Expectation) -> Intent | None:
    """ "No, I said the easel": a set phrase or a bare value, in place of the last move."""
    thought = clauses.second_thought([clauses.Item(word) for word in plain(text)])
    if not (thought and thought.amends and (last := expectation.last_move)) or expectation.half_made:
        return None
    open_to = replace(expectation, awaiting=BARE_ANSWERS)
    parses = matches(" ".join(item.word for item in thought.after), grammar, open_to, Leeway.EXACT)
    fitting = (
        p.intent
        for p in parses
        if p.intent.name in (*BARE, last.name) and p.intent.slots.keys() & last.slots.keys()
    )
    return None if clauses.without(thought.before, english.OPENERS) else next(fitting, None)


def _literally(text: str, parse: Parse, grammar: Grammar, moment: Moment, addressed: bool) -> Reading | None:
    """None if even these exact words may mean something else just now."""
    intent, expectation = parse.intent, moment.expectation
    if not grammar.examples.labels:
        return Reading(text, Verdict.ACT, intent, addressed)
    is_bare = intent.name in BARE
    if (
        intent.name == "number"
        and expectation.half_made
        and (ends_so := _named_by(intent, grammar, expectation))
    ):
        return Reading(text, Verdict.ACT, ends_so, addressed)
    if (
        is_bare
        and "words" in intent.slots
        and not _is_only_names(str(intent.slots["words"]), grammar, expectation)
    ):
        return None
    if is_bare and expectation.last_question and plain(text)[0] == "and":
        return None
    thought = clauses.second_thought([clauses.Item(word) for word in plain(text)])
    if thought and thought.withdraws and not thought.after and "words" in intent.slots:
        return None
    return Reading(
        text, Verdict.ACT, intent, addressed, corrects=bool(thought and thought.amends and thought.after)
    )


def _named_by(number: Intent, grammar: Grammar, expectation: Expectation) -> Intent | None:
    """ "Number two", when the host has asked "Dining chair one or dining chair two?"."""
    ending = f" {spell(int(number.slots['number']))}"
    by_words = grammar.lexicon(expectation).by_words
    named = [
        {slot: value} for words in by_words if words.endswith(ending) for _, slot, value in by_words[words]
    ]
    fitting = [slots for slots in expectation.offered if slots in named]
    return Intent("answer", fitting[0]) if len(fitting) == 1 else None


def _is_only_names(text: str, grammar: Grammar, expectation: Expectation) -> bool:
    names_a_game = any(item.slot == "game" for item in grammar.lexicon(expectation).tag(text, expectation))
    words, ordinary = plain(text), grammar.examples.ordinary
    # A recogniser may write one strange name as two words.
    is_one_name = 0 < len(words) <= 2 and words[0] not in ordinary and could_be_names(text, ordinary)
    return (is_one_name or is_only_names(text, ordinary)) and not names_a_game


def _dictated(text: str, grammar: Grammar, moment: Moment) -> Iterator[Candidate]:
    """The players' names, which may be any words at all."""
    if "dictation" in moment.expectation.awaiting:
        words, ordinary = plain(text), grammar.examples.ordinary
        cues: dict[str, float] = {
            "dictation": 1,
            "dictation: could be names": could_be_names(text, ordinary),
            "dictation: strange words": min(sum(word not in ordinary for word in words), 3),
            "dictation: share of strange words": sum(word not in ordinary for word in words) / len(words),
            "dictation: capitals": min(sum(word.istitle() and len(word) > 2 for word in text.split()[1:]), 3),
            "dictation: a question": text.rstrip().endswith("?"),
            "dictation: length": len(words) ** 0.5,
        }
        yield moment.candidate(Intent("answer", {"words": text.strip()}), cues)


def _repaired(text: str, grammar: Grammar, moment: Moment) -> Iterator[Candidate]:
    """Set phrases with a slip or two in them."""
    words = plain(text)
    for parse in matches(text, grammar, moment.expectation, Leeway.REPAIRS)[:3]:
        # Some word must be left as it was said: "the larder" is no slip for "and louder".
        if len(words) > 1 and set(words).isdisjoint(plain(parse.sentence)):
            continue
        if parse.cost <= MOST_REPAIR * len(words) and not gainsays(text, parse.sentence, grammar):
            mended = set(words) - set(plain(parse.sentence))
            cues = {
                "repaired": 1,
                "repaired: cost": parse.cost,
                "repaired: cost for each word": parse.cost / len(words),
                "repaired: ordinary words": bool(mended) and mended <= grammar.examples.ordinary,
                "repaired: doubtful": parse.doubtful,
                "repaired: length": len(words) ** 0.5,
                "repaired: no examples": not grammar.examples.labels,
            }
            yield replace(
                moment.candidate(parse.intent, cues), needs_asking=parse.doubtful, sentence=parse.sentence
            )


def gainsays(text: str, sentence: str, grammar: Grammar) -> bool:
    """The text denies or withdraws what the sentence says. No repair may mend that away."""
    lost = set(plain(text)) - set(plain(sentence))
    return bool(grammar.examples.labels) and not lost.isdisjoint(english.NEGATORS | {"nope", "wait"})
