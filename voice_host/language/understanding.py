"""Judges an utterance by its text: act on it, ask whether it was meant, or ignore it.

Three steps, of which the first to succeed wins: the grammar's set phrases, give or take a slip; the
sentence's shape, by its words; and its meaning, by likeness to the examples.
"""

from dataclasses import replace
from typing import NamedTuple

from voice_host.core.intents import BARE_ANSWERS, Expectation, Intent, Reading, Verdict
from voice_host.language import english
from voice_host.language.caution import as_move, verdict_on
from voice_host.language.meaning import Meanings
from voice_host.language.own_words import clauses
from voice_host.language.own_words.name_lists import could_be_names
from voice_host.language.phrases.grammar import Grammar
from voice_host.language.phrases.matching import Parse, matches, opens_with_name
from voice_host.language.phrases.utterance import Leeway
from voice_host.language.sentences import sense_of
from voice_host.language.words import ARTICLES, plain

# The most repair, for each word said, that is acted on and that is asked about.
OVERHEARD = (0.065, 0.13)
ADDRESSED = (0.2, 0.3)
# Another meaning that costs no more than this extra is a rival.
RIVAL = 0.08
# More words than this are a story, whoever is told it.
LONGEST_COMMAND = 40


class SetPhrase(NamedTuple):
    reading: Reading
    # It needed no repair.
    literal: bool = False


def understand(text: str, grammar: Grammar, expectation: Expectation, *, addressed: bool = False) -> Reading:
    return with_own_words(set_phrase(text, grammar, expectation, addressed=addressed), grammar, expectation)


def understand_typed(text: str, grammar: Grammar, expectation: Expectation) -> Reading:
    """A typed line is always meant for the host, so any bare answer counts."""
    widened = expectation = replace(expectation, name_required=False)
    if "dictation" not in expectation.awaiting:
        widened = replace(expectation, awaiting=expectation.awaiting | BARE_ANSWERS)
        # But "okay, that's it" is a yes only to a question.
        expectation = replace(expectation, awaiting=expectation.awaiting | BARE_ANSWERS - {"yes_no"})
    return with_own_words(set_phrase(text, grammar, widened, addressed=True), grammar, expectation)


def set_phrase(
    text: str, grammar: Grammar, expectation: Expectation, *, addressed: bool = False
) -> SetPhrase:
    """The first step alone."""
    addressed = addressed or opens_with_name(text, grammar)
    if addressed:
        expectation = replace(expectation, name_required=False)
    for leeway in (Leeway.EXACT, Leeway.WILDCARDS):
        if found := matches(text, grammar, expectation, leeway):
            return SetPhrase(Reading(text, Verdict.ACT, found[0].intent, addressed), literal=True)
    if found := matches(text, grammar, expectation, Leeway.REPAIRS):
        addressed = addressed or found[0].named
        verdict = _judge(found, len(plain(text)), ADDRESSED if addressed else OVERHEARD)
        if verdict is not Verdict.IGNORE and not gainsays(text, found[0].sentence, grammar):
            return SetPhrase(Reading(text, verdict, found[0].intent, addressed))
    return SetPhrase(Reading(text, Verdict.IGNORE, None, addressed))


def gainsays(text: str, sentence: str, grammar: Grammar) -> bool:
    """The text denies or withdraws what the sentence says. No repair may mend that away."""
    lost = set(plain(text)) - set(plain(sentence))
    return bool(grammar.examples.labels) and not lost.isdisjoint(english.NEGATORS | {"nope", "wait"})


