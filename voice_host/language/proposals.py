"""Gathers the candidates for one text, from the grammar and from the examples. It gives no verdict."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from voice_host.core.intents import BARE_ANSWERS, Expectation, Reading, Verdict
from voice_host.core.words import plain
from voice_host.language import set_phrases, vetoes
from voice_host.language.analysis import Analysis
from voice_host.language.candidates import candidates
from voice_host.language.context import is_withdrawn, talk_cues, with_caution
from voice_host.language.decision import Candidate
from voice_host.language.moment import Moment
from voice_host.language.phrases.grammar import Grammar
from voice_host.language.phrases.matching import matches, opens_with_name
from voice_host.language.phrases.utterance import Leeway

# More words than this are a story, whoever is told it.
LONGEST_COMMAND = 45
# Cues of the readings that only this moment allows, and that may overrule an example.
OF_THE_MOMENT = (
    "means it just now",
    "asks again",
    "reply: a clause says so",
    "reply: opens with it",
    "by its place",
)


@dataclass(frozen=True)
class Proposals:
    text: str
    addressed: bool
    moment: Moment
    # The first stands for talk.
    candidates: Sequence[Candidate]
    # The text is a set phrase, word for word.
    literal: Reading | None = None
    has_sound: bool = False


def propose(text: str, grammar: Grammar, expectation: Expectation, *, addressed: bool = False) -> Proposals:
    addressed = addressed or opens_with_name(text, grammar)
    if addressed:
        expectation = replace(expectation, name_required=False)
    moment, talk = Moment(expectation, grammar.examples), {"talk": 1.0}
    # To the host's face any bare answer counts, though nothing awaits it.
    widened = addressed and "dictation" not in expectation.awaiting
    open_to = replace(expectation, awaiting=expectation.awaiting | BARE_ANSWERS) if widened else expectation
    exact = matches(text, grammar, open_to, Leeway.EXACT) or matches(text, grammar, open_to, Leeway.WILDCARDS)
    phrase = set_phrases.word_for_word(text, exact[0].intent if exact else None, grammar, moment)
    if "riddle" in expectation.awaiting:
        phrase = set_phrases.as_a_guess(text, phrase, grammar, moment, addressed=addressed)
    if phrase := phrase or set_phrases.introduction(text, grammar, moment):
        literal = Reading(text, Verdict.ACT, phrase.intent, addressed, corrects=phrase.corrects)
        return Proposals(text, addressed, moment, [Candidate(None, talk), phrase], literal)
    loosely = set_phrases.dictated if exact else set_phrases.repaired
    found = [*loosely(text, grammar, moment), *set_phrases.renamed(text, grammar, moment)]
    if grammar.examples.labels and 0 < len(plain(text)) <= LONGEST_COMMAND:
        heard = Analysis(text, grammar, moment)
        found += candidates(heard)
        found = _if_taught([with_caution(heard, each) for each in found if not is_withdrawn(heard, each)])
        talk |= talk_cues(heard)
        talk["talk: an example, word for word"] = any(each.cues.get("all by heart") for each in found)
        if not addressed and vetoes.is_for_the_table(heard.items, heard.words, expectation.awaiting):
            found = [each for each in found if each.cues.get("question")]
    else:
        talk["talk: no examples"] = 1
    if expectation.name_required:
        found = [each for each in found if _answers_the_host(each, moment)]
    return Proposals(text, addressed, moment, [Candidate(None, talk), *found])


def _if_taught(found: list[Candidate]) -> list[Candidate]:
    """One of the examples, word for word, needs no second-guessing."""
    if now := [
        each for each in found if each.cues.get("all of it, just now") or each.cues.get("puts a name right")
    ]:
        return now
    known = [each for each in found if each.cues.get("all by heart")]
    # Of a player and a suspect of one name, the player is the likelier to be asked about.
    known = [each for each in known if each.cues.get("the player, not the suspect")] or known
    rivals = [each for each in found if each not in known and any(map(each.cues.get, OF_THE_MOMENT))]
    return known + rivals if known else found


def _answers_the_host(candidate: Candidate, moment: Moment) -> bool:
    cues = candidate.cues
    if "reply: its words say so" in cues:
        return bool(cues["reply: its words say so"] or cues["reply: a clause says so"])
    awaited = cues.get("bare") or (candidate.intent and moment.awaits(candidate.intent))
    return bool(awaited) and not cues.get("bare and not awaited")
