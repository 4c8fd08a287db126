"""One utterance, cut into runs of clauses, each with its values tagged and the classifier's scores."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from itertools import compress

from voice_host.language import english, vetoes
from voice_host.language.moment import Moment
from voice_host.language.own_words import clauses
from voice_host.language.own_words.clauses import Sentence, Span, plain_words
from voice_host.language.own_words.examples import NEWCOMER, TALK, masked
from voice_host.language.phrases.grammar import Grammar
from voice_host.language.references import References


@dataclass(frozen=True)
class Clause:
    """One way to read a run of clauses, with the classifier's scores for it."""

    span: Span
    items: Sentence
    said: tuple[str, ...]
    scores: Mapping[str, float]
    by_heart: bool

    @cached_property
    def best(self) -> float:
        return max((score for name, score in self.scores.items() if name != TALK), default=0)

    @property
    def talk(self) -> float:
        return self.scores.get(TALK, 0)


class Analysis:
    def __init__(self, text: str, grammar: Grammar, moment: Moment) -> None:
        self.grammar, self.moment, self.expectation = grammar, moment, moment.expectation
        self.examples, self.asks = grammar.examples, text.rstrip().endswith("?")
        lexicon = grammar.lexicon(moment.expectation)
        self.items = clauses.as_amended(tagged := lexicon.tag(text, moment.expectation))
        self.denied = vetoes.under_a_denial(self.items)
        denied = {value for item in compress(self.items, self.denied) for value in item.values}
        self.references = References(
            moment.expectation,
            lexicon,
            grammar.scorer.likeness,
            clauses.rejected(tagged) | denied,
        )
        self.words = tuple(plain_words(self.items))
        self.thought = clauses.second_thought(self.items)
        self.clauses = [clause for span in clauses.spans(self.items) for clause in self._readings(span)]
        self.whole = Span(0, len(self.items))

    def _readings(self, span: Span) -> list[Clause]:
        polite = clauses.without_politeness(self.items[span.start : span.end])
        readings = clauses.readings(polite, self.examples.ordinary, NEWCOMER)
        return [self._scored(span, items) for items in readings if masked(items)]

    def _scored(self, span: Span, items: Sentence) -> Clause:
        """A list of values is no less a command than its first value would be."""
        said = masked(items)
        if not self.examples.by_heart(said):
            said = masked(clauses.without_lists(items))
        if self._opens_with_own_name(span, items) and self.examples.by_heart(masked(items[1:])):
            said = masked(items[1:])
        known = [name for name in self.examples.by_heart(said) if self._is_open(name, said)]
        scores = dict(self.grammar.scorer(said) or {}) | dict.fromkeys(known, 1.0)
        scores = {name: score for name, score in scores.items() if self._is_open(name, said)}
        return Clause(span, items, said, scores, bool(known))

    def _opens_with_own_name(self, span: Span, items: Sentence) -> bool:
        """In "this is Ann, cross off the rope" the name says who speaks, and is no part of the command."""
        words = [item.word for item in self.items[span.start : span.end]]
        opening = words[: clauses.length_at(words, 0, english.INTRODUCTIONS)]
        is_set_off = len(items) > 1 and items[0].slot == "player" and items[1].after_pause
        return bool(opening) and "your" not in opening and is_set_off

    def _is_open(self, name: str, said: tuple[str, ...]) -> bool:
        awaited = self.examples.awaited_for(name)
        return not awaited or not awaited.isdisjoint({*self.expectation.awaiting, said[0]})


def share(facts: list[bool]) -> float:
    return sum(facts) / max(len(facts), 1)
