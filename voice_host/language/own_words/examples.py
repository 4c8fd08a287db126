"""The example sentences that stand beside a grammar, and what can be read off them without a model."""

import re
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import pairwise
from typing import Any

from voice_host.core.commands import CommandSpec, NameIs, Risk, Who
from voice_host.core.intents import Intent, Value
from voice_host.core.words import ARTICLES, plain
from voice_host.language import english
from voice_host.language.own_words.clauses import Item, without_politeness
from voice_host.language.own_words.example_templates import Template, words_of

TALK = "table_talk"
# The kind of a name that is nobody's yet: someone who wants to join.
NEWCOMER = "{newcomer}"


@dataclass
class Label:
    """What a group of examples means: an intent, then any fixed slots, as in `deductions state=on`."""

    intent: str
    slots: Mapping[str, Value]
    # The kinds of value that its sentences hold, in each combination.
    kinds: set[frozenset[str]] = field(default_factory=set)
    slot_names: set[str] = field(default_factory=set)
    words: set[str] = field(default_factory=set)
    pairs: set[tuple[str, str]] = field(default_factory=set)
    # The words that follow a denial in them: "suggest", in "I don't want to suggest".
    denied: set[str] = field(default_factory=set)
    # As they were written.
    wordings: list[str] = field(default_factory=list)


