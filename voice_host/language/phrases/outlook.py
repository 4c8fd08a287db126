"""What may follow the words said so far, and whether it could change their meaning."""

from enum import IntEnum

from voice_host.core.intents import Expectation, Reading
from voice_host.core.numbers import TENS
from voice_host.core.words import plain
from voice_host.language import english
from voice_host.language.phrases.grammar import Grammar
from voice_host.language.phrases.matching import Walk
from voice_host.language.phrases.utterance import Leeway, Utterance


class Outlook(IntEnum):
    # No sentence starts this way.
    ASTRAY = 0
    # Whole, and more words would mean the same: "help", "help me".
    FINISHED = 1
    # Whole, but also the start of another sentence: "no", "no, I said twelve".
    MAY_TURN = 2
    # The last value may grow: "number twenty".
    MAY_GROW = 3
    # Another slot may follow.
    MAY_ADD = 4
    UNFINISHED = 5


def outlook(text: str, grammar: Grammar, expectation: Expectation) -> Outlook:
    for leeway in (Leeway.EXACT, Leeway.REPAIRS):
        walk = Walk(Utterance(text, grammar, leeway), expectation)
        whole = any(walk.run())
        if ends := walk.paths[-1]:
            break
    cheapest = min((path.cost for path in ends.values()), default=0)
    # A filler alone opens every sentence, but it is far more often a scrap of talk.
    states = {place.state for place, path in ends.items() if path.cost < cheapest + 0.1} - {grammar.start}
    if not whole:
        return Outlook.UNFINISHED if states else Outlook.ASTRAY
    final = {state for state in states if grammar.finals.keys() & grammar.graph.exits(state).free}
    meant = {id(grammar.block_at.get(state)) for state in final}
    same = {state for state in states if id(grammar.block_at.get(state)) in meant}
    if any(_slot_ahead(state, grammar) for state in same):
        return Outlook.MAY_ADD
    if walk.open_slot:
        return Outlook.MAY_GROW
    return Outlook.FINISHED if same == states else Outlook.MAY_TURN


def outlook_of_own_words(reading: Reading, expectation: Expectation) -> Outlook:
    """No grammar says how such a sentence goes on, so its last word and the legal moves must."""
    last = reading.then[-1] if reading.then else reading.intent
    if (last is None and not reading.attempt) or not plain(reading.text):
        return Outlook.ASTRAY
    if plain(reading.text)[-1] in english.DANGLING:
        return Outlook.UNFINISHED
    if last is None:
        return Outlook.ASTRAY
    if plain(reading.text)[-1] in TENS:
        return Outlook.MAY_GROW
    said = {slot: value for slot, value in last.slots.items() if slot != "player"}
    fitting = [move.slots for move in expectation.legal if move.name == last.name]
    lacking = said and sum(said.items() < slots.items() for slots in fitting) > 1 and not reading.then
    return Outlook.MAY_ADD if lacking else Outlook.MAY_TURN


def _slot_ahead(state: int, grammar: Grammar) -> bool:
    seen, waiting = {state}, [state]
    while waiting:
        exits = grammar.graph.exits(waiting.pop())
        if exits.slots:
            return True
        waiting += (fresh := {arc.target for arcs in exits.words.values() for arc in arcs} - seen)
        seen |= fresh
    return False
