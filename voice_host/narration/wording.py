"""Fills in one wording: names for ids, lists, verbs that agree, and "you" for a lone player.

`{rooms}` joins a list with "and", `{rooms:or}` with "or". `{player:shows}` gives "Ann shows" or "you show",
`{player:'s}` "Ann's" or "your". `{room:bare}` drops the article, `{room:scene}` is its colour and
`{room:reveal}` its part in the closing scene. `{name:as-is}` is never changed.

The sentence bends to the name: "the twins were", "the Dragons' turn", and "under the stairs" with no "in".
"""

import re
from collections.abc import Callable, Mapping, Sequence
from string import Formatter

from voice_host.core.intents import Value
from voice_host.games.events import Fact
from voice_host.games.protocol import without_article
from voice_host.narration.name_grammar import as_adverb, as_noun, is_plural, possessive, says_where

_IRREGULAR = {
    "is": "are",
    "goes": "go",
    "does": "do",
    "was": "were",
    "has": "have",
    "isn't": "aren't",
    "wasn't": "weren't",
    "hasn't": "haven't",
    "doesn't": "don't",
}
# Follows a name such as "Jo Jr." while a wording is filled in, so that its full stop ends no sentence.
_NAME_END = "\N{INVISIBLE SEPARATOR}"
# A word such as "iPad" keeps its own capitals.
_SENTENCE_START = re.compile(r'(^"?|[.?!]"? +"?)([a-z])(?!\w*[A-Z])')
_INTO = re.compile(r"(?i)\b(?:in|into|inside|at) $")
# A verb that comes before its speaker: "Never," says the cook.
_SPEECH_VERB = re.compile(rf'(?:(?<=" )|(?<="{_NAME_END} ))[a-z]+s(?= $)')


def join(words: Sequence[str], conjunction: str = "and") -> str:
    return f"{', '.join(words[:-1])} {conjunction} {words[-1]}" if len(words) > 1 else "".join(words)


def _plural(verb: str) -> str:
    if verb in _IRREGULAR:
        return _IRREGULAR[verb]
    return re.sub(r"(?<=ss|ch|sh|zz)es$|(?<=x)es$|s$", "", re.sub(r"(?<=\w\w)ies$", "y", verb))


def _marked(name: str) -> str:
    return name + _NAME_END * name.endswith((".", "?", "!"))


class Wording:
    def __init__(
        self, glossary: Mapping[str, str], you: str | None, colour: Callable[[str, str], str]
    ) -> None:
        self._glossary = glossary
        self._you = you
        self._colour = colour

    def fill(self, template: str, facts: Mapping[str, Fact]) -> str:
        # As in: "How did you know?" gasps the cook.
        template = re.sub(r'(?<=[?!]")(?= [a-z])', _NAME_END, template)
        text = ""
        for words, fact, form, _ in Formatter().parse(template):
            text = text + words if fact is None else self.followed_by(text + words, facts[fact], form or "")
        text = _SENTENCE_START.sub(lambda start: start[1] + start[2].upper(), " ".join(text.split()))
        return re.sub(rf"{_NAME_END}\.?", "", text)

    def followed_by(self, text: str, fact: Fact, form: str) -> str:
        """The word before a name may have to change, or go, to suit it."""
        values = [fact] if isinstance(fact, str | int) else list(fact)
        names = [self._name(one) for one in values]
        match form:
            case "as-is":
                return text + join([_marked(str(one)) for one in values])
            case "scene" | "reveal":
                return text + " ".join(self._colour(form, str(one)) for one in values)
            case "bare" | "bare-or":
                return text + join([without_article(name) for name in names], form[5:] or "and")
        is_place = len(values) == 1 and values[0] in self._glossary and says_where(names[0])
        if is_place and (preposition := _INTO.search(text)) and form in ("", "or"):
            return text[: preposition.start()] + as_adverb(names[0])
        names = [
            as_noun(name) if one in self._glossary else name for one, name in zip(values, names, strict=True)
        ]
        if form in ("", "or"):
            if len(names) == 1 and is_plural(names[0]):
                text = _SPEECH_VERB.sub(lambda verb: _plural(verb[0]), text)
            return text + join(names, form or "and")
        if form == "'s":
            return text + ("your" if names == ["you"] else possessive(join(names)))
        several = len(names) > 1 or names == ["you"] or any(map(is_plural, names))
        return f"{text}{join(names)} {_plural(form) if several else form}"

    def _name(self, value: Value) -> str:
        if isinstance(value, int):
            return str(value)
        return "you" if value == self._you else _marked(self._glossary.get(value, value))
