"""Makes a mystery's script: the lines of the case, in words that suit any crime, with the writer's own."""

import re
from collections.abc import Callable, Mapping

from voice_host.games.mystery.config import MysteryConfig
from voice_host.narration.script import Line, Script
from voice_host.narration.wording import join

# A garden is no room, and a big hat no weapon.
_NEUTRAL = {"room": "place", "weapon": "thing", "murderer": "culprit", "corridor": "path"}
_WORD_OR_FACT = re.compile(rf"\{{[^{{}}]*\}}|\b({'|'.join(_NEUTRAL)})(?=s?\b)", re.IGNORECASE)
_OF_MURDER = re.compile(r"murder|kill|weapon|armed|hit him", re.IGNORECASE)


def suits_any_crime(sentence: str) -> bool:
    return not _OF_MURDER.search(sentence)


def for_any_crime(script: Script, common: Script) -> Script:
    """The lines that every game shares stay as they are."""

    def neutral(found: re.Match[str]) -> str:
        if not found[1]:
            return found[0]
        word = _NEUTRAL[found[1].lower()]
        return word.capitalize() if found[1].istitle() else word

    lines = {
        kind: line
        if line == common.lines.get(kind)
        else _reworded(line, lambda w: _WORD_OR_FACT.sub(neutral, w))
        for kind, line in script.lines.items()
    }
    return script.model_copy(update={"lines": lines})


def in_the_writers_words(script: Script, config: MysteryConfig) -> Script:
    """Fills in `<story>` and the like. Their braces are doubled, so that they stay text."""
    names = config.glossary()
    texts = {
        "title": config.title,
        "story": _sentence(config.story),
        "crime": config.crime,
        "places": join([names[card] for card in config.rooms]),
        "things": join([names[card] for card in config.weapons]),
    }
    marks = re.compile(f"<({'|'.join(texts)})>")

    def filled(wording: str) -> str:
        return marks.sub(lambda mark: texts[mark[1]].replace("{", "{{").replace("}", "}}"), wording)

    return script.model_copy(
        update={
            "lines": {kind: _reworded(line, filled) for kind, line in script.lines.items()},
            "scenes": {card: [_described(names[card], about)] for card, about in config.about.items()},
            "reveals": _confessions(script.reveals, config),
        }
    )


def _confessions(stock: Mapping[str, list[str]], config: MysteryConfig) -> dict[str, list[str]]:
    reveals = dict.fromkeys(config.suspects, stock["confession"])
    for card, words in config.confessions.items():
        reveals[card] = ['{name:owns} up: "' + _sentence(words.strip('"')) + '"']
    return reveals


def _described(name: str, about: str) -> str:
    """ "always hungry" needs the name before it, and "He is always hungry" does not."""
    return _sentence(about if about[0].isupper() else f"{name}: {about}")


def _sentence(text: str) -> str:
    return text if text.rstrip("\"')").endswith((".", "!", "?", "\u2026")) else f"{text}."


def _reworded(line: Line, change: Callable[[str], str]) -> Line:
    lists = {key: [*map(change, getattr(line, key))] for key in ("say", "bot", "quote")}
    texts = {key: change(text) for key in ("brief", "recap", "tip") if (text := getattr(line, key))}
    return line.model_copy(update=lists | texts)
