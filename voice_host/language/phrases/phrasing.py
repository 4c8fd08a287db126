"""An intent back to a sentence that a player could say."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace

import hassil

from voice_host.core.intents import Expectation, Intent, Value
from voice_host.core.numbers import VALUES, spell
from voice_host.core.words import ARTICLES
from voice_host.language.phrases.grammar import Block, Grammar
from voice_host.language.phrases.graph import Slot
from voice_host.language.phrases.lists import Names, Numbers
from voice_host.language.phrases.matching import matches
from voice_host.language.phrases.templates import Scope
from voice_host.language.phrases.utterance import Leeway

# The slots said -> the best way to say them: how many options it had to take up, and its text.
Ways = dict[frozenset[str], tuple[int, str]]
# Marks a numbered name, such as "platform two".
_NO_ARTICLE = "\0"


def phrase(intent: Intent, grammar: Grammar, expectation: Expectation) -> str | None:
    """The plainest sentence that is understood as exactly this intent, or None if there is none."""
    expectation = replace(expectation, name_required=False)
    blocks = [block for block in grammar.blocks if block.intent == intent.name and block.is_open(expectation)]
    ways = [way for block in blocks for way in _sentences(intent, block, grammar, expectation)]
    for _, text in sorted(ways, key=lambda way: way[0]):
        found = matches(text, grammar, expectation, Leeway.EXACT)
        found = found or matches(text, grammar, expectation, Leeway.WILDCARDS)
        if found and found[0].intent == intent:
            return text
    return None


def example(
    block: Block, grammar: Grammar, expectation: Expectation, slots: Mapping[str, Value]
) -> str | None:
    """The block's first sentence that can be said with these values, holding as many as it can."""
    for sentence in block.sentences:
        if ways := _Wording(grammar, expectation, slots, ample=True).ways(sentence, block.scope):
            return _tidy(ways[max(ways, key=len)][1])
    return None


def rule_wording(rule: str, grammar: Grammar, expectation: Expectation) -> str | None:
    """The plainest way to say an expansion rule, if the grammar has it."""
    if rule not in grammar.scope.rules:
        return None
    way = _Wording(grammar, expectation, {}).ways(*grammar.scope.rule(rule)).get(frozenset())
    return _tidy(way[1]) if way else None


def _tidy(text: str) -> str:
    return " ".join(re.sub(rf"(\bthe\s+)?{_NO_ARTICLE}", "", text).split())


def _sentences(
    intent: Intent, block: Block, grammar: Grammar, expectation: Expectation
) -> Iterator[tuple[int, str]]:
    slots = {name: value for name, value in intent.slots.items() if name not in block.slots}
    wording = _Wording(grammar, expectation, slots)
    openings: Ways = {frozenset(): (0, "")}
    if "before_any" in block.scope.rules:
        for said, (options, text) in wording.ways(*block.scope.rule("before_any")).items():
            openings.setdefault(said, (options + 10, f"{text}, "))
    for sentence in block.sentences:
        if way := _chain(openings, wording.ways(sentence, block.scope)).get(frozenset(slots)):
            yield way[0], _tidy(way[1])


def _keep_best(ways: Ways, said: frozenset[str], way: tuple[int, str]) -> None:
    if said not in ways or way[0] < ways[said][0]:
        ways[said] = way


def _chain(first: Ways, second: Ways) -> Ways:
    ways: Ways = {}
    for said, (options, text) in first.items():
        for more, (more_options, more_text) in second.items():
            if not said & more:
                _keep_best(ways, said | more, (options + more_options, text + more_text))
    return ways


@dataclass(frozen=True)
class _Wording:
    grammar: Grammar
    expectation: Expectation
    slots: Mapping[str, Value]
    # "Roll the dice" and not just "roll": a recogniser learns more from it.
    ample: bool = False

    @property
    def kept(self) -> frozenset[str]:
        """Optional words that are said all the same. A long command reads better with its subject."""
        return ARTICLES | {"i"} if len(self.slots) > 1 else ARTICLES

    def ways(self, part: hassil.Expression, scope: Scope) -> Ways:
        if isinstance(part, hassil.TextChunk):
            return {frozenset(): (0, part.original_text)}
        if isinstance(part, hassil.RuleReference):
            return self.ways(*scope.rule(part.rule_name))
        if isinstance(part, hassil.ListReference):
            text = self._value(Slot(part.slot_name, part.list_name, scope.filling(part)))
            return {} if text is None else {frozenset({part.slot_name}): (0, text)}
        if isinstance(part, hassil.Alternative):
            return self._choose(part, scope)
        assert isinstance(part, hassil.Group)
        ways: Ways = {frozenset(): (0, "")}
        for item in part.items:
            ways = _chain(ways, self.ways(item, scope))
        return ways

    def _choose(self, part: hassil.Alternative, scope: Scope) -> Ways:
        ways: Ways = {}
        for item in part.items:
            for said, (options, text) in self.ways(item, scope).items():
                # "Ben takes" before "Ben will take"; but an option is the natural place for other slots.
                words = text.lower().split()
                wanted = not words or " ".join(words) in self.kept or (self.ample and words[0] == "the")
                extra = part.is_optional and said <= {"player"} and not wanted
                _keep_best(ways, said, (options + extra, text))
        return ways

    def _value(self, slot: Slot) -> str | None:
        if slot.name is None or slot.name not in self.slots:
            return None
        value, filling = self.slots[slot.name], self.grammar.filling(slot, self.expectation)
        if isinstance(filling, Names):
            written = next((name.written for name in filling.names if name.value == value), None)
            numbered = written and " " in written and written.split()[-1] in VALUES
            return f"{_NO_ARTICLE}{written}" if numbered else written
        if isinstance(filling, Numbers) and isinstance(value, int):
            return spell(round(value / filling.multiplier))
        return str(value)
