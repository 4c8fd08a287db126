"""The example sentences that stand beside a grammar, and what can be read off them without a model."""

import re
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import pairwise
from typing import Any

from voice_host.core.commands import CommandSpec, Move, Names, Risk, Who
from voice_host.core.intents import Intent, Value
from voice_host.language import english
from voice_host.language.own_words.clauses import Item, without_politeness
from voice_host.language.own_words.example_templates import Template, words_of
from voice_host.language.words import ARTICLES

TALK = "table_talk"
# The kind of a name that is nobody's yet: someone who wants to join.
NEWCOMER = "{newcomer}"
# How often each alternative of a command's template is fitted on. Once is enough for talk.
ROUNDS = 2


@dataclass
class Label:
    """What a group of examples means: an intent, then any fixed slots, as in `deductions state=on`."""

    intent: str
    slots: Mapping[str, Value]
    # The kinds of value that its sentences hold, in each combination.
    kinds: set[frozenset[str]] = field(default_factory=set)
    words: set[str] = field(default_factory=set)
    pairs: set[tuple[str, str]] = field(default_factory=set)
    # As they were written.
    wordings: list[str] = field(default_factory=list)


class Examples:
    def __init__(self, document: Mapping[str, Any]) -> None:
        specs: list[CommandSpec[object]] = [
            spec
            for spec in document.get("commands", ())
            if spec.name not in ("yes", "no", "answer", "number")
        ]
        # Intents that must never be taken from a remark about them, and those that are a turn's moves.
        self.weighty = frozenset(spec.name for spec in specs if spec.risk >= Risk.MOVE)
        self.moves = self.weighty & {
            spec.name for spec in specs if isinstance(spec.run, Move) and spec.who is Who.ON_TURN
        }
        # Harmless, but they change how the host behaves from then on.
        self.lasting = frozenset(
            spec.name for spec in specs if spec.risk is Risk.SETTING and not isinstance(spec.run, Move)
        )
        self.confirmed_anyway = frozenset(spec.name for spec in specs if spec.risk is Risk.GAME) - self.moves
        # Intent -> what must be awaited for it to count; and those that count only if the host is addressed.
        self.only_when: Mapping[str, Sequence[str]] = document.get("only_when", {})
        self.never_overheard = frozenset(document.get("never_overheard", ()))
        # Intents in which a player's name fills the slot `other`, and is not the speaker's.
        self.about_others = frozenset(spec.name for spec in specs if spec.names is Names.SUBJECT)
        # List -> the kind that its values go by in an example, and their slot, where these are not its name.
        self.values: Mapping[str, Mapping[str, str]] = document.get("values", {})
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
                for sentence in template.sample(1 if name == TALK else ROUNDS, place):
                    self._add(name, sentence)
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
            english.NEGATORS
            | english.DISTANCING
            | english.AROUND_A_REPLY
            | english.AROUND_A_VALUE
            | english.MUSING,
            english.ORDINALS,
        )
        # Labels that only ask, and so cost nothing if they are mistaken.
        doing = (
            self.weighty | self.lasting | self.never_overheard | {TALK, "answer", "repeat", "pair", "hint"}
        )
        self.questions = [
            name
            for name, label in self.labels.items()
            if label.intent not in doing and self.only_when.keys().isdisjoint({name, label.intent})
        ]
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

    def slots_of(self, intent: str) -> set[str]:
        """The slots that a bare value may fill for this command."""
        kinds = {
            kind.strip("{}")
            for label in self.labels.values()
            if label.intent == intent
            for each in label.kinds
            for kind in each
        }
        lists = {name for name, goes_by in self.values.items() if goes_by["kind"] in kinds}
        return kinds | lists | ({"other"} if "player" in kinds else set())

    def wording(self, intent: Intent, name_of: Callable[[str], str]) -> str:
        """For an intent that has no set phrase."""
        fitting = (label for label in self.labels.values() if label.intent == intent.name)
        label = max(
            (label for label in fitting if label.slots.items() <= intent.slots.items()),
            key=lambda label: len(label.slots),
            default=None,
        )
        values = [str(value) for slot, value in intent.slots.items() if not label or slot not in label.slots]
        wordings = (text for text in (label.wordings if label else ()) if text.count("{") == len(values))
        template = next(wordings, " ".join([intent.name.replace("_", " "), *["{}"] * len(values)]))
        return re.sub(r"\{\w*\}", lambda _: name_of(values.pop(0)).removeprefix("the "), template)

    def _add(self, name: str, sentence: str) -> None:
        intent, *fixed = name.split()
        label = self.labels.setdefault(name, Label(intent, dict(slot.split("=") for slot in fixed)))
        label.wordings.append(" ".join(sentence.split()))
        if said := masked(without_politeness([*map(Item, words_of(sentence))])):
            self.sentences.setdefault(said, name)
            label.kinds.add(frozenset(word for word in said if word.startswith("{")))
            label.words.update(said)
            label.pairs.update(pairwise(["", *said, ""]))


def _any_of(templates: Sequence[Template]) -> re.Pattern[str]:
    return re.compile("|".join(template.pattern for template in templates))


def masked(items: Sequence[Item]) -> tuple[str, ...]:
    """The words, with each value's kind in its place. A value's article says nothing."""
    words = [item.word for item in items]
    return tuple(
        word for word, after in pairwise([*words, ""]) if not (word in ARTICLES and after[:1] == "{")
    )
