"""Walks the grammar's graph along an utterance, keeping the cheapest paths at each word."""

from collections.abc import Iterator
from dataclasses import dataclass
from heapq import nsmallest
from typing import Any, NamedTuple

import hassil

from voice_host.core.intents import Expectation, Intent, Value
from voice_host.language.phrases.grammar import Block, Grammar
from voice_host.language.phrases.graph import Arc, Slot
from voice_host.language.phrases.lists import Names
from voice_host.language.phrases.utterance import ALIAS, PADDING, Leeway, Step, Utterance

# Paths kept at each word, and how far one may fall behind the best, in wrong words.
BEAM, BEAM_COST = 300, 1.6
LONGEST_UTTERANCE = 100
# The repair, for each word, that still leaves a set phrase.
A_SLIP = 0.13


@dataclass(frozen=True)
class Parse:
    intent: Intent
    # The utterance with its repairs made.
    sentence: str
    # Roughly, how many words were wrong.
    cost: float
    # A repair touched the meaning, so the text alone is not enough to act on.
    doubtful: bool
    named: bool
    # How many of its words only pad it, as "so" and "then".
    padding: int
    # It answers an open question.
    awaited: bool


class _Place(NamedTuple):
    """Paths that agree in all this have the same future, so only the cheapest is kept."""

    state: int
    slots: tuple[tuple[str, Value], ...] = ()
    named: bool = False


class _Path(NamedTuple):
    cost: float = 0
    steps: tuple[Step, ...] = ()


def matches(text: str, grammar: Grammar, expectation: Expectation, leeway: Leeway) -> list[Parse]:
    """The sentences that the whole text may be, one for each intent, best first."""
    walk = Walk(Utterance(text, grammar, leeway), expectation)

    def rank(parse: Parse) -> tuple[float, bool, bool]:
        """A player called Help or Six is an answer only when a player is wanted. A legal move wins a tie."""
        lone_name = parse.intent.name == "answer" and set(parse.intent.slots) == {"player"}
        return (
            round(parse.cost, 7),
            lone_name != ("player" in expectation.awaiting),
            parse.intent not in expectation.legal,
        )

    # After that, the sentence that was written first.
    found = sorted(walk.run(), key=rank)
    distinct: list[Parse] = []
    for match in found:
        if all(match.intent != other.intent for other in distinct):
            distinct.append(match)
    return distinct


def is_near_a_phrase(text: str, grammar: Grammar, expectation: Expectation) -> bool:
    """Whether it is a set phrase, give or take a slip."""
    if matches(text, grammar, expectation, Leeway.WILDCARDS):
        return True
    found = matches(text, grammar, expectation, Leeway.REPAIRS)
    return bool(found) and found[0].cost <= A_SLIP * len(text.split())


def opens_with_name(text: str, grammar: Grammar) -> bool:
    words, states = Utterance(text, grammar, Leeway.EXACT).plain, {grammar.start}
    for word in words:
        arcs = [arc for state in states for arc in grammar.graph.exits(state).words.get(word, ())]
        if arcs := [arc for arc in arcs if arc.target in grammar.name_states]:
            states = {arc.target for arc in arcs}
        elif (word,) not in grammar.fillers:
            return False
        if any(grammar.named in grammar.graph.exits(state).free for state in states):
            return True
    return False


