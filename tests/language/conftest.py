"""Our own grammars, with three players at the table."""

from dataclasses import dataclass, replace
from functools import cache

import pytest

from tests.support.table import shelf
from voice_host.core.intents import Expectation, Intent, Reading
from voice_host.language import Grammar, phrase, understand

PLAYERS = {"player": {name: name for name in ("Ann", "Ben", "Zoë")}}


@dataclass(frozen=True)
class Listener:
    grammar: Grammar
    expectation: Expectation

    def expecting(self, **changes) -> "Listener":
        return Listener(self.grammar, replace(self.expectation, **changes))

    def awaiting(self, *answers: str) -> "Listener":
        return self.expecting(awaiting=frozenset(answers))

    def overhear(self, text: str) -> Reading:
        return understand(text, self.grammar, self.expectation)

    def read(self, text: str) -> Reading:
        return understand(text, self.grammar, self.expectation, addressed=True)

    def phrase(self, intent: Intent) -> str | None:
        return phrase(intent, self.grammar, self.expectation)


@cache
def listener(game: str) -> Listener:
    return Listener(shelf().kits[game].language.grammar, Expectation(game, names=PLAYERS))


@pytest.fixture(scope="session")
def mansion() -> Listener:
    return listener("mansion")


@pytest.fixture(scope="session")
def tharong() -> Listener:
    return listener("tharong")
