"""Hidden Toys: which animal has hidden which toy in the pavilion?"""

from voice_host.games.hidden_toys.bot import choose
from voice_host.games.hidden_toys.config import ToysConfig
from voice_host.games.hidden_toys.guide import ToysGuide
from voice_host.games.hidden_toys.questions import QUESTIONS
from voice_host.games.hidden_toys.rules import MOVES, ToysRules
from voice_host.games.hidden_toys.state import ToysState
from voice_host.games.protocol import Game

GAME = Game("hidden-toys", ToysConfig, ToysState, ToysRules, ToysGuide, choose, MOVES + QUESTIONS)
