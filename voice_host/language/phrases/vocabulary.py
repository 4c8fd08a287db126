"""What a recogniser is told of the grammar: its names, some examples, and which word may follow which."""

from collections.abc import Iterator
from itertools import pairwise, product

from voice_host.core.intents import Expectation, Value
from voice_host.core.numbers import SMALL, TENS
from voice_host.core.words import spoken
from voice_host.language.phrases.grammar import Block, Grammar
from voice_host.language.phrases.graph import Exits, Slot
from voice_host.language.phrases.lists import Names, Numbers
from voice_host.language.phrases.phrasing import example

_DIGITS = (*SMALL, *TENS, "oh")


def names(grammar: Grammar, expectation: Expectation) -> list[str]:
    """The first name of each value that may be said now."""
    found: dict[tuple[str, Value], str] = {}
    for block, slot in _slots(grammar, expectation):
        filling = grammar.filling(slot, expectation)
        if isinstance(filling, Names) and not slot.suffix and block:
            for name in filling.names:
                found.setdefault((slot.list_name, name.value), name.written)
    return list(dict.fromkeys(found.values()))


def examples(grammar: Grammar, expectation: Expectation) -> list[str]:
    """A sentence for each block, in the grammar's order, with values that vary from one to the next."""
    values: dict[int, dict[str, Value]] = {}
    for turn, (block, slot) in enumerate(_slots(grammar, expectation)):
        if slot.name is None or slot.name == "player":
            continue
        filling, chosen = grammar.filling(slot, expectation), values.setdefault(id(block), {})
        if isinstance(filling, Names) and filling.names:
            # A value with many wordings should not come up more often.
            distinct = list(dict.fromkeys(name.value for name in filling.names))
            chosen.setdefault(slot.name, distinct[turn % len(distinct)])
        elif isinstance(filling, Numbers):
            numbers = range(filling.low, filling.high + 1, filling.step)[:40]
            chosen.setdefault(slot.name, round(numbers[(7 * turn + 3) % len(numbers)] * filling.multiplier))
    blocks = [block for block in grammar.blocks if block.is_open(expectation)]
    sentences = [example(block, grammar, expectation, values.get(id(block), {})) for block in blocks]
    return list(dict.fromkeys(filter(None, sentences)))


def word_pairs(grammar: Grammar, expectation: Expectation) -> set[tuple[str, ...]]:
    """Every two words that may be neighbours, and singly those that may open or close a sentence."""
    edges = {slot: _edges(slot, grammar, expectation) for _, slot in _slots(grammar, expectation)}

    def next_words(state: int) -> set[str]:
        exits = _open_exits(grammar.graph.exits(state), grammar, expectation)
        words = {arc.written.lower() for arcs in exits.words.values() for arc in arcs}
        return words.union(*(edges[slot][0] for slot in exits.slots))

    pairs: set[tuple[str, ...]] = {(word,) for word in next_words(grammar.start)} | grammar.fillers
    arrivals: dict[int, set[str]] = {}
    for own in grammar.graph.own_exits():
        exits = _open_exits(own, grammar, expectation)
        for arcs in exits.words.values():
            for target, written in arcs:
                arrivals.setdefault(target, set()).add(written.lower())
        for slot, targets in exits.slots.items():
            for target in targets:
                arrivals.setdefault(target, set()).update(edges[slot][2])
    for state, words in arrivals.items():
        pairs.update(product(words, next_words(state)))
        if not grammar.graph.exits(state).free.isdisjoint(grammar.finals):
            pairs.update((word,) for word in words)
    return pairs.union(*(inner for _, inner, _ in edges.values()))


def _slots(grammar: Grammar, expectation: Expectation) -> Iterator[tuple[Block | None, Slot]]:
    for exits in grammar.graph.own_exits():
        for slot, targets in _open_exits(exits, grammar, expectation).slots.items():
            yield grammar.block_at.get(targets[0]), slot


def _open_exits(exits: Exits, grammar: Grammar, expectation: Expectation) -> Exits:
    found = Exits()
    for word, arcs in exits.words.items():
        found.words[word] = [arc for arc in arcs if grammar.is_open(arc.target, expectation)]
    for slot, targets in exits.slots.items():
        if targets := [target for target in targets if grammar.is_open(target, expectation)]:
            found.slots[slot] = targets
    return found


def _edges(
    slot: Slot, grammar: Grammar, expectation: Expectation
) -> tuple[set[str], set[tuple[str, str]], set[str]]:
    """The words that may open a slot, the pairs inside it, and the words that may close it."""
    filling = grammar.filling(slot, expectation)
    if isinstance(filling, Names):
        said = [words for name in filling.names if (words := spoken(name.written.lower()))]
        inner = {pair for words in said for pair in pairwise(words)}
        return {words[0] for words in said}, inner, {words[-1] for words in said}
    if isinstance(filling, Numbers):
        # Larger numbers too: one that is out of range must be heard as it is, and refused.
        scales = ("hundred", "thousand")
        inner = {*product(_DIGITS, (*_DIGITS, *scales)), *product((*scales, "and"), _DIGITS)}
        return {*_DIGITS, "a"}, inner | {("a", "hundred"), ("hundred", "and")}, {*_DIGITS, *scales}
    return set(), set(), set()
