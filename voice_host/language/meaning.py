"""One clause, with its values tagged, to the command that it most likely is, and how well that fits."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from itertools import product

from voice_host.core.intents import Choice, Expectation, Intent, Value
from voice_host.language import english
from voice_host.language.misgivings import is_distanced, unknown_value
from voice_host.language.own_words.clauses import (
    Item,
    Sentence,
    plain_words,
    values_in,
    without_loose_end,
    without_politeness,
)
from voice_host.language.own_words.examples import NEWCOMER, TALK, Label, masked
from voice_host.language.own_words.polarity import direction
from voice_host.language.phrases.grammar import Grammar
from voice_host.language.words import plain

# A label's score must reach the first to count at all, and the second to be sure.
LIKELY, SURE = 0.3, 0.5
# A question to the host is answered from this score on; one about a thing that it names, from the second.
NEAR, NEAR_A_SUBJECT = 0.12, 0.21
TELL_ABOUT = "tell_about"
# How much of the score for talk is held against a sentence that was meant for the host.
TALK_WHEN_ADDRESSED = 0.4
# An overheard request has no more words than this that are in no command's examples.
MOST_STRANGE = 2
KIN = english.words("mum mom mummy mommy dad daddy grandma grandpa granny grandad nana gran auntie uncle")


@dataclass(frozen=True)
class Sense:
    intent: Intent
    score: float
    # How far it leads every other label, and how far talk alone.
    lead: float = 1
    over_talk: float = 1
    # Words that no example of it has.
    strays: int = 0
    doubtful: bool = False
    # A value that the game lacks, as it was written.
    unknown: str = ""
    choice: Choice | None = None
    # Its own word for it was said: "roll", and not just "my turn".
    named: bool = False
    # Only names or numbers, so that the game must say which move they are; and those were only mused on.
    bare: bool = False
    musing: bool = False
    # Nothing but those names says what it is.
    loose: bool = False
    corrects: bool = False
    then: tuple["Sense", ...] = ()

    @property
    def is_sure(self) -> bool:
        return self.score >= SURE and self.lead >= LIKELY


@dataclass(frozen=True)
class Meanings:
    grammar: Grammar
    expectation: Expectation
    addressed: bool

    def of(self, items: Sentence) -> Sense | None:
        """In a family's mystery Daddy may be a suspect and a player. Outside a move he is the player."""
        sense = self._of(items)
        if any(item.as_player for item in items):
            other = self._of([item.as_player or item for item in items])
            fits = other and other.is_sure and not other.bare and (not sense or other.score >= sense.score)
            if other and fits and other.intent.name not in self.grammar.examples.moves:
                return other
        return sense

    def _of(self, items: Sentence) -> Sense | None:
        items = without_politeness(items)
        # Read as ordinary words, "the living room" would be a room that the game lacks.
        known = {item.written for item in values_in(items) if item.values}
        senses = [
            sense
            for reading in self._readings(items)
            if (sense := self._bare(reading) or self._like(reading))
            and sense.unknown.removeprefix("a ") not in known
        ]
        best = max(senses, key=lambda sense: sense.score - 0.15 * sense.strays, default=None)
        if best and best.is_sure and not best.unknown:
            return best
        best = best if best and best.is_sure else self._about_a_rule(items, best)
        return self._as_question(items, best) if self.addressed and is_worded_as_question(items) else best

    def _as_question(self, items: Sentence, best: Sense | None) -> Sense | None:
        """A question to the host gets the nearest answer, or else what is known of the thing it names."""
        examples = self.grammar.examples
        # "Can I ...?" is as often a move.
        asks_leave = items[0].word == "can"
        if best and not best.unknown and (asks_leave or best.intent.name not in examples.weighty):
            return best
        as_words = [Item(w) for item in items for w in (plain(item.written) if item.slot else [item.word])]
        names = [item for item in values_in(items) if item.values and not item.as_words]
        options = []
        for reading in (*self._readings(items), as_words):
            kinds, scores = frozenset(item.word for item in values_in(reading)), self._scores(masked(reading))
            for name in examples.questions if NEWCOMER not in kinds else ():
                label = examples.labels[name]
                fits = label.intent == "rule" or (reading is not as_words and _takes(label, kinds))
                if fits and (score := scores.get(name, 0)) > scores.get(TALK, 0) * TALK_WHEN_ADDRESSED:
                    options.append((score, name, reading))
        score, name, reading = max(options, key=lambda option: option[0], default=(0, "", items))
        if best and best.score > score + LIKELY:
            return best
        if score >= (NEAR_A_SUBJECT if names and not name.startswith("rule ") else NEAR):
            label = examples.labels[name]
            sense = Sense(self._intent(label, masked(reading)) or Intent(label.intent), score)
            return sense if label.intent == "rule" else self._filled(sense, reading, label)
        if not names or asks_leave or TELL_ABOUT not in examples.labels:
            return best
        label = examples.labels[TELL_ABOUT]
        subject = next((item for item in reversed(names) if item.slot != "player"), names[-1])
        sense = self._filled(Sense(Intent(TELL_ABOUT), NEAR), [Item(""), subject], label)
        return sense if _takes(label, frozenset({subject.word})) else best

    def _about_a_rule(self, items: Sentence, best: Sense | None) -> Sense | None:
        """In "may two of us share a room?" and the like, a number or a name is just a word."""
        words = [Item(word) for item in items for word in (plain(item.written) if item.slot else [item.word])]
        rule = self._like(words) if values_in(items) else None
        is_better = rule and rule.intent.name == "rule" and (not best or rule.score > best.score)
        return rule if is_better else best

    def by_values(self, items: Sentence) -> Sense | None:
        """A sentence like no example may still hold just the name that is wanted, and nothing against it."""
        words = {item.word for item in items if not item.slot}
        asked_for = self.expectation.awaiting & {"game"} if self.addressed else set()
        values = [item for item in values_in(items) if item.slot != "player"]
        values = [item for item in values if not item.as_words or item.slot in asked_for]
        against = english.NEGATORS | english.DISTANCING - english.OBJECTS - {"he", "she", "last", "where"}
        against |= {"but", "except", "apart", "other", "than"}
        if not values or not words.isdisjoint(against) or any(word.endswith("ed") for word in words):
            return None
        values = list({(item.word, item.values): item for item in values}.values())
        if not (sense := self._bare(values)) or sense.unknown:
            return None
        talk = self._scores(masked(without_politeness(items))).get(TALK, 0)
        if talk > (SURE if self.addressed else LIKELY):
            return None
        musing = not english.MUSING.isdisjoint(words)
        return replace(sense, strays=len(words - english.AROUND_A_VALUE), musing=musing, loose=True)

    def _readings(self, items: Sentence) -> Iterator[Sentence]:
        """An ordinary word may or may not be a value, and an unknown one may be somebody's name."""
        soft = [at for at, item in enumerate(items) if item.as_words][:3]
        for picks in product((False, True), repeat=len(soft)):
            as_words = {at for at, pick in zip(soft, picks, strict=True) if pick}
            yield [
                word
                for at, item in enumerate(items)
                for word in (item.as_words if at in as_words else [item])
            ]
        ordinary = self.grammar.examples.ordinary - KIN
        strange = [at for at, item in enumerate(items) if not item.slot and item.word not in ordinary]
        if strange and len(strange) == strange[-1] - strange[0] + 1 < min(3, len(items)):
            name = " ".join(items[at].written for at in strange)
            yield [
                *items[: strange[0]],
                Item(NEWCOMER, name, slot="words", values=(name,)),
                *items[strange[-1] + 1 :],
            ]

    def _bare(self, items: Sentence) -> Sense | None:
        """ "I think it was the rope", "the second one"."""
        offered, words = self.expectation.offered, [item.word for item in items if not item.slot]
        values = [item for item in values_in(items) if item.word != NEWCOMER]
        places = [english.ORDINALS[word] for word in words if word in english.ORDINALS]
        words = [word for word in words if word not in english.ORDINALS and word not in ("option", "way")]
        # "Have I got the rope?"
        if (
            words[:1] in (["have"], ["has"], ["did"], ["do"])
            and items[1:2]
            and items[1].word in ("i", "we", "{player}")
        ):
            return None
        if not english.AROUND_A_VALUE.union(english.MUSING).issuperset(words) or len(values) < len(
            values_in(items)
        ):
            return None
        if len(places) == 1 and not values and -len(offered) <= places[0] < len(offered):
            return Sense(Intent("answer", offered[places[0]]), 1, bare=True)
        if places or not values or len({item.word for item in values}) < len(values):
            return None
        # "The sofa and then go to room twelve" is two moves.
        between = items[items.index(values[0]) : items.index(values[-1])]
        if values[0].slot != "player" and any(item.word in ("then", "go", "room") for item in between):
            return None
        if "number" not in self.expectation.awaiting and any(
            item.as_words and item.slot == "number" for item in values
        ):
            return None
        # "Ben wants the kitchen" names its speaker, and "Ben" alone an answer.
        name = "number" if [item.slot for item in values if item.slot != "player"] == ["number"] else "answer"
        musing = not english.MUSING.isdisjoint(words) or words[:2] in (["is", "it"], ["was", "it"])
        # "He was in the kitchen" holds nothing but a name, and is still a remark.
        musing = musing or (len(words) > 2 and self._scores(masked(items)).get(TALK, 0) > SURE)
        # A word that is less than a value has the better claim, if it makes a command.
        score = 0.7 if any(item.as_words for item in values) else 0.95
        sense = self._filled(
            Sense(Intent(name), score - 0.02 * len(words), bare=True, musing=musing), items, None
        )
        # "I'll go to the kitchen" is a command of its own, if it is like one.
        command = self._like(items) if len(words) > 1 or words == ["room"] else None
        if not command or not command.is_sure or command.strays or "cancel" in self.expectation.awaiting:
            return sense
        # "It was the cook with the rope" is whichever move is open that takes such names.
        moves = {move.name for move in self.expectation.legal}
        return sense if len(values) > 1 and moves and command.intent.name not in moves else command

    def _like(self, items: Sentence) -> Sense | None:
        examples, said = self.grammar.examples, masked(items)
        kinds = frozenset(item.word for item in values_in(items))
        if not said:
            return None
        # Most talk is told by its words alone, which spares the encoder.
        strange = sum(word not in examples.command_words for word in said)
        if not (self.addressed or kinds) and (strange > MOST_STRANGE or 2 * strange > len(said)):
            return None
        known = self._by_heart(said)
        scores = self._scores(said)
        if not known and len(whole := without_loose_end(items)) < len(items):
            scores = max(scores, self._scores(masked(whole)), key=lambda each: max(each.values(), default=0))
        talk = scores.get(TALK, 0) * (TALK_WHEN_ADDRESSED if self.addressed else 1)
        ranked = sorted(
            ((score, name) for name, score in scores.items() if self._is_open(name, said)), reverse=True
        )
        fitting = [(score, name) for score, name in ranked[:3] if _takes(examples.labels[name], kinds)]
        if not fitting:
            return None
        score, name = fitting[0]
        label = examples.labels[name]
        named = set(label.intent.split("_")) <= set(said)
        if score < max(LIKELY * (1 if not self.addressed else 0.5 if named else 0.7), talk):
            return None
        if not known and any(item.word == NEWCOMER and not item.written.istitle() for item in items):
            return None
        rivals = [
            other
            for other, rival in fitting[1:]
            if examples.labels[rival].intent != label.intent or label.slots.keys() - {"to"}
        ]
        intent = self._intent(label, said)
        if intent is None or (not known and is_distanced(examples, label, said, addressed=self.addressed)):
            return None
        own_words = label.words.union(english.NEUTRAL, said if known else ())
        stems = {_stem(word) for word in own_words}
        strays = [item for item in items if not item.slot and _stem(item.word) not in stems]
        sense = Sense(intent, score, score - max([talk, *rivals]), score - talk, len(strays), named=named)
        if unknown := unknown_value(examples, items, label, strays, kinds):
            rest = self._filled(sense, [item for item in items if item.values or not item.slot], label)
            return replace(rest, unknown=unknown, strays=sum(item.written not in unknown for item in strays))
        return self._filled(sense, items, label) if intent.name == label.intent else sense

    def _scores(self, said: tuple[str, ...]) -> Mapping[str, float]:
        name = self._by_heart(said)
        return {name: 1.0} if name else self.grammar.scorer(said) or {}

    def _by_heart(self, said: tuple[str, ...]) -> str | None:
        """An example is known with or without an encoder."""
        names = self.grammar.examples.by_heart(said)
        return next((n for n in names if self._is_open(n, said) or (n == TALK and not self.addressed)), None)

    def at_this_moment(self, items: Sentence) -> Sense | None:
        """ "One more time" is a repeat, but after "Shall we play again?" it is a yes."""
        expectation = self.expectation
        moments = [expectation.asked] if expectation.asked else [move.name for move in expectation.legal[:1]]
        words = [word for item in items for word in item.as_words or [item]]
        name = self.grammar.examples.meant_now(masked(without_politeness(words)), moments)
        return Sense(Intent(name), 1, musing=not self.addressed) if name else None

    def _is_open(self, name: str, said: tuple[str, ...]) -> bool:
        examples = self.grammar.examples
        awaited = examples.only_when.get(name) or examples.only_when.get(examples.labels[name].intent)
        given = self.expectation.awaiting.union(said[:1] if self.addressed else ())
        return name != TALK and (not awaited or not given.isdisjoint(awaited))

    def _intent(self, label: Label, said: tuple[str, ...]) -> Intent | None:
        if label.intent in self.grammar.examples.negatable and not english.NEGATORS.isdisjoint(said):
            return Intent(label.intent, {**label.slots, "not": "yes"})
        if label.intent not in ("volume", "speed"):
            return Intent(label.intent, label.slots)
        if way := direction(label.intent, list(said)):
            return Intent(way)
        return Intent(label.intent) if english.NEGATORS.isdisjoint(said) else None

    def _filled(self, sense: Sense, items: Sentence, label: Label | None) -> Sense:
        slots: dict[str, Value] = dict(sense.intent.slots)
        # "Over to Ben" does not name its speaker, and is as often said to Ben alone.
        if slots.pop("to", None):
            return replace(sense, intent=Intent(sense.intent.name), musing=True)
        values = values_in(items)
        if beyond := [item for item in values if not item.values]:
            return replace(sense, unknown=beyond[0].written)
        for item in values:
            slot = self._role(item, items, label) if item.slot == "player" else item.slot
            asks = label and label.intent not in self.grammar.examples.weighty
            # "What's the difference between Mansion and Tharong?" is about the games at large.
            if asks and slot == "game" and slot in slots:
                return sense
            if slots.get(slot, item.values[0]) not in item.values and not (asks and slot == "other"):
                # Two of a kind, as in "the sofa or the bed".
                return replace(sense, score=0)
            if len(item.values) > 1:
                sense = replace(sense, choice=Choice(slot, item.values))
            else:
                slots[slot] = item.values[0]
        return replace(
            sense, intent=Intent(sense.intent.name, slots), doubtful=any(item.doubtful for item in values)
        )

    def _role(self, name: Item, items: Sentence, label: Label | None) -> str:
        """Whether a name is the speaker's, or that of someone who is spoken of."""
        opens = name is items[0]
        if label is None:
            return "other" if name is not values_in(items)[0] and len(values_in(items)) > 1 else "player"
        if label.intent not in self.grammar.examples.about_others:
            return "player"
        others = [item for item in items if item.slot == "player" and item is not name]
        called = len(items) > 1 and items[1].after_pause
        return (
            "player"
            if opens and (others or called or label.intent in self.grammar.examples.moves - {"set_turn"})
            else "other"
        )


def is_worded_as_question(items: Sentence) -> bool:
    words = plain_words(items)
    asks = not english.ASKING.isdisjoint(words[:3]) and words[:2] not in (["how", "about"], ["what", "about"])
    return len(words) > 2 and (asks or words[0] in english.INVERTED)


def _stem(word: str) -> str:
    """ "Walking" and "walks" are as "walk". The past tense is not."""
    return re.sub(r"(?<=\w{3})(ing|e?s|e)$", "", word)


def _takes(label: Label, kinds: frozenset[str]) -> bool:
    """Anyone may name themselves before any command."""
    if NEWCOMER in kinds and not any(NEWCOMER in known for known in label.kinds):
        return False
    return any(kinds - {"{player}"} <= known for known in label.kinds)
