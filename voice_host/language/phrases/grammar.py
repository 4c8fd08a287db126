"""Merges hassil documents into one grammar, and applies our conventions to it."""

from collections.abc import Callable, Mapping, Sequence
from copy import deepcopy
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import TYPE_CHECKING, Any

import hassil
from hassil.parser import ParseError

from voice_host.core.errors import BadInput
from voice_host.core.intents import Expectation, Value
from voice_host.core.words import plain
from voice_host.language.own_words.examples import Examples
from voice_host.language.own_words.tagging import Lexicon
from voice_host.language.phrases.graph import Graph, Slot
from voice_host.language.phrases.lists import Filling, Name, Names
from voice_host.language.phrases.renaming import with_configured
from voice_host.language.phrases.templates import Scope, as_value

if TYPE_CHECKING:
    from voice_host.language.own_words.classifier import Scorer

Scoring = Callable[[Examples], "Scorer"]


@dataclass(frozen=True)
class Block:
    """Sentences that share an intent, fixed slots and a context: one entry under `data`."""

    intent: str
    sentences: tuple[hassil.Expression, ...]
    scope: Scope
    slots: Mapping[str, Value]
    awaiting: frozenset[str]
    requires: dict[str, Any]
    excludes: dict[str, Any]

    def is_open(self, expectation: Expectation) -> bool:
        return not self.awaiting or bool(self.awaiting & expectation.awaiting)


class Grammar:
    """Every sentence is `[host_name] before_any sentence after_any`, all in one graph."""

    def __init__(self, documents: Sequence[Mapping[str, Any]], scoring: Scoring | None = None) -> None:
        self._scoring = scoring
        self.graph = Graph()
        self.blocks: list[Block] = []
        # By state: the block that it lies in, and the block that it completes.
        self.block_at: dict[int, Block] = {}
        self.finals: dict[int, Block] = {}
        self._words: list[tuple[Block, set[str]]] = []
        # The states inside before_any and after_any.
        self.padding: set[int] = set()
        try:
            self._read(documents)
        except KeyError as error:
            raise BadInput(f"The grammar lacks the key {error}.") from error
        except (ParseError, AssertionError, AttributeError, TypeError, ValueError) as error:
            # hassil does not check its input, so a misshapen file fails in any of these ways.
            raise BadInput(f"The grammar is not valid hassil: {' '.join(str(error).split())}") from error

    @cached_property
    def examples(self) -> Examples:
        return Examples(self._merged)

    @cached_property
    def scorer(self) -> "Scorer":
        """Without one, only set phrases and the examples themselves are understood."""
        from voice_host.language.own_words.classifier import Scorer

        return self._scoring(self.examples) if self._scoring else Scorer()

    def lexicon(self, expectation: Expectation) -> Lexicon:
        return _lexicon(
            self, tuple((name, tuple(added.items())) for name, added in expectation.names.items())
        )

    def is_open(self, state: int, expectation: Expectation) -> bool:
        """False inside an answer that is not awaited."""
        block = self.block_at.get(state)
        return block is None or block.is_open(expectation)

    def words_of(self, intent: str, expectation: Expectation) -> set[str]:
        """The words of the intent's set phrases that may be said now."""
        blocks = (each for each in self._words if each[0].intent == intent and each[0].is_open(expectation))
        return {word for _, words in blocks for word in words}

    def filling(self, slot: Slot, expectation: Expectation) -> Filling:
        """The slot's list, with the names that the expectation adds and the slot's suffix."""
        added = tuple(expectation.names.get(slot.list_name, {}).items())
        if isinstance(slot.filling, Names) and (added or slot.suffix):
            return _extended(slot.filling, added, slot.suffix)
        return slot.filling

    def _read(self, documents: Sequence[Mapping[str, Any]]) -> None:
        merged: dict[str, Any] = {"language": "en"}
        for document in documents:
            hassil.merge_dict(merged, deepcopy(dict(document)))
        self._merged = merged
        parsed = hassil.Intents.from_dict(merged)
        self.scope = Scope({}, {}).extended(parsed.expansion_rules, parsed.slot_lists)
        self.fillers = {words for filler in parsed.skip_words if (words := plain(filler))}
        # Talk that happens to be a sentence of the grammar.
        self.remarks = {plain(remark) for remark in merged.get("remarks", ())}
        # What a recogniser writes -> the words that it stands for.
        self.sounds_like: dict[str, set[str]] = {}
        for meant, aliases in merged.get("sounds_like", {}).items():
            for alias in aliases:
                self.sounds_like.setdefault(" ".join(plain(alias)), set()).add(" ".join(plain(meant)))

        self.start = self.graph.state()
        # Reached only through the host's name.
        self.named = self.graph.state()
        if "host_name" in self.scope.rules:
            self.named = self.graph.add(*self.scope.rule("host_name"), self.start)
        self.name_states = range(self.start + 1, len(self.graph))
        opening = self._pad("before_any", self.graph.state(self.start, self.named))
        for name, intent in parsed.intents.items():
            for data in intent.data:
                self._add(self._block(name, data), opening)
        if not self.blocks:
            raise BadInput("The grammar has no sentences.")

    def _block(self, intent: str, data: hassil.IntentData) -> Block:
        if not isinstance(intent, str):
            raise BadInput(f"The grammar's intent {intent} needs quotes around its name.")
        if not isinstance(data.sentence_texts, list):
            raise BadInput(f"The sentences of the intent {intent} should be a list.")
        requires = dict(data.requires_context)
        awaiting = requires.pop("awaiting", [])
        return Block(
            intent,
            tuple(hassil.parse_sentence(text).expression for text in data.sentence_texts),
            self.scope.extended(data.expansion_rules, data.slot_lists),
            {slot: as_value(value) for slot, value in data.slots.items()},
            frozenset([awaiting] if isinstance(awaiting, str) else awaiting),
            requires,
            data.excludes_context,
        )

    def _add(self, block: Block, opening: int) -> None:
        first = len(self.graph)
        said = self.graph.state(*[self.graph.add(part, block.scope, opening) for part in block.sentences])
        self._words.append(
            (block, {word for exits in self.graph.own_exits()[first:] for word in exits.words})
        )
        self.finals[self._pad("after_any", said)] = block
        self.block_at |= dict.fromkeys(range(first, len(self.graph)), block)
        self.blocks.append(block)

    def _pad(self, rule: str, source: int) -> int:
        if rule not in self.scope.rules:
            return source
        first = len(self.graph)
        end = self.graph.state(source, self.graph.add(*self.scope.rule(rule), source))
        self.padding.update(range(first, len(self.graph)))
        return end


@lru_cache(maxsize=256)
def _extended(names: Names, added: tuple[tuple[str, Value], ...], suffix: str) -> Names:
    every = with_configured(names.names, added)
    joined = [Name(name.written + suffix, name.value, name.context) for name in every]
    # "James' cards" has no second s.
    return Names(joined + [name for name in every if suffix == "'s" and name.written.endswith("s")])


@lru_cache(maxsize=16)
def _lexicon(grammar: Grammar, names: tuple[tuple[str, tuple[tuple[str, Value], ...]], ...]) -> Lexicon:
    lists = {}
    for list_name, filling in grammar.scope.lists.items():
        if isinstance(filling, Names):
            added = dict(names).get(list_name, ())
            lists[list_name] = [
                *added,
                *((n.written, n.value) for n in with_configured(filling.names, added)),
            ]
    return Lexicon(grammar.examples, lists, grammar.sounds_like)
