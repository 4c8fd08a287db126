"""Puts the values that a clause names into a command's slots."""

from dataclasses import dataclass, field
from itertools import pairwise

from voice_host.core.intents import Choice, Value
from voice_host.core.words import ARTICLES
from voice_host.language import english
from voice_host.language.own_words.clauses import Item, Sentence, values_in
from voice_host.language.own_words.examples import Examples, Label

# These stand where a name would, and only point to one or describe it.
PLACEHOLDERS = english.words(
    "one ones thing place room way other nearest closest farthest furthest middle same next new person piece"
    " somewhere something anywhere anything someone there here him her them it me you"
)
WHOSE_TURN = (["s", "turn"], ["s", "go"])


@dataclass
class Filled:
    slots: dict[str, Value] = field(default_factory=dict)
    choice: Choice | None = None
    # Further values for a slot that is filled: "the dagger and the poison".
    more: list[dict[str, Value]] = field(default_factory=list)
    doubtful: bool = False
    # A number that is out of range, as it was written.
    unknown: str = ""


def fill(items: Sentence, label: Label | None, examples: Examples) -> Filled:
    """With no label, the values are bare."""
    filled = Filled()
    for item in values_in(items):
        slot = _role(item, items, label, examples) if item.slot == "player" else item.slot
        if not slot or (label and slot != "player" and slot not in label.slot_names):
            continue
        if label and slot in filled.slots and filled.slots[slot] not in item.values:
            slot = examples.second_of_a_kind.get(label.intent, slot)
        if not item.values or (slot == "number" and _runs_on(item, items)):
            filled.unknown = item.written
        elif slot in filled.slots:
            filled.more += [{slot: item.values[0]}] * (filled.slots[slot] not in item.values)
        elif len(item.values) > 1:
            filled.choice = Choice(slot, item.values)
        else:
            filled.slots[slot] = item.values[0]
            filled.doubtful |= item.doubtful
    if label and "number" in filled.slots and any(item.word == "percent" for item in items):
        filled.slots["unit"] = "percent"
    return filled


def _runs_on(number: Item, items: Sentence) -> bool:
    """ "One two, um, three four" is one number, and too long."""
    return any(
        one.slot == "number" and other is number and not other.after_pause for one, other in pairwise(items)
    )


def _role(name: Item, items: Sentence, label: Label | None, examples: Examples) -> str:
    """Whether a name is the speaker's, that of someone who is spoken of, or neither: "follow Ann"."""
    opens = name is items[0]
    if label is None:
        return "other" if name is not values_in(items)[0] else "player"
    if "to" in label.slots:
        return ""
    # Whoever says "Ben's turn" ends their own.
    if label.intent == "end_turn" and opens and [item.word for item in items[1:]] in WHOSE_TURN:
        return ""
    is_move = label.intent in examples.moves
    if label.intent not in examples.about_others:
        return "" if is_move and not opens else "player"
    others = [item for item in items if item.slot == "player" and item is not name]
    called, owns = len(items) > 1 and items[1].after_pause, [item.word for item in items[1:2]] == ["s"]
    if called and not english.SECOND_PERSON.isdisjoint(item.word for item in items) and is_move:
        return "other"
    return "player" if opens and (called or (is_move and (others or not owns))) else "other"


def unknown_value(items: Sentence, label: Label, strays: list[Item], examples: Examples) -> str:
    """Strange words where the examples have a value, which is missing. It is never dropped or guessed."""
    missing = {kind for kinds in label.kinds for kind in kinds} - {item.word for item in items} - {"{number}"}
    for at, item in list(enumerate(items))[1:]:
        a_thing = items[at - 1].word in ARTICLES
        before = items[at - 1 - a_thing].word if at > a_thing else ""
        kinds = missing if item.written[:1].isupper() else missing - {"{player}"}
        # "Bedroom three" is a name, though both its words are ordinary.
        is_numbered = "number" not in label.slot_names and [i.word for i in items[at + 1 : at + 2]] == [
            "{number}"
        ]
        is_strange = (
            item.word not in examples.command_words
            or is_numbered
            or (a_thing and label.intent in examples.moves)
        )
        if item in strays and is_strange and any((before, kind) in label.pairs for kind in kinds):
            end = at + 1
            while end < len(items) and (items[end] in strays or items[end].word in ("room", "{number}")):
                end += 1
            words = {each.word for each in items[at : end + 1]} - {"room"}
            if (
                PLACEHOLDERS.isdisjoint(words)
                and words.isdisjoint(english.ORDINALS)
                and (a_thing or is_numbered or item.word not in examples.ordinary)
            ):
                return "a " * a_thing + " ".join(each.written for each in items[at:end])
    return ""
