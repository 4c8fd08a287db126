"""A bot in the hunt. It cannot really read a riddle: it looks the answer up, and its level sets how soon."""

from random import Random

from voice_host.core.intents import Intent
from voice_host.games.protocol import Level
from voice_host.games.tharong.config import TharongConfig
from voice_host.games.tharong.hunt_state import TharongSeen, TharongView
from voice_host.games.tharong.puzzle import ANSWERS, LINES
from voice_host.games.whodunit import bot, corridor

# The chance that the first try at a riddle or the verse is right, then the second, which has a hint.
WIT = {"easy": (0.4, 0.75), "normal": (0.6, 0.85), "expert": (0.85, 0.95)}
LINES_BEFORE_GUESSING = {"easy": LINES, "normal": 5, "expert": 4}
# Where only some riddles earn a line, a bot puts up with this many that earn none.
PATIENCE = 2


def choose(config: TharongConfig, view: TharongView, level: Level, random: Random) -> Intent:
    if not view.public.hunters:
        return bot.choose(config, view, level, random)
    public, seen, held = view.public, view.seen, view.seen.riddle
    may_guess = public.stage == "start" and not public.hunters[view.player].may_not_guess
    if may_guess and _wants_to_guess(seen, level):
        fitting = [verse for verse in config.all_verses if set(seen.lines.values()) <= set(verse.lines)]
        untried = [verse for verse in config.all_verses if f"the {verse.synonyms[0]}" not in seen.guesses]
        wrong = [verse for verse in untried if verse not in fitting]
        inspired = _is_inspired(level, len(seen.guesses), random)
        verse = random.choice(wrong if wrong and not inspired else fitting)
        return Intent("guess", {"words": f"the {verse.synonyms[0]}"})
    if held and held.clue:
        right = next(riddle.answer for riddle in config.riddles if riddle.riddle == held.text)
        near = sorted(set(ANSWERS) - {right, *held.tried}, key=lambda answer: abs(answer - right))[:4]
        inspired = _is_inspired(level, len(held.tried), random)
        return Intent("solve", {"number": right if inspired else random.choice(near)})
    here = public.rooms[view.player]
    goal = held.clue_room if held else here or corridor.open_rooms(config, public, view.player, "rolled")[0]
    if public.stage == "start":
        return Intent("stay" if goal == here else "roll")
    return Intent("move", {"room": goal}) if public.stage == "rolled" else Intent("end_turn")


def _is_inspired(level: Level, failures: int, random: Random) -> bool:
    """Nobody is stuck for ever: the third try is right."""
    return failures >= len(WIT[level]) or random.random() < WIT[level][failures]


def _wants_to_guess(seen: TharongSeen, level: Level) -> bool:
    """After a wrong guess it solves another riddle before it guesses again."""
    progress = max(len(seen.lines), len(seen.solved) - PATIENCE)
    return len(seen.lines) == LINES or progress >= LINES_BEFORE_GUESSING[level] + len(seen.guesses)
