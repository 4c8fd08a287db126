"""Readings that come from the grammar: a set phrase word for word, one with a slip in it, or dictation."""

from collections.abc import Iterator
from dataclasses import replace

from voice_host.core.intents import BARE_ANSWERS, Expectation, Intent
from voice_host.core.numbers import spell
from voice_host.core.words import plain
from voice_host.language import english
from voice_host.language.decision import Candidate
from voice_host.language.moment import BARE, Moment
from voice_host.language.own_words import clauses
from voice_host.language.own_words.name_lists import correction_in, could_be_names, is_only_names, names_in
from voice_host.language.phrases.grammar import Grammar
from voice_host.language.phrases.matching import matches
from voice_host.language.phrases.utterance import Leeway
from voice_host.language.shouts import shouted
from voice_host.language.voice_cues import introduced

# The most repair, for each word said, that a set phrase is proposed with.
MOST_REPAIR = 0.3


def word_for_word(text: str, exact: Intent | None, grammar: Grammar, moment: Moment) -> Candidate | None:
    """None unless the text is a set phrase, and can mean nothing else just now."""
    expectation = moment.expectation
    thought = clauses.second_thought([clauses.Item(word) for word in plain(text)])
    intent = exact and _as_meant_now(exact, text, grammar, expectation, thought)
    corrects = bool(thought and thought.amends and thought.after)
    if not intent and corrects and thought:
        intent = _in_place_of_the_last_move(thought, grammar, expectation)
    if not intent:
        return None
    return replace(moment.candidate(intent, {"a set phrase": 1}), intent=intent, corrects=corrects)


def _as_meant_now(
    intent: Intent,
    text: str,
    grammar: Grammar,
    expectation: Expectation,
    thought: clauses.SecondThought | None,
) -> Intent | None:
    if not grammar.examples.labels:
        return intent
    if "words" in intent.slots and thought and thought.withdraws and not thought.after:
        return None
    if intent.name not in BARE:
        return intent
    if intent.name == "number" and expectation.half_made:
        return _named_by(intent, grammar, expectation) or intent
    is_more_than_names = "words" in intent.slots and not _is_only_names(
        str(intent.slots["words"]), grammar, expectation
    )
    asks_again = expectation.last_question and plain(text)[0] == "and"
    return None if is_more_than_names or asks_again else intent


def _in_place_of_the_last_move(
    thought: clauses.SecondThought, grammar: Grammar, expectation: Expectation
) -> Intent | None:
    """A set phrase or a bare value, as in "no, I said the easel"."""
    last = expectation.last_move
    if not last or expectation.half_made or clauses.without(thought.before, english.OPENERS):
        return None
    open_to = replace(expectation, awaiting=BARE_ANSWERS)
    parses = matches(" ".join(item.word for item in thought.after), grammar, open_to, Leeway.EXACT)
    intents = (each.intent for each in parses if each.intent.name in (*BARE, last.name))
    return next((each for each in intents if each.slots.keys() & last.slots.keys()), None)


def _named_by(number: Intent, grammar: Grammar, expectation: Expectation) -> Intent | None:
    """What "number two" means, when the host has asked "Dining chair one or dining chair two?"."""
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


def dictated(text: str, grammar: Grammar, moment: Moment) -> Iterator[Candidate]:
    """The players' names, which may be any words at all."""
    if "dictation" in moment.expectation.awaiting:
        words, ordinary = plain(text), grammar.examples.ordinary
        cues: dict[str, float] = {
            "dictation": 1,
            "dictation: could be names": could_be_names(text, ordinary),
            "dictation: strange words": min(sum(word not in ordinary for word in words), 3),
            "dictation: capitals": min(sum(word.istitle() and len(word) > 2 for word in text.split()[1:]), 3),
            "dictation: a question": text.rstrip().endswith("?"),
            "dictation: length": len(words) ** 0.5,
        }
        yield moment.candidate(Intent("answer", {"words": text.strip()}), cues)


def renamed(text: str, grammar: Grammar, moment: Moment) -> Iterator[Candidate]:
    """One of the names so far, put right."""
    listed = moment.expectation.listed
    if listed and (names := correction_in(text, listed, grammar.examples.ordinary)):
        yield moment.candidate(
            Intent("rename", {"old": names[0], "words": names[1]}), {"puts a name right": 1}
        )


def introduction(text: str, grammar: Grammar, moment: Moment) -> Candidate | None:
    """ "I'm Ben", once the names are no longer being dictated. It needs no weighing: the list is read
    back.
    """
    expectation, ordinary = moment.expectation, grammar.examples.ordinary
    if not expectation.listed or "dictation" in expectation.awaiting:
        return None
    names = [name for name in names_in(text, one_at_a_time=True, ordinary=ordinary) if name[0].isupper()]
    if len(names) != 1 or not introduced(text, names, in_lobby=True) or not is_only_names(names[0], ordinary):
        return None
    known = names[0] in expectation.listed
    intent = Intent("speaker_is", {"other": names[0]}) if known else Intent("join", {"words": names[0]})
    return moment.candidate(intent, {"a set phrase": 1, "taken as written": 1})


def as_a_guess(
    text: str, phrase: Candidate | None, grammar: Grammar, moment: Moment, *, addressed: bool
) -> Candidate | None:
    """A shout at a riddle. The host's own commands stand, but a card's name is now only an answer."""
    name = phrase.intent.name if phrase and phrase.intent else "answer"
    if name not in ("answer", *grammar.examples.played - {"guess", "end_turn"}):
        return phrase
    guess = shouted(text, moment.expectation, grammar.examples, addressed=addressed)
    return moment.candidate(guess, {"a set phrase": 1, "taken as written": 1}) if guess else phrase


def repaired(text: str, grammar: Grammar, moment: Moment) -> Iterator[Candidate]:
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
            candidate = moment.candidate(parse.intent, cues)
            yield replace(candidate, needs_asking=parse.doubtful, sentence=parse.sentence)


def gainsays(text: str, sentence: str, grammar: Grammar) -> bool:
    """The text denies or withdraws what the sentence says. No repair may mend that away."""
    lost = set(plain(text)) - set(plain(sentence))
    return bool(grammar.examples.labels) and not lost.isdisjoint(english.NEGATORS | {"nope", "wait"})
