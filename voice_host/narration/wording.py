"""Fills in one wording: names for ids, lists, verbs that agree, and "you" for a lone player.

`{rooms}` joins a list with "and", `{rooms:or}` with "or". `{player:shows}` gives "Ann shows" or "you show",
`{player:'s}` "Ann's" or "your". `{room:bare}` drops the article, `{room:scene}` is its colour and
`{room:reveal}` its part in the closing scene. `{name:as-is}` is never changed.
"""

import re
from collections.abc import Callable, Mapping, Sequence
from string import Formatter

from voice_host.core.intents import Value
from voice_host.games.events import Fact
from voice_host.games.protocol import without_article

_IRREGULAR = {
    "is": "are",
    "goes": "go",
    "does": "do",
    "was": "were",
    "has": "have",
    "isn't": "aren't",
    "hasn't": "haven't",
    "doesn't": "don't",
}
# Follows a name such as "Jo Jr." while a wording is filled in, so that its full stop ends no sentence.
_NAME_END = "\N{INVISIBLE SEPARATOR}"


def join(words: Sequence[str], conjunction: str = "and") -> str:
    return f"{', '.join(words[:-1])} {conjunction} {words[-1]}" if len(words) > 1 else "".join(words)


def _plural(verb: str) -> str:
    if verb in _IRREGULAR:
        return _IRREGULAR[verb]
    return re.sub(r"(?<=ss|ch|sh)es$|s$", "", re.sub(r"(?<=\w\w)ies$", "y", verb))


def _marked(name: str) -> str:
    return name + _NAME_END * name.endswith((".", "?", "!"))


class Wording(Formatter):
    def __init__(
        self, glossary: Mapping[str, str], you: str | None, colour: Callable[[str, str], str]
    ) -> None:
        self._glossary = glossary
        self._you = you
        self._colour = colour

    def fill(self, template: str, facts: Mapping[str, Fact]) -> str:
        # As in: "How did you know?" gasps the cook.
        template = re.sub(r'(?<=[?!]")(?= [a-z])', _NAME_END, template)
        text = " ".join(self.vformat(template, (), facts).split())
        text = re.sub(r'(^"?|[.?!]"? +"?)([a-z])', lambda start: start[1] + start[2].upper(), text)
        return re.sub(rf"{_NAME_END}\.?", "", text)

    def format_field(self, value: Fact, format_spec: str) -> str:
        values = [value] if isinstance(value, str | int) else list(value)
        names = [self._name(one) for one in values]
        match format_spec:
            case "" | "or":
                return join(names, format_spec or "and")
            case "bare" | "bare-or":
                return join([without_article(name) for name in names], format_spec[5:] or "and")
            case "as-is":
                return join([_marked(str(one)) for one in values])
            case "scene" | "reveal":
                return " ".join(self._colour(format_spec, str(one)) for one in values)
            case "'s":
                return "your" if names == ["you"] else f"{join(names)}'s"
            case verb:
                return f"{join(names)} {_plural(verb) if len(names) > 1 or names == ['you'] else verb}"

    def _name(self, value: Value) -> str:
        if isinstance(value, int):
            return str(value)
        return "you" if value == self._you else _marked(self._glossary.get(value, value))
