"""Finds what "it", "the other one" or "the nearest" stands for, in every game alike.

The host says what was last mentioned, and a game describes its things. Each way of picking a value comes
with its cues, and the decision weighs them.
"""

from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise
from typing import NamedTuple

from voice_host.core.intents import Expectation, Mention, Thing, Value
from voice_host.language import english
from voice_host.language.english import words
from voice_host.language.own_words.clauses import Sentence, plain_words, values_in
from voice_host.language.own_words.tagging import Lexicon

Cues = dict[str, float]
Slots = dict[str, Value]

POINTERS = words("it that this there those them one again same way")
PEOPLE = words("him her she he shes hes they them his hers")
SAME = words("same that those it again exactly")
OTHER = words("other another different else opposite")
NEAREST = words("nearest closest nearer closer near close quickest shortest")
FARTHEST = words("farthest furthest farther further far")
UNTRIED = words("new unexplored unsearched untried fresh left remaining havent hasnt nobody nobodys yet not")
WHERE = words("where wherever whichever room one with s follow to see visit")
# These announce a description: "the one with the books".
DESCRIBING = words("one thing place room where something somewhere whichever person man woman lady guy")
# What follows "the third" when it counts along a list. "The last suggestion" does not.
COUNTED = DESCRIBING | words("of option choice game door piece card name you on in that")
# The slots that a general word stands for: "that weapon".
KINDS = {
    word: words(slots)
    for general, slots in {
        "weapon thing": "weapon toy furniture",
        "room door": "room number",
        "place": "room number place",
        "person man woman lady guy girl boy suspect": "suspect",
        "animal": "animal",
        "toy": "toy",
        "pawn piece": "pawn furniture",
    }.items()
    for word in words(general)
}
HERE = english.phrases("i am, im in, im standing")
WAYS = {("this", "way"): 0, ("that", "way"): 1}
# These say nothing of what a thing is like.
UNTELLING = english.NEUTRAL.union(
    english.AROUND_A_VALUE, english.ORDINALS, POINTERS, OTHER, NEAREST, FARTHEST
)
# How many of the values that were last mentioned are proposed, and how many that a description may fit.
RECALLED, FITTING = 3, 2


class Referent(NamedTuple):
    slots: Slots
    cues: Cues
    # The description fits these just as well.
    rivals: tuple[Value, ...] = ()

    @property
    def is_described(self) -> bool:
        """The sentence plainly says which value it means, so it is not one that lacks a value."""
        return any(
            self.cues.get(cue)
            for cue in ("says same", "by distance", "untried", "holds, and says where", "by its place")
        )

    @property
    def uses_the_names(self) -> bool:
        """What the sentence names only describes it: "where Ann is", "the one that Ann showed me"."""
        return bool(self.cues.get("by what it holds") or self.cues.get("mentioned with the named player"))


