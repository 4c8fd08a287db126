"""Templates as one graph whose arcs are words and slots, so that no sentence is ever listed.

hassil's templates may split a word ("take[s]", "{player}'s"). So the graph grows from loose ends, each
holding the part of a word read so far, and an arc is laid only when a space closes the word.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from itertools import combinations
from typing import NamedTuple

import hassil

from voice_host.core.errors import BadInput
from voice_host.core.words import plain, spoken
from voice_host.language.phrases.lists import Filling, Names
from voice_host.language.phrases.templates import Scope

MOST_PERMUTED = 10


@dataclass(frozen=True)
class Slot:
    # None for a capture, which is heard but not reported.
    name: str | None
    list_name: str
    filling: Filling
    # Letters joined to the value, as in a possessive.
    suffix: str = ""


class Arc(NamedTuple):
    target: int
    written: str


@dataclass
class Exits:
    """Where one can go from a state, by plain word or by slot, and the states reached for free."""

    words: dict[str, list[Arc]] = field(default_factory=dict)
    slots: dict[Slot, list[int]] = field(default_factory=dict)
    free: set[int] = field(default_factory=set)


# The unfinished word, as the slot that opens it and its letters -> the state that it leaves.
Ends = dict[tuple[Slot | None, str], int]
CLOSED = (None, "")


class Graph:
    def __init__(self) -> None:
        self._own: list[Exits] = []
        self._reachable: dict[int, Exits] = {}

    def __len__(self) -> int:
        return len(self._own)

    def state(self, *sources: int) -> int:
        """A new state, reached for free from each source."""
        self._own.append(Exits())
        for source in sources:
            self._own[source].free.add(len(self) - 1)
        return len(self) - 1

    def add(self, part: hassil.Expression, scope: Scope, source: int) -> int:
        """Lay a template from a state, and return the state where it ends."""
        return self._close(self._grow(part, scope, {CLOSED: self.state(source)}))

    def own_exits(self) -> Sequence[Exits]:
        """Every arc once, by the state that it leaves."""
        return self._own

    def exits(self, state: int) -> Exits:
        """The arcs from a state and from all that it reaches for free."""
        if state not in self._reachable:
            found, waiting = Exits(free={state}), [state]
            while waiting:
                own = self._own[waiting.pop()]
                for word, arcs in own.words.items():
                    found.words.setdefault(word, []).extend(arcs)
                for slot, targets in own.slots.items():
                    found.slots.setdefault(slot, []).extend(targets)
                waiting += own.free - found.free
                found.free |= own.free
            self._reachable[state] = found
        return self._reachable[state]

    def _grow(self, part: hassil.Expression, scope: Scope, ends: Ends) -> Ends:
        if isinstance(part, hassil.TextChunk):
            for piece in re.findall(r"\s+|\S+", part.original_text):
                if piece.isspace():
                    ends = {CLOSED: self._close(ends)}
                else:
                    ends = {(slot, letters + piece): state for (slot, letters), state in ends.items()}
        elif isinstance(part, hassil.RuleReference):
            ends = self._grow(*scope.rule(part.rule_name), ends)
        elif isinstance(part, hassil.ListReference):
            slot = Slot(None if part.is_capture else part.slot_name, part.list_name, scope.filling(part))
            ends = {(slot, ""): self._close(ends)}
        elif isinstance(part, hassil.Alternative):
            ends = self._join([self._grow(item, scope, ends) for item in part.items])
        elif isinstance(part, hassil.Permutation):
            ends = self._permute(part.items, scope, ends)
        elif isinstance(part, hassil.Group):
            for item in part.items:
                ends = self._grow(item, scope, ends)
        return ends

    def _permute(self, items: list[hassil.Expression], scope: Scope, ends: Ends) -> Ends:
        """One state for each set of items already said: far fewer than one for each order."""
        if len(items) > MOST_PERMUTED:
            raise BadInput(f"The grammar may put at most {MOST_PERMUTED} parts in any order.")
        after: dict[frozenset[int], Ends] = {frozenset(): ends}
        for size in range(1, len(items) + 1):
            for said in map(frozenset, combinations(range(len(items)), size)):
                after[said] = self._join(
                    [self._grow(items[last], scope, after[said - {last}]) for last in said]
                )
        return after[frozenset(range(len(items)))]

    def _join(self, branches: list[Ends]) -> Ends:
        sources: dict[tuple[Slot | None, str], list[int]] = {}
        for branch in branches:
            for unfinished, state in branch.items():
                sources.setdefault(unfinished, []).append(state)
        return {
            key: states[0] if len(states) == 1 else self.state(*states) for key, states in sources.items()
        }

    def _close(self, ends: Ends) -> int:
        if list(ends) == [CLOSED]:
            return ends[CLOSED]
        target = self.state()
        for (slot, letters), state in ends.items():
            if slot and isinstance(slot.filling, Names) and plain(letters):
                slot, letters = replace(slot, suffix=letters), ""
            words = list(zip(plain(letters), spoken(letters), strict=True))
            if slot:
                following = self.state() if words else target
                self._own[state].slots.setdefault(slot, []).append(following)
                state = following
            elif not words:
                self._own[state].free.add(target)
            for left, (word, written) in enumerate(words, 1 - len(words)):
                following = self.state() if left else target
                self._own[state].words.setdefault(word, []).append(Arc(following, written))
                state = following
        return target
