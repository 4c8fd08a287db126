"""Tharong: who murdered Tok Dalang, where and with what, and then where his fortune lies."""

from voice_host.games.protocol import Game
from voice_host.games.tharong.config import TharongConfig
from voice_host.games.tharong.hunt_bot import choose
from voice_host.games.tharong.hunt_guide import TharongGuide
from voice_host.games.tharong.hunt_questions import QUESTIONS
from voice_host.games.tharong.hunt_rules import MOVES, TharongRules
from voice_host.games.tharong.hunt_state import TharongState

GAME = Game("tharong", TharongConfig, TharongState, TharongRules, TharongGuide, choose, MOVES + QUESTIONS)
