"""One utterance, and the ways in which a run of its words can stand for a word or fill a slot."""

from collections.abc import Iterator, Mapping
from enum import IntEnum
from typing import Any, NamedTuple

from voice_host.core.intents import Value
from voice_host.core.numbers import HOMOPHONES, NUMBER_WORDS, spell
from voice_host.core.words import ARTICLES, split
from voice_host.language.likeness import ALIKE, SURELY, is_another_thing, likeness
from voice_host.language.phrases.grammar import Grammar
from voice_host.language.phrases.lists import Filling, Names, Numbers


class Leeway(IntEnum):
    EXACT = 0
    WILDCARDS = 1
    # Slips that the text alone shows to be slips.
    REPAIRS = 2


# Unstressed, so they are often misheard as each other or lost.
SMALL_WORDS = ARTICLES | {"and", "in", "of", "to", "at", "on", "into", "is", "with"}
# Costs are in wrong words. These three only rank exact matches.
FILLER, WILD_WORD, PADDING = 1e-6, 1e-5, 1e-3
ALIAS, SMALL_SLIP, DOUBTFUL_NUMBER = 0.05, 0.15, 0.25
LONGEST_NUMBER = 14


class Step(NamedTuple):
    """The words up to `end`, taken as `written`."""

    end: int
    written: str
    cost: float = 0
    doubtful: bool = False
    value: Value | None = None
    context: Mapping[str, Any] | None = None
    padding: bool = False


class Utterance:
    def __init__(self, text: str, grammar: Grammar, leeway: Leeway) -> None:
        self.text, self.grammar, self.leeway = text, grammar, leeway
        self.words = split(text)
        self.plain = tuple(word.plain for word in self.words)

    def written(self, start: int, end: int) -> str:
        """As in the text, with the punctuation that follows."""
        edges = [self.words[at].start if at < len(self.words) else None for at in (start, end)]
        return self.text[edges[0] : edges[1]].strip()

    def skips(self, at: int) -> Iterator[Step]:
        """Ways past words that the sentence does not have."""
        for filler in self.grammar.fillers:
            if self.plain[at : at + len(filler)] == filler:
                yield Step(at + len(filler), self.written(at, at + len(filler)), FILLER)
        word = self.plain[at]
        if self.leeway < Leeway.REPAIRS or word in NUMBER_WORDS:
            return
        inside = 0 < at < len(self.plain) - 1
        if self.plain[at + 1 : at + 2] == (word,) or (inside and word in ARTICLES | {"and", "of"}):
            yield Step(at + 1, self.written(at, at + 1), SMALL_SLIP, doubtful=self.beside_number(at))

    def missing(self, at: int, word: str) -> float | None:
        """The cost of a word that the sentence has and the utterance lacks."""
        return SMALL_SLIP if word in SMALL_WORDS and 0 < at < len(self.plain) else None

    def slips(self, at: int, meant: str) -> Iterator[Step]:
        """Ways to take one or two other words for this one."""
        for end in range(at + 1, min(at + 2, len(self.plain)) + 1):
            heard = " ".join(self.plain[at:end])
            if meant in self.plain[at:end]:
                return
            alike = likeness(heard, meant)
            if meant in self.grammar.sounds_like.get(heard, ()):
                yield Step(end, meant, ALIAS)
            elif heard in SMALL_WORDS and meant in SMALL_WORDS:
                yield Step(end, meant, SMALL_SLIP, doubtful=not {heard, meant} <= ARTICLES | {"and", "in"})
            elif end > at + 1 and self.plain[at] in ARTICLES and not meant.startswith(self.plain[at]):
                return
            elif alike >= ALIKE and NUMBER_WORDS.isdisjoint(self.plain[at:end]):
                # "I suggested" and "I'm searching" tell of a move; they may not make one.
                retold = heard.startswith(meant) and heard.endswith(("ed", "ing"))
                yield Step(end, meant, max(1 - alike, ALIAS), doubtful=retold)

    def fills(self, at: int, filling: Filling) -> list[Step]:
        if isinstance(filling, Names):
            return self._names(at, filling)
        if isinstance(filling, Numbers):
            return list(self._numbers(at, filling))
        if self.leeway is not Leeway.WILDCARDS and self.leeway is not Leeway.REPAIRS:
            return []
        steps = []
        for end in range(at + 1, len(self.words) + 1):
            said = self.text[self.words[at].start : self.words[end - 1].end]
            steps.append(Step(end, said, WILD_WORD * (end - at), value=said))
        return steps

    def _names(self, at: int, names: Names) -> list[Step]:
        exact, near = [], []
        for end in range(at + 1, min(at + names.most_words + 2, len(self.plain)) + 1):
            for name in names.by_letters.get("".join(self.plain[at:end]), ()):
                exact.append(Step(end, self.written(at, end), value=name.value, context=name.context))
            if self.leeway >= Leeway.REPAIRS:
                near += self._near_names(at, end, names)
        return exact + near

    def _near_names(self, at: int, end: int, names: Names) -> list[Step]:
        heard = " ".join(self.plain[at:end])
        if heard in names.by_words:
            return []
        aliases = {heard.replace(alias, meant) for alias, meant in self._aliases_in(heard)}
        best: dict[Value, Step] = {}
        for meant, name in names.by_words.items():
            if meant in aliases:
                cost, doubtful = ALIAS, False
            elif f" {meant} " in f" {heard} " or not 0.4 < len(heard) / len(meant) < 2.5:
                continue
            elif (alike := likeness(heard, meant)) >= ALIKE and not is_another_thing(heard, meant):
                cost, doubtful = 1 - alike, alike < SURELY
            else:
                continue
            if name.value not in best or cost < best[name.value].cost:
                best[name.value] = Step(end, name.written, cost, doubtful, name.value, name.context)
        return sorted(best.values(), key=lambda step: step.cost)[:3]

    def _aliases_in(self, heard: str) -> Iterator[tuple[str, str]]:
        for alias, meanings in self.grammar.sounds_like.items():
            if alias in heard and f" {alias} " in f" {heard} ":
                yield from ((alias, meant) for meant in meanings)

    def _numbers(self, at: int, numbers: Numbers) -> Iterator[Step]:
        repairing = self.leeway >= Leeway.REPAIRS
        # A repair must not eat the head or tail of a long number and leave a short one.
        if repairing and self._touches_number(self.plain[:at][::-1]):
            return
        said: list[str] = []
        for end in range(at + 1, min(at + LONGEST_NUMBER, len(self.plain)) + 1):
            if (self.plain[end - 1],) in self.grammar.fillers:
                continue
            said.append(self.plain[end - 1])
            if repairing and self._touches_number(self.plain[end:]):
                continue
            if (value := numbers.read(said)) is not None:
                yield Step(end, self.written(at, end), value=value)
            # "I'll go in too" holds no number, though "room too" may.
            elif (
                repairing
                and said[-1] != "point"
                and not (len(said) == 1 and SMALL_WORDS & {*self.plain[at - 1 : at]})
            ):
                mended = [HOMOPHONES.get(word, word) for word in said if word != "point"]
                if isinstance(value := numbers.read(mended), int):
                    yield Step(end, spell(value), DOUBTFUL_NUMBER, doubtful=True, value=value)

    def beside_number(self, at: int) -> bool:
        """Such a word may be a misheard digit."""
        return not NUMBER_WORDS.isdisjoint(self.plain[max(at - 1, 0) : at + 2])

    def _touches_number(self, beyond: tuple[str, ...]) -> bool:
        links = self.grammar.fillers | {("and",), ("point",)}
        return next((word for word in beyond if (word,) not in links), None) in NUMBER_WORDS