@dataclass(frozen=True)
class References:
    expectation: Expectation
    lexicon: Lexicon
    likeness: Callable[[str, str], float]
    # What the sentence has ruled out: "not the library, the other one".
    rejected: Collection[Value]

    @cached_property
    def _mentions(self) -> list[tuple[Mention, list[tuple[str, Value]]]]:
        """Each mention's values, under every slot that they could fill."""
        return [
            (mention, [(slot, value) for value in mention.values for slot in self.lexicon.slots_for(value)])
            for mention in self.expectation.mentions
        ]

    def resolve(
        self, items: Sentence, wanted: Collection[str], fits: Callable[[Slots], bool]
    ) -> Iterator[Referent]:
        """Values for any of the `wanted` slots. `fits` says which of them could be played now."""
        said = set(plain_words(items))
        things = [
            each for each in self.expectation.things if each.slot in wanted and fits({each.slot: each.value})
        ]
        # The host's list is kept whole, or "the first" would be another.
        offered = [dict(slots) for slots in self.expectation.offered]
        offered = offered if any(slots.keys() & set(wanted) for slots in offered) else []
        if way := [
            WAYS[pair]
            for pair in pairwise(plain_words(items))
            if pair in WAYS and "way" in self.expectation.just_said
        ]:
            yield from (Referent(slots, {"by its place": 1}) for slots in offered[way[0] :][:1])
            return
        things = [each for each in things if each.value not in self.rejected]
        yield from list(self._by_place(items, offered, wanted)) or self._pointed_at(items, said, wanted)
        if said & OTHER:
            untried = [each for each in things if each.is_new] or things
            yield from self._the_other(offered or [{each.slot: each.value} for each in untried], wanted)
        yield from self._by_facts(items, said, things, offered)
        yield from self._by_meaning(items, said, things)

    def same_as(
        self, items: Sentence, wanted: Collection[str], fits: Callable[[Slots], bool]
    ) -> Iterator[Referent]:
        """The values of an earlier move, where they still fit, for words such as "same as Tom's"."""
        said = set(plain_words(items))
        named = {value for item in items if item.slot == "player" for value in item.values}
        for mention, values in self._mentions if said & SAME else ():
            slots = {slot: value for slot, value in values if slot in wanted and slot != "other"}
            is_one_move = 1 < len(slots) == sum(slot in slots for slot, _ in values)
            if is_one_move and named <= {mention.by} and not mention.is_own:
                slots = {slot: value for slot, value in slots.items() if fits({slot: value})}
                if slots:
                    yield Referent(slots, {"same as": 1, "says same": bool(said & {"same", "again", "make"})})
                return

    def _pointed_at(self, items: Sentence, said: set[str], wanted: Collection[str]) -> Iterator[Referent]:
        """Whatever was mentioned lately, and whatever was mentioned with a player whom the sentence names."""
        kinds = {slot for word in said for slot in KINDS.get(word, ())}
        players = {value for item in items if item.slot == "player" for value in item.values}
        if not (said & (POINTERS | PEOPLE) or kinds or (players and "where" in said)):
            return
        seen: list[tuple[str, Value]] = []
        # A list of choices often closes an answer, and "that one" is what was singled out before it.
        for mention, values in sorted(self._mentions, key=lambda each: (each[0].age, _is_a_list(each[1]))):
            theirs = bool(players & {mention.by, *mention.values}) and not mention.is_own
            fitting = [
                each for each in values if each[0] in wanted and each[1] not in {*self.rejected, *players}
            ]
            for slot, value in (each for each in fitting if each not in seen):
                rank = sum(slot == other for other, _ in seen)
                if rank >= RECALLED * (1 + theirs):
                    continue
                is_person = slot in ("suspect", "other") or value in self.expectation.names.get("player", {})
                cues: Cues = {
                    "pointed at": 1,
                    "mentioned less lately": rank,
                    "mentioned just now": not mention.age,
                    "mentioned earlier": min(mention.age, 3),
                    "mentioned by the player": mention.is_own,
                    "mentioned in a secret": mention.is_secret,
                    "mentioned last in its line": value == fitting[-1][1],
                    "mentioned with the named player": theirs,
                    "mentioned without the named player": bool(players) and not theirs,
                    "mentioned as the one to play": mention.values == (mention.by,),
                    "mentioned as the doer": value == mention.by,
                    "of the kind that is named": slot in kinds,
                    "of another kind than is named": bool(kinds) and slot not in kinds,
                    "it and nothing else": "it" in said and not said & {"that", "there", "one"},
                    "the other, yet pointed at": bool(said & OTHER),
                    "one of a list": sum(other == slot for other, _ in values) > 1,
                    "pronoun disagrees": not said & (PEOPLE if is_person else POINTERS),
                    "there, and no place": "there" in said and slot not in KINDS["place"],
                }
                seen.append((slot, value))
                yield Referent({slot: value}, cues)

    def _by_place(self, items: Sentence, offered: list[Slots], wanted: Collection[str]) -> Iterator[Referent]:
        """ "The third one" counts along whatever the host last listed."""
        said = plain_words(items)
        places = [
            english.ORDINALS[word]
            for before, word, after in zip(["the", *said], said, [*said[1:], ""], strict=False)
            if word in english.ORDINALS
            and (after in COUNTED or (after[:1] in ("", "{") and before in english.DETERMINERS))
        ]
        if not places and "middle" not in said:
            return
        lists = [offered]
        recent = (values for mention, values in self._mentions if mention.age < RECALLED - 1)
        for values in recent if len(offered) < 2 else ():
            lists += [[{slot: value} for other, value in values if other == slot] for slot in sorted(wanted)]
        for rank, listed in enumerate([each for each in lists if len(each) > 1][:FITTING]):
            if -len(listed) <= (place := places[-1] if places else len(listed) // 2) < len(listed):
                yield Referent(listed[place], {"by its place": 1, "mentioned less lately": rank})

    def _the_other(self, options: list[Slots], wanted: Collection[str]) -> Iterator[Referent]:
        """Not the one that was last singled out."""
        singled_out = (
            {slot: value}
            for _, values in self._mentions
            for slot, value in values
            if slot in wanted and sum(other == slot for other, _ in values) == 1
        )
        this = next((slots for slots in singled_out if slots in options), None)
        kept = [slots for slots in options if set(slots.values()).isdisjoint(self.rejected)]
        yield from _best(
            kept if kept != options else [slots for slots in options if slots != this], {"the other": 1}
        )

    def _by_facts(
        self, items: Sentence, said: set[str], things: list[Thing], offered: list[Slots]
    ) -> Iterator[Referent]:
        """By who or what is there, whether it has been tried, and how far it is. These narrow each other."""
        named = {value for item in values_in(items) for value in item.values}
        if not named and said & PEOPLE:
            people = (v for _, values in self._mentions for slot, v in values if slot in ("suspect", "other"))
            named = set(list(people)[:1])
        holding = [thing for thing in things if named.intersection(thing.holds)]
        wants_new = said & UNTRIED or (holding and said & OTHER)
        untried = [thing for thing in holding or things if thing.is_new and wants_new]
        fitting = untried or holding
        cues: Cues = {"by what it holds": bool(holding), "untried": bool(untried)}
        # "The first chair", "chair one".
        places = [english.ORDINALS[word] for word in said if word in english.ORDINALS]
        places += [0 for item, after in pairwise(items) if item.slot and after.word == "one"]
        if len(holding) > 1 and len(places) == 1 and places[0] < len(holding):
            fitting, cues["by its place"] = [holding[places[0]]], 1
        cues["holds, and says where"] = bool(holding and said & WHERE)
        if "here" in said or not HERE.isdisjoint(pairwise(plain_words(items))):
            here = [{thing.slot: thing.value} for thing in things if thing.distance == 0]
            yield from _best(here, {"where the player is": 1})
        distances = [thing.distance for thing in fitting or things if thing.distance is not None]
        if distances and said & (NEAREST | FARTHEST):
            far = min(distances) if said & NEAREST else max(distances)
            fitting, cues["by distance"] = [thing for thing in fitting or things if thing.distance == far], 1
        options = [{thing.slot: thing.value} for thing in fitting]
        yield from _best([slots for slots in options if slots in offered] or options, cues)

    def _by_meaning(self, items: Sentence, said: set[str], things: list[Thing]) -> Iterator[Referent]:
        """ "The place that sells drinks"."""
        start = next((at for at, item in enumerate(items) if item.word in ("the", "a", *DESCRIBING)), 0)
        described = [item for item in items[start:] if not item.slot or item.as_words]
        if not (set(plain_words(described)) - UNTELLING and said & {"the", "a", *DESCRIBING}):
            return
        text = " ".join(item.written.lower() for item in described if item.word not in DESCRIBING)
        for slot in dict.fromkeys(thing.slot for thing in things):
            alike = [
                (self.likeness(text, each.about), each.value)
                for each in things
                if each.slot == slot and each.about
            ]
            if len(alike) > 1 and (ranked := sorted(alike, key=lambda pair: pair[0]))[-1][0] > 0:
                (second, _), (best, value) = ranked[-2:]
                cues = {"by meaning": 1, "likeness": best, "likeness lead": best - second}
                yield Referent({slot: value}, cues | {"describes": bool(said & DESCRIBING)})


def _is_a_list(values: list[tuple[str, Value]]) -> bool:
    slots = [slot for slot, _ in values if slot != "other"]
    return len(slots) > len(set(slots))


def _best(options: Sequence[Slots], cues: Cues) -> Iterator[Referent]:
    """Two that fit get "Which?"."""
    for slot in dict.fromkeys(slot for slots in options for slot in slots):
        values = tuple(slots[slot] for slots in options if slot in slots)
        yield Referent(
            {slot: values[0]}, cues | {"fits several": len(values) > 1}, values if values[1:] else ()
        )
