"""The detective's story: everyone is one detective, against the clock, with the cast of any case."""

from voice_host.games.protocol import Game
from voice_host.games.story.config import StoryConfig
from voice_host.games.story.detective import choose
from voice_host.games.story.guide import QUESTIONS, StoryGuide
from voice_host.games.story.rules import MOVES, StoryRules
from voice_host.games.story.state import StoryState

# The name of the lines and the grammar that all stories share.
STORY = "story"


def story_game(name: str) -> Game:
    return Game(
        name, StoryConfig, StoryState, StoryRules, StoryGuide, choose, MOVES + QUESTIONS, STORY, is_story=True
    )
