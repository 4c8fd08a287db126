"""A mystery's bots play the case as Tharong's do, and leave the writer's riddles to the people."""

from random import Random

from voice_host.core.intents import Intent
from voice_host.games.mystery import house_hunt
from voice_host.games.mystery.config import MysteryConfig
from voice_host.games.protocol import Level
from voice_host.games.tharong import bot
from voice_host.games.tharong.state import TharongView


def choose(config: MysteryConfig, view: TharongView, level: Level, random: Random) -> Intent:
    return house_hunt.PASS if house_hunt.under_way(view.public) else bot.choose(config, view, level, random)