def with_own_words(first_step: SetPhrase, grammar: Grammar, expectation: Expectation) -> Reading:
    """The other two steps, unless the first has settled it."""
    by_phrase = first_step.reading
    text, words = by_phrase.text, plain(by_phrase.text)
    if not grammar.examples.labels or len(words) > LONGEST_COMMAND:
        return by_phrase
    if by_phrase.addressed:
        expectation = replace(expectation, name_required=False)
    items = grammar.lexicon(expectation).tag(text, expectation)
    dictated = (
        by_phrase.intent is not None
        and by_phrase.intent.name == "answer"
        and "words" in by_phrase.intent.slots
    )
    if by_phrase.intent and not dictated and first_step.literal:
        thought = clauses.second_thought(items)
        if thought and thought.withdraws and not thought.after and "words" in by_phrase.intent.slots:
            return replace(by_phrase, verdict=Verdict.IGNORE, intent=None)
        return replace(by_phrase, corrects=bool(thought and thought.amends and thought.after))
    own = _by_meaning(by_phrase, items, grammar, expectation)
    if dictated:
        if could_be_names(text, grammar.examples.ordinary):
            return own if own.intent and grammar.examples.ordinary.issuperset(words) else by_phrase
        return own
    if own.intent and (own.verdict is Verdict.ACT or by_phrase.verdict is not Verdict.ACT):
        return own
    # An ordinary word is no slip for another: "quiet" is not "quit", nor "the lounge" "longer".
    known = all(item.slot or item.word in grammar.examples.ordinary for item in items)
    # Nor is a thing: "the larder" is not "louder".
    a_thing = by_phrase.intent and by_phrase.intent.name in grammar.examples.lasting and words[0] in ARTICLES
    slipped = by_phrase.intent and not (a_thing or (known and len(words) < 4) or own.unknown)
    return by_phrase if slipped else own


def _by_meaning(
    heard: Reading, items: clauses.Sentence, grammar: Grammar, expectation: Expectation
) -> Reading:
    talk = Reading(heard.text, Verdict.IGNORE, None, heard.addressed)
    sense = sense_of(items, Meanings(grammar, expectation, heard.addressed)) if items else None
    if sense is None:
        return talk
    plays = sense.intent.name in grammar.examples.moves
    if heard.text.rstrip().endswith("?") and english.ASKING_LEAVE.isdisjoint(plain(heard.text)):
        sense = replace(sense, musing=True, doubtful=sense.doubtful or sense.intent.name == "yes")
    # "Is it worth searching the sofa?" is no order, even to the host's face.
    opening = clauses.without_politeness(items)[:1] or items
    asks = opening[0].word in english.WONDERING or (opening[0].word == "can" and sense.strays > 0)
    if plays and asks and sense.score < 1:
        sense = replace(sense, doubtful=True)
    attempt = plays and sense.is_sure and sense.strays < 2 and not sense.musing
    if unknown := next((part.unknown for part in (sense, *sense.then) if part.unknown), ""):
        # A command in all but one value was surely meant for the host, if it has others that we know.
        framed = (
            attempt
            and not sense.strays
            and bool(sense.intent.name and clauses.values_in(items))
            and sense.named
        )
        known_part = sense.intent if plays and sense.unknown and (sense.is_sure or sense.named) else None
        addressed = heard.addressed or framed
        return replace(talk, unknown=unknown, known_part=known_part, attempt=attempt, addressed=addressed)
    verdict = verdict_on(sense, grammar.examples, expectation, addressed=heard.addressed)
    if verdict is Verdict.IGNORE:
        return replace(talk, attempt=attempt)
    sense = as_move(sense, expectation)
    then: tuple[Intent, ...] = tuple(part.intent for part in sense.then)
    return Reading(
        heard.text,
        verdict,
        sense.intent,
        heard.addressed,
        then=then,
        corrects=sense.corrects,
        choice=sense.choice,
    )


def _judge(found: list[Parse], length: int, limits: tuple[float, float]) -> Verdict:
    best, (act, confirm) = found[0], limits
    if best.cost > confirm * length:
        return Verdict.IGNORE
    rivalled = any(other.cost < best.cost + RIVAL for other in found[1:])
    return Verdict.CONFIRM if best.doubtful or rivalled or best.cost > act * length else Verdict.ACT
