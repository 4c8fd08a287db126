"""Looks up the rules and lists that hassil's templates refer to."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from itertools import permutations, product
from typing import Any

import hassil

from voice_host.core.errors import BadInput
from voice_host.core.intents import Value
from voice_host.core.numbers import spell
from voice_host.language.phrases.lists import Filling, Name, Names, Numbers, Wildcard


@dataclass(frozen=True)
class Scope:
    rules: Mapping[str, hassil.Sentence]
    lists: Mapping[str, Filling]
    # The rules being expanded, to catch one that holds itself.
    within: tuple[str, ...] = ()

    def rule(self, name: str) -> tuple[hassil.Expression, "Scope"]:
        if name not in self.rules:
            raise BadInput(f"The grammar has no rule <{name}>.")
        if name in self.within:
            raise BadInput(f"The grammar's rule <{name}> refers to itself.")
        return self.rules[name].expression, replace(self, within=(*self.within, name))

    def filling(self, reference: hassil.ListReference) -> Filling:
        if bounds := reference.get_inline_range():
            return _numbers(Numbers(*bounds))
        if reference.list_name not in self.lists:
            raise BadInput(f"The grammar has no list {{{reference.list_name}}}.")
        return self.lists[reference.list_name]

    def extended(self, rules: Mapping[str, hassil.Sentence], lists: Mapping[str, hassil.SlotList]) -> "Scope":
        fillings = dict(self.lists)
        scope = Scope({**self.rules, **rules}, fillings)
        for name, source in lists.items():
            fillings[name] = _filling(source, scope)
        return scope


def as_value(value: Any) -> Value:
    return value if isinstance(value, str | int) else str(value)


def _numbers(numbers: Numbers) -> Numbers:
    if numbers.step < 1 or numbers.low > numbers.high:
        raise BadInput(f"The grammar's range from {numbers.low} to {numbers.high} holds no numbers.")
    return numbers


def _filling(source: hassil.SlotList, scope: Scope) -> Filling:
    if isinstance(source, hassil.RangeSlotList):
        fractions = {hassil.RangeFractionType.HALVES: "5", hassil.RangeFractionType.TENTHS: "123456789"}
        allowed = fractions[source.fraction_type] if source.fraction_type else ""
        return _numbers(Numbers(source.start, source.stop, source.step, source.multiplier or 1, allowed))
    if not isinstance(source, hassil.TextSlotList):
        return Wildcard()
    names = []
    for entry in source.values:
        for wording in _wordings(entry.text_in, scope, opening=True):
            written = " ".join(wording.split())
            value = written if entry.value_out is None else as_value(entry.value_out)
            names.append(Name(written, value, entry.context or {}))
    return Names(names)


def _wordings(part: hassil.Expression, scope: Scope, opening: bool) -> Iterator[str]:
    """Every way to say one list value. The first keeps an opening option, a title say, and no other."""
    if isinstance(part, hassil.TextChunk):
        yield part.original_text
    elif isinstance(part, hassil.RuleReference):
        yield from _wordings(*scope.rule(part.rule_name), opening)
    elif isinstance(part, hassil.ListReference):
        filling = scope.filling(part)
        if isinstance(filling, Wildcard):
            raise BadInput(f"A list value cannot hold the wildcard {{{part.list_name}}}.")
        if isinstance(filling, Names):
            yield from (name.written for name in filling.names)
        else:
            yield from map(spell, range(filling.low, filling.high + 1, filling.step))
    elif isinstance(part, hassil.Alternative):
        for item in [part.items[-1], *part.items[:-1]] if part.is_optional and not opening else part.items:
            yield from _wordings(item, scope, opening)
    elif isinstance(part, hassil.Group):
        for items in permutations(part.items) if isinstance(part, hassil.Permutation) else [part.items]:
            choices = [_wordings(item, scope, opening and not place) for place, item in enumerate(items)]
            yield from map("".join, product(*choices))
