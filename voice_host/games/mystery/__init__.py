"""Anyone's mystery: one file's cast, places and things, played by the rules of Tharong's case."""

from voice_host.games.mystery.bot import choose
from voice_host.games.mystery.config import MysteryConfig
from voice_host.games.mystery.guide import MysteryGuide
from voice_host.games.mystery.rules import MysteryRules
from voice_host.games.protocol import Game
from voice_host.games.tharong.questions import QUESTIONS
from voice_host.games.tharong.state import TharongState

# The name of the lines and the grammar that all mysteries share, and of the game that they build on.
MYSTERY, ENGINE = "mystery", "tharong"


def mystery_game(name: str) -> Game:
    return Game(name, MysteryConfig, TharongState, MysteryRules, MysteryGuide, choose, MYSTERY, QUESTIONS)
