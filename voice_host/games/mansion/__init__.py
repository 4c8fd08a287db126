"""Mansion: search the furniture for a million dollars, and hold the two cards that claim it."""

from voice_host.games.mansion.bot import choose
from voice_host.games.mansion.config import MansionConfig
from voice_host.games.mansion.guide import MansionGuide
from voice_host.games.mansion.questions import QUESTIONS
from voice_host.games.mansion.rules import MOVES, MansionRules
from voice_host.games.mansion.state import MansionState
from voice_host.games.protocol import Game

GAME = Game("mansion", MansionConfig, MansionState, MansionRules, MansionGuide, choose, MOVES + QUESTIONS)
