"""A mystery's bots play the case, and leave the writer's riddles to the people."""

from random import Random

from voice_host.core.intents import Intent
from voice_host.games.mystery import house_hunt
from voice_host.games.mystery.config import MysteryConfig
from voice_host.games.mystery.state import MysteryView
from voice_host.games.protocol import Level
from voice_host.games.whodunit import bot


def choose(config: MysteryConfig, view: MysteryView, level: Level, random: Random) -> Intent:
    return house_hunt.PASS if house_hunt.under_way(view.public) else bot.choose(config, view, level, random)