class Examples:
    def __init__(self, document: Mapping[str, Any]) -> None:
        specs: Sequence[CommandSpec[object]] = document.get("commands", ())
        self.risks = {spec.name: spec.risk for spec in sorted(specs, key=lambda spec: spec.risk)}
        # Whatever the game's rules perform in a turn, and those of them that are worth a turn.
        on_turn = [spec for spec in specs if spec.is_move and spec.who is Who.ON_TURN]
        self.played = frozenset(spec.name for spec in on_turn) - {"yes", "no", "answer", "number"}
        self.moves = frozenset(name for name in self.played if self.risks[name] >= Risk.MOVE)
        # Intents in which a player's name fills the slot `other`, and is not the speaker's.
        self.about_others = frozenset(spec.name for spec in specs if spec.names is NameIs.SUBJECT)
        # Label or intent -> what must be awaited for it to count.
        self._only_when: Mapping[str, Sequence[str]] = document.get("only_when", {})
        # List -> the kind that its values go by in an example, and their slot, where these are not its name.
        self.values: Mapping[str, Mapping[str, str]] = document.get("values", {})
        # Intent -> the slot for a second value of one kind: "ask Ann about Ben".
        self.second_of_a_kind: Mapping[str, str] = document.get("second_of_a_kind", {})
        frames = document.get("frames", {})
        self._templates = {
            name: [Template(str(text), frames) for text in texts]
            for name, texts in document.get("examples", {}).items()
        }
        # The move that is due, or is being asked about -> label -> what means it then, and only then.
        self._at_moments = {
            moment: {
                name: _any_of([Template(str(text), frames) for text in texts])
                for name, texts in labels.items()
            }
            for moment, labels in document.get("at_moments", {}).items()
        }
        self.labels: dict[str, Label] = {}
        # Each sentence, as the classifier is given it, with its label.
        self.sentences: dict[tuple[str, ...], str] = {}
        for name, templates in self._templates.items():
            for place, template in enumerate(templates):
                for sentence in template.sample(place):
                    self._add(name, sentence)
        for name, templates in self._templates.items():
            self.labels[name].kinds.update(kinds for template in templates for kinds in template.kinds)
        ours = [label.words for name, label in self.labels.items() if name != TALK]
        # The words that commands are made of, and all that are known to be ordinary words.
        self.command_words = english.NEUTRAL.union(*ours)
        self.ordinary = self.command_words.union(
            *(label.words for label in self.labels.values()),
            *english.OPENERS
            | english.CLOSERS
            | english.FILLERS
            | english.ASSENT
            | english.DENIAL
            | english.DOUBT,
            *english.WITHDRAWALS | english.AMENDMENTS,
            english.NEGATORS | english.AROUND_A_REPLY | english.AROUND_A_VALUE | english.MUSING,
            english.ORDINALS,
        )
        # Talk names people, and a player may have any of those names.
        wordings = (text for label in self.labels.values() for text in label.wordings)
        names = {"".join(plain(name)) for text in wordings for name in re.findall(r"\b[A-Z][a-z]{2,}", text)}
        self.ordinary -= names - self.command_words - english.KIN
        # Questions that have a negative too, which an encoder cannot tell from them.
        self.negatable = {label.intent for label in self.labels.values() if "not" in label.slots}
        self.kinds = {word for word in self.command_words if word.startswith("{")}

    @cached_property
    def _patterns(self) -> dict[str, re.Pattern[str]]:
        return {name: _any_of(templates) for name, templates in self._templates.items()}

    def by_heart(self, said: tuple[str, ...]) -> list[str]:
        """The labels that have this very sentence, whether or not it was fitted on. Talk comes first."""
        text = "".join(f"{word} " for word in said)
        fitted = [self.sentences[said]] if said in self.sentences else []
        found = fitted + [name for name, pattern in self._patterns.items() if pattern.fullmatch(text)]
        return sorted(found, key=lambda name: name != TALK)

    def meant_now(self, said: tuple[str, ...], moments: Collection[str]) -> str | None:
        text = "".join(f"{word} " for word in said)
        labels = (label for moment in moments for label in self._at_moments.get(moment, {}).items())
        return next((name for name, pattern in labels if pattern.fullmatch(text)), None)

    def awaited_for(self, name: str) -> set[str]:
        return set(self._only_when.get(name) or self._only_when.get(self.labels[name].intent, ()))

    def slots_of(self, intent: str) -> set[str]:
        """The slots that a value may fill for this command."""
        return {slot for label in self.labels.values() if label.intent == intent for slot in label.slot_names}

    def wording(self, intent: Intent, name_of: Callable[[str], str]) -> str:
        """For an intent that has no set phrase."""
        fitting = (label for label in self.labels.values() if label.intent == intent.name)
        label = max(
            (label for label in fitting if label.slots.items() <= intent.slots.items()),
            key=lambda label: len(label.slots),
            default=None,
        )
        values = {
            slot: str(value) for slot, value in intent.slots.items() if not label or slot not in label.slots
        }

        def slots_in(text: str) -> list[str | None]:
            kinds = re.findall(r"\{(\w+)\}", text)
            return [
                next((slot for slot in (kind, *self._slots(kind)) if slot in values), None) for kind in kinds
            ]

        def plainness(text: str) -> tuple[int, bool, int]:
            return len(slots_in(text)), text.startswith(intent.name.split("_")[0]), -len(text)

        # The wording that says the most of the values, each in a place of its own kind.
        usable = [text for text in (label.wordings if label else ()) if None not in slots_in(text)]
        usable = [text for text in usable if len(set(slots_in(text))) == len(slots_in(text)) >= bool(values)]
        if not (template := max(usable, key=plainness, default="")):
            return " ".join([intent.name.replace("_", " "), *map(name_of, values.values())])
        said = (name_of(values[str(slot)]).removeprefix("the ") for slot in slots_in(template))
        return re.sub(r"\{\w*\}", lambda _: next(said), template)

    def _slots(self, kind: str) -> list[str]:
        alike = (
            goes_by.get("slot", name) for name, goes_by in self.values.items() if goes_by["kind"] == kind
        )
        return [{"player": "other", "newcomer": "words"}.get(kind, kind), *alike]

    def _add(self, name: str, sentence: str) -> None:
        intent, *fixed = name.split()
        label = self.labels.setdefault(name, Label(intent, dict(slot.split("=") for slot in fixed)))
        label.wordings.append(" ".join(sentence.split()))
        if said := masked(without_politeness([*map(Item, words_of(sentence))])):
            self.sentences.setdefault(said, name)
            label.slot_names.update(
                slot for word in said if word[0] == "{" for slot in self._slots(word[1:-1])
            )
            label.words.update(said)
            label.denied.update(denied_in(said))
            label.pairs.update(pairwise(["", *said, ""]))


def _any_of(templates: Sequence[Template]) -> re.Pattern[str]:
    return re.compile("|".join(template.pattern for template in templates))


def denied_in(said: Sequence[str]) -> set[str]:
    """The first telling word after each denial."""
    passed_over = english.AFTER_A_DENIAL | english.NEUTRAL
    return {
        next((word for word in said[at + 1 :] if word not in passed_over), "")
        for at, word in enumerate(said)
        if word in english.NEGATORS
    }


def masked(items: Sequence[Item]) -> tuple[str, ...]:
    """The words, with each value's kind in its place. A value's article says nothing."""
    words = [item.word for item in items]
    return tuple(
        word for word, after in pairwise([*words, ""]) if not (word in ARTICLES and after[:1] == "{")
    )