class Walk:
    def __init__(self, utterance: Utterance, expectation: Expectation) -> None:
        self.utterance, self.expectation, self.grammar = utterance, expectation, utterance.grammar
        self.length = len(utterance.plain)
        self.repairing = utterance.leeway >= Leeway.REPAIRS
        self.paths: list[dict[_Place, _Path]] = [{} for _ in range(self.length + 1)]
        # The last words filled a slot that more words might fill otherwise.
        self.open_slot = False

    def run(self) -> Iterator[Parse]:
        if not 0 < self.length <= LONGEST_UTTERANCE or self.utterance.plain in self.grammar.remarks:
            return
        self.paths[0][_Place(self.grammar.start)] = _Path()
        for at in range(self.length + 1):
            if self.repairing:
                # Twice, for "in the".
                self._supply_missing_word(at)
                self._supply_missing_word(at)
            if at < self.length:
                self._advance(at)
        finished = [
            (final, place, path)
            for place, path in self.paths[-1].items()
            for final in self.grammar.graph.exits(place.state).free & self.grammar.finals.keys()
        ]
        for final, place, path in sorted(finished, key=lambda entry: entry[0]):
            if self._admits(block := self.grammar.finals[final], place, path):
                yield Parse(
                    Intent(block.intent, {**dict(place.slots), **block.slots}),
                    " ".join(step.written for step in path.steps if step.written),
                    path.cost,
                    any(step.doubtful for step in path.steps),
                    place.named,
                    sum(step.padding for step in path.steps),
                    bool(block.awaiting),
                )

    def _admits(self, block: Block, place: _Place, path: _Path) -> bool:
        if self.expectation.name_required and not (place.named or block.awaiting):
            return False
        context: dict[str, Any] = {k: v for step in path.steps for k, v in (step.context or {}).items()}
        return (
            block.is_open(self.expectation)
            and hassil.check_required_context(block.requires, context)
            and hassil.check_excluded_context(block.excludes, context)
        )

    def _best(self, at: int) -> list[tuple[_Place, _Path]]:
        if not self.repairing:
            return list(self.paths[at].items())
        best = nsmallest(BEAM, self.paths[at].items(), key=lambda entry: entry[1].cost)
        return [entry for entry in best if entry[1].cost <= best[0][1].cost + BEAM_COST]

    def _supply_missing_word(self, at: int) -> None:
        for place, path in self._best(at):
            for word, arcs in self.grammar.graph.exits(place.state).words.items():
                if (cost := self.utterance.missing(at, word)) is not None:
                    for target, written in arcs:
                        if target in self.grammar.block_at:
                            self._take(place, path, Step(at, written, cost), target)

    def _advance(self, at: int) -> None:
        heard = self.utterance.plain[at]
        same = Step(at + 1, self.utterance.written(at, at + 1))
        skips = list(self.utterance.skips(at))
        slips: dict[str, list[Step]] = {}
        fills: dict[Slot, list[Step]] = {}
        for place, path in self._best(at):
            exits = self.grammar.graph.exits(place.state)
            for step in skips:
                self._take(place, path, step, place.state)
            for arc in exits.words.get(heard, ()):
                self._take(place, path, same, arc.target)
            for word, arcs in exits.words.items() if self.repairing else ():
                if word not in slips:
                    slips[word] = list(self.utterance.slips(at, word))
                for step in slips[word]:
                    for target, written in arcs:
                        self._take(place, path, Step(step.end, written, step.cost, step.doubtful), target)
                if heard.startswith(word):
                    for target in self._run_together(arcs, heard.removeprefix(word)):
                        self._take(place, path, same._replace(cost=ALIAS), target)
            for slot, targets in exits.slots.items():
                if not (
                    targets := [each for each in targets if self.grammar.is_open(each, self.expectation)]
                ):
                    continue
                if slot not in fills:
                    fills[slot] = self._fills(at, slot)
                for step in fills[slot]:
                    filled = place
                    if slot.name and step.value is not None:
                        filled = place._replace(slots=(*place.slots, (slot.name, step.value)))
                    for target in targets:
                        self._take(filled, path, step, target)

    def _run_together(self, arcs: list[Arc], rest: str) -> Iterator[int]:
        """Two words written as one, as "nevermind"."""
        for arc in arcs:
            yield from (second.target for second in self.grammar.graph.exits(arc.target).words.get(rest, ()))

    def _fills(self, at: int, slot: Slot) -> list[Step]:
        filling = self.grammar.filling(slot, self.expectation)
        steps = self.utterance.fills(at, filling)
        if any(step.end == self.length for step in steps):
            said = " ".join(self.utterance.plain[at:]) + " "
            values = [step.value for step in steps if step.end == self.length]
            self.open_slot |= not isinstance(filling, Names) or any(
                words.startswith(said) and name.value not in values
                for words, name in filling.by_words.items()
            )
        return steps

    def _take(self, place: _Place, path: _Path, step: Step, target: int) -> None:
        grammar, cost = self.grammar, path.cost + step.cost
        if not grammar.is_open(target, self.expectation):
            return
        named = place.named
        if target != place.state and (target in grammar.padding or target in grammar.name_states):
            # These fit before every sentence, so a loose match here would swallow any word of talk.
            if step.doubtful or step.cost > 0.2:
                return
            named = named or target in grammar.name_states
            if target in grammar.padding:
                cost += PADDING
                # "Now six two four" may have been "nine six two four".
                step = step._replace(
                    doubtful=step.value is None and self.utterance.beside_number(step.end - 1), padding=True
                )
        reached = _Place(target, place.slots, named)
        rival = self.paths[step.end].get(reached)
        if rival is None or cost < rival.cost:
            self.paths[step.end][reached] = _Path(cost, (*path.steps, step))
