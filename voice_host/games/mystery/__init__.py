"""Anyone's mystery: one file's cast, places and things, played as a case."""

from voice_host.games.mystery.bot import choose
from voice_host.games.mystery.config import MysteryConfig
from voice_host.games.mystery.guide import QUESTIONS, MysteryGuide
from voice_host.games.mystery.rules import MOVES, MysteryRules
from voice_host.games.mystery.state import MysteryState
from voice_host.games.protocol import Game

# The name of the lines and the grammar that all mysteries share.
MYSTERY = "mystery"


def mystery_game(name: str) -> Game:
    return Game(
        name, MysteryConfig, MysteryState, MysteryRules, MysteryGuide, choose, MOVES + QUESTIONS, MYSTERY
    )
